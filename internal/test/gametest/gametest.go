// Package gametest puts the three games behind one interface, and holds the
// tests that every one of them must pass.
package gametest

import (
	"context"
	"encoding/json"
	"fmt"
	"time"

	"pgregory.net/rapid"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
)

// A Kind is one of the games. It takes its configs as level files.
type Kind struct {
	Name   string
	New    func(level string) (Game, error)
	Load   func(save []byte) (Game, error)
	Verify func(ctx context.Context, level string, save []byte) (Game, error)

	// Sample is a level that uses every key, and lasts for 30 moves or so.
	Sample string
	// Endless is a level without limits that random play does not end soon.
	Endless string

	verbs []tilekit.Verb            // of Shuffle and Hammer
	keys  func(t *rapid.T) []string // draws the keys of a level that are the game's own
}

// Kinds lists the games.
var Kinds = []Kind{Match3, Link, Merge}

// untyped is the methods of a Game that name no type of its package.
type untyped interface {
	Score() int64
	Status() tilekit.Status
	MovesPlayed() int
	Left() tilekit.Allowance
	Elapsed() time.Duration
	Advance(d time.Duration)
	AppendMoves(dst []grid.Move) []grid.Move
	Selection() (grid.Pos, bool)
	UseHint() (grid.Move, error)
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

// typed is the other methods that every Game has.
type typed[G, C, T, R any] interface {
	untyped
	Config() C
	Board() *grid.Grid[T]
	Play(m grid.Move) (R, error)
	Select(p grid.Pos) (tilekit.Click, R, error)
	Redo() (R, error)
	Apply(a tilekit.Action) (R, error)
	Clone() G
	Fork(seed uint64) G
}

// A Game is any of the games, with its config, tiles and results as text.
type Game interface {
	untyped
	Config() string
	Board() *grid.Grid[string]
	Select(p grid.Pos) (tilekit.Click, Report, error)
	Apply(a tilekit.Action) (Report, error)
	// Call does a now, through the method that its verb names.
	Call(a tilekit.Action) (Report, error)
	Clone() Game
	Fork(seed uint64) Game
}

// A Report is a Result as JSON. Making one panics unless the Result leads from
// the old board to the new.
type Report string

type adapter[G typed[G, C, T, R], C any, T comparable, R any] struct {
	untyped
	game   G
	replay func(*grid.Grid[T], R) error
}

func adapt[G typed[G, C, T, R], C any, T comparable, R any](
	k Kind, zero func() G, parse func([]byte) (C, error), start func(C) (G, error),
	verify func(context.Context, C, []byte) (G, error), replay func(*grid.Grid[T], R) error,
) Kind {
	wrap := func(g G, err error) (Game, error) {
		if err != nil {
			return nil, err
		}
		return adapter[G, C, T, R]{g, g, replay}, nil
	}
	k.New = func(level string) (Game, error) {
		cfg, err := parse([]byte(level))
		if err != nil {
			return nil, err
		}
		return wrap(start(cfg))
	}
	k.Verify = func(ctx context.Context, level string, save []byte) (Game, error) {
		cfg, err := parse([]byte(level))
		if err != nil {
			return nil, err
		}
		return wrap(verify(ctx, cfg, save))
	}
	k.Load = func(save []byte) (Game, error) {
		g := zero()
		return wrap(g, g.UnmarshalJSON(save))
	}
	return k
}

func text[V any](v V) string {
	data, err := json.Marshal(v)
	if err != nil {
		panic(err)
	}
	return string(data)
}

func (g adapter[G, C, T, R]) with(game G) Game      { return adapter[G, C, T, R]{game, game, g.replay} }
func (g adapter[G, C, T, R]) Clone() Game           { return g.with(g.game.Clone()) }
func (g adapter[G, C, T, R]) Fork(seed uint64) Game { return g.with(g.game.Fork(seed)) }
func (g adapter[G, C, T, R]) Config() string        { return text(g.game.Config()) }

func (g adapter[G, C, T, R]) Board() *grid.Grid[string] {
	b := g.game.Board()
	tokens := grid.New[string](b.Rows(), b.Cols())
	for p, t := range b.All() {
		tokens.Set(p, fmt.Sprint(t))
	}
	clear(b.Cells()) // harmless, if it is the copy that it should be
	return tokens
}

func (g adapter[G, C, T, R]) Select(p grid.Pos) (click tilekit.Click, report Report, err error) {
	report, err = g.report(tilekit.Play, func() (r R, err error) {
		click, r, err = g.game.Select(p)
		return r, err
	})
	return click, report, err
}

func (g adapter[G, C, T, R]) Apply(a tilekit.Action) (Report, error) {
	return g.report(a.Verb, func() (R, error) { return g.game.Apply(a) })
}

func (g adapter[G, C, T, R]) Call(a tilekit.Action) (Report, error) {
	shuffler, shuffles := g.untyped.(interface{ Shuffle() (R, error) })
	hammerer, hammers := g.untyped.(interface{ Hammer(grid.Pos) (R, error) })
	return g.report(a.Verb, func() (r R, err error) {
		switch {
		case a.Verb == tilekit.Play:
			return g.game.Play(a.Move)
		case a.Verb == tilekit.Redo:
			return g.game.Redo()
		case a.Verb == tilekit.Shuffle && shuffles:
			return shuffler.Shuffle()
		case a.Verb == tilekit.Hammer && hammers:
			return hammerer.Hammer(a.Pos)
		case a.Verb == tilekit.Undo:
			return r, g.Undo()
		case a.Verb == tilekit.AddTime:
			return r, g.AddTime(a.Time)
		case a.Verb == tilekit.AddMoves:
			return r, g.AddMoves(a.Moves)
		case a.Verb == tilekit.UseHint:
			_, err := g.UseHint()
			return r, err
		}
		a.At = g.Elapsed()
		return g.game.Apply(a)
	})
}

func (g adapter[G, C, T, R]) report(v tilekit.Verb, do func() (R, error)) (Report, error) {
	b := g.game.Board()
	r, err := do()
	if v != tilekit.Undo {
		if wrong := g.replay(b, r); wrong != nil || !grid.Equal(b, g.game.Board()) {
			panic(fmt.Sprintf("%s replays (%v) to\n%v\nnot to\n%v", text(r), wrong, b, g.game.Board()))
		}
	}
	return Report(text(r)), err
}
