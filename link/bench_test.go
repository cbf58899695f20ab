package link_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"runtime"
	"runtime/metrics"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/linkref"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/link"
	"github.com/tilekit/tilekit/rng"
)

// BenchmarkRules times the main calls on half-played boards.
func BenchmarkRules(b *testing.B) {
	type turn struct {
		board *link.Board
		move  grid.Move
	}
	var scratch link.Board
	var moves []grid.Move
	src := rng.New(1)
	remove := func(r link.Rules) func(turn) bool {
		return func(t turn) bool {
			scratch.CopyFrom(t.board)
			_, err := r.Remove(&scratch, t.move)
			return err == nil
		}
	}
	// turnsOn shifts a copy of each board, so that it is packed as the board of a game is.
	turnsOn := func(boards []*link.Board, r link.Rules) (turns []turn) {
		for _, board := range boards {
			board = board.Clone()
			r.Settle(board)
			if moves = link.AppendMoves(moves[:0], board); len(moves) > 0 {
				turns = append(turns, turn{board, moves[src.IntN(len(moves))]})
			}
		}
		return turns
	}
	grouped := link.Rules{Groups: [][]link.Tile{{1, 2, 3, 4}, {5, 6, 7, 8}}}
	calls := []struct {
		name string
		call func(turn) bool
	}{
		{"CanConnect", func(t turn) bool { return link.CanConnect(t.board, t.move.From, t.move.To) }},
		{"FindPath", func(t turn) bool { _, err := link.FindPath(t.board, t.move.From, t.move.To); return err == nil }},
		{"HasValidMoveGroups", func(t turn) bool { return grouped.HasValidMove(t.board) }},
		{"Hint", func(t turn) bool { _, ok := link.Hint(t.board); return ok }},
		{"AppendMoves", func(t turn) bool { moves = link.AppendMoves(moves[:0], t.board); return len(moves) > 0 }},
		{"Remove", remove(link.Rules{})},
		{"Shuffle", func(t turn) bool {
			scratch.CopyFrom(t.board)
			a, err := link.Shuffle(&scratch, src)
			return err == nil && a.Solvable
		}},
	}
	for _, size := range []linkref.Size{linkref.Classic, linkref.Large} {
		boards := size.HalfLive(2048)
		turns := turnsOn(boards, link.Rules{})
		for _, c := range calls {
			b.Run(size.String()+"/"+c.name, func(b *testing.B) { linkref.Time(b, turns, c.call, true) })
		}
		down, inward := link.Rules{Shift: link.ShiftDown}, link.Rules{Shift: link.ShiftInward}
		b.Run(size.String()+"/RemoveShiftDown", func(b *testing.B) { linkref.Time(b, turnsOn(boards, down), remove(down), true) })
		b.Run(size.String()+"/RemoveShiftInward", func(b *testing.B) { linkref.Time(b, turnsOn(boards, inward), remove(inward), true) })
	}
}

// BenchmarkRandomGame plays the classic deal to its end at random, as a bot's playout does.
func BenchmarkRandomGame(b *testing.B) {
	for _, shift := range []link.Shift{link.ShiftNone, link.ShiftDown} {
		b.Run(shift.String(), func(b *testing.B) {
			g, err := link.NewGame(link.Config{Seed: 5, Rules: link.Rules{Shift: shift}, Shuffles: tilekit.None})
			tiletest.OK(b, err)
			var moves []grid.Move
			fork, src := new(link.Game), rng.New(1)
			b.ReportAllocs()
			for b.Loop() {
				g.ForkInto(fork, 1)
				for moves = fork.AppendMoves(moves[:0]); len(moves) > 0; moves = fork.AppendMoves(moves[:0]) {
					if _, err := fork.Simulate(moves[src.IntN(len(moves))]); err != nil {
						b.Fatal(err)
					}
				}
			}
		})
	}
}

// BenchmarkLargeDeal reports the time for each cell of a deal of 254 kinds, by its size.
func BenchmarkLargeDeal(b *testing.B) {
	for _, side := range []int{100, 300, 1000} {
		b.Run(fmt.Sprintf("%dx%[1]d", side), func(b *testing.B) {
			src := rng.New(1)
			for b.Loop() {
				_, err := link.Deal(side, side, link.MaxKinds, src)
				tiletest.OK(b, err)
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*side*side), "ns/cell")
		})
	}
}

// BenchmarkWalledDeal deals 254 kinds at 64x64, with a share of the cells as walls
// at random. It reports how many deals had a solution: the others made every attempt.
func BenchmarkWalledDeal(b *testing.B) {
	for _, percent := range []int{2, 10, 25} {
		b.Run(fmt.Sprintf("walls=%d%%", percent), func(b *testing.B) {
			src, walls := rng.New(1), 64*64*percent/100&^1
			cells := append(slices.Repeat([]string{"#"}, walls), slices.Repeat([]string{"?"}, 64*64-walls)...)
			rng.Shuffle(cells, src)
			var layout []string
			for row := range slices.Chunk(cells, 64) {
				layout = append(layout, strings.Join(row, " "))
			}
			solved := 0.0
			for b.Loop() {
				_, a, err := link.Rules{}.DealLayout(layout, link.MaxKinds, src)
				tiletest.OK(b, err)
				if a.Solvable {
					solved++
				}
			}
			b.ReportMetric(100*solved/float64(b.N), "%solved")
		})
	}
}

