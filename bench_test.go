package tilekit_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"runtime"
	"runtime/metrics"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/linkref"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/link"
	"github.com/tilekit/tilekit/rng"
)

type linkSize struct{ rows, cols, kinds int }

func (s linkSize) String() string { return fmt.Sprintf("%dx%d", s.rows, s.cols) }

var (
	linkClassic  = linkSize{8, 12, 12}
	linkHeadline = linkSize{20, 30, 36}
)

// linkBoards returns a function that makes boards on its first call: too many cells
// in all for the processor to learn their branches. The state is "full-dead",
// "half-dead" or "half-live"; the last two have been played until half empty.
func linkBoards(s linkSize, state string) func() []*link.Board {
	return sync.OnceValue(func() (boards []*link.Board) {
		src := rng.New(1)
		for len(boards) < max(40_000/(s.rows*s.cols), 8) {
			var b *link.Board
			if state == "full-dead" {
				b = linkref.Uniform(s.rows, s.cols, s.kinds, 0, src)
			} else {
				b = linkref.HalfPlayed(s.rows, s.cols, s.kinds, src)
			}
			if state != "half-live" {
				linkref.Kill(b, s.kinds, src)
			} else if !linkref.NewTextbook(b).HasValidMove() {
				continue
			}
			boards = append(boards, b)
		}
		return boards
	})
}

func linkTextbooks(boards []*link.Board) (books []linkref.Textbook) {
	for _, b := range boards {
		books = append(books, linkref.NewTextbook(b))
	}
	return books
}

// linkAsk times a question on each of boards in turn, and checks the answers.
func linkAsk[B any](b *testing.B, boards []B, ask func(B) bool, want bool) {
	b.ReportAllocs()
	for i := 0; b.Loop(); {
		if ask(boards[i]) != want {
			b.Fatalf("board %d: want %v", i, want)
		}
		if i++; i == len(boards) {
			i = 0
		}
	}
}

// BenchmarkDeadBoard times link.HasValidMove beside the textbook pair-by-pair search.
func BenchmarkDeadBoard(b *testing.B) {
	for _, size := range []linkSize{linkHeadline, linkClassic, {63, 95, 36}} {
		for _, state := range []string{"full-dead", "half-dead", "half-live"} {
			boards, name, live := linkBoards(size, state), size.String()+"/"+state, state == "half-live"
			b.Run(name+"/tilekit", func(b *testing.B) { linkAsk(b, boards(), link.HasValidMove, live) })
			b.Run(name+"/pairwise", func(b *testing.B) {
				linkAsk(b, linkTextbooks(boards()), linkref.Textbook.HasValidMove, live)
			})
		}
	}
}

// BenchmarkLink times the main calls on half-played boards.
func BenchmarkLink(b *testing.B) {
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
		{"RemoveShiftDown", remove(link.Rules{Shift: link.ShiftDown})},
		{"Shuffle", func(t turn) bool {
			scratch.CopyFrom(t.board)
			a, err := link.Shuffle(&scratch, src)
			return err == nil && a.Solvable
		}},
	}
	for _, size := range []linkSize{linkClassic, linkHeadline} {
		var turns []turn
		for _, board := range linkBoards(size, "half-live")() {
			moves = link.AppendMoves(moves[:0], board)
			turns = append(turns, turn{board, moves[src.IntN(len(moves))]})
		}
		for _, c := range calls {
			b.Run(size.String()+"/"+c.name, func(b *testing.B) { linkAsk(b, turns, c.call, true) })
		}
	}
}

