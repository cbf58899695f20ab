package terminal

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"strings"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/bot"
	"github.com/tilekit/tilekit/examples/internal/levels"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/link"
)

// Link runs the link demo with a command line's arguments, and returns its exit code.
func Link(c *Console, args []string) int { return runLink(c, args, 0) }

// linkFromMenu is Link with a slower clock. The classic 90 seconds for 48 pairs are
// meant for a mouse, and nobody can type that fast.
func linkFromMenu(c *Console, args []string) int { return runLink(c, args, 15*time.Second) }

// runLink runs the link demo. defaultTimePerPair is the value of -time-per-pair when
// the arguments have none of -time-per-pair, -level and -auto.
func runLink(c *Console, args []string, defaultTimePerPair time.Duration) int {
	var timePerPair *time.Duration // nil until the flag or the first deal sets it
	d := &demo{
		name:     "link",
		notation: pairNotation,
		flags: func(fs *flag.FlagSet, opts *options) {
			boardFlags(fs, opts)
			usage := "the `way` that tiles move after each pair:"
			for shift := link.ShiftNone; shift <= link.ShiftInward; shift++ {
				usage += "\n  " + shift.String()
			}
			fs.Func("shift", usage, func(text string) error {
				opts.shift = new(link.Shift)
				return opts.shift.UnmarshalText([]byte(text))
			})
			fs.Func("kinds", "the `number` of kinds of tile to deal", positive(&opts.kinds))
			fs.Func("time-per-pair", "raise the time limit to this `time` for each pair, such as 15s", func(text string) error {
				d, err := time.ParseDuration(text)
				if err != nil || d < 0 || d > time.Hour {
					return errors.New("want a time from 0 to 1h, such as 15s")
				}
				timePerPair = &d
				return nil
			})
		},
		deal: dealer[link.Config]{
			find: levels.FindLink, parse: link.ParseConfig, warnings: link.Config.Warnings, start: newLink,
			adjust: func(cfg *link.Config, opts options) commonFields {
				cfg.Rules.Shift, cfg.Kinds = *cmp.Or(opts.shift, &cfg.Rules.Shift), cmp.Or(opts.kinds, cfg.Kinds)
				return commonFields{&cfg.Seed, &cfg.Rows, &cfg.Cols, &cfg.Layout, &cfg.Legend}
			},
			adjustLast: func(cfg *link.Config, opts options) {
				if timePerPair == nil {
					timePerPair = new(time.Duration)
					if opts.level == "" && !opts.auto {
						*timePerPair = defaultTimePerPair
					}
				}
				raiseTimeLimit(cfg, *timePerPair)
			},
		}.deal,
		emptyGame: func() game { return linkGame{new(link.Game)} },
		commands:  []command{shuffleCommand, {name: "solve", arg: "[TIME]", about: "can it still be won?", run: solve}},
		levels:    listLevels(levels.Link),
	}
	return d.run(c, args)
}

// raiseTimeLimit gives cfg at least perPair for each pair on its board.
func raiseTimeLimit(cfg *link.Config, perPair time.Duration) {
	if perPair == 0 {
		return
	}
	if g, err := link.NewGame(*cfg); err == nil { // the real deal reports any error
		cfg.TimeLimit = max(g.Left().Time, time.Duration(linkGame{g}.pairsLeft())*perPair)
	}
}

// solveTime is how long solve thinks by default.
const solveTime = 3 * time.Second

// solve says whether the position can be won. It does not show the solution, because a
// level may limit hints.
func solve(s *session, arg string) error {
	limit, err := duration(arg, solveTime)
	if err != nil {
		return err
	}
	g := s.game.(linkGame)
	if status := g.Status(); status == tilekit.Won || status == tilekit.OutOfTime && g.Left().ExtraTime == 0 {
		return s.gameOverError()
	}
	if left := g.Left(); g.pairsLeft()-left.Moves.Count() > left.ExtraMoves.Count() {
		s.say("No: there are more pairs left than moves.")
		return nil
	}
	ctx, cancel := context.WithTimeout(context.Background(), limit)
	defer cancel()
	switch _, err := g.Solve(ctx); {
	case err == nil:
		s.say("Yes: this position can still be won.")
	case errors.Is(err, link.ErrUnsolvable):
		s.say("No: this position cannot be won without a shuffle or an undo.")
	default:
		s.say("Not known within %v. Type solve %v to think for longer.", limit, max(10*limit, solveTime))
	}
	return nil
}

