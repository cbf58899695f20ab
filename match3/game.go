package match3

import (
	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/engine"
)

// A Game is a whole game of match-3, with score, clock, limits, undo and saves.
// A move is [Rules.Swap] with all that the [Config] adds to it, or a tap, and the
// game is won when the config's [Goals] are met.
//
// If a move leaves the board dead, the game shuffles it, or recolours it if no
// shuffle helps, and says so in the move's [Result]. It does the same for a
// layout that is written dead. With no shuffle left, or if recolouring does not
// help either, the game is Stuck.
//
// Get a Game from [NewGame], [Verify], [Game.UnmarshalJSON] or a [Kit], and copy it
// only with [Game.Clone]. The zero Game is only for loading or forking into; its other
// methods may panic. Any number of goroutines may call a Game's getters at once, as
// long as none changes it.
type Game struct {
	core engine.Game[*level, situation, Result]
}

func (g *Game) situation() *situation { return &g.core.Position().State }

// Cell returns the cell at p. It panics if p is outside the board.
func (g *Game) Cell(p grid.Pos) Cell { return g.situation().board.cellAt(p) }

// Cells returns a copy of all the cells.
func (g *Game) Cells() *grid.Grid[Cell] {
	return gridOf(&g.situation().board, func(c Cell) Cell { return c })
}

// Jelly returns a grid of the board's size that is true where jelly is left.
// [Game.Cell] tells how many layers.
func (g *Game) Jelly() *grid.Grid[bool] {
	return gridOf(&g.situation().board, func(c Cell) bool { return c.Jelly > 0 })
}

// Hammer is a booster: it spends one of the config's Hammers on the cell at p.
// A tile there is cleared, a special fires, and a lock, a crate or a piece loses a
// layer. Then the cascade follows as after a swap. It is not a move, but Undo
// takes it back. It works on a Stuck game that has moves left.
//
// It returns [tilekit.ErrLimit] if no hammer is left, [tilekit.ErrOver],
// [grid.ErrOutside], or [ErrNoTile] for an empty cell, a wall, a hole or a piece
// that no blast hits.
func (g *Game) Hammer(p grid.Pos) (Result, error) {
	return g.core.Do(tilekit.Action{Verb: tilekit.Hammer, Pos: p})
}
