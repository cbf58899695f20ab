package command

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/bot"
	"github.com/tilekit/tilekit/internal/levelfile"
	"github.com/tilekit/tilekit/internal/ticks"
	"github.com/tilekit/tilekit/link"
	"github.com/tilekit/tilekit/match3"
	"github.com/tilekit/tilekit/merge"
	"github.com/tilekit/tilekit/merge/slide"
	"github.com/tilekit/tilekit/playtest"
)

// A level is a level of any of the games.
type level struct {
	name     string
	seed     uint64
	warnings []string
	ends     bool // something in the level ends a game
	timed    bool // the clock can lose a game

	hasGoal, hasMoveLimit, hasTicks, hasStars bool

	run                 func(context.Context, player, playtest.Options) (playtest.Report, error)
	tuneLimit, tuneDeal tuner // only link has tuneDeal
	// marshal returns the level as JSON, with the move limit or the seed of a trial.
	marshal func(playtest.Trial) ([]byte, error)
}

type tuner func(context.Context, playtest.Options, ...float64) (playtest.Tuning, error)

// loaders has a function for each value of -game. It returns the level with this name.
var loaders = map[string]func(c *command, name string) (level, error){
	"match3": (*command).loadMatch3,
	"link":   (*command).loadLink,
	"merge":  (*command).loadMerge,
	"slide":  (*command).loadSlide,
}

// find returns the built-in level or the level file that name stands for.
func find[C, G any](c *command, name string, parse func([]byte) (C, error), newGame func(C) (G, error)) (cfg C, err error) {
	builtIn, err := levelfile.List(c.Levels, c.game, parse)
	if err != nil {
		return cfg, err
	}
	return levelfile.Find(name, builtIn, parse, newGame)
}

func (c *command) loadMatch3(name string) (level, error) {
	cfg, err := find(c, name, match3.ParseConfig, c.Kit.NewGame)
	if err != nil {
		return level{}, err
	}
	l, err := newLevel(name, c.options, cfg, c.Kit.NewGame, bot.Match3, func(c *match3.Config) (*uint64, *tilekit.Limit) { return &c.Seed, &c.MoveLimit })
	l.warnings, l.hasStars = cfg.Warnings(), len(cfg.Stars) > 0
	l.ends = l.hasGoal && !cfg.PlayOut || l.hasMoveLimit || l.timed && c.run.Pace > 0
	return l, err
}

func (c *command) loadLink(name string) (level, error) {
	cfg, err := find(c, name, link.ParseConfig, link.NewGame)
	if err != nil {
		return level{}, err
	}
	l, err := newLevel(name, c.options, cfg, link.NewGame, bot.Link, func(c *link.Config) (*uint64, *tilekit.Limit) { return &c.Seed, &c.MoveLimit })
	l.warnings, l.hasStars = cfg.Warnings(), len(cfg.Stars) > 0
	l.tuneDeal = func(ctx context.Context, run playtest.Options, rates ...float64) (playtest.Tuning, error) {
		return playtest.TuneDeal(ctx, clearable(ctx, cfg), newBots(ctx, c.player, bot.Link), run, rates...)
	}
	return l, err
}

func (c *command) loadMerge(name string) (level, error) {
	cfg, err := levelfile.FindMerge(name)
	if err != nil {
		return level{}, err
	}
	l, err := newLevel(name, c.options, cfg, merge.NewGame, bot.Merge, func(c *merge.Config) (*uint64, *tilekit.Limit) { return &c.Seed, &c.MoveLimit })
	l.warnings, l.hasStars = cfg.Warnings(), len(cfg.Stars) > 0
	return l, err
}

func (c *command) loadSlide(name string) (level, error) {
	cfg, err := find(c, name, slide.ParseConfig, slide.NewGame)
	if err != nil {
		return level{}, err
	}
	l, err := newLevel(name, c.options, cfg, slide.NewGame, bot.Slide, func(c *slide.Config) (*uint64, *tilekit.Limit) { return &c.Seed, &c.MoveLimit })
	l.warnings, l.hasStars = slide.Warnings(cfg), len(cfg.Stars) > 0
	return l, err
}

// A game is one that both the bots and the playtest can play.
type game[G, R any] interface {
	bot.Game[G, R]
	playtest.Game[R]
	AppendGoals(dst []tilekit.Goal) []tilekit.Goal
	Left() tilekit.Allowance
}

// newLevel makes a level from a config. fields must return the config's seed and its
// move limit. newLevel deals the level once, because only a game has the config's defaults.
func newLevel[C json.Marshaler, G game[G, R], R any](
	name string, o options, cfg C,
	newGame func(C) (G, error), newBot func(bot.Strategy, uint64) bot.Bot[G], fields func(*C) (*uint64, *tilekit.Limit),
) (level, error) {
	g, err := newGame(cfg)
	if err != nil {
		return level{}, fmt.Errorf("%s: %w", name, err)
	}
	left, hasTicks := g.Left(), ticks.Pending(g)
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
		name: name, seed: *ownSeed, ends: true, timed: left.Time != tilekit.Forever || hasTicks,
		hasGoal: len(g.AppendGoals(nil)) > 0, hasMoveLimit: left.Moves != tilekit.Unlimited, hasTicks: hasTicks,
		run: func(ctx context.Context, p player, run playtest.Options) (playtest.Report, error) {
			return playtest.Run(ctx, func(seed uint64) (G, error) { return deal(seed, *ownLimit) }, newBots(ctx, p, newBot), run)
		},
		tuneLimit: func(ctx context.Context, run playtest.Options, rates ...float64) (playtest.Tuning, error) {
			return playtest.TuneLimit(ctx, deal, newBots(ctx, o.player, newBot), run, rates...)
		},
		marshal: func(t playtest.Trial) ([]byte, error) {
			if t.MoveLimit == 0 {
				return variant(t.Seed, *ownLimit).MarshalJSON()
			}
			return variant(*ownSeed, t.MoveLimit).MarshalJSON()
		},
	}, nil
}

// solverWork limits the search for a way to clear a deal.
const solverWork = 20_000_000

// clearable returns a function that deals cfg. It skips every deal for which the solver
// finds no solution.
func clearable(ctx context.Context, cfg link.Config) func(seed uint64) (*link.Game, error) {
	return func(seed uint64) (*link.Game, error) {
		cfg.Seed = seed
		g, err := link.NewGame(cfg)
		if err == nil {
			_, err = g.SolveWithin(ctx, solverWork)
		}
		if errors.Is(err, link.ErrUnsolvable) || errors.Is(err, link.ErrUndecided) {
			err = fmt.Errorf("%w: %w", playtest.ErrSkip, err)
		}
		return g, err
	}
}
