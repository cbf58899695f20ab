package slide_test

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/gametest"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/merge"
	"github.com/tilekit/tilekit/merge/slide"
	"github.com/tilekit/tilekit/puzzle/puzzletest"
	"github.com/tilekit/tilekit/rng"
)

func newGame(t tiletest.TB, cfg slide.Config) *slide.Game {
	g, err := slide.NewGame(cfg)
	tiletest.OK(t, err)
	return g
}

func saved(t tiletest.TB, v json.Marshaler) []byte {
	data, err := v.MarshalJSON()
	tiletest.OK(t, err)
	return data
}

// row returns a game on one row that starts with two of a tile, and spawns only that.
func row(t tiletest.TB, cols int, tile, target merge.Tile) *slide.Game {
	return newGame(t, slide.Config{Rules: slide.Rules{Rows: 1, Cols: cols, Spawns: []merge.Tile{tile}, Target: target}})
}

func play(t tiletest.TB, g *slide.Game, d grid.Dir) slide.Result {
	t.Helper()
	r, err := g.Play(slide.Move(d))
	tiletest.OK(t, err)
	return r
}

func TestUndoAfterASlideThatDidNothing(t *testing.T) {
	g := row(t, 4, 2, 0)
	before := g.State().Board
	tiletest.Equal(t, "score", 4, play(t, g, grid.Left).Score)
	merged := saved(t, g)
	_, err := g.Play(slide.Move(grid.Up))
	tiletest.Refused(t, err, slide.ErrBlocked, "up")
	tiletest.Equal(t, "save", string(merged), string(saved(t, g)))
	tiletest.OK(t, g.Undo())
	tiletest.SameBoard(t, "board", before, g.State().Board)
	tiletest.Equal(t, "score", 0, g.Score())
}

func TestOnlyATargetWins(t *testing.T) {
	for target, want := range map[merge.Tile]tilekit.Status{0: tilekit.Playing, 2000: tilekit.Won, 2048: tilekit.Won, 2049: tilekit.Playing} {
		g := row(t, 8, 1024, target)
		tiletest.Equal(t, "merged", []merge.Spawn{{Tile: 2048}}, play(t, g, grid.Left).Merged)
		tiletest.Equal(t, "status", want, g.Status())
		if target == 0 {
			play(t, g, grid.Right)
			tiletest.Equal(t, "status a move later", tilekit.Playing, g.Status())
		}
	}
}

func TestPlayOut(t *testing.T) {
	cfg := slide.Config{TimeLimit: time.Minute, Rules: slide.Rules{Layout: []string{"1024 1024 . .", "1024 . . ."}, Target: 2048, PlayOut: true}}
	g := newGame(t, cfg)
	tiletest.Equal(t, "reached", true, play(t, g, grid.Left).Reached)
	tiletest.OK(t, g.Undo())
	tiletest.Equal(t, "reached after an undo", true, play(t, g, grid.Up).Reached)
	g, err := slide.Verify(t.Context(), cfg, saved(t, g))
	tiletest.OK(t, err)
	tiletest.Equal(t, "reached a move later", false, play(t, g, grid.Right).Reached)
	tiletest.Equal(t, "status", tilekit.Playing, g.Status())
	g.Advance(time.Hour)
	tiletest.Equal(t, "status when the time is up", tilekit.Won, g.Status())
}

func TestSaveHasTheLowestVersion(t *testing.T) {
	for rules, want := range map[string]int{
		`"target":64`: 2, `"layout":[],"play_out":false`: 2, `"layout":["2 ."]`: 3, `"play_out":true`: 3,
	} {
		var header struct{ Version int }
		tiletest.OK(t, json.Unmarshal(gametest.Save(t, gametest.Start(t, kind, `{"title":"a","rules":{`+rules+`}}`)), &header))
		tiletest.Equal(t, rules, want, header.Version)
	}
}

func TestAnySwipeOnTheBoardPlays(t *testing.T) {
	g := row(t, 4, 2, 0)
	for m, want := range map[grid.Move]error{
		tiletest.Move(0, 1, 0, 1): slide.ErrNotSwipe,
		tiletest.Move(0, 0, 0, 2): slide.ErrNotSwipe,
		tiletest.Move(0, 4, 0, 3): grid.ErrOutside,
	} {
		_, err := g.Play(m)
		tiletest.Refused(t, err, want)
	}
	want := play(t, g.Clone(), grid.Right)
	got, err := g.Play(tiletest.Move(0, 3, 0, 4))
	tiletest.OK(t, err)
	tiletest.Equal(t, "report", want, got)
}

