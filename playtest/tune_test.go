package playtest

import (
	"context"
	"encoding/json"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/internal/test/tiletest"
)

func TestCurve(t *testing.T) {
	tiletest.Equal(t, "falling", []float64{0.9, 0.7, 0.5, 0.3}, Curve(4, 0.9, 0.3))
	tiletest.Equal(t, "one level", []float64{0.9}, Curve(1, 0.9, 0.3))
	tiletest.Equal(t, "none", nil, Curve(-1, 0.9, 0.3))
}

func limited(r race) func(uint64, tilekit.Limit) (*race, error) {
	return func(_ uint64, limit tilekit.Limit) (*race, error) {
		g := r.Clone()
		g.limit = limit
		return g, nil
	}
}

// The plain way is to play every limit.
func TestTuneLimitFindsTheNearestOfAllLimits(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		level := race{goal: rapid.Int64Range(10, 64).Draw(t, "goal"), playOut: rapid.Bool().Draw(t, "play out")}
		o := Options{Games: 20, Workers: 1, Seed: rapid.Uint64().Draw(t, "seed")}
		rates := rapid.SliceOfN(rapid.Float64Range(0.01, 1), 1, 3).Draw(t, "rates")
		rate := func(limit tilekit.Limit) Trial {
			level.limit = limit
			r, err := Run(t.Context(), always(level), runner(9), o)
			tiletest.OK(t, err)
			return Trial{MoveLimit: limit, Record: r.Record}
		}
		got, err := TuneLimit(t.Context(), limited(level), runner(9), o, rates...)
		all := []Trial{{}}
		for limit := range tilekit.Limit(level.goal) {
			all = append(all, rate(limit+1))
		}
		for _, trial := range got.Tried {
			if want := all[min(int(trial.MoveLimit), len(all)-1)]; trial.Record != want.Record {
				t.Fatalf("tried %v, but a run gives %v", trial, want)
			}
		}
		if slices.ContainsFunc(rates, func(want float64) bool {
			return !slices.ContainsFunc(all, func(t Trial) bool { return t.Wins > 0 && t.distance(want) <= 0.15 })
		}) {
			tiletest.Refused(t, err, ErrUnreachable, "the nearest limit")
			return
		}
		tiletest.OK(t, err)
		for _, near := range []tilekit.Limit{got.Chosen[0].MoveLimit - 3, got.Chosen[0].MoveLimit + 3} {
			tried := slices.ContainsFunc(got.Tried, func(t Trial) bool { return t.MoveLimit == near })
			if len(rates) == 1 && 1 <= near && near <= firstLimit && !tried {
				t.Fatalf("the limit %v is not among %v", near, got.Tried)
			}
		}
		for i, want := range rates {
			level := got.Chosen[i]
			if level != all[level.MoveLimit] || level.Wins == 0 ||
				slices.ContainsFunc(all, func(t Trial) bool { return t.Wins > 0 && t.distance(want) < level.distance(want) }) {
				t.Fatalf("for %v it chose %v of %v", want, level, all)
			}
		}
	})
}

func TestTuneLimitRatesEveryLimitInAFewRuns(t *testing.T) {
	var played []tilekit.Limit
	var games int
	o := Options{Games: 100, OnTrial: func(t Trial) { played = append(played, t.MoveLimit) }, OnGame: func(Outcome) error { games++; return nil }}
	got, err := TuneLimit(t.Context(), limited(race{goal: 600}), runner(30), o, Curve(20, 0.6, 0.2)...)
	tiletest.OK(t, err)
	first := got.Chosen[0].MoveLimit
	if len(played) != 5 || !slices.Equal(played[:3], []tilekit.Limit{32, 64, 128}) || first < 40 || first > 55 {
		t.Errorf("played the limits %v, and chose %v", played, first)
	}
	tiletest.Equal(t, "games", 500, games)
	tiletest.Equal(t, "limits rated", 128, len(got.Tried))
	tiletest.Equal(t, "in order", true, slices.IsSortedFunc(got.Tried, func(a, b Trial) int { return int(a.MoveLimit - b.MoveLimit) }))
}

