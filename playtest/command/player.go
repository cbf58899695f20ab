package command

import (
	"context"

	"github.com/tilekit/tilekit/bot"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/playtest/internal/guard"
)

// A player is a strategy, and how often the bot follows it.
type player struct {
	strategy bot.Strategy
	skill    int // in percent
}

const fullSkill = 100

// newBots returns the function that makes p's bot for each game.
func newBots[G bot.Game[G, R], R any](ctx context.Context, p player, newBot func(bot.Strategy, uint64) bot.Bot[G]) func(seed uint64) bot.Bot[G] {
	return func(seed uint64) bot.Bot[G] {
		b := newBot(p.strategy, seed)
		// A goroutine for each move would slow the quick bots down. Solver is one of them:
		// it limits its search, and most of its moves only follow the plan.
		if p.strategy != bot.Random && p.strategy != bot.Greedy && p.strategy != bot.Solver {
			b = stoppable(ctx, b)
		}
		if p.skill < fullSkill {
			b = bot.Skilled(b, p.skill, seed)
		}
		return b
	}
}

// stoppable returns a bot that gives up as soon as ctx ends. A slow bot can take many
// seconds for one move, and has no way to be stopped. So b chooses each move on another
// goroutine, which is left to finish on its own.
func stoppable[G any](ctx context.Context, b bot.Bot[G]) bot.Bot[G] {
	return func(g G) (grid.Move, bool) {
		var m grid.Move
		var ok bool
		select {
		case crash := <-guard.Go(func() error { m, ok = b(g); return nil }):
			if crash != nil {
				panic(crash) // playtest.Run adds the game's number and seed
			}
			return m, ok
		case <-ctx.Done():
			return grid.Move{}, false
		}
	}
}
