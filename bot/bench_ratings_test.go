package bot_test

import (
	"errors"
	"testing"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/bot"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/match3"
	"github.com/tilekit/tilekit/playtest"
)

// The levels in this file are traps for a bot that only looks at the goals. The
// benchmarks play one game in each iteration, and report the win rate:
//
//	go test ./bot -run - -bench RatingOf -benchtime 1000x

// moss needs six moss, but starts with one. A bot must let it grow first.
const moss = `{
	"layout": ["???????", "???????", "???????", "???m???", "???????", "???????", "???????"],
	"legend": {"m": "moss"},
	"pieces": [{"name": "moss", "hit_by": ["match", "blast"]}],
	"rules": {"specials": true},
	"mechanics": [{"name": "spread", "params": {"piece": "moss"}}],
	"goals": {"counts": [{"name": "moss", "count": 6}]},
	"move_limit": 25
}`

// kitchen has a cupboard in each bottom corner. Its goal gives no credit for the first
// seven hits on a cupboard.
const kitchen = `{
	"layout": ["????????", "????????", "????????", "????????", "????????", "????????", "dd????dd", "dd????dd"],
	"legend": {"d": "door"},
	"pieces": [{"name": "door", "hit_by": ["match", "blast"]}],
	"rules": {"specials": true}, "flyers": true, "taps": true,
	"mechanics": [{"name": "cupboards"}],
	"goals": {"counts": [{"name": "cupboards", "count": 2}]},
	"move_limit": 20
}`

var kit = match3.Kit{"cupboards": cupboards}

// cupboards makes each 2x2 block of doors a cupboard with 8 plates. A cupboard loses one
// plate in each round that hits it, and goes with its last plate.
func cupboards(cfg match3.Config, _ []byte) (match3.Mechanic, error) {
	door, _ := cfg.Piece("door")
	type cupboard struct {
		corner      grid.Pos
		broken, hit string // the names of its counts
	}
	left := cupboard{grid.Pos{Row: 6}, "left plates", "left hit"}
	right := cupboard{grid.Pos{Row: 6, Col: 6}, "right plates", "right hit"}
	return match3.Mechanic{
		Hit: func(t *match3.Turn, h match3.Hit) {
			if h.Tile != door {
				return
			}
			c := left
			if h.Pos.Col >= right.corner.Col {
				c = right
			}
			if t.Set(h.Pos, t.Cell(h.Pos)); t.Count(c.hit) > 0 {
				return
			}
			t.Add(c.hit, 1)
			t.Add("plates", 1)
			if t.Add(c.broken, 1); t.Count(c.broken) == 8 {
				t.Add("cupboards", 1)
				for i := range 4 {
					t.Set(grid.Pos{Row: c.corner.Row + i/2, Col: c.corner.Col + i%2}, match3.Cell{})
				}
			}
		},
		Score: func(t *match3.Turn, _, _ int, points int64) int64 { // the round is over
			t.Add(left.hit, -t.Count(left.hit))
			t.Add(right.hit, -t.Count(right.hit))
			return points
		},
	}, nil
}

func parse(t testing.TB, level string) match3.Config {
	t.Helper()
	cfg, err := match3.ParseConfig([]byte(level))
	tiletest.OK(t, err)
	return cfg
}

// kitchenWithPlates is the kitchen with an equal goal that gives credit for every hit.
func kitchenWithPlates(t testing.TB) match3.Config {
	cfg := parse(t, kitchen)
	cfg.Goals.Counts = []match3.Tally{{Name: "plates", Count: 16}}
	return cfg
}

func dealWithLimit(cfg match3.Config) func(uint64, tilekit.Limit) (*match3.Game, error) {
	return func(seed uint64, limit tilekit.Limit) (*match3.Game, error) {
		c := cfg
		c.Seed, c.MoveLimit = seed, limit
		return kit.NewGame(c)
	}
}

func player(s bot.Strategy) func(uint64) bot.Bot[*match3.Game] {
	return func(seed uint64) bot.Bot[*match3.Game] { return bot.Match3(s, seed) }
}

func rate(t testing.TB, cfg match3.Config, newBot func(uint64) bot.Bot[*match3.Game], games int) playtest.Report {
	t.Helper()
	deal := func(seed uint64) (*match3.Game, error) { return dealWithLimit(cfg)(seed, cfg.MoveLimit) }
	r, err := playtest.Run(t.Context(), deal, newBot, playtest.Options{Games: int64(games), Seed: 1})
	tiletest.OK(t, err)
	return r
}

func BenchmarkRatingOfTraps(b *testing.B) {
	for _, level := range []struct{ name, text string }{{"moss", moss}, {"kitchen", kitchen}} {
		for _, s := range []bot.Strategy{bot.Random, bot.Greedy} {
			b.Run(level.name+"/"+s.String(), func(b *testing.B) {
				b.ReportMetric(100*rate(b, parse(b, level.text), player(s), b.N).WinRate(), "%won")
			})
		}
	}
}

// Two wordings of one goal should tune to the same move limit.
func BenchmarkRatingOfEqualGoals(b *testing.B) {
	for _, cfg := range []match3.Config{parse(b, kitchen), kitchenWithPlates(b)} {
		b.Run(cfg.Goals.Counts[0].Name, func(b *testing.B) {
			t, err := playtest.TuneLimit(b.Context(), dealWithLimit(cfg), player(bot.Greedy), playtest.Options{Games: int64(b.N), Seed: 1}, 0.6)
			if errors.Is(err, playtest.ErrUnreachable) && b.N < 10 {
				return // so few games cannot have a rate near 60%
			}
			tiletest.OK(b, err)
			b.ReportMetric(float64(t.Chosen[0].MoveLimit), "moves")
		})
	}
}

func TestGreedyAvoidsTheTraps(t *testing.T) {
	for name, level := range map[string]string{"moss": moss, "kitchen": kitchen} {
		if r := rate(t, parse(t, level), player(bot.Greedy), 30); r.Wins < 20 {
			t.Errorf("%s: greedy won %d of %d games", name, r.Wins, r.Games)
		}
	}
}