func TestTuneLimitOutOfReach(t *testing.T) {
	for _, c := range []struct {
		goal int64
		o    Options
		rate float64
		says string
	}{
		{200, Options{MaxMoves: 100}, 0.9, "want 90.0%, but limits of 1 to 100 moves won from 0.0% to 4"},
		{1000, Options{Pace: 2e9}, 0.1, "limits of 1 to 32 moves won from 0.0% to 0.0%"}, // the clock ends every game
		{1000, Options{Pace: 1e9, MaxMoves: math.MaxInt}, 0.1, "limits of 1 to 2147483646 moves won from 0.0% to 0.0%"},
		{1, Options{}, 0.8, "from 100.0% to 100.0%"},
		{2, Options{}, 0.2, "the nearest limit, 1, won "},
	} {
		c.o.Games = 400
		got, err := TuneLimit(t.Context(), limited(race{goal: c.goal}), runner(2), c.o, c.rate)
		tiletest.Refused(t, err, ErrUnreachable, c.says)
		if got.Chosen != nil || len(got.Tried) == 0 {
			t.Errorf("got %v", got)
		}
	}
}

func TestTuneLimitGivesUpSoon(t *testing.T) {
	var played []Trial
	o := Options{Games: 100, OnTrial: func(t Trial) { played = append(played, t) }}
	_, err := TuneLimit(t.Context(), limited(race{goal: 1e9}), runner(2), o, 0.5)
	tiletest.Refused(t, err, ErrUnreachable, "1 to 10000 moves")
	tiletest.Equal(t, "never won", []Trial{{32, 0, Record{100, 0}}, {10_000, 0, Record{20, 0}}, {1, 0, Record{100, 0}}}, played)

	_, err = TuneLimit(t.Context(), func(seed uint64, limit tilekit.Limit) (*race, error) {
		return &race{goal: 5 + 1e9*int64(seed%2), limit: limit}, nil
	}, runner(1), o, 0.9)
	tiletest.Refused(t, err, ErrUnreachable, "1 to 64 moves")
}

// The few games that found the level not to be hopeless are no rating.
func TestTuneLimitOfALongLevel(t *testing.T) {
	got, err := TuneLimit(t.Context(), limited(race{goal: 100}), runner(2), Options{Games: 100}, 1)
	tiletest.OK(t, err)
	tiletest.Equal(t, "choice", []Trial{{100, 0, Record{100, 100}}}, got.Chosen)
	tiletest.Equal(t, "limits rated", 128, len(got.Tried))
}

func TestTuneLimitNoticesADealWithoutItsLimit(t *testing.T) {
	_, err := TuneLimit(t.Context(), func(seed uint64, _ tilekit.Limit) (*race, error) { return mixed(seed) }, runner(3), Options{Games: 50}, 0.9)
	tiletest.Refused(t, err, tilekit.ErrConfig, "with a limit of 14:")
}

func TestReportsAsJSON(t *testing.T) {
	var game Outcome
	r, err := Run(t.Context(), always(race{goal: 2}), runner(1), Options{Games: 1, Seed: 1, From: 8, OnGame: func(o Outcome) error { game = o; return nil }})
	tiletest.OK(t, err)
	got, err := json.Marshal(struct {
		Outcome Outcome
		Report  Report
		Tuning  Tuning
	}{game, r, Tuning{[]Trial{{MoveLimit: 3}}, []Trial{{Seed: 4}}}})
	tiletest.OK(t, err)
	const two = `{"min":2,"mean":2,"max":2,"histogram":[{"from":2,"to":2,"games":1}]}`
	tiletest.Equal(t, "JSON", `{"Outcome":{"game":8,"seed":66746547482891,"status":"won","score":2,"moves":2},`+
		`"Report":{"games":1,"wins":1,"outcomes":{"won":1},"score":`+two+`,"moves":`+two+`},`+
		`"Tuning":{"chosen":[{"move_limit":3,"games":0,"wins":0}],"tried":[{"seed":4,"games":0,"wins":0}]}}`, string(got))
}

// In a sprint, a runner of up to 100 wins with a chance of (101 - goal) / 100.
func sprints(most uint64) func(uint64) (*race, error) {
	return func(seed uint64) (*race, error) {
		if seed>>20%3 == 0 {
			return nil, ErrSkip
		}
		return &race{goal: int64(1 + seed%most), limit: 1}, nil
	}
}

