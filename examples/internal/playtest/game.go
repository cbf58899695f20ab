package playtest

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/bot"
	"github.com/tilekit/tilekit/examples/internal/levels"
	"github.com/tilekit/tilekit/link"
	"github.com/tilekit/tilekit/match3"
	"github.com/tilekit/tilekit/merge"
	"github.com/tilekit/tilekit/merge/slide"
	"github.com/tilekit/tilekit/playtest"
)

// A level is a level of any game, with the bot that is to play it.
type level struct {
	name     string
	seed     uint64
	warnings []string
	goal     bool // it can be won
	ends     bool // whatever the bot does

	run                 func(context.Context, playtest.Options) (playtest.Report, error)
	tuneLimit, tuneDeal tuner // only link has the second
	// with returns the level as JSON, with the limit or the seed of a trial.
	with func(playtest.Trial) ([]byte, error)
}

type tuner func(context.Context, playtest.Options, ...float64) (playtest.Tuning, error)

// loaders return the level of their game that a name stands for.
var loaders = map[string]func(name string, o options) (level, error){
	"match3": func(name string, o options) (level, error) {
		cfg, err := levels.FindMatch3(name)
		if err != nil {
			return level{}, err
		}
		l := newLevel(name, o, cfg, match3.NewGame, bot.Match3, func(c *match3.Config) (*uint64, *tilekit.Limit) { return &c.Seed, &c.MoveLimit })
		g, err := match3.NewGame(cfg)
		if err != nil {
			return level{}, err
		}
		goals, left := g.Config().Goals, g.Left()
		l.warnings = cfg.Warnings()
		l.goal = goals.Score > 0 || goals.Crates > 0 || goals.Jelly > 0 || len(goals.Tiles) > 0 || len(goals.Counts) > 0
		l.ends = l.goal && !cfg.PlayOut || left.Moves != tilekit.Unlimited || left.Time != tilekit.Forever && o.run.Pace > 0
		return l, nil
	},
	"link": func(name string, o options) (level, error) {
		cfg, err := levels.FindLink(name)
		if err != nil {
			return level{}, err
		}
		l := newLevel(name, o, cfg, link.NewGame, bot.Link, func(c *link.Config) (*uint64, *tilekit.Limit) { return &c.Seed, &c.MoveLimit })
		l.warnings = cfg.Warnings()
		l.tuneDeal = func(ctx context.Context, run playtest.Options, rates ...float64) (playtest.Tuning, error) {
			return playtest.TuneDeal(ctx, clearable(ctx, cfg), botOf(o, bot.Link), run, rates...)
		}
		return l, nil
	},
	"merge": func(name string, o options) (level, error) {
		cfg, err := levels.FindMerge(name)
		if err != nil {
			return level{}, err
		}
		l := newLevel(name, o, cfg, merge.NewGame, bot.Merge, func(c *merge.Config) (*uint64, *tilekit.Limit) { return &c.Seed, &c.MoveLimit })
		l.warnings = cfg.Warnings()
		return l, nil
	},
	"slide": func(name string, o options) (level, error) {
		cfg, err := levels.FindSlide(name)
		if err != nil {
			return level{}, err
		}
		l := newLevel(name, o, cfg, slide.NewGame, bot.Slide, func(c *slide.Config) (*uint64, *tilekit.Limit) { return &c.Seed, &c.MoveLimit })
		l.goal = cfg.Rules.Target > 0
		return l, nil
	},
}

// newLevel needs fields to find the seed and the move limit in a config.
func newLevel[C json.Marshaler, G playtest.Game[R], R any](
	name string, o options, cfg C,
	newGame func(C) (G, error), newBot func(bot.Strategy, uint64) bot.Bot[G], fields func(*C) (*uint64, *tilekit.Limit),
) level {
	variant := func(seed uint64, limit tilekit.Limit) C {
		c := cfg
		s, l := fields(&c)
		*s, *l = seed, limit
		return c
	}
	ownSeed, ownLimit := fields(&cfg)
	deal := func(seed uint64, limit tilekit.Limit) (G, error) {
		if o.keepSeed {
			seed = *ownSeed
		}
		return newGame(variant(seed, limit))
	}
	return level{
		name: name, seed: *ownSeed, goal: true, ends: true,
		run: func(ctx context.Context, run playtest.Options) (playtest.Report, error) {
			return playtest.Run(ctx, func(seed uint64) (G, error) { return deal(seed, *ownLimit) }, botOf(o, newBot), run)
		},
		tuneLimit: func(ctx context.Context, run playtest.Options, rates ...float64) (playtest.Tuning, error) {
			return playtest.TuneLimit(ctx, deal, botOf(o, newBot), run, rates...)
		},
		with: func(t playtest.Trial) ([]byte, error) {
			if t.MoveLimit == 0 {
				return variant(t.Seed, *ownLimit).MarshalJSON()
			}
			return variant(*ownSeed, t.MoveLimit).MarshalJSON()
		},
	}
}

func botOf[G any](o options, newBot func(bot.Strategy, uint64) bot.Bot[G]) func(uint64) bot.Bot[G] {
	return func(seed uint64) bot.Bot[G] { return newBot(o.bot, seed) }
}

// proofWork bounds the search for a way to clear a deal.
const proofWork = 20_000_000

// clearable returns a function that deals cfg, and skips what it cannot prove clearable.
func clearable(ctx context.Context, cfg link.Config) func(seed uint64) (*link.Game, error) {
	return func(seed uint64) (*link.Game, error) {
		cfg.Seed = seed
		g, err := link.NewGame(cfg)
		if err == nil {
			_, err = g.SolveWithin(ctx, proofWork)
		}
		if errors.Is(err, link.ErrUnsolvable) || errors.Is(err, link.ErrUndecided) {
			err = fmt.Errorf("%w: %w", playtest.ErrSkip, err)
		}
		return g, err
	}
}
