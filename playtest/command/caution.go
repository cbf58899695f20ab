package command

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/tilekit/tilekit/bot"
	"github.com/tilekit/tilekit/playtest"
)

// A win rate near 0 can mean that the level is too hard, or that the bot plays it badly.
// The caution lets other bots play a few games, to tell the two cases apart.

const (
	cautionRate     = 0.03             // a lower win rate gets a caution
	cautionMinGames = 20               // with fewer games, a low rate says nothing
	cautionTime     = 10 * time.Second // for each of the other bots
)

// secondOpinions lists the other bots, and how many games each plays.
var secondOpinions = []struct {
	strategy bot.Strategy
	games    int64
}{{bot.Expert, 8}, {bot.Random, 200}}

// noteNoProgress says that no game got closer to the level's goals.
func (c *command) noteNoProgress(l level) {
	c.note("%s: no game did any part of the goals: check that the level can meet them, and the name of each count", l.name)
}

// caution writes a note if best is a win rate near 0. best is the best result of the
// players that have played l. Ctrl-C skips the note.
func (c *command) caution(l level, best playtest.Record, played []player) error {
	if !l.hasGoal || best.Games < cautionMinGames || best.WinRate() >= cautionRate {
		return nil
	}
	ctx, stop := c.untilInterrupt()
	defer stop()
	_, high := best.Interval()
	var results []string
	better, everWon, cutShort := false, best.Wins > 0, false
	for _, other := range secondOpinions {
		p := player{other.strategy, fullSkill}
		if slices.Contains(played, p) {
			continue
		}
		r, err := c.playBriefly(ctx, l, p, other.games)
		switch {
		case ctx.Err() != nil:
			return nil
		case err != nil:
			return fmt.Errorf("%s: %w", l.name, err)
		case r.Games == 0:
			results = append(results, fmt.Sprintf("%v finished no game in %v", p.strategy, cautionTime))
		default:
			results = append(results, fmt.Sprintf("%v won %d of %d games", p.strategy, r.Wins, r.Games))
		}
		low, _ := r.Interval()
		better, everWon, cutShort = better || low > high, everWon || r.Wins > 0, cutShort || r.Games < other.games
	}
	verdict := "the level is very hard, or cannot be won"
	switch {
	case better:
		verdict = "the level can be won more often than this rate suggests"
	case cutShort:
		verdict = "to know more, try -bot lookahead with a few -games"
	case everWon:
		verdict = "the level is very hard"
	}
	c.note("%s: caution: the win rate is only %.1f%%; %s: %s", l.name, 100*best.WinRate(), strings.Join(results, ", and "), verdict)
	return nil
}

// playBriefly plays up to this many games, and returns those that ended within cautionTime.
func (c *command) playBriefly(ctx context.Context, l level, p player, games int64) (playtest.Record, error) {
	ctx, cancel := context.WithTimeout(ctx, cautionTime)
	defer cancel()
	o := c.run
	o.Games = games
	r, err := l.run(ctx, p, o)
	if errors.Is(err, context.DeadlineExceeded) {
		err = nil
	}
	return r.Record, err
}
