package slide_test

import (
	"bytes"
	"encoding/json"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/mergeref"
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

// spawn is the draw of a tile, in its plainest form. bag has each tile as often as its weight.
func spawn(b *merge.Board, bag []merge.Tile, src rng.Source) merge.Spawn {
	var empty []grid.Pos
	for p, tile := range b.All() {
		if tile == merge.Empty {
			empty = append(empty, p)
		}
	}
	s := merge.Spawn{Pos: empty[src.IntN(len(empty))], Tile: bag[src.IntN(len(bag))]}
	b.Set(s.Pos, s.Tile)
	return s
}

// animate does to b what the godoc of Result tells a client to.
func animate(b *merge.Board, r slide.Result) {
	b.Relocate(r.Moved)
	for _, s := range append(r.Merged, r.Spawn) {
		b.Set(s.Pos, s.Tile)
	}
}

func TestGameAgreesWithReference(t *testing.T) {
	tables := []struct {
		rules slide.Rules
		bag   []merge.Tile
	}{
		{slide.Rules{}, []merge.Tile{2, 2, 2, 2, 2, 2, 2, 2, 2, 4}},
		{slide.Rules{Weights: []int{1, 2}}, []merge.Tile{2, 4, 4}},
		{slide.Rules{Spawns: []merge.Tile{3, 6}}, []merge.Tile{3, 6}},
		{slide.Rules{Spawns: []merge.Tile{1, 5, 2}, Weights: []int{2, 0, 1}}, []merge.Tile{1, 1, 2}},
	}
	rapid.Check(t, func(t *rapid.T) {
		table, seed := rapid.SampledFrom(tables).Draw(t, "spawns"), rapid.Uint64().Draw(t, "seed")
		r := table.rules
		r.Rows, r.Cols = rapid.IntRange(1, 4).Draw(t, "rows"), rapid.IntRange(2, 4).Draw(t, "cols")
		r.Target = rapid.SampledFrom([]merge.Tile{0, 8, 32}).Draw(t, "target")
		g, quiet := newGame(t, slide.Config{Seed: seed, Rules: r}), newGame(t, slide.Config{Seed: seed, Rules: r})
		b, src, dice, score := grid.New[merge.Tile](r.Rows, r.Cols), rng.New(seed), rng.New(seed+1), int64(0)
		spawn(b, table.bag, src)
		spawn(b, table.bag, src)
		for range 30 {
			var moves []grid.Move
			for d := range grid.Right + 1 {
				after := b.Clone()
				if mergeref.Slide(after, d); !grid.Equal(b, after) {
					moves = append(moves, slide.Move(d))
				}
			}
			status := tilekit.Playing
			if r.Target != 0 && slices.Max(b.Cells()) >= r.Target {
				status, moves = tilekit.Won, nil
			} else if moves == nil {
				status = tilekit.Stuck
			}
			for _, g := range []*slide.Game{g, quiet} {
				tiletest.SameBoard(t, "board", b, g.State().Board)
				tiletest.Equal(t, "score", score, g.Score())
				tiletest.Equal(t, "status", status, g.Status())
				tiletest.Equal(t, "moves", moves, g.AppendMoves(nil))
			}

			d := grid.Dir(dice.IntN(4))
			got, err := g.Play(slide.Move(d))
			tallies, _ := quiet.Simulate(slide.Move(d))
			if tiletest.Equal(t, "accepted", slices.Contains(moves, slide.Move(d)), err == nil); err != nil {
				continue
			}
			shown := b.Clone()
			want := slide.Result{Score: mergeref.Slide(b, d), Spawn: spawn(b, table.bag, src)}
			score += want.Score
			animate(shown, got)
			tiletest.SameBoard(t, "animated", b, shown)
			got.Moved, got.Merged = nil, nil
			tiletest.Equal(t, "reports without their lists", []slide.Result{want, want}, []slide.Result{got, tallies})
		}
	})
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
}

func TestPuzzletest(t *testing.T) {
	tiletest.OK(t, puzzletest.Test(slide.Config{MoveLimit: 10, Rules: slide.Rules{Rows: 2, Cols: 3, Target: 16}}))
	tiletest.OK(t, puzzletest.Test(slide.Config{MoveLimit: 5}))
}

// playOut plays a fork of start to its end, at random.
func playOut(start, fork *slide.Game, moves []grid.Move, src *rng.Rand) {
	start.ForkInto(fork, src.Uint64())
	for moves = fork.AppendMoves(moves[:0]); len(moves) > 0; moves = fork.AppendMoves(moves[:0]) {
		if _, err := fork.Simulate(moves[src.IntN(len(moves))]); err != nil {
			panic(err)
		}
	}
}

func TestPlayOutDoesNotAllocate(t *testing.T) {
	start, fork, moves, src := newGame(t, slide.Config{}), new(slide.Game), make([]grid.Move, 4), rng.New(1)
	tiletest.Equal(t, "allocations", 0, testing.AllocsPerRun(5, func() { playOut(start, fork, moves, src) }))
}

func BenchmarkRandomGame(b *testing.B) {
	start, fork, moves, src := newGame(b, slide.Config{}), new(slide.Game), make([]grid.Move, 4), rng.New(1)
	b.ReportAllocs()
	played := 0
	for b.Loop() {
		playOut(start, fork, moves, src)
		played += fork.MovesPlayed()
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(played), "ns/move")
}
