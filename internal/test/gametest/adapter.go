package gametest

import (
	"context"
	"encoding/json"
	"fmt"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/match3"
	"github.com/tilekit/tilekit/puzzle"
)

// typed is the methods of every Game that name types of its package.
type typed[G, C, R any] interface {
	untyped
	Config() C
	Play(m grid.Move) (R, error)
	Simulate(m grid.Move) (R, error)
	Redo() (R, error)
	Apply(a tilekit.Action) (R, error)
	Clone() G
	Fork(seed uint64) G
	ForkInto(dst G, seed uint64)
	Redacted() G
}

// An api is the functions of a game's package, and how to see its board.
type api[G, C any, T comparable, R any] struct {
	zero   func() G
	parse  func([]byte) (C, error)
	start  func(C) (G, error)
	verify func(context.Context, C, []byte) (G, error)
	board  func(G) *grid.Grid[T]        // returns a copy
	replay func(*grid.Grid[T], R) error // nil if a report does not tell enough
}

// Puzzle completes the Kind of a game on package puzzle. board shows a state.
func Puzzle[L puzzle.Rules[S, R], S, R any, T comparable](k Kind, board func(S) *grid.Grid[T]) Kind {
	if _, ok := any(new(L)).(puzzle.Chainer[S, R]); ok {
		k.verbs = []tilekit.Verb{tilekit.PlayChain}
	}
	return adapt(k, api[*puzzle.Game[L, S, R], puzzle.Config[L], T, R]{
		zero: zero[puzzle.Game[L, S, R]], parse: puzzle.ParseConfig[L], start: puzzle.New[L], verify: puzzle.Verify[L],
		board: func(g *puzzle.Game[L, S, R]) *grid.Grid[T] { return board(g.State()) },
	})
}

func zero[G any]() *G { return new(G) }

func adapt[G typed[G, C, R], C any, T comparable, R any](k Kind, pkg api[G, C, T, R]) Kind {
	wrap := func(g G, err error) (Game, error) {
		if err != nil {
			return nil, err
		}
		return adapter[G, C, T, R]{g, g, &pkg}, nil
	}
	k.New = func(level string) (Game, error) {
		cfg, err := pkg.parse([]byte(level))
		if err != nil {
			return nil, err
		}
		return wrap(pkg.start(cfg))
	}
	k.Verify = func(ctx context.Context, level string, save []byte) (Game, error) {
		cfg, err := pkg.parse([]byte(level))
		if err != nil {
			return nil, err
		}
		return wrap(pkg.verify(ctx, cfg, save))
	}
	k.Load = func(save []byte) (Game, error) {
		g := pkg.zero()
		return wrap(g, g.UnmarshalJSON(save))
	}
	_, k.selects = untyped(pkg.zero()).(selector[R])
	return k
}

// The methods that only some games have.
type (
	selector[R any] interface {
		Select(p grid.Pos) (tilekit.Click, R, error)
		Selection() (grid.Pos, bool)
		Deselect()
	}
	ticker         interface{ NextTick() (time.Duration, bool) }
	chainer[R any] interface {
		PlayChain(cells []grid.Pos) (R, error)
		AppendChain(dst []grid.Pos, m grid.Move) []grid.Pos
	}
	booster[R any] interface {
		Use(name string, m grid.Move) (R, error)
		BoosterLeft(name string) tilekit.Limit
	}
)

type adapter[G typed[G, C, R], C any, T comparable, R any] struct {
	untyped
	game G
	pkg  *api[G, C, T, R]
}

func text[V any](v V) string {
	data, err := json.Marshal(v)
	if err != nil {
		panic(err)
	}
	return string(data)
}

func (g adapter[G, C, T, R]) with(game G) Game      { return adapter[G, C, T, R]{game, game, g.pkg} }
func (g adapter[G, C, T, R]) Clone() Game           { return g.with(g.game.Clone()) }
func (g adapter[G, C, T, R]) Fork(seed uint64) Game { return g.with(g.game.Fork(seed)) }
func (g adapter[G, C, T, R]) Redacted() Game        { return g.with(g.game.Redacted()) }
func (g adapter[G, C, T, R]) Config() string        { return text(g.game.Config()) }

func (g adapter[G, C, T, R]) ForkInto(dst Game, seed uint64) {
	g.game.ForkInto(dst.(adapter[G, C, T, R]).game, seed)
}

func (g adapter[G, C, T, R]) Board() *grid.Grid[string] {
	b := g.pkg.board(g.game)
	cells, hasAt := g.untyped.(interface{ At(grid.Pos) T })
	tokens := grid.New[string](b.Rows(), b.Cols())
	for p, t := range b.All() {
		if tokens.Set(p, fmt.Sprint(t)); hasAt && cells.At(p) != t {
			panic(fmt.Sprintf("At%v is %v, but Board has %v", p, cells.At(p), t))
		}
	}
	clear(b.Cells()) // harmless, if it is the copy that it should be
	return tokens
}

