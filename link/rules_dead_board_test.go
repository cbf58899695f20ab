package link_test

import (
	"runtime"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/linkref"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/link"
	"github.com/tilekit/tilekit/rng"
)

// checkMoves holds the three ways to look for moves equal to the reference.
func checkMoves(t tiletest.TB, r link.Rules, b *link.Board) {
	t.Helper()
	before, want := b.Clone(), linkref.Moves(r, b)
	kept := tiletest.Move(9, 9, 9, 9)
	if got := r.AppendMoves([]grid.Move{kept}, b); got[0] != kept || !slices.Equal(want, got[1:]) {
		tiletest.Equal(t, "moves", append([]grid.Move{kept}, want...), got)
	}
	hint, ok := r.Hint(b)
	if live := len(want) > 0; r.HasValidMove(b) != live || ok != live || live && hint != want[0] {
		t.Fatalf("HasValidMove is %v and Hint is %v, %v, but the moves are %v on\n%v", r.HasValidMove(b), hint, ok, want, b)
	}
	tiletest.SameBoard(t, "after queries", before, b)
}

func TestDeadBoards(t *testing.T) {
	for _, text := range []string{"1 2 / 2 1", "1 2 / 3 1", "1", ".", ". . / . .", "# #", "# . # / . . . / # . #"} {
		tiletest.Equal(t, text, false, link.HasValidMove(boardOf(t, text)))
		tiletest.Equal(t, text, nil, link.AppendMoves(nil, boardOf(t, text)))
	}
	checkMoves(t, link.Rules{}, new(link.Board))
}

func TestMovesEqualTheReference(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := drawBoard(t, 16)
		checkMoves(t, link.Rules{Groups: drawGroups(t)}, b)
		tiletest.Equal(t, "textbook", link.HasValidMove(b), linkref.NewTextbook(b).HasValidMove())
	})
}

// A random board has so many moves that a search could miss most and still be right.
// So this plants one pair at a time on a dead board.
func TestDeadBoardWithOnePair(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		src := tiletest.Sources(t)()
		b := drawBoard(t, []int{5, 12, 12, 30}[src.IntN(4)])
		checkPlantedPairs(t, linkref.Kill(b, 60, src), src)
	})
	src := rng.New(1)
	for _, size := range [][2]int{{64, 64}, {65, 64}, {63, 95}, {1, 200}, {200, 1}, {2, 255}, {3, 700}} {
		for _, empty := range []int{0, size[0] * size[1] / 2} {
			b := linkref.Kill(linkref.Uniform(size[0], size[1], 200, empty, src), 200, src)
			checkPlantedPairs(t, b, src)
		}
	}
}

// Full boards have a fast path. It must notice any one gap, and any one pair.
func TestFullDeadBoardWithOneChange(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		src := rng.New(rapid.Uint64().Draw(t, "board"))
		b := linkref.Uniform(1+src.IntN(12), 1+src.IntN(12), link.MaxKinds, 0, src)
		kinds := [][]link.Tile{{1, 2, 3, 4, 5, 6}, {1, 129, 2, 130, 128, 127, link.Wall}}[src.IntN(2)]
		for i := range b.Cells() {
			b.Cells()[i] = kinds[src.IntN(len(kinds))]
		}
		checkMoves(t, link.Rules{}, linkref.Kill(b, 6, src))
		for i, old := range b.Cells() {
			for _, b.Cells()[i] = range []link.Tile{link.Empty, kinds[src.IntN(len(kinds))]} {
				if want := linkref.NewTextbook(b).HasValidMove(); link.HasValidMove(b) != want {
					t.Fatalf("want %v on\n%v", want, b)
				}
			}
			b.Cells()[i] = old
		}
	})
}

