package merge_test

import (
	"encoding/json"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/mergeref"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/merge"
	"github.com/tilekit/tilekit/rng"
)

func board(t tiletest.TB, text string) *merge.Board { return tiletest.Board(t, merge.Parse, text) }

// drawBoard returns a board with many moves, with none, or with at most one.
func drawBoard(t *rapid.T) *merge.Board {
	rows, cols := rapid.IntRange(1, 6).Draw(t, "rows"), rapid.IntRange(1, 6).Draw(t, "cols")
	switch rapid.IntRange(0, 9).Draw(t, "shape") {
	case 8:
		rows += 62
	case 9:
		cols += 62
	}
	b, src := grid.New[merge.Tile](rows, cols), rng.New(rapid.Uint64().Draw(t, "seed"))
	cells, kind := b.Cells(), rapid.SampledFrom([]string{"mixed", "mixed", "dead", "one move"}).Draw(t, "kind")
	tiles := []merge.Tile{0, 0, 0, 2, 2, 4, 4, 8, 3, math.MaxUint32 / 2, math.MaxUint32/2 + 1}
	for i := range cells {
		if cells[i] = merge.Tile(i + 1); kind == "mixed" {
			cells[i] = tiles[src.IntN(len(tiles))]
		}
	}
	if rng.Shuffle(cells, src); kind == "one move" {
		cells[src.IntN(len(cells))] = cells[src.IntN(len(cells))]
	}
	return b
}

func TestMovesAgreeWithReference(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b, r := drawBoard(t), merge.Rules{Adjacent: rapid.Bool().Draw(t, "adjacent")}
		want, kept := mergeref.Moves(r, b), []grid.Move{{}}
		if got := r.AppendMoves(kept, b); !slices.Equal(append(kept, want...), got) {
			t.Fatalf("moves are %v, want %v", got[1:], want)
		}
		hint, ok := r.Hint(b)
		tiletest.Equal(t, "has a move", [2]bool{want != nil, want != nil}, [2]bool{ok, r.HasValidMove(b)})
		tiletest.Equal(t, "hint", append(want, grid.Move{})[0], hint)
	})
}

func TestCombineAgreesWithReference(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b, r := drawBoard(t), merge.Rules{Adjacent: rapid.Bool().Draw(t, "adjacent")}
		cell := rapid.Map(rapid.IntRange(-1, len(b.Cells())-1), b.Pos)
		for range 30 {
			m, want := grid.Move{From: cell.Draw(t, "from"), To: cell.Draw(t, "to")}, b.Clone()
			valid := mergeref.Valid(r, b, m)
			tile, err := r.Combine(b, m)
			tiletest.Equal(t, "accepted", valid, err == nil)
			if valid {
				tiletest.Equal(t, "tile", 2*want.At(m.From), tile)
				want.Set(m.From, 0)
				want.Set(m.To, tile)
			}
			tiletest.SameBoard(t, "board", want, b)
		}
	})
}

func TestCombineRefusals(t *testing.T) {
	for _, c := range []struct {
		name, board string
		move        grid.Move
		want        error
	}{
		{"a tile with itself", "2 4", tiletest.Move(0, 0, 0, 0), merge.ErrMismatch},
		{"two empty cells", ". .", tiletest.Move(0, 0, 0, 1), merge.ErrMismatch},
		{"onto an empty cell", "2 .", tiletest.Move(0, 0, 0, 1), merge.ErrMismatch},
		{"different numbers", "2 4", tiletest.Move(0, 0, 0, 1), merge.ErrMismatch},
		{"outside", "2 / 2", tiletest.Move(0, 0, 0, 1), grid.ErrOutside},
		{"overflow", "2147483648 2147483648", tiletest.Move(0, 0, 0, 1), merge.ErrOverflow},
		{"around the edge", "4 2 / 2 8", tiletest.Move(0, 1, 1, 0), merge.ErrNotAdjacent},
	} {
		t.Run(c.name, func(t *testing.T) {
			_, err := merge.Rules{Adjacent: true}.Combine(board(t, c.board), c.move)
			tiletest.Refused(t, err, c.want)
		})
	}
}

