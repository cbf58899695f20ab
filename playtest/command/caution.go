package command

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/bot"
	"github.com/tilekit/tilekit/playtest"
)

// A low win rate can mean that the level is hard, that the pace is too slow for its clock,
// or that the bot plays it badly. The caution plays a few more games to tell these apart.

const (
	cautionRate     = 0.2              // a lower win rate gets a caution
	cautionMinGames = 20               // with fewer games, a low rate says nothing
	cautionTime     = 10 * time.Second // for each of the other bots, and for the search for a pace

	paceStep  = 100 * time.Millisecond // every pace that the search tries is a multiple of this
	paceGames = 100                    // the number of games at each pace
)

// secondOpinions lists the other bots, and how many games each plays.
var secondOpinions = []struct {
	strategy bot.Strategy
	games    int64
}{{bot.Expert, 20}, {bot.Random, 200}}

// noteNoProgress says that no game got closer to the level's goals.
func (c *command) noteNoProgress(l level) {
	c.note("%s: no game did any part of the goals: check that the level can meet them, and the name of each count", l.name)
}

// caution writes a note if best is a low win rate. best is the best result of the
// players that have played l. Ctrl-C skips the note.
func (c *command) caution(l level, best playtest.Record, played []player) error {
	if !l.hasGoal || best.Games < cautionMinGames || best.WinRate() >= cautionRate {
		return nil
	}
	ctx, stop := c.untilInterrupt()
	defer stop()
	reason, err := c.tryFasterPaces(ctx, l, best)
	if reason == "" && err == nil {
		reason, err = c.tryOtherBots(ctx, l, best, played)
	}
	switch {
	case ctx.Err() != nil:
		return nil
	case err != nil:
		return fmt.Errorf("%s: %w", l.name, err)
	}
	c.note("%s: caution: the win rate is only %.1f%%; %s", l.name, 100*best.WinRate(), reason)
	return nil
}

// tryFasterPaces says which pace l needs, or returns "" if the clock does not cause the low
// win rate. That pace is the slowest one that wins nine tenths as often as the fastest.
func (c *command) tryFasterPaces(ctx context.Context, l level, best playtest.Record) (string, error) {
	if !l.timed || c.run.Pace <= paceStep {
		return "", nil
	}
	ctx, cancel := context.WithTimeout(ctx, cautionTime)
	defer cancel()
	fastest, err := c.playBriefly(ctx, l, c.player, paceGames, paceStep)
	if !clearlyBetter(fastest.Record, best) {
		if 2*fastest.Outcomes[tilekit.OutOfTime] > fastest.Games {
			return fmt.Sprintf("the clock ends most games, even with -pace %v", paceStep), err
		}
		return "", err
	}
	pace, won := paceStep, fastest.Record
	for tooSlow := c.run.Pace; err == nil && tooSlow-pace >= 2*paceStep; {
		middle := ((pace + tooSlow) / 2).Truncate(paceStep)
		var r playtest.Report
		if r, err = c.playBriefly(ctx, l, c.player, paceGames, middle); r.Games == paceGames && r.WinRate() >= 0.9*fastest.WinRate() {
			pace, won = middle, r.Record
		} else {
			tooSlow = middle
		}
	}
	return fmt.Sprintf("the clock is too short for %v a move: with -pace %v, %v won %d of %d games",
		c.run.Pace, pace, c.player.strategy, won.Wins, won.Games), err
}

// tryOtherBots says how the bots that have not played l do, and what follows from that.
func (c *command) tryOtherBots(ctx context.Context, l level, best playtest.Record, played []player) (string, error) {
	_, high := best.Interval()
	var results []string
	better, unsure, everWon := false, false, best.Wins > 0
	for _, other := range secondOpinions {
		p := player{other.strategy, fullSkill}
		if slices.Contains(played, p) {
			continue
		}
		r, err := c.playBriefly(ctx, l, p, other.games, c.run.Pace)
		switch {
		case err != nil:
			return "", err
		case r.Games == 0:
			results = append(results, fmt.Sprintf("%v finished no game in %v", p.strategy, cautionTime))
		default:
			results = append(results, fmt.Sprintf("%v won %d of %d games", p.strategy, r.Wins, r.Games))
		}
		better, everWon = better || clearlyBetter(r.Record, best), everWon || r.Wins > 0
		unsure = unsure || r.Games < other.games || r.WinRate() >= min(high, cautionRate)
	}
	verdict := "the level is very hard, or cannot be won"
	switch {
	case better:
		verdict = "the level can be won more often than this rate suggests"
	case unsure:
		verdict = "to know more, try -bot lookahead or -bot expert"
	case everWon:
		verdict = "the level is very hard"
	}
	return strings.Join(results, ", and ") + ": " + verdict, nil
}

// clearlyBetter reports whether the confidence interval of a lies above that of b.
func clearlyBetter(a, b playtest.Record) bool {
	low, _ := a.Interval()
	_, high := b.Interval()
	return low > high
}

// playBriefly plays up to this many games, and reports those that ended within cautionTime.
func (c *command) playBriefly(ctx context.Context, l level, p player, games int64, pace time.Duration) (playtest.Report, error) {
	ctx, cancel := context.WithTimeout(ctx, cautionTime)
	defer cancel()
	o := c.run
	o.Games, o.Pace = games, pace
	r, err := l.run(ctx, p, o)
	if errors.Is(err, context.DeadlineExceeded) {
		err = nil
	}
	return r, err
}
