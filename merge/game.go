package merge

import (
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/engine"
)

// A Game is a whole game of merge, with score, clock, limits, undo and saves.
// A move is [Combine] and then [Refill], and scores the new number. The game is
// won when the score reaches the config's Target. It is Stuck when no two tiles
// can combine. If a deal has no move, the game deals again, up to 64 deals in all.
//
// Get a Game from [NewGame], [Verify] or [Game.UnmarshalJSON], and copy it only
// with [Game.Clone]. Use the zero Game only to call UnmarshalJSON, or as the dst of
// [Game.ForkInto]. Its other methods may panic. Any number of goroutines may call a
// Game's getters at once, as long as no goroutine changes the Game.
type Game struct {
	core engine.Game[*level, state, Result]
}

// A Result describes a move in a [Game]. Animate its fields in the order in which they
// are listed.
type Result struct {
	Move  grid.Move `json:"move,omitzero"`  // the tile at From has joined the one at To
	Tile  Tile      `json:"tile,omitzero"`  // the new number at To
	Spawn Spawn     `json:"spawn,omitzero"` // the tile that Refill added, which may be at From
	Score int64     `json:"score"`          // Tile, plus the ChainBonus if the move earned it
}

// Chain returns the cell of the tile that the last move made. The next move earns the
// config's ChainBonus if it uses this tile. Before the first move, Chain returns false.
func (g *Game) Chain() (grid.Pos, bool) {
	s := &g.core.Position().State
	return s.lastMade, s.hasLastMade
}