// BenchmarkLinkGame plays the classic deal to its end at random, as a bot's playout does.
func BenchmarkLinkGame(b *testing.B) {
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

// BenchmarkLinkLargeDeal reports the time for each cell of a deal of 254 kinds, by its size.
func BenchmarkLinkLargeDeal(b *testing.B) {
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

// BenchmarkLinkWalledDeal deals 254 kinds at 64x64, with a share of the cells as walls
// at random. It reports how many deals had a solution: the others made every attempt.
func BenchmarkLinkWalledDeal(b *testing.B) {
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

// BenchmarkLinkDeal times deals. It also reports their opening moves over those of as
// many uniform shuffles (openings/uniform), and at 20x30 their time in pair-by-pair
// searches of a full dead board of 36 kinds (searches/op).
func BenchmarkLinkDeal(b *testing.B) {
	dead := linkBoards(linkHeadline, "full-dead")
	for _, size := range []linkSize{linkClassic, {8, 18, 36}, linkHeadline, {20, 30, 150}, {64, 64, link.MaxKinds}} {
		for _, shift := range []link.Shift{link.ShiftNone, link.ShiftDown, link.ShiftInward} {
			b.Run(fmt.Sprintf("%v/kinds=%d/%v", size, size.kinds, shift), func(b *testing.B) {
				var boards []*link.Board
				src := rng.New(1)
				for b.Loop() {
					board, a, err := link.Rules{Shift: shift}.Deal(size.rows, size.cols, size.kinds, src)
					if !a.Solvable {
						b.Fatalf("no solution: %v", err)
					}
					boards = append(boards, board)
				}
				dealt, uniform := 0, 0
				for _, board := range boards {
					dealt += len(link.AppendMoves(nil, board))
					uniform += len(link.AppendMoves(nil, linkref.Uniform(size.rows, size.cols, size.kinds, 0, src)))
				}
				b.ReportMetric(float64(dealt)/float64(uniform), "openings/uniform")
				if size.String() == linkHeadline.String() {
					b.ReportMetric(b.Elapsed().Seconds()/float64(b.N)/linkSearchSeconds(b, dead()), "searches/op")
				}
			})
		}
	}
}

// linkSearchSeconds returns the time of one pair-by-pair search: the best of three rounds.
func linkSearchSeconds(b *testing.B, dead []*link.Board) float64 {
	books, best := linkTextbooks(dead), math.Inf(1)
	for range 3 {
		start := time.Now()
		if slices.ContainsFunc(books, linkref.Textbook.HasValidMove) {
			b.Fatal("a dead board has a move")
		}
		best = min(best, time.Since(start).Seconds()/float64(len(books)))
	}
	return best
}

// BenchmarkLinkSolve gives Solve a second for each uniformly shuffled 8x18 board of 36
// kinds. A few boards take most of the time, so run it with -benchtime=1000x.
func BenchmarkLinkSolve(b *testing.B) {
	for _, shift := range []link.Shift{link.ShiftNone, link.ShiftDown} {
		b.Run(shift.String(), func(b *testing.B) {
			var times []time.Duration
			src, won, lost := rng.New(1), 0.0, 0.0
			for range b.N {
				board, start := linkref.Uniform(8, 18, 36, 0, src), time.Now()
				switch err := linkSolve(b, shift, board, time.Second); {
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

func linkSolve(b *testing.B, shift link.Shift, board *link.Board, limit time.Duration) error {
	ctx, cancel := context.WithTimeout(b.Context(), limit)
	defer cancel()
	_, err := link.Rules{Shift: shift}.Solve(ctx, board)
	return err
}

// BenchmarkLinkSolveMemory runs Solve on a board that it cannot decide, in one call of
// two seconds for each iteration: -benchtime=30x is a minute. It reports the most heap
// in use, garbage included, and how long after its deadline the call returned.
func BenchmarkLinkSolveMemory(b *testing.B) {
	layout := append([]string{"# # # # # # # #", "# 99 # # # # 99 #", "# # # # # # # #"},
		slices.Repeat([]string{"? ? ? ? ? ? ? ?"}, 15)...)
	board, _, err := link.Rules{}.DealLayout(layout, 10, rng.New(1))
	tiletest.OK(b, err)
	runtime.GC()
	b.ResetTimer()

	limit, start := time.Duration(b.N)*2*time.Second, time.Now()
	done := make(chan error)
	go func() { done <- linkSolve(b, link.ShiftDown, board, limit) }()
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
