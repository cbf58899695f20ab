package match3

import (
	"iter"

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

// Count returns how many pieces of that name have been removed, or the value of a
// mechanic's count of that name. It returns 0 for a name that nothing has counted.
func (g *Game) Count(name string) int { return g.core.Level().counts.get(g.state(), name) }

// Counts yields the name and the value of every count that is not 0. The pieces come
// first and the standard mechanics' counts next, both in the level's order. All
// other counts follow, sorted by name.
func (g *Game) Counts() iter.Seq2[string, int] { return g.core.Level().counts.all(g.state()) }

// Goals returns what is left to do. It lists the config's goals in the same order.
// The number of a goal that is met is 0. Clear lists only the pieces that are still
// on the board, and IgnoreJelly is always false.
func (g *Game) Goals() Goals { return g.core.Level().goalsLeft(g.core.Position()) }

// Extent returns the top left and the bottom right cell of the large piece at p. If p
// holds anything else, it returns p and p. It panics if p is outside the board.
func (g *Game) Extent(p grid.Pos) (first, last grid.Pos) {
	b := &g.state().board
	if err := b.check(p); err != nil {
		panic(err)
	}
	return g.core.Level().extent(b, b.Index(p))
}

// Exits returns the cells by which pieces leave, in reading order. It returns nil if
// none of the level's pieces can leave.
func (g *Game) Exits() []grid.Pos { return g.core.Level().fallGraph().Exits() }

// Sources returns the cells at which new tiles enter, in the order in which they
// refill: by column from the left, and then from the top.
func (g *Game) Sources() []grid.Pos { return g.core.Level().fallGraph().Sources() }