func TestFullBoardIsNotLost(t *testing.T) {
	b := board(t, "2 2 / 4 8")
	tiletest.Equal(t, "has a move", [2]bool{true, true}, [2]bool{merge.HasValidMove(b), merge.CanSlide(b)})
}

func TestQueriesDoNotAllocate(t *testing.T) {
	b, _ := merge.Deal(8, 8, rng.New(1))
	moves := merge.AppendMoves(nil, b)
	tiletest.Equal(t, "allocations", 0, tiletest.Allocations(func() { merge.AppendMoves(moves[:0], b); merge.Hint(b) }))
}

func TestHintOnTheLargestGameDoesNotAllocate(t *testing.T) {
	dealt, _ := merge.Deal(64, 64, rng.New(1))
	lastPair := dealt.Clone()
	for i := range lastPair.Cells() {
		lastPair.Cells()[i] = merge.Tile(min(i+1, 64*64-1))
	}
	hint, _ := merge.Hint(lastPair)
	tiletest.Equal(t, "hint", tiletest.Move(63, 62, 63, 63), hint)
	tiletest.Equal(t, "allocations", 0, tiletest.Allocations(func() {
		merge.Hint(lastPair)
		merge.HasValidMove(dealt)
		merge.SlideQuietly(dealt, grid.Left)
	}))
}

func TestSimulateOnTheLargestGameDoesNotAllocate(t *testing.T) {
	for _, adjacent := range []bool{false, true} {
		g, err := merge.NewGame(merge.Config{Rows: 64, Cols: 64, Rules: merge.Rules{Adjacent: adjacent}})
		tiletest.OK(t, err)
		m, _ := g.UseHint()
		fork := new(merge.Game)
		tiletest.Equal(t, "allocations", 0, tiletest.Allocations(func() {
			g.ForkInto(fork, 1)
			_, err = fork.Simulate(m)
		}))
		tiletest.OK(t, err)
	}
}

func TestRefillAgreesWithReference(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		got, source := drawBoard(t), tiletest.Sources(t)
		want, ours, theirs := got.Clone(), &tiletest.Counter{Source: source()}, &tiletest.Counter{Source: source()}
		for range 5 {
			wantSpawn, wantOK := mergeref.Refill(want, theirs)
			spawn, ok := merge.Refill(got, ours)
			tiletest.Equal(t, "spawned", wantOK, ok)
			tiletest.Equal(t, "spawn", wantSpawn, spawn)
		}
		tiletest.SameBoard(t, "board", want, got)
		tiletest.Equal(t, "draws", theirs.Draws, ours.Draws)
	})
}

func TestDeal(t *testing.T) {
	src := &tiletest.Counter{Source: rng.Script(0, 1, 1)}
	b, err := merge.Deal(2, 2, src)
	tiletest.OK(t, err)
	tiletest.SameBoard(t, "classic", board(t, "2 4 / 4 2"), b)
	tiletest.Equal(t, "draws", []int{2, 2, 2, 2}, src.Draws)

	r := merge.Rules{Spawns: []merge.Tile{3, 6, 12}, Weights: []int{2, 0, 1}}
	b, err = r.DealLayout([]string{"? . ?", "? 5 ?"}, rng.Script(0, 1, 2))
	tiletest.OK(t, err)
	r.Refill(b, rng.Script(0, 2))
	tiletest.SameBoard(t, "spawn table", board(t, "3 12 3 / 12 5 3"), b)

	_, err = merge.Deal(0, 3, src)
	tiletest.Refused(t, err, tilekit.ErrConfig, "0x3")
	_, err = r.DealLayout([]string{"? #"}, src)
	tiletest.Refused(t, err, tilekit.ErrConfig, `"#"`)
}