// Hint tries only the first tiles pair by pair. One planted pair puts the first move
// before, at or after the tile where Hint changes its method.
func TestHintOnBoardsWithFewMoves(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		src := rng.New(rapid.Uint64().Draw(t, "board"))
		b := linkref.Kill(linkref.Uniform(8, 9, 5, src.IntN(12), src), 5, src)
		r := link.Rules{Groups: [][][]link.Tile{nil, {{253, 254}}}[src.IntN(2)]}
		for i := range len(b.Cells()) - 1 {
			planted := b.Clone()
			planted.Cells()[i] = b.Cells()[i+1]
			if moves := r.AppendMoves(nil, planted); len(moves) > 0 {
				if got, _ := r.Hint(planted); got != moves[0] {
					t.Fatalf("got %v, want %v on\n%v", got, moves[0], planted)
				}
			}
		}
	})
}

func checkPlantedPairs(t tiletest.TB, b *link.Board, src rng.Source) {
	t.Helper()
	checkMoves(t, link.Rules{}, b)
	const x, y = 201, 202
	grouped := link.Rules{Groups: [][]link.Tile{{x, y}}}
	for i, tile := range b.Cells() {
		if tile == x || tile == y {
			b.Cells()[i] = link.Wall
		}
	}
	for range 12 {
		p := b.Pos(src.IntN(len(b.Cells())))
		if !linkref.IsTile(b.At(p)) {
			continue
		}
		reach := linkref.Reach(b, p)
		for q, tile := range b.All() {
			_, want := reach[q]
			sampled := src.IntN(len(b.Cells())) < 40 || want && src.IntN(len(reach)) < 12
			if q == p || !linkref.IsTile(tile) || !sampled {
				continue
			}
			old := b.At(p)
			b.Set(p, x)
			b.Set(q, y)
			got := grouped.HasValidMove(b)
			b.Set(q, x)
			if got != want || link.HasValidMove(b) != want {
				t.Fatalf("want %v with a pair at %v and %v of\n%v", want, p, q, b)
			}
			b.Set(p, old)
			b.Set(q, tile)
		}
	}
}

func TestTwoTilesOnAHugeBoard(t *testing.T) {
	b, want := grid.New[link.Tile](1000, 1000), tiletest.Move(300, 700, 600, 200)
	b.Set(want.From, 1)
	b.Set(want.To, 1)
	got, _ := link.Hint(b)
	tiletest.Equal(t, "hint", want, got)
}

func TestQueriesDoNotAllocate(t *testing.T) {
	src := rng.New(1)
	for _, side := range []int{8, 64} {
		live := linkref.HalfPlayed(side, side, 12, src)
		dead := linkref.Kill(live.Clone(), 100, src)
		for i, tile := range dead.Cells() {
			if tile == 254 {
				dead.Cells()[i] = link.Wall
			}
		}
		moves := link.AppendMoves(nil, live)
		for _, r := range []link.Rules{{}, {Groups: [][]link.Tile{{253, 254}}}} {
			tiletest.Equal(t, "allocations", 0, tiletest.Allocations(func() {
				m, _ := r.Hint(live)
				if r.HasValidMove(dead) || !r.CanConnect(live, m.From, m.To) || r.AppendMoves(moves[:0], live)[0] != m {
					t.Error("wrong answer")
				}
			}))
		}
	}
}

// On an open board every run sees the same tiles, so the repeats are dropped on the way.
func TestMovesOnOpenBoards(t *testing.T) {
	src := rng.New(1)
	for _, c := range [][4]int{{20, 20, 1, 360}, {9, 70, 2, 560}, {70, 9, 2, 560}} {
		checkMoves(t, link.Rules{}, linkref.Uniform(c[0], c[1], c[2], c[3], src))
	}
}

// Each of 240 runs sees all 7,140 pairs, which would take 14 MB to list.
func TestRepeatedPairsDoNotPileUp(t *testing.T) {
	const n = 120
	b, moves := grid.New[link.Tile](n, n), make([]grid.Move, 0, n*n)
	for i := range n {
		b.Set(grid.Pos{Row: i, Col: i}, 1)
	}
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	moves = link.AppendMoves(moves, b)
	runtime.ReadMemStats(&after)
	tiletest.Equal(t, "moves", n*(n-1)/2, len(moves))
	if bytes := after.TotalAlloc - before.TotalAlloc; bytes > 12<<20 {
		t.Errorf("it allocated %d bytes", bytes)
	}
}
