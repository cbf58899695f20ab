package bot_test

import (
	"testing"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/bot"
	"github.com/tilekit/tilekit/internal/test/match3gen"
	"github.com/tilekit/tilekit/match3"
	"github.com/tilekit/tilekit/rng"
)

// winnableLevel returns random level number n. It mixes all the keys, and Greedy or Random
// wins at least one of ten games of it.
func winnableLevel(b *testing.B, n int) match3.Config {
	d := match3gen.Dice{Source: rng.New(uint64(n))}
	for range 1000 {
		cfg := match3gen.Level(d)
		cfg.MoveLimit = match3gen.OneOf[tilekit.Limit](d, 5, 10, 20)
		for i := range cfg.Goals.Counts {
			cfg.Goals.Counts[i].Count *= match3gen.OneOf(d, 1, 2, 4)
		}
		if g, err := match3.NewGame(cfg); err != nil || g.Status() != tilekit.Playing {
			continue
		}
		if rate(b, cfg, player(bot.Random), 10).Wins > 0 || rate(b, cfg, player(bot.Greedy), 10).Wins > 0 {
			return cfg
		}
	}
	b.Fatal("no level was won")
	return match3.Config{}
}

// BenchmarkRandomLevels looks for levels that Greedy misjudges. Each iteration plays 200
// games of one random level with Random and with Greedy. An upset is a level in which Random
// is more than 10 points ahead, beyond both confidence intervals. It logs every level in
// which Random is ahead beyond the intervals at all.
//
//	go test ./bot -run - -bench RandomLevels -benchtime 400x -v
func BenchmarkRandomLevels(b *testing.B) {
	var levels, upsets int
	var randomSum, greedySum float64
	for b.Loop() {
		cfg := winnableLevel(b, levels)
		random, greedy := rate(b, cfg, player(bot.Random), 200), rate(b, cfg, player(bot.Greedy), 200)
		randomLow, _ := random.Interval()
		_, greedyHigh := greedy.Interval()
		if randomLow > greedyHigh {
			text, _ := cfg.MarshalJSON()
			b.Logf("level %d: random won %d, and greedy %d: %s", levels, random.Wins, greedy.Wins, text)
		}
		if randomLow-greedyHigh > 0.1 {
			upsets++
		}
		levels, randomSum, greedySum = levels+1, randomSum+random.WinRate(), greedySum+greedy.WinRate()
	}
	b.ReportMetric(float64(upsets), "upsets")
	b.ReportMetric(100*randomSum/float64(levels), "%random")
	b.ReportMetric(100*greedySum/float64(levels), "%greedy")
}