func TestBadRules(t *testing.T) {
	two := []merge.Tile{2, 4}
	for says, r := range map[string]merge.Rules{
		"empty cell":      {Spawns: []merge.Tile{2, 0}},
		"257 spawns":      {Spawns: slices.Repeat(two[:1], 257)},
		"1 weights for 0": {Weights: []int{1}},
		"[0 0]":           {Spawns: two, Weights: []int{0, 0}},
		"[3 -1]":          {Spawns: two, Weights: []int{3, -1}},
		"[1 1000001]":     {Spawns: two, Weights: []int{1, 1_000_001}},
	} {
		_, err := r.Deal(2, 2, rng.Script())
		tiletest.Refused(t, err, tilekit.ErrConfig, says)
		tiletest.Panics(t, "Refill", func() { r.Refill(board(t, "."), rng.Script()) })
	}
}

func TestTileText(t *testing.T) {
	var b merge.Board
	tiletest.OK(t, json.Unmarshal([]byte(`[[2,"4294967295"],[".",0]]`), &b))
	data, err := json.Marshal(b)
	tiletest.OK(t, err)
	tiletest.Equal(t, "JSON", `[["2","4294967295"],[".","."]]`, string(data))
	for _, bad := range []string{"#", "-2", "4294967296", "2.0"} {
		tiletest.Refused(t, new(merge.Tile).UnmarshalText([]byte(bad)), grid.ErrSyntax, bad)
	}
}

func TestSlide(t *testing.T) {
	for _, c := range []struct {
		name, before string
		dir          grid.Dir
		after        string
	}{
		{"a tile merges once", "8 8 16 .", grid.Left, "16 16 . ."},
		{"every pair merges", "2 2 2 2", grid.Right, ". . 4 4"},
		{"from the leading edge", "2 / 2 / 2", grid.Down, ". / 2 / 4"},
		{"nothing moves", "2 . . .", grid.Left, "2 . . ."},
		{"overflow", ". 2147483648 2147483648", grid.Left, "2147483648 2147483648 ."},
	} {
		t.Run(c.name, func(t *testing.T) {
			b := board(t, c.before)
			tiletest.Equal(t, "changed", c.before != c.after, merge.Slide(b, c.dir).Changed)
			tiletest.SameBoard(t, "board", board(t, c.after), b)
		})
	}
	tiletest.Panics(t, "a fifth direction", func() { merge.Slide(board(t, "2"), 4) })
}

func TestSlideAgreesWithReference(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		before, canSlide := drawBoard(t), false
		for d := range grid.Right + 1 {
			want, got, replayed := before.Clone(), before.Clone(), before.Clone()
			score, r := mergeref.Slide(want, d), merge.Slide(got, d)
			tiletest.SameBoard(t, "board", want, got)
			tiletest.Equal(t, "score", score, r.Score)
			tiletest.Equal(t, "changed", !grid.Equal(before, want), r.Changed)
			tiletest.Equal(t, "Slides", r.Changed, merge.Slides(before)[d])
			canSlide = canSlide || r.Changed

			quiet := before.Clone()
			quietScore, changed := merge.SlideQuietly(quiet, d)
			tiletest.SameBoard(t, "quiet board", want, quiet)
			tiletest.Equal(t, "quiet score", score, quietScore)
			tiletest.Equal(t, "quiet changed", r.Changed, changed)

			// Sprites that end in one cell add up, and just those are in Merged.
			for _, m := range r.Moved {
				replayed.Set(m.From, 0)
			}
			var merged []merge.Spawn
			for _, m := range r.Moved {
				if replayed.At(m.To) != 0 {
					merged = append(merged, merge.Spawn{Pos: m.To, Tile: want.At(m.To)})
				}
				replayed.Set(m.To, replayed.At(m.To)+before.At(m.From))
			}
			tiletest.SameBoard(t, "replayed", want, replayed)
			tiletest.Equal(t, "merged", merged, r.Merged)
		}
		tiletest.Equal(t, "CanSlide", canSlide, merge.CanSlide(before))
	})
}
