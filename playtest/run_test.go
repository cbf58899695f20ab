package playtest

import (
	"context"
	"math"
	"testing"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/bot"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/tiletest"
)

// A race is a game whose rates are known: each move scores its To.Row, and it is won
// at the goal. A negative step is refused.
type race struct {
	goal, score int64
	limit       tilekit.Limit // 0 is none
	moves       int
	playOut     bool // the win waits for the last move
	clock       time.Duration
}

func (r *race) Advance(d time.Duration) { r.clock += d }
func (r *race) Score() int64            { return r.score }
func (r *race) MovesPlayed() int        { return r.moves }
func (r *race) Clone() *race            { c := *r; return &c }

func (r *race) Simulate(m grid.Move) (struct{}, error) {
	if m.To.Row < 0 || r.Status() != tilekit.Playing {
		return struct{}{}, errTest
	}
	r.moves, r.score = r.moves+1, r.score+int64(m.To.Row)
	return struct{}{}, nil
}

func (r *race) Status() tilekit.Status {
	last := r.limit > 0 && r.moves >= int(r.limit)
	switch {
	case r.score >= r.goal && (last || !r.playOut):
		return tilekit.Won
	case r.clock >= time.Minute:
		return tilekit.OutOfTime
	case last:
		return tilekit.OutOfMoves
	}
	return tilekit.Playing
}

// runner takes steps of one size, which its seed draws from 1 to n.
func runner(n uint64) func(uint64) bot.Bot[*race] {
	return func(seed uint64) bot.Bot[*race] {
		return func(*race) (grid.Move, bool) { return tiletest.Move(0, 0, int(1+seed%n), 0), true }
	}
}

func always(r race) func(uint64) (*race, error) {
	return func(uint64) (*race, error) { return r.Clone(), nil }
}

func mixed(seed uint64) (*race, error) { return &race{goal: int64(1 + seed>>8%60), limit: 15}, nil }

// results returns the report of a run of mixed races, and its games.
func results(t *testing.T, o Options) (r Report, games []Outcome) {
	t.Helper()
	o.OnGame = func(r Outcome) error { games = append(games, r); return nil }
	r, err := Run(t.Context(), mixed, runner(3), o)
	tiletest.OK(t, err)
	return r, games
}

func TestReportSumsUpTheGames(t *testing.T) {
	got, games := results(t, Options{Seed: 1})
	want := Report{Record: Record{Games: 1000}, Outcomes: map[tilekit.Status]int64{}}
	var scores, moves []int64
	for i, r := range games {
		g, _ := mixed(r.Seed)
		for next := runner(3)(r.Seed); g.Status() == tilekit.Playing; {
			m, _ := next(g)
			_, _ = g.Simulate(m)
		}
		if again := (Outcome{int64(i), r.Seed, g.Status(), g.score, g.moves, 0, 0}); r != again {
			t.Fatalf("got %v, but its seed plays %v", r, again)
		}
		want.Outcomes[r.Status]++
		scores, moves = append(scores, r.Score), append(moves, int64(r.Moves))
	}
	want.Wins, want.Score, want.Moves = want.Outcomes[tilekit.Won], plainDistribution(scores), plainDistribution(moves)
	tiletest.Equal(t, "report", want, got)
	tiletest.Equal(t, "the seed of game 8", 66746547482891, games[8].Seed)
}

func TestWorkersAndRangesChangeNothing(t *testing.T) {
	want, all := results(t, Options{Games: 200, Workers: 1})
	got, games := results(t, Options{Games: 200, Workers: math.MaxInt})
	tiletest.Equal(t, "report", want, got)
	tiletest.Equal(t, "games", all, games)
	_, games = results(t, Options{From: 150, Games: 50})
	tiletest.Equal(t, "a range", all[150:], games)
	if _, games = results(t, Options{Games: 1, Seed: 2}); games[0].Seed == all[0].Seed {
		t.Error("Seed changes nothing")
	}
}

func TestAGameEndsByTheClockOrIsStopped(t *testing.T) {
	quitter := func(uint64) bot.Bot[*race] {
		return func(r *race) (grid.Move, bool) { return grid.Move{}, r.moves < 4 }
	}
	for _, c := range []struct {
		o      Options
		newBot func(uint64) bot.Bot[*race]
		status tilekit.Status
		moves  int64
	}{
		{Options{Pace: 20 * time.Second}, runner(1), tilekit.OutOfTime, 2},
		{Options{MaxMoves: 7}, runner(1), tilekit.Playing, 7},
		{Options{}, runner(1), tilekit.Playing, 10_000},
		{Options{}, quitter, tilekit.Playing, 4},
	} {
		c.o.Games = 2
		r, err := Run(t.Context(), always(race{goal: 1e9}), c.newBot, c.o)
		tiletest.OK(t, err)
		tiletest.Equal(t, "outcomes", map[tilekit.Status]int64{c.status: 2}, r.Outcomes)
		tiletest.Equal(t, "moves", c.moves, r.Moves.Max)
	}
}

func TestAnErrorComesWithTheReportOfAShorterRun(t *testing.T) {
	want, games := results(t, Options{Games: 50})
	unlucky := nthSeed(0, int64(len(games)))

	got, err := Run(t.Context(), func(seed uint64) (*race, error) {
		if seed == unlucky {
			return nil, errTest
		}
		return mixed(seed)
	}, runner(3), Options{})
	tiletest.Refused(t, err, errTest, "game 50 with seed")
	tiletest.Equal(t, "after a failed deal", want, got)

	got, err = Run(t.Context(), mixed, func(seed uint64) bot.Bot[*race] {
		if seed == unlucky {
			return func(*race) (grid.Move, bool) { return tiletest.Move(0, 0, -1, 0), true }
		}
		return runner(3)(seed)
	}, Options{})
	tiletest.Refused(t, err, errTest, "game 50 with seed", "the bot played")
	tiletest.Equal(t, "after a refused move", want, got)

	got, err = Run(t.Context(), mixed, runner(3), Options{OnGame: func(r Outcome) error {
		if r.Game == 50 {
			return errTest
		}
		return nil
	}})
	tiletest.Refused(t, err, errTest)
	tiletest.Equal(t, "after OnGame failed", want, got)
}

func TestRunStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	got, err := Run(ctx, mixed, runner(3), Options{Games: math.MaxInt64, OnGame: func(Outcome) error { cancel(); return nil }})
	tiletest.Equal(t, "error", "context canceled", err.Error())
	want, _ := results(t, Options{Games: got.Games})
	tiletest.Equal(t, "report", want, got)

	got, err = Run(ctx, always(race{goal: math.MaxInt64}), runner(1), Options{MaxMoves: math.MaxInt})
	tiletest.Refused(t, err, context.Canceled)
	tiletest.Equal(t, "report of no games", Report{}, got)
	tiletest.Equal(t, "its win rate", 0, got.WinRate())
}

func TestBadOptions(t *testing.T) {
	for _, o := range []Options{{Games: -1}, {From: -1}, {Workers: -1}, {Pace: -1}, {MaxMoves: -1}, {From: math.MaxInt64}} {
		_, err := Run(t.Context(), mixed, runner(1), o)
		tiletest.Refused(t, err, tilekit.ErrConfig, "From")
	}
}
