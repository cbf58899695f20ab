package anim_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/anim"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/leveltest"
	"github.com/tilekit/tilekit/internal/test/match3gen"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/link"
	"github.com/tilekit/tilekit/match3"
	"github.com/tilekit/tilekit/merge"
	"github.com/tilekit/tilekit/merge/slide"
	"github.com/tilekit/tilekit/rng"
)

// A game has the methods that the tests need of all four games.
type game interface {
	json.Marshaler
	json.Unmarshaler
	AppendMoves([]grid.Move) []grid.Move
	Score() int64
	Status() tilekit.Status
	Elapsed() time.Duration
	Undo() error
	Revision() uint64
	AppendGoals([]tilekit.Goal) []tilekit.Goal
}

// A table is a game with its view.
type table[T comparable] struct {
	*anim.View[T]
	game    game
	board   func() *grid.Grid[T]
	sprites func() []anim.Sprite[T] // what the board should look like, without IDs
	play    func(grid.Move)         // plays without the view
	portals bool
	goals   func() (shown, want match3.Goals) // nil except in match3
}

func match3Table(t tiletest.TB, cfg match3.Config) (table[match3.Cell], *match3.Game) {
	t.Helper()
	g, err := match3.NewGame(cfg)
	tiletest.OK(t, err)
	v := anim.Match3(g)
	return table[match3.Cell]{
		View: v, game: g, board: g.Cells, portals: len(cfg.Portals) > 0,
		play:  func(m grid.Move) { _, _ = g.Play(m) },
		goals: func() (_, _ match3.Goals) { return anim.Goals(v), g.Goals() },
		sprites: func() (list []anim.Sprite[match3.Cell]) {
			for p, c := range g.Cells().All() {
				if first, last := g.Extent(p); p == first && c.Tile != match3.Empty && c.Tile != match3.Hole {
					list = append(list, spriteOn(first, last, match3.Cell{Tile: c.Tile, Lock: c.Lock, Tag: c.Tag}))
				}
			}
			return list
		},
	}, g
}

func linkTable(t tiletest.TB, cfg link.Config) (table[link.Tile], *link.Game) {
	t.Helper()
	g, err := link.NewGame(cfg)
	tiletest.OK(t, err)
	return withBombs(plainTable(anim.Link(g), g, g.Board, g.Play), g), g
}

func mergeTable(t tiletest.TB, cfg merge.Config) (table[merge.Tile], *merge.Game) {
	t.Helper()
	g, err := merge.NewGame(cfg)
	tiletest.OK(t, err)
	return plainTable(anim.Merge(g), g, g.Board, g.Play), g
}

func slideTable(t tiletest.TB, cfg slide.Config) (table[merge.Tile], *slide.Game) {
	t.Helper()
	g, err := slide.NewGame(cfg)
	tiletest.OK(t, err)
	return plainTable(anim.Slide(g), g, func() *merge.Board { return g.State().Board }, g.Play), g
}

// plainTable is for a game in which each cell that is not zero is one sprite.
func plainTable[T comparable, R any](v *anim.View[T], g game, board func() *grid.Grid[T], play func(grid.Move) (R, error)) table[T] {
	return table[T]{
		View: v, game: g, board: board,
		play: func(m grid.Move) { _, _ = play(m) },
		sprites: func() (list []anim.Sprite[T]) {
			var empty T
			for p, tile := range board().All() {
				if tile != empty {
					list = append(list, spriteOn(p, p, tile))
				}
			}
			return list
		},
	}
}

func spriteOn[T any](first, last grid.Pos, tile T) anim.Sprite[T] {
	return anim.Sprite[T]{
		Tile: tile, X: float64(first.Col+last.Col+1) / 2, Y: float64(first.Row+last.Row+1) / 2,
		Rows: last.Row - first.Row + 1, Cols: last.Col - first.Col + 1, Scale: 1,
	}
}