func (g adapter[G, C, T, R]) Select(p grid.Pos) (click tilekit.Click, report Report, err error) {
	report, err = g.report(g.game, tilekit.Play, func() (r R, err error) {
		click, r, err = g.untyped.(selector[R]).Select(p)
		return r, err
	})
	return click, report, err
}

func (g adapter[G, C, T, R]) Fixed(p grid.Pos) bool {
	game, ok := g.untyped.(*match3.Game)
	if !ok {
		return g.Board().At(p) == "." || g.Board().At(p) == "#"
	}
	c := game.Cell(p)
	if kind, _ := c.Tile.Piece(); kind > 0 {
		return !game.Config().Pieces[kind-1].Falls
	}
	return c.Lock > 0 || !c.Tile.Movable()
}

func (g adapter[G, C, T, R]) Selection() (grid.Pos, bool) {
	if s, ok := g.untyped.(selector[R]); ok {
		return s.Selection()
	}
	return grid.Pos{}, false
}

func (g adapter[G, C, T, R]) Deselect() { g.untyped.(selector[R]).Deselect() }

func (g adapter[G, C, T, R]) BoosterLeft(name string) tilekit.Limit {
	if b, ok := g.untyped.(booster[R]); ok {
		return b.BoosterLeft(name)
	}
	return tilekit.None
}

func (g adapter[G, C, T, R]) NextTick() (time.Duration, bool) {
	if t, ok := g.untyped.(ticker); ok {
		return t.NextTick()
	}
	return 0, false
}

func (g adapter[G, C, T, R]) Chain(m grid.Move) grid.Chain {
	if c, ok := g.untyped.(chainer[R]); ok {
		return grid.NewChain(c.AppendChain(nil, m)...)
	}
	return grid.Chain{}
}

func (g adapter[G, C, T, R]) Simulate(m grid.Move) (Report, error) {
	r, err := g.game.Simulate(m)
	return Report(text(r)), err
}

func (g adapter[G, C, T, R]) Apply(a tilekit.Action) (Report, error) {
	start := g.game
	if _, ticks := g.NextTick(); ticks { // the report starts from the board after the earlier ticks
		start = g.game.Clone()
		if a.Verb == tilekit.Tick {
			start.Advance(a.At - 1 - g.Elapsed())
		} else {
			start.Advance(a.At - g.Elapsed())
		}
	}
	return g.report(start, a.Verb, func() (R, error) { return g.game.Apply(a) })
}

func (g adapter[G, C, T, R]) Call(a tilekit.Action) (Report, error) {
	shuffler, shuffles := g.untyped.(interface{ Shuffle() (R, error) })
	hammerer, hammers := g.untyped.(interface{ Hammer(grid.Pos) (R, error) })
	user, uses := g.untyped.(booster[R])
	tracer, traces := g.untyped.(chainer[R])
	return g.report(g.game, a.Verb, func() (r R, err error) {
		switch {
		case a.Verb == tilekit.Play:
			return g.game.Play(a.Move)
		case a.Verb == tilekit.Redo:
			return g.game.Redo()
		case a.Verb == tilekit.Shuffle && shuffles:
			return shuffler.Shuffle()
		case a.Verb == tilekit.Hammer && hammers:
			return hammerer.Hammer(a.Pos)
		case a.Verb == tilekit.Use && uses:
			return user.Use(a.Name, a.Move)
		case a.Verb == tilekit.PlayChain && traces:
			return tracer.PlayChain(a.Chain.Cells())
		case a.Verb == tilekit.Undo:
			return r, g.Undo()
		case a.Verb == tilekit.AddTime:
			return r, g.AddTime(a.Time)
		case a.Verb == tilekit.AddMoves:
			return r, g.AddMoves(a.Moves)
		case a.Verb == tilekit.UseHintAt:
			return r, g.UseHintAt(a.Move)
		case a.Verb == tilekit.UseHint:
			_, err := g.UseHint()
			return r, err
		}
		a.At = g.Elapsed()
		return g.game.Apply(a)
	})
}

func (g adapter[G, C, T, R]) report(start G, v tilekit.Verb, do func() (R, error)) (Report, error) {
	b, unchanged := g.pkg.board(start), g.pkg.board(g.game)
	r, err := do()
	if err != nil {
		b = unchanged
	}
	if v != tilekit.Undo && g.pkg.replay != nil {
		after := g.pkg.board(g.game)
		if wrong := g.pkg.replay(b, r); wrong != nil || !grid.Equal(b, after) {
			panic(fmt.Sprintf("%s replays (%v) to\n%v\nnot to\n%v", text(r), wrong, b, after))
		}
	}
	return Report(text(r)), err
}
