package merge

import (
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/engine"
)

// A Game is a whole game of merge, with score, clock, limits, undo and saves.
// A move is [Combine] and then [Refill], and scores the new number. The game is
// won when the score reaches the config's Target, and Stuck when no two tiles
// can combine. A deal without a move is dealt again, up to 64 deals in all.
//
// Get a Game from [NewGame], [Verify] or [Game.UnmarshalJSON], and copy it only
// with [Game.Clone]. The zero Game is only for loading or forking into; its other
// methods may panic. Any number of goroutines may call a Game's getters at once, as
// long as none changes it.
type Game struct {
	core engine.Game[*level, state, Result]
}

// A Result reports a move in a [Game], in the order in which to animate it.
type Result struct {
	Move  grid.Move `json:"move,omitzero"`  // the tile at From has joined the one at To
	Tile  Tile      `json:"tile,omitzero"`  // the number that To holds now
	Spawn Spawn     `json:"spawn,omitzero"` // the refill, which may be in From
	Score int64     `json:"score"`          // Tile, and the ChainBonus if the move earned it
}

// Chain returns the cell of the tile that the last move made, with which the
// next one can earn the config's ChainBonus. There is none before the first move.
func (g *Game) Chain() (grid.Pos, bool) {
	s := &g.core.Position().State
	return s.made, s.chained
}
