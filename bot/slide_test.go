package bot

import (
	"slices"
	"testing"

	"github.com/tilekit/tilekit/merge/slide"
)

func TestSlide(t *testing.T) {
	var cfg slide.Config
	cfg.Rules.Rows, cfg.Rules.Cols, cfg.Rules.Target = 3, 3, 128
	check(t, 20, Lookahead, Slide, dealer(t, slide.NewGame, &cfg, &cfg.Seed))
}

// BenchmarkRollout2048 plays a game of 2048 in each iteration, with a bot that knows
// nothing of it. For the rate, run it with -benchtime 50x.
func BenchmarkRollout2048(b *testing.B) {
	var cfg slide.Config
	cfg.Rules.Target = 2048
	deal := dealer(b, slide.NewGame, &cfg, &cfg.Seed)
	var games, wins uint64
	for b.Loop() {
		games++
		g := deal(games)
		if finish(b, g, NewRollout[*slide.Game](usualPlayouts, usualDepth, games)) && slices.Contains(g.State().Board.Cells(), 2048) {
			wins++
		}
	}
	b.ReportMetric(100*float64(wins)/float64(games), "%won")
}