func TestBadRules(t *testing.T) {
	for rules, says := range map[string]string{
		`"rows":-1,"cols":-4`: "-1 and -4",
		`"cols":65`:           "4 and 65",
		`"rows":1,"cols":1`:   "two tiles",
		`"target":4`:          "target is 4",
		`"spawns":[2,0]`:      "empty cell",
		`"weights":[1]`:       "1 weights for 2",

		`"layout":["2 ?"]`:                                       `layout: bad board text: line 1, column 2: "?"`,
		`"layout":["22.","44."]`:                                 `"22.": want a number`,
		`"layout":["2 2","2"]`:                                   "line 2",
		`"layout":["2"]`:                                         "two tiles",
		`"layout":["2 2"],"rows":2`:                              "the size is 2x2, but the layout is 1x2",
		`"layout":["2 2"],"cols":3`:                              "the size is 1x3, but the layout is 1x2",
		`"layout":["2 16"],"target":16`:                          "largest tile of the layout, 16",
		`"layout":["` + strings.Repeat("2 ", 65) + `"]`:          "1 and 65",
		`"layout":["2 2 //` + strings.Repeat("x", 64<<10) + `"]`: "at most 64 KiB",
	} {
		cfg, err := slide.ParseConfig([]byte(`{"rules":{` + rules + `}}`))
		tiletest.OK(t, err)
		_, err = slide.NewGame(cfg)
		tiletest.Refused(t, err, tilekit.ErrConfig, says)
	}
	newGame(t, slide.Config{Rules: slide.Rules{Rows: 64, Cols: 64}})
}

func TestDamagedSaves(t *testing.T) {
	save := saved(t, row(t, 2, 2, 0))
	for _, c := range [][2]string{{`[["2","2"]]`, `null`}, {`[["2","2"]]`, `[["2"]]`}, {`[["2","2"]]`, `[["2","2"],["2","2"]]`}, {`"spawns":["2"]`, `"spawns":["."]`}} {
		tiletest.Refused(t, new(slide.Game).UnmarshalJSON(bytes.Replace(save, []byte(c[0]), []byte(c[1]), 1)), tilekit.ErrSave)
	}
	g := newGame(t, slide.Config{Rules: slide.Rules{Layout: []string{"2 . 2"}}})
	tiletest.Refused(t, g.UnmarshalJSON(bytes.Replace(saved(t, g), []byte(`"2 . 2"`), []byte(`"2 2"`), 1)), tilekit.ErrSave, "not 1x2")
	start := g.State()
	tiletest.Refused(t, slide.Rules{Rows: -1}.Check(&start), tilekit.ErrConfig)
}

func TestPuzzletest(t *testing.T) {
	tiletest.OK(t, puzzletest.Test(slide.Config{MoveLimit: 10, Rules: slide.Rules{Rows: 2, Cols: 3, Target: 16}}))
	tiletest.OK(t, puzzletest.Test(slide.Config{MoveLimit: 5}))
	tiletest.OK(t, puzzletest.Test(slide.Config{MoveLimit: 5, Rules: slide.Rules{Layout: []string{"4 4 ."}, Target: 8, PlayOut: true}}))
}

// playToEnd plays a fork of start to its end, at random.
func playToEnd(start, fork *slide.Game, moves []grid.Move, src *rng.Rand) {
	start.ForkInto(fork, src.Uint64())
	for moves = fork.AppendMoves(moves[:0]); len(moves) > 0; moves = fork.AppendMoves(moves[:0]) {
		if _, err := fork.Simulate(moves[src.IntN(len(moves))]); err != nil {
			panic(err)
		}
	}
}

func TestSimulatedGameDoesNotAllocate(t *testing.T) {
	start, fork, moves, src := newGame(t, slide.Config{}), new(slide.Game), make([]grid.Move, 4), rng.New(1)
	tiletest.Equal(t, "allocations", 0, tiletest.Allocations(func() { playToEnd(start, fork, moves, src) }))
}

func BenchmarkRandomGame(b *testing.B) {
	start, fork, moves, src := newGame(b, slide.Config{}), new(slide.Game), make([]grid.Move, 4), rng.New(1)
	b.ReportAllocs()
	played := 0
	for b.Loop() {
		playToEnd(start, fork, moves, src)
		played += fork.MovesPlayed()
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(played), "ns/move")
}
