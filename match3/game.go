package match3

import (
	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/engine"
)

// A Game is a whole game of match-3, with score, clock, limits, undo and saves.
// A move is a swap or a tap. It follows [Rules.Swap], plus the rules that the [Config]
// adds. The game is won when the config's [Goals] are met.
//
// If a move leaves a board without a valid move, the game shuffles the board. If no
// shuffle helps, it recolours tiles instead. The move's [Result] reports both. The game
// does the same at the start, for a layout without a valid move. The game is Stuck if it
// has no shuffle left, or if recolouring does not help either.
//
// Get a Game from [NewGame], [Verify], [Game.UnmarshalJSON] or a [Kit], and copy it
// only with [Game.Clone]. Use the zero Game only to call UnmarshalJSON, or as the dst of
// [Game.ForkInto]. Its other methods may panic. Any number of goroutines may read a Game
// at once, as long as none changes it.
type Game struct {
	core engine.Game[*level, state, Result]
}

func (g *Game) state() *state { return &g.core.Position().State }

// Cell returns the cell at p. It panics if p is outside the board.
func (g *Game) Cell(p grid.Pos) Cell { return g.state().board.cellAt(p) }

// Cells returns a copy of all the cells.
func (g *Game) Cells() *grid.Grid[Cell] {
	return gridOf(&g.state().board, func(c Cell) Cell { return c })
}

// Jelly returns a grid of the board's size that is true where jelly is left.
// [Game.Cell] tells how many layers.
func (g *Game) Jelly() *grid.Grid[bool] {
	return gridOf(&g.state().board, func(c Cell) bool { return c.Jelly > 0 })
}

// Hammer is a booster: it hits the cell at p, and uses up one of the config's Hammers.
// A tile there is cleared, and a special fires. A lock, a crate or a piece loses a
// layer. A cascade follows, as after a swap. The hammer does not count as a move, but
// Undo takes it back. It also works on a Stuck game that has moves left.
//
// Hammer returns [tilekit.ErrLimit] if no hammer is left, [tilekit.ErrOver] if the game
// is over, and [grid.ErrOutside] if p is outside the board. It returns [ErrNoTile] for an
// empty cell, a wall, a hole, or a piece that blasts do not hit.
func (g *Game) Hammer(p grid.Pos) (Result, error) {
	return g.core.Do(tilekit.Action{Verb: tilekit.Hammer, Pos: p})
}
