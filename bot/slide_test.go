package bot

import (
	"testing"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/merge"
	"github.com/tilekit/tilekit/merge/slide"
)

func TestSlide(t *testing.T) {
	cfg := slide.Config{Rules: slide.Rules{Rows: 3, Cols: 3, Target: 128}}
	check(t, 20, Lookahead, Slide, dealer(t, slide.NewGame, &cfg, &cfg.Seed))
}

func TestSlideTakesTheSoonestWin(t *testing.T) {
	b := slideBot{src: source(1), rules: &slide.Rules{Rows: 2, Cols: 2, Target: 16}}
	now := slide.State{Board: tiletest.Board(t, merge.Parse, "8 8/. .")}
	tiletest.Equal(t, "a win", 2, b.value(&now, slide.Move(grid.Left), 2))
	tiletest.Equal(t, "a win in two", 1, b.value(&now, slide.Move(grid.Down), 2))
}

// BenchmarkRollout2048 plays games of 2048, a move in each iteration, with a bot that
// knows nothing of the game. For the win rate of some 50, run it with -benchtime 48000x.
func BenchmarkRollout2048(b *testing.B) {
	cfg := slide.Config{Rules: slide.Rules{Target: 2048}}
	deal := dealer(b, slide.NewGame, &cfg, &cfg.Seed)
	var games, wins uint64
	g, next := deal(0), NewRollout[*slide.Game](100, defaultDepth, 0)
	for b.Loop() {
		m, _ := next(g)
		_, err := g.Simulate(m)
		tiletest.OK(b, err)
		if g.Status() == tilekit.Won {
			wins++
		}
		if g.Status() != tilekit.Playing {
			games++
			g = deal(games)
		}
	}
	b.ReportMetric(float64(games), "games")
	b.ReportMetric(float64(wins), "wins")
}
