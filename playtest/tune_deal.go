package playtest

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/tilekit/tilekit/bot"
	"github.com/tilekit/tilekit/playtest/internal/guard"
	"github.com/tilekit/tilekit/rng"
)

// ErrSkip tells [TuneDeal] to skip a seed. Return it from the deal function, for example
// if the seed's board cannot be cleared. [Run] treats it like any other error, because
// the players of a level cannot skip their deal.
var ErrSkip = errors.New("playtest: skip this deal")

// How [TuneDeal] searches.
const (
	closeEnough  = 0.01 // a deal this close to a target rate ends the search for that rate
	maxDistance  = 0.05 // a deal that is farther from a target rate is not accepted for it
	baseDeals    = 500
	dealsPerRate = 100
	firstGames   = 16
)

// TuneDeal finds a different deal for each target win rate. Use it for levels that you
// ship with a fixed seed. It calls deal once for each seed that it tries. It then rates
// clones of that game, so that only the bot's seed varies.
//
// It stops when every target rate has a deal within 1 percentage point, or after
// 500 + 100×len(rates) deals. A deal that is clearly far from every target is dropped
// after a few games. Every other deal is rated with o.Games games, on the same bot seeds.
//
// If a rate ends up with no deal within 5 percentage points, the error is
// [ErrUnreachable]. The other errors are the same as Run's, and also give the seed of
// the deal.
func TuneDeal[G interface {
	Game[R]
	Clone() G
}, R any](ctx context.Context, deal func(seed uint64) (G, error), newBot func(seed uint64) bot.Bot[G], o Options, rates ...float64) (t Tuning, err error) {
	if o, err = o.forTuning(rates); err != nil {
		return t, err
	}
	s := bestDeals{rates: rates, deals: make([]Trial, len(rates))}
	deals := baseDeals + dealsPerRate*len(rates)
	for i := 0; i < deals && s.needs(0, 1); i++ {
		trial := Trial{Seed: nthSeed(rng.Derive(o.Seed, "deals"), int64(i))}
		var g G
		err := <-guard.Go(func() (err error) { g, err = deal(trial.Seed); return err })
		switch {
		case ctx.Err() != nil:
			return t, ctx.Err()
		case errors.Is(err, ErrSkip):
			continue
		case err != nil:
			return t, fmt.Errorf("playtest: deal with seed %d: %w", trial.Seed, err)
		}
		// Each round doubles the number of games, while the deal may still be useful.
		for trial.Games < o.Games && s.needs(trial.Interval()) {
			round := o
			round.From, round.Games = o.From+trial.Games, min(max(trial.Games, firstGames), o.Games-trial.Games)
			r, err := Run(ctx, func(uint64) (G, error) { return g.Clone(), nil }, newBot, round)
			if err != nil {
				return t, cmp.Or(ctx.Err(), fmt.Errorf("playtest: deal with seed %d: %w", trial.Seed, err))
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
		if s.distance(i) > maxDistance {
			return t, unreachable(want, t.Tried, fmt.Sprint("no deal is left within 5 points of it; ", len(t.Tried), " deals"))
		}
	}
	t.Chosen = s.inOrder()
	return t, nil
}

// bestDeals holds the best deal so far for each target rate.
type bestDeals struct {
	rates []float64
	deals []Trial // one for each rate; zero until a deal is found
}

func (s *bestDeals) distance(i int) float64 {
	if s.deals[i].Games == 0 {
		return 1
	}
	return s.deals[i].distance(s.rates[i])
}

// needs reports whether a deal with a win rate between low and high could improve on
// a chosen deal that is not yet close enough to its target.
func (s *bestDeals) needs(low, high float64) bool {
	for i, want := range s.rates {
		if gap := min(s.distance(i), maxDistance); gap > closeEnough && low-gap <= want && want <= high+gap {
			return true
		}
	}
	return false
}

// offer gives a deal to the nearest target rate for which it is an improvement. The deal
// that it replaces is then offered in the same way. The loop ends, because the sum of the
// distances falls each time.
func (s *bestDeals) offer(t Trial) {
	for t.Games > 0 {
		place := -1
		for i, want := range s.rates {
			if t.distance(want) < s.distance(i) && (place < 0 || t.distance(want) < t.distance(s.rates[place])) {
				place = i
			}
		}
		if place < 0 {
			return
		}
		s.deals[place], t = t, s.deals[place]
	}
}

// inOrder returns the deals, rearranged so that a higher target rate never gets a harder
// deal. Rearranging does not increase the largest distance.
func (s *bestDeals) inOrder() []Trial {
	places := make([]int, len(s.rates))
	for i := range places {
		places[i] = i
	}
	slices.SortStableFunc(places, func(a, b int) int { return cmp.Compare(s.rates[a], s.rates[b]) })
	deals := make([]Trial, len(places))
	for i, t := range slices.SortedStableFunc(slices.Values(s.deals), func(a, b Trial) int { return cmp.Compare(a.Wins, b.Wins) }) {
		deals[places[i]] = t
	}
	return deals
}
