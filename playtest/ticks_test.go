package playtest

import (
	"testing"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/bot"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/link"
)

// A relay is a race with a tick every second. A move is possible only from the time opens.
// Each move closes the relay for five seconds.
type relay struct {
	race
	opens    time.Duration
	playedAt []time.Duration
}

func (r *relay) Elapsed() time.Duration { return r.clock }
func (r *relay) NextTick() (time.Duration, bool) {
	return r.clock.Truncate(time.Second) + time.Second, r.Status() == tilekit.Playing
}

func (r *relay) Status() tilekit.Status {
	if r.score >= r.goal {
		return tilekit.Won
	}
	return tilekit.Playing
}

func (r *relay) AppendMoves(dst []grid.Move) []grid.Move {
	if r.clock < r.opens {
		return dst
	}
	return append(dst, grid.Move{})
}

func (r *relay) Simulate(grid.Move) (struct{}, error) {
	r.score, r.playedAt, r.opens = r.score+1, append(r.playedAt, r.clock), r.clock+5*time.Second
	return struct{}{}, nil
}

func playRelay(t *testing.T, r *relay, o Options) Report {
	t.Helper()
	o.Games = 1
	report, err := Run(t.Context(), func(uint64) (*relay, error) { return r, nil }, func(uint64) bot.Bot[*relay] {
		return func(r *relay) (grid.Move, bool) { return grid.Move{}, r.clock >= r.opens }
	}, o)
	tiletest.OK(t, err)
	return report
}

func TestThePaceStartsWhenAMoveAppears(t *testing.T) {
	for pace, want := range map[time.Duration][]time.Duration{
		0:               {3 * time.Second, 8 * time.Second},
		2 * time.Second: {5 * time.Second, 12 * time.Second},
	} {
		r := &relay{race: race{goal: 2}, opens: 3 * time.Second}
		tiletest.Equal(t, "wins", 1, playRelay(t, r, Options{Pace: pace, MaxMoves: 2}).Wins)
		tiletest.Equal(t, "the times of the moves", want, r.playedAt)
	}
}

func TestAGameThatOnlyWaitsIsStopped(t *testing.T) {
	r := &relay{race: race{goal: 1}, opens: tilekit.Forever}
	tiletest.Equal(t, "outcomes", map[tilekit.Status]int64{tilekit.Playing: 1}, playRelay(t, r, Options{}).Outcomes)
	tiletest.Equal(t, "the clock", 10_000*time.Second, r.clock)
}

func rateLink(t *testing.T, level string, o Options) Report {
	t.Helper()
	cfg, err := link.ParseConfig([]byte(level))
	tiletest.OK(t, err)
	r, err := Run(t.Context(), func(seed uint64) (*link.Game, error) {
		cfg := cfg
		cfg.Seed = seed
		return link.NewGame(cfg)
	}, bot.NewRandom[*link.Game], o)
	tiletest.OK(t, err)
	return r
}

func TestWaitingEndsAtTheTimeLimit(t *testing.T) {
	r := rateLink(t, `{"layout": ["1 1 2 3"], "new_pairs": {"every": "20s", "count": 1}, "time_limit": "10s"}`, Options{Games: 1})
	tiletest.Equal(t, "outcomes", map[tilekit.Status]int64{tilekit.OutOfTime: 1}, r.Outcomes)
}

func TestTicksNeverSpoilAChosenMove(t *testing.T) {
	r := rateLink(t, `{"rows": 4, "cols": 6, "rules": {"shift": "down"}, "new_pairs": {"every": "1s", "count": 1}, "time_limit": "30s"}`,
		Options{Games: 20, Pace: time.Second})
	tiletest.Equal(t, "moves in the longest game", 29, r.Moves.Max)
}

func TestStarsDescribeTheWonGames(t *testing.T) {
	var won []int64
	r := rateLink(t, `{"rows": 4, "cols": 4, "kinds": 4, "stars": [10, 110], "move_limit": 4, "goals": {"tiles": [{"kind": 1, "count": 2}]}}`,
		Options{Games: 50, OnGame: func(o Outcome) error {
			tiletest.Equal(t, "stars", 1, o.Stars)
			if o.Status == tilekit.Won {
				won = append(won, 1)
			}
			return nil
		}})
	if len(won) == 0 || len(won) == 50 {
		t.Fatalf("the test needs won and lost games, but %d of 50 were won", len(won))
	}
	tiletest.Equal(t, "stars", plainDistribution(won), r.Stars)
}
