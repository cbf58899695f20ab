package playtest

import (
	"context"
	"fmt"
	"io"
	"strconv"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/examples/internal/bots"
	"github.com/tilekit/tilekit/examples/internal/levels"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/link"
	"github.com/tilekit/tilekit/match3"
	"github.com/tilekit/tilekit/merge"
	"github.com/tilekit/tilekit/rng"
)

// A result is how one game went.
type result struct {
	game   int64
	seed   uint64
	score  int64
	moves  int
	status tilekit.Status // Playing if it was stopped by -max-moves
}

func outcome(s tilekit.Status) string {
	if s == tilekit.Playing {
		return "unfinished"
	}
	return s.String()
}

// A player plays game i of a run. It gives up with ctx's error. Any number of
// goroutines may call it at once.
type player func(ctx context.Context, i int64) (result, error)

// gameSeed has 48 bits, because a spreadsheet would round a longer number.
func gameSeed(seed uint64, i int64) uint64 {
	return rng.Derive(seed, strconv.FormatInt(i, 10)) >> 16
}

// loaders return a player for o.level, and the seed that the level names, if any.
// Bots never undo, and a game without undos keeps no old positions.
var loaders = map[string]func(o options) (player, uint64, error){
	"match3": func(o options) (player, uint64, error) {
		cfg, err := levels.FindMatch3(o.level)
		if err == nil {
			err = checkEnds(cfg, o)
		}
		return newPlayer(o, bots.Match3, func(seed uint64) (*match3.Game, error) {
			cfg := cfg
			cfg.Seed, cfg.Undos = seed, tilekit.None
			return match3.NewGame(cfg)
		}), cfg.Seed, err
	},
	"link": func(o options) (player, uint64, error) {
		cfg, err := levels.FindLink(o.level)
		return newPlayer(o, bots.Link, func(seed uint64) (*link.Game, error) {
			cfg := cfg
			cfg.Seed, cfg.Undos = seed, tilekit.None
			return link.NewGame(cfg)
		}), cfg.Seed, err
	},
	"merge": func(o options) (player, uint64, error) {
		cfg, err := levels.FindMerge(o.level)
		return newPlayer(o, bots.Merge, func(seed uint64) (*merge.Game, error) {
			cfg := cfg
			cfg.Seed, cfg.Undos = seed, tilekit.None
			return merge.NewGame(cfg)
		}), cfg.Seed, err
	},
}

func loadLevel(o options, stderr io.Writer) (player, error) {
	play, seed, err := loaders[o.game](o)
	if err == nil && seed != 0 {
		fmt.Fprintf(stderr, "playtest: the seed in %s is not used: each game has its own, from -seed\n", o.level)
	}
	return play, err
}

// checkEnds refuses a level of match3 that has no goal and no limit. The other
// games always have a goal.
func checkEnds(cfg match3.Config, o options) error {
	g, err := match3.NewGame(cfg)
	if err != nil {
		return err
	}
	goals, left := g.Goals(), g.Left()
	if goals.Score > 0 || len(goals.Tiles) > 0 || goals.Crates > 0 || goals.Jelly > 0 ||
		left.Moves != tilekit.Unlimited || left.Time != tilekit.Forever && o.pace > 0 {
		return nil
	}
	return fmt.Errorf(`%s never ends: it needs "goals", a "move_limit", or a "time_limit" and a -pace above 0`, o.level)
}

// A game is what the three games have in common. R is the Result of its package.
type game[R any] interface {
	Advance(time.Duration)
	Play(grid.Move) (R, error)
	Status() tilekit.Status
	Score() int64
	MovesPlayed() int
}

func newPlayer[G game[R], R any](o options, newBot func(bots.Strategy, uint64) bots.Bot[G], deal func(seed uint64) (G, error)) player {
	return func(ctx context.Context, i int64) (result, error) {
		seed := gameSeed(o.seed, i)
		g, err := deal(seed)
		if err == nil {
			err = playOut(ctx, o, g, newBot(o.bot, seed))
		}
		if err != nil {
			return result{}, fmt.Errorf("%s, game %d with seed %d: %w", o.level, i, seed, err)
		}
		return result{game: i, seed: seed, score: g.Score(), moves: g.MovesPlayed(), status: g.Status()}, nil
	}
}

func playOut[G game[R], R any](ctx context.Context, o options, g G, bot bots.Bot[G]) error {
	for range o.maxMoves {
		if err := ctx.Err(); err != nil {
			return err
		}
		g.Advance(o.pace)
		m, ok := bot(g)
		if !ok {
			break
		}
		if _, err := g.Play(m); err != nil {
			return err
		}
	}
	return nil
}
