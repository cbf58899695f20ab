// Package gametest puts the games behind one interface, and holds the tests that
// every one of them must pass.
package gametest

import (
	"context"
	"encoding/json"
	"time"

	"pgregory.net/rapid"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/tiletest"
)

// A Kind is one of the games. It takes its configs as level files.
type Kind struct {
	Name   string
	New    func(level string) (Game, error)
	Load   func(save []byte) (Game, error)
	Verify func(ctx context.Context, level string, save []byte) (Game, error)

	// Sample is a level that uses every key of its save version, and lasts for 30
	// moves or so.
	Sample string
	// Endless is a level without limits that random play does not end soon.
	Endless string
	// Keys draws the keys of a level that are the game's own.
	Keys func(t *rapid.T) []string
	// Boosters are the names of the boosters that Keys may use.
	Boosters []string
	// TapBoosters are those of the Boosters that take a tap.
	TapBoosters []string
	// EarnsTime says that the rules may call EarnTime.
	EarnsTime bool
	// TickTime returns when the rules want the next tick, even if that time has passed, or
	// else Forever. It is nil in a game without ticks.
	TickTime func(t tiletest.TB, g Game) time.Duration
	// Listed takes a move, and returns the move with the same meaning that AppendMoves
	// would list. It may be nil.
	Listed func(g Game, m grid.Move) grid.Move

	verbs   []tilekit.Verb // of Shuffle, Hammer and PlayChain
	selects bool           // it has Select, and a move is valid both ways round
}

// untyped has the methods of a Game whose signatures are the same in every package.
type untyped interface {
	Score() int64
	Stars() int
	AppendGoals(dst []tilekit.Goal) []tilekit.Goal
	Status() tilekit.Status
	Revision() uint64
	MovesPlayed() int
	Left() tilekit.Allowance
	Spent() tilekit.Spent
	Elapsed() time.Duration
	Advance(d time.Duration)
	AppendMoves(dst []grid.Move) []grid.Move
	CheckMove(m grid.Move) error
	UseHint() (grid.Move, error)
	UseHintAt(m grid.Move) error
	Hinted() (grid.Move, bool)
	Undo() error
	CanUndo() bool
	CanRedo() bool
	AddTime(d time.Duration) error
	AddMoves(n int) error
	Actions() []tilekit.Action
	json.Marshaler
	json.Unmarshaler
}

// A Game is any of the games, with its config, tiles and results as text.
type Game interface {
	untyped
	Config() string
	Board() *grid.Grid[string]
	Select(p grid.Pos) (tilekit.Click, Report, error)
	Selection() (grid.Pos, bool)
	Deselect()
	// Fixed reports whether a cell of the board holds nothing to pick.
	Fixed(p grid.Pos) bool
	BoosterLeft(name string) tilekit.Limit
	NextTick() (at time.Duration, ok bool)
	// Chain returns the chain that a move stands for, which is empty in most games.
	Chain(m grid.Move) grid.Chain
	Simulate(m grid.Move) (Report, error)
	Apply(a tilekit.Action) (Report, error)
	// Call does a now, through the method that its verb names.
	Call(a tilekit.Action) (Report, error)
	Clone() Game
	Fork(seed uint64) Game
	ForkInto(dst Game, seed uint64)
	Redacted() Game
}

// A Report is a Result as JSON. Except in Simulate, the adapter panics unless
// replaying the Result turns the old board into the new one.
type Report string
