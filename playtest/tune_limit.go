package playtest

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"sort"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/bot"
)

// TuneLimit finds the move limit whose win rate is closest to each target rate. It never
// chooses a limit that won no game. deal must make the level with the given limit. In a
// short level, one move changes the win rate a lot, so check the rate of the chosen limit.
//
// Each limit is rated with o.Games games, on the same seeds. TuneLimit plays with a limit
// of 32 moves, and doubles it until the highest target rate is reached, and then once
// more. From the last run it works out the win rate of every lower limit, and checks a few
// of those with real runs. The check fails if the rules or the bot depend on the limit.
// TuneLimit then does a binary search, which assumes that more moves win more games. For a
// single rate, it also plays the three limits on each side of its choice.
//
// The error is [ErrUnreachable] if
//   - no limit comes within 15 percentage points of a rate,
//   - a rate is not reached with a limit of o.MaxMoves, or
//   - a rate is not reached, and doubling the limit wins no more games.
//
// If deal ignores its limit, so that a game lasts longer, the error is [tilekit.ErrConfig].
// The other errors are the same as Run's.
func TuneLimit[G Game[R], R any](ctx context.Context, deal func(seed uint64, limit tilekit.Limit) (G, error), newBot func(seed uint64) bot.Bot[G], o Options, rates ...float64) (Tuning, error) {
	o, err := o.forTuning(rates)
	if err != nil {
		return Tuning{}, err
	}
	l := limitSearch{options: o, trials: map[int]Trial{}, run: func(limit tilekit.Limit, o Options) (Report, error) {
		return Run(ctx, func(seed uint64) (G, error) { return deal(seed, limit) }, newBot, o)
	}}
	top, wonAt := l.findTop(slices.Max(rates))
	if len(wonAt) > 0 {
		l.infer(top, wonAt, min(rates[0], l.trials[top].WinRate()))
	}
	var t Tuning
	for _, want := range rates {
		t.Chosen = append(t.Chosen, l.nearest(top, want))
	}
	if len(rates) == 1 { // also rate the limits on both sides of the choice
		for i := -neighbours; i <= neighbours; i++ {
			l.trial(min(max(int(t.Chosen[0].MoveLimit)+i, 1), top))
		}
	}
	if t.Tried = l.tried(); l.err != nil {
		t.Chosen = nil
	}
	return t, l.err
}

// A limitSearch rates move limits, each at most once. After an error it plays no more games.
type limitSearch struct {
	options Options
	run     func(tilekit.Limit, Options) (Report, error)
	trials  map[int]Trial
	err     error
}

func (l *limitSearch) tried() (trials []Trial) {
	for _, limit := range slices.Sorted(maps.Keys(l.trials)) {
		trials = append(trials, l.trials[limit])
	}
	return trials
}

// play rates a limit. It also returns how many games were won at each move, and
// whether any ran out of moves.
func (l *limitSearch) play(limit int, games int64) (wonAt map[int]int64, ranOut bool) {
	if l.err != nil {
		return nil, false
	}
	o, wonAt := l.options, map[int]int64{}
	o.Games, o.OnGame = games, func(r Outcome) error {
		if r.Moves > limit {
			return fmt.Errorf("playtest: %w: game %d took %d moves with a limit of %d: deal must give the game its limit", tilekit.ErrConfig, r.Game, r.Moves, limit)
		}
		if r.Status == tilekit.Won {
			wonAt[r.Moves]++
		}
		if l.options.OnGame == nil {
			return nil
		}
		return l.options.OnGame(r)
	}
	var r Report
	if r, l.err = l.run(tilekit.Limit(limit), o); l.err != nil {
		return nil, false
	}
	l.trials[limit] = Trial{MoveLimit: tilekit.Limit(limit), Record: r.Record}
	o.OnTrial(l.trials[limit])
	return wonAt, r.Outcomes[tilekit.OutOfMoves] > 0
}

// trial returns a limit's result. It plays the limit if the result is not known yet.
func (l *limitSearch) trial(limit int) Trial {
	if _, known := l.trials[limit]; !known {
		l.play(limit, l.options.Games)
	}
	return l.trials[limit]
}

const (
	firstLimit       = 32
	neighbours       = 3
	maxLimitDistance = 0.15 // how far from a target rate the nearest limit may be
)

// findTop returns the highest limit to consider. It doubles the limit until more moves
// win no more games. After passing the target rate it doubles once more, so that the
// result also shows the rates above the target.
func (l *limitSearch) findTop(want float64) (top int, wonAt map[int]int64) {
	most := min(l.options.MaxMoves, int(tilekit.Unlimited)-1)
	var before Trial
	for top = min(firstLimit, most); ; top += min(top, most-top) {
		wonAt, ranOut := l.play(top, l.options.Games)
		now := l.trials[top]
		if !ranOut || top == most || before.WinRate() >= want || now.Wins > 0 && now.Wins == before.Wins {
			return top, wonAt
		}
		if before = now; top == firstLimit && now.Wins == 0 && l.neverWins(most, want) {
			return most, nil
		}
	}
}

// neverWins plays a few games with the highest limit, and reports whether all were lost.
// At the target rate, ten of them would be won. A whole run could take minutes if the
// level cannot be won.
func (l *limitSearch) neverWins(limit int, want float64) bool {
	if wonAt, _ := l.play(limit, int64(min(10/want, float64(l.options.Games)))); len(wonAt) == 0 {
		return true
	}
	delete(l.trials, limit)
	return false
}

// infer derives the rate of every limit from the run with the top limit: a game that is
// won at move 20 is won with any limit of 20 or more. This is false if the rules or the
// bot depend on the moves left. So the derived rates are used only if they agree with all
// real runs, including runs with the two limits around the target rate.
func (l *limitSearch) infer(top int, wonAt map[int]int64, want float64) {
	inferred, sum := map[int]Trial{}, Record{Games: l.options.Games, Wins: wonAt[0]}
	for limit := 1; limit <= top && l.err == nil; limit++ {
		before := sum.WinRate()
		sum.Wins += wonAt[limit]
		inferred[limit] = Trial{MoveLimit: tilekit.Limit(limit), Record: sum}
		if before < want && want <= sum.WinRate() {
			l.trial(limit)
			l.trial(max(limit-1, 1))
		}
	}
	for limit, played := range l.trials {
		if inferred[limit] != played {
			return
		}
	}
	if l.err == nil {
		l.trials = inferred
	}
}

// nearest returns the limit, at most top, that is closest to a target rate. If there is
// none, it sets l.err.
func (l *limitSearch) nearest(top int, want float64) Trial {
	var choice Trial
	var gap string
	if l.trial(top).WinRate() >= want {
		limit := 1 + sort.Search(top-1, func(i int) bool { return l.trial(i+1).WinRate() >= want })
		choice = l.trial(limit)
		if fewer := l.trial(max(limit-1, 1)); fewer.Wins > 0 && fewer.distance(want) < choice.distance(want) {
			choice = fewer
		}
		if choice.distance(want) <= maxLimitDistance {
			return choice
		}
		gap = fmt.Sprintf("the nearest limit, %v, won %.1f%%; ", choice.MoveLimit, 100*choice.WinRate())
	}
	if l.trial(1); l.err == nil { // so that the error gives the lowest rate too
		l.err = unreachable(want, l.tried(), fmt.Sprint(gap, "limits of 1 to ", top, " moves"))
	}
	return choice
}
