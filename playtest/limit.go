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

// TuneLimit finds, for each of the wanted win rates, the move limit that comes
// nearest to it, of those that were ever won. deal makes the level with a limit. In
// a short level one move is worth many points, so look at the rate that it has.
//
// Every limit is rated on the games of one [Run]. If the rules and the bot play the
// same whatever the limit, a few runs rate all limits up to some way past the
// wanted ones. Otherwise it searches, and counts on more moves winning more games; for
// a single rate, it also plays the three limits on either side of its choice.
//
// A rate is [ErrUnreachable] if no limit comes within 15 points of it, or if it is still
// not reached when the limit is o.MaxMoves or twice the moves win no more games. A game
// that outlasts its limit is [tilekit.ErrConfig]. The other errors are those of Run.
func TuneLimit[G Game[R], R any](ctx context.Context, deal func(seed uint64, limit tilekit.Limit) (G, error), newBot func(seed uint64) bot.Bot[G], o Options, rates ...float64) (Tuning, error) {
	o, err := o.forTuning(rates)
	if err != nil {
		return Tuning{}, err
	}
	l := ladder{options: o, rungs: map[int]Trial{}, run: func(limit tilekit.Limit, o Options) (Report, error) {
		return Run(ctx, func(seed uint64) (G, error) { return deal(seed, limit) }, newBot, o)
	}}
	top, wonAt := l.climb(slices.Max(rates))
	if len(wonAt) > 0 {
		l.infer(top, wonAt, min(rates[0], l.rungs[top].WinRate()))
	}
	var t Tuning
	for _, want := range rates {
		t.Chosen = append(t.Chosen, l.nearest(top, want))
	}
	if len(rates) == 1 { // show the slope on either side
		for i := -neighbours; i <= neighbours; i++ {
			l.rate(min(max(int(t.Chosen[0].MoveLimit)+i, 1), top))
		}
	}
	if t.Tried = l.tried(); l.err != nil {
		t.Chosen = nil
	}
	return t, l.err
}

// A ladder rates move limits, each at most once. After an error it plays no more.
type ladder struct {
	options Options
	run     func(tilekit.Limit, Options) (Report, error)
	rungs   map[int]Trial
	err     error
}

func (l *ladder) tried() (trials []Trial) {
	for _, limit := range slices.Sorted(maps.Keys(l.rungs)) {
		trials = append(trials, l.rungs[limit])
	}
	return trials
}

// play rates a limit. It also returns how many games were won at each move, and
// whether any ran out of moves.
func (l *ladder) play(limit int, games int64) (wonAt map[int]int64, short bool) {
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
	l.rungs[limit] = Trial{MoveLimit: tilekit.Limit(limit), Record: r.Record}
	o.OnTrial(l.rungs[limit])
	return wonAt, r.Outcomes[tilekit.OutOfMoves] > 0
}

func (l *ladder) rate(limit int) Trial {
	if _, known := l.rungs[limit]; !known {
		l.play(limit, l.options.Games)
	}
	return l.rungs[limit]
}

const (
	firstLimit = 32
	neighbours = 3
	widestStep = 0.15 // how far from a wanted rate the nearest limit may be
)

// climb doubles the limit until more moves do not help, or until once after it has
// passed the wanted rate, so as to show what lies beyond.
func (l *ladder) climb(want float64) (top int, wonAt map[int]int64) {
	most := min(l.options.MaxMoves, int(tilekit.Unlimited)-1)
	var before Trial
	for top = min(firstLimit, most); ; top += min(top, most-top) {
		wonAt, short := l.play(top, l.options.Games)
		now := l.rungs[top]
		if !short || top == most || before.WinRate() >= want || now.Wins > 0 && now.Wins == before.Wins {
			return top, wonAt
		}
		if before = now; top == firstLimit && now.Wins == 0 && l.hopeless(most, want) {
			return most, nil
		}
	}
}

// hopeless plays a few games with the highest limit, where a whole run of a level
// that cannot be won would take minutes. At the wanted rate, ten would be won.
func (l *ladder) hopeless(limit int, want float64) bool {
	if wonAt, _ := l.play(limit, int64(min(10/want, float64(l.options.Games)))); len(wonAt) == 0 {
		return true
	}
	delete(l.rungs, limit)
	return false
}

// infer rates every limit from the run at the top: a game won at move 20 is won
// under any limit from 20 up. That is false if the rules or the bot heed the moves
// that are left, so the inference has to agree with real runs, those on either side
// of a wanted rate among them, or it is dropped.
func (l *ladder) infer(top int, wonAt map[int]int64, want float64) {
	inferred, sum := map[int]Trial{}, Record{Games: l.options.Games, Wins: wonAt[0]}
	for limit := 1; limit <= top && l.err == nil; limit++ {
		before := sum.WinRate()
		sum.Wins += wonAt[limit]
		inferred[limit] = Trial{MoveLimit: tilekit.Limit(limit), Record: sum}
		if before < want && want <= sum.WinRate() {
			l.rate(limit)
			l.rate(max(limit-1, 1))
		}
	}
	for limit, played := range l.rungs {
		if inferred[limit] != played {
			return
		}
	}
	if l.err == nil {
		l.rungs = inferred
	}
}

// nearest returns the limit up to top for a wanted rate. If there is none, it sets l.err.
func (l *ladder) nearest(top int, want float64) Trial {
	var choice Trial
	var gap string
	if l.rate(top).WinRate() >= want {
		limit := 1 + sort.Search(top-1, func(i int) bool { return l.rate(i+1).WinRate() >= want })
		choice = l.rate(limit)
		if fewer := l.rate(max(limit-1, 1)); fewer.Wins > 0 && fewer.miss(want) < choice.miss(want) {
			choice = fewer
		}
		if choice.miss(want) <= widestStep {
			return choice
		}
		gap = fmt.Sprintf("the nearest limit, %v, won %.1f%%; ", choice.MoveLimit, 100*choice.WinRate())
	}
	if l.rate(1); l.err == nil { // the low end of the range that was seen
		l.err = unreachable(want, l.tried(), fmt.Sprint(gap, "limits of 1 to ", top, " moves"))
	}
	return choice
}
