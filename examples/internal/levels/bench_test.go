package levels

import (
	"fmt"
	"slices"
	"testing"

	"github.com/tilekit/tilekit/bot"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/match3"
	"github.com/tilekit/tilekit/playtest"
)

// These benchmarks play one game in each iteration, and report the win rate. They play
// the same games as the playtest command does:
//
//	go test ./examples/internal/levels -run - -bench 'Rating(OfGreedy|BySkill)' -benchtime 1000x
//	go test ./examples/internal/levels -run - -bench RatingOfExpert -benchtime 100x

func reportWinRate(b *testing.B, name string, level match3.Config, s bot.Strategy, skill int) {
	b.Run(name, func(b *testing.B) {
		deal := func(seed uint64) (*match3.Game, error) {
			cfg := level
			cfg.Seed = seed
			return match3.NewGame(cfg)
		}
		newBot := func(seed uint64) bot.Bot[*match3.Game] { return bot.Skilled(bot.Match3(s, seed), skill, seed) }
		r, err := playtest.Run(b.Context(), deal, newBot, playtest.Options{Games: int64(b.N), Seed: 1})
		tiletest.OK(b, err)
		b.ReportMetric(100*r.WinRate(), "%won")
	})
}

func BenchmarkRatingOfGreedy(b *testing.B) {
	for _, l := range Match3() {
		reportWinRate(b, l.Name, l.Config, bot.Greedy, 100)
	}
}

func BenchmarkRatingOfExpert(b *testing.B) {
	for _, l := range Match3() {
		if slices.Contains([]string{"fortress", "orchard", "overgrown", "hidden-spring"}, l.Name) {
			reportWinRate(b, l.Name, l.Config, bot.Expert, 100)
		}
	}
}

func BenchmarkRatingBySkill(b *testing.B) {
	for _, l := range Match3() {
		if slices.Contains([]string{"jelly-pond", "orchard", "red-carpet"}, l.Name) {
			for skill := 0; skill <= 100; skill += 20 {
				reportWinRate(b, fmt.Sprint(l.Name, "/", skill), l.Config, bot.Greedy, skill)
			}
		}
	}
}