type linkGame struct{ *link.Game }

func newLink(cfg link.Config) (game, error) {
	g, err := link.NewGame(cfg)
	return linkGame{g}, err
}

func (g linkGame) redeal(seed uint64) (game, error) {
	cfg := g.Config()
	cfg.Seed = seed
	return newLink(cfg)
}

func (g linkGame) boardSize() boardSize { return g.Board() }

func (g linkGame) title() string { return titleLine(g.Config().Title, "link", g.Config().Seed) }

func (g linkGame) bot() func() (grid.Move, bool) {
	return bindBot(bot.Link(bot.Solver, g.Config().Seed), g.Game)
}

func (g linkGame) validMove() (grid.Move, bool) { return g.Config().Rules.Hint(g.Board()) }

func (g linkGame) rules() string {
	text := "Join two equal letters by a free path with at most two turns."
	cfg := g.Config()
	if cfg.ComboWindow > 0 && cfg.ComboBonus > 0 {
		text += fmt.Sprintf("\nA pair within %v of the last earns a bonus, which grows by %d each time.", cfg.ComboWindow, cfg.ComboBonus)
	}
	rules := cfg.Rules
	if rules.Shift != link.ShiftNone {
		text += fmt.Sprintf("\nAfter each pair the tiles shift: %v.", rules.Shift)
	}
	for _, group := range rules.Groups {
		var names []string
		for _, tile := range group {
			names = append(names, letters(tile))
		}
		text += fmt.Sprintf("\nThese match each other: %s.", strings.Join(names, " "))
	}
	return text
}

func (g linkGame) goals() []string { return []string{count(g.pairsLeft(), "pair")} }

// pairsLeft returns how many moves it takes to clear the board.
func (g linkGame) pairsLeft() int {
	tiles := 0
	for _, tile := range g.Board().Cells() {
		if tile.Movable() {
			tiles++
		}
	}
	return (tiles + 1) / 2
}

func (g linkGame) draw(p painter) string {
	return drawLink(p, g.Board(), nil, func(pos grid.Pos) bool { return isHinted(g, pos) })
}

func (g linkGame) apply(a tilekit.Action, out *output) error {
	b := g.Board()
	res, err := g.Apply(a)
	from, to := b.Index(a.Move.From), b.Index(a.Move.To)
	switch {
	case errors.Is(err, link.ErrNoTile):
		return playerErrorf("Cells %d and %d are not two tiles.", from, to)
	case errors.Is(err, link.ErrMismatch):
		return playerErrorf("%d:%s and %d:%s do not match.", from, letters(b.At(a.Move.From)), to, letters(b.At(a.Move.To)))
	case errors.Is(err, link.ErrNoPath):
		return playerErrorf("No path with at most two turns joins %d and %d.", from, to)
	case errors.Is(err, link.ErrUnsolvable):
		return playerErrorf("No shuffle of these tiles was found that can be cleared.")
	case errors.Is(err, link.ErrNoMove):
		return playerErrorf("No shuffle of these tiles has a valid move.")
	case err != nil:
		return err
	}

	if len(res.Path) > 0 {
		picture := drawLink(out.painter, b, res.Path, func(grid.Pos) bool { return false })
		if len(res.Moved)+len(res.Shuffled) > 0 {
			out.picture(strings.TrimRight(picture, "\n") + "\n")
		} else {
			out.board = picture // nothing else has changed, so one board shows it all
		}
		out.say("Joined %d and %d with %s for %d points.",
			b.Index(res.Move.From), b.Index(res.Move.To), count(res.Path.Turns(), "turn"), res.Score)
	}
	if len(res.Shuffled) > 0 {
		out.shuffled(len(res.Path) > 0)
	}
	return nil
}