// These four start a game from the keys of a level file, as leveltest.Config reads them.

func startMatch3(t tiletest.TB, keys string) (table[match3.Cell], *match3.Game) {
	t.Helper()
	return match3Table(t, leveltest.Config(t, match3.ParseConfig, keys))
}

func startLink(t tiletest.TB, keys string) (table[link.Tile], *link.Game) {
	t.Helper()
	return linkTable(t, leveltest.Config(t, link.ParseConfig, keys))
}

func startMerge(t tiletest.TB, keys string) (table[merge.Tile], *merge.Game) {
	t.Helper()
	return mergeTable(t, leveltest.Config(t, merge.ParseConfig, keys))
}

func startSlide(t tiletest.TB, keys string) (table[merge.Tile], *slide.Game) {
	t.Helper()
	return slideTable(t, leveltest.Config(t, slide.ParseConfig, keys))
}

// builtIn returns the built-in levels of a game, by file name.
func builtIn[C any](t *testing.T, game string, parse func([]byte) (C, error)) map[string]C {
	t.Helper()
	files, err := filepath.Glob("../examples/internal/levels/" + game + "/*.json")
	if err != nil || len(files) == 0 {
		t.Fatalf("no built-in levels of %s: %v", game, err)
	}
	levels := map[string]C{}
	for _, file := range files {
		data, err := os.ReadFile(file)
		tiletest.OK(t, err)
		levels[game+"/"+filepath.Base(file)], err = parse(data)
		tiletest.OK(t, err)
	}
	return levels
}

// randomMatch3 returns a level that mixes all the keys and the standard mechanics.
func randomMatch3(seed uint64) match3.Config {
	cfg := match3gen.Game(match3gen.Dice{Source: rng.New(seed)}, nil).Config()
	cfg.Undos = tilekit.Unlimited
	return cfg
}

func drawLink(t *rapid.T) link.Config {
	return link.Config{
		Seed: rapid.Uint64().Draw(t, "seed"), Kinds: rapid.IntRange(2, 6).Draw(t, "kinds"),
		Rows: 2 * rapid.IntRange(2, 3).Draw(t, "half of the rows"), Cols: rapid.IntRange(3, 7).Draw(t, "cols"),
		Rules:     link.Rules{Shift: link.Shift(rapid.IntRange(0, int(link.ShiftInward)).Draw(t, "shift"))},
		TimeLimit: 10 * time.Second, ExtraTime: time.Minute, TurnBonus: 3, TimeBonus: 1,
	}
}

func drawMerge(t *rapid.T) merge.Config {
	return merge.Config{Seed: rapid.Uint64().Draw(t, "seed"), Level: rapid.IntRange(1, merge.Levels).Draw(t, "level"), ChainBonus: 5}
}

func drawSlide(t *rapid.T) slide.Config {
	side := rapid.IntRange(2, 5)
	return slide.Config{Seed: rapid.Uint64().Draw(t, "seed"), Rules: slide.Rules{Rows: side.Draw(t, "rows"), Cols: side.Draw(t, "cols"), Target: 16}}
}

func at(row, col int) grid.Pos { return grid.Pos{Row: row, Col: col} }

func play(m grid.Move) tilekit.Action { return tilekit.Action{Verb: tilekit.Play, Move: m} }

func (tb table[T]) click(p grid.Pos) {
	tb.Press(anim.Center(p))
	tb.Release(anim.Center(p))
}

func (tb table[T]) drag(m grid.Move) {
	tb.Press(anim.Center(m.From))
	tb.Drag(anim.Center(m.To))
	tb.Release(anim.Center(m.To))
}

// finish runs the animation to its end in frames of dt, calls each after each
// frame unless it is nil, and returns how long that took.
func (tb table[T]) finish(dt time.Duration, each func()) (took time.Duration) {
	for ; tb.Busy(); took += dt {
		tb.Update(dt)
		if each != nil {
			each()
		}
	}
	return took
}