func TestTuneDealMeetsTheCurve(t *testing.T) {
	var trials []Trial
	o := Options{Games: 500, From: 7, Seed: 3, OnTrial: func(t Trial) { trials = append(trials, t) }}
	rates := append(Curve(12, 0.9, 0.3), 0.301, 0.302, 0.303, 0.304)
	got, err := TuneDeal(t.Context(), sprints(100), runner(100), o, rates...)
	tiletest.OK(t, err)
	tiletest.Equal(t, "trials", got.Tried, trials)
	seeds := map[uint64]bool{}
	for i, level := range got.Chosen {
		g, err := sprints(100)(level.Seed)
		tiletest.OK(t, err)
		r, err := Run(t.Context(), always(*g), runner(100), o)
		tiletest.OK(t, err)
		tiletest.Equal(t, "the deal played again", r.Record, level.Record)
		if level.distance(rates[i]) > 0.01 || seeds[level.Seed] {
			t.Errorf("for %v it chose %v", rates[i], level)
		}
		if seeds[level.Seed] = true; i >= 12 && level.Wins < got.Chosen[i-1].Wins {
			t.Errorf("a higher rate has a harder deal: %v", got.Chosen[11:])
		}
	}
	if dropped := slices.ContainsFunc(trials, func(t Trial) bool { return t.Games <= 32 }); !dropped || len(trials) > 700 {
		t.Errorf("it tried %d deals, and dropped some early: %v", len(trials), dropped)
	}
}

func TestTuneDealSettlesWithinFivePoints(t *testing.T) {
	o := Options{Games: 40, Workers: 1}
	got, err := TuneDeal(t.Context(), sprints(1), runner(100), o, 0.95, 0.97)
	tiletest.OK(t, err)
	tiletest.Equal(t, "rate", 1, got.Chosen[0].WinRate())

	got, err = TuneDeal(t.Context(), sprints(1), runner(100), o, 0.94)
	tiletest.Refused(t, err, ErrUnreachable, "want 94.0%", "from 100.0% to 100.0%")
	tiletest.Equal(t, "levels", nil, got.Chosen)

	_, err = TuneDeal(t.Context(), func(uint64) (*race, error) { return nil, ErrSkip }, runner(1), o, 0.5)
	tiletest.Refused(t, err, ErrUnreachable, "all 600 deals were skipped")
}

func TestSelectionKeepsItsDealsInTheOrderOfTheRates(t *testing.T) {
	s := bestDeals{rates: []float64{0.52, 0.5}, deals: make([]Trial, 2)}
	for _, wins := range []int64{55, 54, 50, 47, 90} { // 50 takes the place of 55, and 54 stays
		s.offer(Trial{Record: Record{100, wins}})
	}
	tiletest.Equal(t, "deals", []Trial{{Record: Record{100, 54}}, {Record: Record{100, 50}}}, s.inOrder())
	slices.Reverse(s.deals)
	tiletest.Equal(t, "exchanged", []Trial{{Record: Record{100, 54}}, {Record: Record{100, 50}}}, s.inOrder())

	s = bestDeals{rates: []float64{0.5, 0.45}, deals: make([]Trial, 2)}
	s.offer(Trial{Record: Record{100, 48}})
	s.offer(Trial{Record: Record{100, 50}})
	tiletest.Equal(t, "a replaced deal serves again", 48, s.deals[1].Wins)
}

func TestTuningErrors(t *testing.T) {
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	for _, c := range []struct {
		ctx   context.Context
		o     Options
		rates []float64
		deal  error
		want  error
	}{
		{t.Context(), Options{}, nil, nil, tilekit.ErrConfig},
		{t.Context(), Options{}, []float64{0.5, 0}, nil, tilekit.ErrConfig},
		{t.Context(), Options{}, []float64{60}, nil, tilekit.ErrConfig},
		{t.Context(), Options{}, []float64{0.5, math.NaN()}, nil, tilekit.ErrConfig},
		{t.Context(), Options{Games: -1}, []float64{0.5}, nil, tilekit.ErrConfig},
		{t.Context(), Options{}, []float64{0.5}, errTest, errTest},
		{t.Context(), Options{OnGame: func(Outcome) error { return errTest }}, []float64{0.5}, nil, errTest},
		{ended, Options{}, []float64{0.5}, ErrSkip, context.Canceled},
	} {
		deal := func(uint64) (*race, error) { return &race{goal: 2, limit: 1}, c.deal }
		got, err := TuneDeal(c.ctx, deal, runner(2), c.o, c.rates...)
		tiletest.Refused(t, err, c.want)
		tiletest.Equal(t, "deals", Tuning{}, got)
		got, err = TuneLimit(c.ctx, func(uint64, tilekit.Limit) (*race, error) { return deal(0) }, runner(2), c.o, c.rates...)
		tiletest.Refused(t, err, c.want)
		tiletest.Equal(t, "limits", Tuning{}, got)
	}
}
