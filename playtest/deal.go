package playtest

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/tilekit/tilekit/bot"
	"github.com/tilekit/tilekit/rng"
)

// ErrSkip is for the deal function of [TuneDeal] to pass over a seed, such as one
// whose board cannot be cleared. To [Run] it is an error like any other, since a level's
// players cannot skip their deal.
var ErrSkip = errors.New("playtest: skip this deal")

// How [TuneDeal] searches.
const (
	nearEnough   = 0.01 // a deal this near to a wanted rate ends the search for it
	farthest     = 0.05 // and one that is farther than this does not serve
	baseDeals    = 500
	dealsPerRate = 100
	firstGames   = 16
)

// TuneDeal finds a different deal for each of the wanted win rates. It is for
// levels that are shipped with their seed: it calls deal once for a seed, and rates
// clones of that game, so that only the bot's seed varies.
//
// It tries deals until each rate has one within 1 point, and at most 500 and 100
// for each rate. It drops a deal after a few games if that is plainly of no use, and
// rates the others on the games of one [Run].
//
// A rate that is left without a deal within 5 points is [ErrUnreachable]. The other
// errors are those of Run.
func TuneDeal[G interface {
	Game[R]
	Clone() G
}, R any](ctx context.Context, deal func(seed uint64) (G, error), newBot func(seed uint64) bot.Bot[G], o Options, rates ...float64) (t Tuning, err error) {
	if o, err = o.forTuning(rates); err != nil {
		return t, err
	}
	s := casting{rates: rates, levels: make([]Trial, len(rates))}
	deals := baseDeals + dealsPerRate*len(rates)
	for i := 0; i < deals && s.wants(0, 1); i++ {
		trial := Trial{Seed: numbered(rng.Derive(o.Seed, "deals"), int64(i))}
		g, err := deal(trial.Seed)
		switch {
		case ctx.Err() != nil:
			return t, ctx.Err()
		case errors.Is(err, ErrSkip):
			continue
		case err != nil:
			return t, fmt.Errorf("playtest: deal with seed %d: %w", trial.Seed, err)
		}
		// Each round doubles the games, for as long as the deal may serve.
		for trial.Games < o.Games && s.wants(trial.Interval()) {
			round := o
			round.From, round.Games = o.From+trial.Games, min(max(trial.Games, firstGames), o.Games-trial.Games)
			r, err := Run(ctx, func(uint64) (G, error) { return g.Clone(), nil }, newBot, round)
			if err != nil {
				return t, err
			}
			trial.Games, trial.Wins = trial.Games+r.Games, trial.Wins+r.Wins
		}
		t.Tried = append(t.Tried, trial)
		if o.OnTrial(trial); trial.Games == o.Games {
			s.offer(trial)
		}
	}
	if len(t.Tried) == 0 {
		return t, fmt.Errorf("%w: all %d deals were skipped", ErrUnreachable, deals)
	}
	for i, want := range rates {
		if s.miss(i) > farthest {
			return t, unreachable(want, t.Tried, fmt.Sprint("no deal is left within 5 points of it; ", len(t.Tried), " deals"))
		}
	}
	t.Chosen = s.inOrder()
	return t, nil
}

// A casting holds the best deal so far for each wanted rate.
type casting struct {
	rates  []float64
	levels []Trial // zero until there is one
}

func (s *casting) miss(i int) float64 {
	if s.levels[i].Games == 0 {
		return 1
	}
	return s.levels[i].miss(s.rates[i])
}

// wants reports whether a deal with a rate between low and high could be better
// than one that is not yet near enough.
func (s *casting) wants(low, high float64) bool {
	for i, want := range s.rates {
		if gap := min(s.miss(i), farthest); gap > nearEnough && low-gap <= want && want <= high+gap {
			return true
		}
	}
	return false
}

// offer gives a deal to the nearest rate for which it is better, and offers the
// deal that it replaces in turn. That ends, as the sum of the misses falls each time.
func (s *casting) offer(t Trial) {
	for t.Games > 0 {
		place := -1
		for i, want := range s.rates {
			if t.miss(want) < s.miss(i) && (place < 0 || t.miss(want) < t.miss(s.rates[place])) {
				place = i
			}
		}
		if place < 0 {
			return
		}
		s.levels[place], t = t, s.levels[place]
	}
}

// inOrder returns the deals, exchanged so that a higher wanted rate never has a
// harder one. No exchange makes the worst miss worse.
func (s *casting) inOrder() []Trial {
	places := make([]int, len(s.rates))
	for i := range places {
		places[i] = i
	}
	slices.SortStableFunc(places, func(a, b int) int { return cmp.Compare(s.rates[a], s.rates[b]) })
	levels := make([]Trial, len(places))
	for i, t := range slices.SortedStableFunc(slices.Values(s.levels), func(a, b Trial) int { return cmp.Compare(a.Wins, b.Wins) }) {
		levels[places[i]] = t
	}
	return levels
}
