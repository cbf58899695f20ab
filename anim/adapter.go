package anim

import (
	"slices"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
)

// A Game is what a [View] needs of a game whose reports have the type R. The
// Game types of match3, link, merge and puzzle all have these methods.
//
// A view also uses the methods AppendGoals, Left, NextTick and CanExtend, if the game has
// them. A type that wraps a game should pass them on.
type Game[R any] interface {
	Apply(a tilekit.Action) (R, error)
	Advance(d time.Duration)
	Elapsed() time.Duration
	Score() int64
	Status() tilekit.Status
	Hinted() (grid.Move, bool)
	Revision() uint64 // changes whenever the board does
}

// An Adapter tells [New] how to show a game whose cells have the type T and whose
// reports have the type R. Only Board is required.
type Adapter[T comparable, R any] struct {
	// Board returns the game's present board, in which the zero T is an empty cell.
	// The view calls Board once after each change of the game, and neither modifies
	// nor keeps the grid. So in a game of package puzzle, Board can use Game.Peek.
	Board func() *grid.Grid[T]
	// Animate turns the report of a move, a shuffle, a booster, a tick or a redo into
	// a script. After the script, the view compares its sprites with Board. Where they
	// differ, the old sprite shrinks and the new one grows.
	Animate func(s *Script[T], report R)
	// Gesture is how the player makes a move. The default is Tap.
	Gesture Gesture
	// Selectable reports whether the player can pick a cell. A click on any other cell,
	// such as a wall, is Ignored. By default every cell can be picked. Selectable does
	// not limit a Swipe or an armed booster.
	Selectable func(cell T) bool
	// Blocking makes the view ignore presses and stop the game's clock while a move is
	// animated. Otherwise a press skips the animation. A press always skips the
	// animation of an undo, a refusal or a tick, because the clock runs during those.
	Blocking bool
	// Margin is the room, in cells, that View.Fit leaves on each side of the board.
	Margin float64

	// Refused animates a move that the game refused, such as a swap that goes back.
	// The script must leave the board as it was. The view adds the effect "refused".
	// For a chain, m holds the first and the last cell.
	Refused func(s *Script[T], m grid.Move, err error)
	// End is called at the end of each script, and by New, an undo and View.Sync.
	// Use it for a counter of your own that waits for the animation:
	//
	//	End: func(s *anim.Script[int]) {
	//		left := game.Peek().Left // read it here; the game may be further on later
	//		s.After(func() { shown = left })
	//	},
	//
	// The view does not notice a direct call of the game's AddMoves. To count the moves
	// left in End, add moves with View.Do.
	End func(s *Script[T])

	// Place is for cells with a part that never moves, such as jelly. It puts a
	// tile on a cell:
	//
	//	func(tile, cell Cell) Cell { tile.Jelly = cell.Jelly; return tile }
	Place func(tile, cell T) T
	// TileSize returns how many cells a tile covers, from its top left cell. A tile
	// of size 0, such as a hole, has no sprite. By default each tile covers one cell.
	TileSize func(tile T) (rows, cols int)
}

// New returns a view of a game of your own, such as one of package puzzle. The
// built-in views are made by New too. It panics if a.Board is nil.
func New[T comparable, R any](g Game[R], a Adapter[T, R]) *View[T] {
	if a.Board == nil {
		panic("anim: the Adapter has no Board")
	}
	describe := func(report R) func(*Script[T]) {
		return func(s *Script[T]) {
			if a.Animate != nil {
				a.Animate(s, report)
			}
		}
	}
	v := &View[T]{Timing: defaultTiming, game: adaptedGame[T]{
		gameMethods: g, board: a.Board, refused: a.Refused, end: a.End, place: a.Place, size: a.TileSize,
		selectable: a.Selectable, gesture: a.Gesture, blocking: a.Blocking, margin: a.Margin,
		apply: func(action tilekit.Action) (func(*Script[T]), error) {
			report, err := g.Apply(action)
			return describe(report), err
		},
	}}
	if a.Place == nil {
		v.game.place = func(tile, _ T) T { return tile }
	}
	v.game.goalList, _ = g.(goalGame)
	v.game.limits, _ = g.(limitedGame)
	v.game.ticks, _ = g.(tickingGame)
	v.game.chains, _ = g.(chainGame)
	if s, ok := g.(selectingGame[R]); ok {
		v.game.selection = s
		v.game.selectCell = func(p grid.Pos) (tilekit.Click, func(*Script[T]), error) {
			first, _ := s.Selection()
			click, report, err := s.Select(p)
			if click == tilekit.Refused {
				err = s.CheckMove(grid.Move{From: first, To: p})
			}
			return click, describe(report), err
		}
	}
	v.script.view = v
	v.Sync()
	return v
}

// An adaptedGame is a Game with its Adapter. It hides the type of the reports, so that
// View needs no type parameter for them. In place of a report, it returns a function
// that writes the report's script.
type adaptedGame[T comparable] struct {
	gameMethods
	apply func(tilekit.Action) (describe func(*Script[T]), err error)

	// These two are nil unless the game is a selectingGame.
	selection  selection
	selectCell func(grid.Pos) (click tilekit.Click, describe func(*Script[T]), err error)

	// Each of these is the game, or nil if the game lacks the method.
	goalList goalGame
	limits   limitedGame
	ticks    tickingGame
	chains   chainGame

	selectable func(T) bool
	board      func() *grid.Grid[T]
	refused    func(*Script[T], grid.Move, error)
	end        func(*Script[T])
	place      func(tile, cell T) T
	size       func(T) (rows, cols int)
	gesture    Gesture
	blocking   bool
	margin     float64
}

// gameMethods are the methods of a Game that do not mention its reports.
type gameMethods interface {
	Advance(d time.Duration)
	Elapsed() time.Duration
	Score() int64
	Status() tilekit.Status
	Hinted() (grid.Move, bool)
	Revision() uint64
}

// The optional methods of a Game.
type (
	goalGame interface {
		AppendGoals([]tilekit.Goal) []tilekit.Goal
	}
	limitedGame interface{ Left() tilekit.Allowance }
	tickingGame interface{ NextTick() (time.Duration, bool) }
	chainGame   interface {
		CanExtend([]grid.Pos, grid.Pos) bool
	}
)

// A selectingGame keeps a selection, and knows which of its tiles can be picked.
type selectingGame[R any] interface {
	selection
	Select(p grid.Pos) (tilekit.Click, R, error)
	CheckMove(m grid.Move) error
}

type selection interface {
	Selection() (grid.Pos, bool)
	Deselect()
}

// goals returns the game's goals in a new slice.
func (g *adaptedGame[T]) goals() []tilekit.Goal {
	if g.goalList == nil {
		return nil
	}
	return slices.Clip(g.goalList.AppendGoals(nil))
}

// untilTick returns the time from now to the game's next tick, if there is one.
func (g *adaptedGame[T]) untilTick() (time.Duration, bool) {
	if g.ticks == nil {
		return 0, false
	}
	at, ok := g.ticks.NextTick()
	return at - g.Elapsed(), ok
}

// tileOf returns the part of a cell that moves, and how many cells it covers.
// The size is 0 if the cell has no sprite.
func (g *adaptedGame[T]) tileOf(cell T) (tile T, rows, cols int) {
	var empty T
	tile = g.place(cell, empty)
	if tile == empty {
		return tile, 0, 0
	}
	if g.size == nil {
		return tile, 1, 1
	}
	if rows, cols = g.size(tile); rows < 1 || cols < 1 {
		return tile, 0, 0
	}
	return tile, rows, cols
}