// BenchmarkDeal times deals. It also reports their opening moves over those of as
// many uniform shuffles (openings/uniform), and at 20x30 their time in pair-by-pair
// searches of a full dead board of 36 kinds (searches/op).
func BenchmarkDeal(b *testing.B) {
	dead := linkref.Large.FullDead(64)
	for _, size := range []linkref.Size{
		linkref.Classic, {Rows: 8, Cols: 18, Kinds: 36}, linkref.Large,
		{Rows: 20, Cols: 30, Kinds: 150}, {Rows: 64, Cols: 64, Kinds: link.MaxKinds},
	} {
		for _, shift := range []link.Shift{link.ShiftNone, link.ShiftDown, link.ShiftInward} {
			b.Run(fmt.Sprintf("%v/kinds=%d/%v", size, size.Kinds, shift), func(b *testing.B) {
				var boards []*link.Board
				src := rng.New(1)
				for b.Loop() {
					board, a, err := link.Rules{Shift: shift}.Deal(size.Rows, size.Cols, size.Kinds, src)
					if !a.Solvable {
						b.Fatalf("no solution: %v", err)
					}
					boards = append(boards, board)
				}
				dealt, uniform := 0, 0
				for _, board := range boards {
					dealt += len(link.AppendMoves(nil, board))
					uniform += len(link.AppendMoves(nil, linkref.Uniform(size.Rows, size.Cols, size.Kinds, 0, src)))
				}
				b.ReportMetric(float64(dealt)/float64(uniform), "openings/uniform")
				if size.String() == linkref.Large.String() {
					b.ReportMetric(b.Elapsed().Seconds()/float64(b.N)/searchSeconds(b, dead), "searches/op")
				}
			})
		}
	}
}

// searchSeconds returns the time of one pair-by-pair search: the best of three rounds.
func searchSeconds(b *testing.B, dead []*link.Board) float64 {
	books, best := linkref.Textbooks(dead), math.Inf(1)
	for range 3 {
		start := time.Now()
		if slices.ContainsFunc(books, linkref.Textbook.HasValidMove) {
			b.Fatal("a dead board has a move")
		}
		best = min(best, time.Since(start).Seconds()/float64(len(books)))
	}
	return best
}

// BenchmarkSolve gives Solve a second for each uniformly shuffled 8x18 board of 36
// kinds. A few boards take most of the time, so run it with -benchtime=1000x.
func BenchmarkSolve(b *testing.B) {
	for _, shift := range []link.Shift{link.ShiftNone, link.ShiftDown} {
		b.Run(shift.String(), func(b *testing.B) {
			var times []time.Duration
			src, won, lost := rng.New(1), 0.0, 0.0
			for range b.N {
				board, start := linkref.Uniform(8, 18, 36, 0, src), time.Now()
				switch err := solveFor(b, shift, board, time.Second); {
				case err == nil:
					won++
				case errors.Is(err, link.ErrUnsolvable):
					lost++
				}
				times = append(times, time.Since(start))
			}
			slices.Sort(times)
			b.ReportMetric(100*(won+lost)/float64(b.N), "%decided")
			b.ReportMetric(100*lost/float64(b.N), "%unsolvable")
			b.ReportMetric(1000*times[b.N/2].Seconds(), "median-ms")
		})
	}
}

func solveFor(b *testing.B, shift link.Shift, board *link.Board, limit time.Duration) error {
	ctx, cancel := context.WithTimeout(b.Context(), limit)
	defer cancel()
	_, err := link.Rules{Shift: shift}.Solve(ctx, board)
	return err
}

// BenchmarkSolveMemory runs Solve on a board that it cannot decide, in one call of
// two seconds for each iteration: -benchtime=30x is a minute. It reports the most heap
// in use, garbage included, and how long after its deadline the call returned.
func BenchmarkSolveMemory(b *testing.B) {
	layout := append([]string{"# # # # # # # #", "# 99 # # # # 99 #", "# # # # # # # #"},
		slices.Repeat([]string{"? ? ? ? ? ? ? ?"}, 15)...)
	board, _, err := link.Rules{}.DealLayout(layout, 10, rng.New(1))
	tiletest.OK(b, err)
	runtime.GC()
	b.ResetTimer()

	limit, start := time.Duration(b.N)*2*time.Second, time.Now()
	done := make(chan error)
	go func() { done <- solveFor(b, link.ShiftDown, board, limit) }()
	heap, peak := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}, uint64(0)
	for tick := time.Tick(5 * time.Millisecond); ; {
		select {
		case <-tick:
			metrics.Read(heap)
			peak = max(peak, heap[0].Value.Uint64())
		case err := <-done:
			tiletest.Refused(b, err, context.DeadlineExceeded)
			b.ReportMetric(float64(peak)/(1<<20), "peak-MiB")
			b.ReportMetric(1000*(time.Since(start)-limit).Seconds(), "late-ms")
			return
		}
	}
}
