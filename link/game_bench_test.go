package link_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/link"
	"github.com/tilekit/tilekit/rng"
)

// BenchmarkLevelKeys compares a level that has every key of a real game with a plain level
// that is solvable. The moves are those of the deals' solutions.
func BenchmarkLevelKeys(b *testing.B) {
	for _, size := range [][2]int{{8, 12}, {20, 30}} {
		plain := link.Config{Rows: size[0], Cols: size[1], Solvable: true, Rules: link.Rules{Shift: link.ShiftApartVertical}}
		every := plain
		every.Rules.Split, every.TimePerMove, every.AutoShuffles, every.Stars = 3, time.Second, 5, []int64{1, 2, 3}
		every.Goals.Tiles = []link.Quota{{Kind: 1, Count: 999}, {Kind: 2, Count: 4}, {Kind: 3, Count: 4}}
		every.NewPairs, every.Boosters = link.NewPairs{Every: time.Minute, Count: 2}, map[string]tilekit.Limit{"pair": 1, "kind": 1}
		every.Bombs = []time.Duration{30 * time.Second, time.Minute, 5 * time.Minute, time.Hour}
		for i, cfg := range []link.Config{plain, every} {
			name := fmt.Sprintf("%dx%d/%s", cfg.Rows, cfg.Cols, []string{"plain", "every-key"}[i])
			b.Run("deal/"+name, func(b *testing.B) {
				for ; b.Loop(); cfg.Seed++ {
					newGame(b, cfg)
				}
			})
			b.Run("move/"+name, func(b *testing.B) {
				var g *link.Game
				var moves []grid.Move
				for ; b.Loop(); moves = moves[1:] {
					if len(moves) == 0 {
						b.StopTimer()
						cfg.Seed++
						g = newGame(b, cfg)
						moves, _ = g.Solution()
						b.StartTimer()
					}
					if _, err := g.Play(moves[0]); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}

// BenchmarkGameHint asks for a hint in every position of games that are played at random. So
// the hints are off the known solution. worst-ms is the longest time that one hint took.
func BenchmarkGameHint(b *testing.B) {
	for _, c := range []struct {
		name string
		cfg  link.Config
	}{
		{"search/9x16", link.Config{Rows: 9, Cols: 16, Kinds: 36}},
		{"search/9x16-down", link.Config{Rows: 9, Cols: 16, Kinds: 36, Rules: link.Rules{Shift: link.ShiftDown}}},
		{"search/20x30-inward", link.Config{Rows: 20, Cols: 30, Kinds: 150, Rules: link.Rules{Shift: link.ShiftInward}}},
		{"search/64x64-inward", link.Config{Rows: 64, Cols: 64, Kinds: 254, Rules: link.Rules{Shift: link.ShiftInward}}},
		{"bomb/9x16", link.Config{Rows: 9, Cols: 16, Kinds: 36, Bombs: []time.Duration{time.Hour, time.Hour}}},
		{"bomb/64x64", link.Config{Rows: 64, Cols: 64, Kinds: 254, Bombs: []time.Duration{time.Hour, time.Hour}}},
	} {
		b.Run(c.name, func(b *testing.B) {
			var worst time.Duration
			c.cfg.Shuffles = tilekit.None
			g, src := newGame(b, c.cfg), rng.New(1)
			for b.Loop() {
				b.StopTimer()
				for moved := false; !moved || g.Status() != tilekit.Playing; moved = true {
					if g.Status() != tilekit.Playing {
						c.cfg.Seed++
						g = newGame(b, c.cfg)
					}
					moves := g.AppendMoves(nil)
					_, err := g.Play(moves[src.IntN(len(moves))])
					tiletest.OK(b, err)
				}
				b.StartTimer()
				start := time.Now()
				_, err := g.UseHint()
				worst = max(worst, time.Since(start))
				tiletest.OK(b, err)
			}
			b.ReportMetric(worst.Seconds()*1000, "worst-ms")
		})
	}
}
