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
		notation: pairs,
		flags: func(fs *flag.FlagSet, u *setup) {
			boardFlags(fs, u)
			usage := "the `way` that tiles move after each pair:"
			for shift := link.ShiftNone; shift <= link.ShiftInward; shift++ {
				usage += "\n  " + shift.String()
			}
			fs.Func("shift", usage, func(text string) error {
				u.shift = new(link.Shift)
				return u.shift.UnmarshalText([]byte(text))
			})
			fs.Func("kinds", "the `number` of kinds of tile to deal", positive(&u.kinds))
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
			adjust: func(cfg *link.Config, u setup) common {
				cfg.Rules.Shift, cfg.Kinds = *cmp.Or(u.shift, &cfg.Rules.Shift), cmp.Or(u.kinds, cfg.Kinds)
				return common{&cfg.Seed, &cfg.Rows, &cfg.Cols, &cfg.Layout, &cfg.Legend}
			},
			adjustLast: func(cfg *link.Config, u setup) {
				if timePerPair == nil {
					timePerPair = new(time.Duration)
					if u.level == "" && !u.auto {
						*timePerPair = defaultTimePerPair
					}
				}
				raiseTimeLimit(cfg, *timePerPair)
			},
		}.deal,
		blank:    func() table { return linkTable{new(link.Game)} },
		commands: []command{shuffleCommand, {name: "solve", arg: "[TIME]", about: "can it still be won?", run: solve}},
		levels:   listLevels(levels.Link),
	}
	return d.run(c, args)
}

// raiseTimeLimit gives cfg at least perPair for each pair on its board.
func raiseTimeLimit(cfg *link.Config, perPair time.Duration) {
	if perPair == 0 {
		return
	}
	if g, err := link.NewGame(*cfg); err == nil { // the real deal reports any error
		cfg.TimeLimit = max(g.Left().Time, time.Duration(linkTable{g}.pairs())*perPair)
	}
}

// solveTime is how long solve thinks by default.
const solveTime = 3 * time.Second

// solve says whether the position can be won. It keeps the solution to itself,
// since a level may limit hints.
func solve(s *session, arg string) error {
	limit, err := duration(arg, solveTime)
	if err != nil {
		return err
	}
	t := s.table.(linkTable)
	if status := t.Status(); status == tilekit.Won || status == tilekit.OutOfTime && t.Left().ExtraTime == 0 {
		return s.over()
	}
	if left := t.Left(); t.pairs()-left.Moves.Count() > left.ExtraMoves.Count() {
		s.say("No: there are more pairs left than moves.")
		return nil
	}
	ctx, cancel := context.WithTimeout(context.Background(), limit)
	defer cancel()
	switch _, err := t.Solve(ctx); {
	case err == nil:
		s.say("Yes: this position can still be won.")
	case errors.Is(err, link.ErrUnsolvable):
		s.say("No: this position cannot be won without a shuffle or an undo.")
	default:
		s.say("Not known within %v. Type solve %v to think for longer.", limit, max(10*limit, solveTime))
	}
	return nil
}

type linkTable struct{ *link.Game }

func newLink(cfg link.Config) (table, error) {
	g, err := link.NewGame(cfg)
	return linkTable{g}, err
}

func (t linkTable) redeal(seed uint64) (table, error) {
	cfg := t.Config()
	cfg.Seed = seed
	return newLink(cfg)
}

func (t linkTable) shape() shape { return t.Board() }

func (t linkTable) title() string { return titled(t.Config().Title, "link", t.Config().Seed) }

func (t linkTable) bot() func() (grid.Move, bool) {
	return bind(bot.Link(bot.Solver, t.Config().Seed), t.Game)
}

func (t linkTable) validMove() (grid.Move, bool) { return t.Config().Rules.Hint(t.Board()) }

func (t linkTable) rules() string {
	text := "Join two equal letters by a free path with at most two turns."
	cfg := t.Config()
	if cfg.ComboWindow > 0 && cfg.ComboBonus > 0 {
		text += fmt.Sprintf("\nA pair within %v of the last earns %d more, and that adds up.", cfg.ComboWindow, cfg.ComboBonus)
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

func (t linkTable) goals() []string { return []string{count(t.pairs(), "pair")} }

// pairs returns how many moves it takes to clear the board.
func (t linkTable) pairs() int {
	tiles := 0
	for _, tile := range t.Board().Cells() {
		if tile.Movable() {
			tiles++
		}
	}
	return (tiles + 1) / 2
}

func (t linkTable) draw(p painter) string {
	return drawLink(p, t.Board(), nil, func(pos grid.Pos) bool { return isHinted(t, pos) })
}

func (t linkTable) apply(a tilekit.Action, v *view) error {
	b := t.Board()
	res, err := t.Apply(a)
	from, to := b.Index(a.Move.From), b.Index(a.Move.To)
	switch {
	case errors.Is(err, link.ErrNoTile):
		return refusal("Cells %d and %d are not two tiles.", from, to)
	case errors.Is(err, link.ErrMismatch):
		return refusal("%d:%s and %d:%s do not match.", from, letters(b.At(a.Move.From)), to, letters(b.At(a.Move.To)))
	case errors.Is(err, link.ErrNoPath):
		return refusal("No path with at most two turns joins %d and %d.", from, to)
	case errors.Is(err, link.ErrUnsolvable):
		return refusal("No shuffle of these tiles was found that can be cleared.")
	case errors.Is(err, link.ErrNoMove):
		return refusal("No shuffle of these tiles has a move.")
	case err != nil:
		return err
	}

	if len(res.Path) > 0 {
		picture := drawLink(v.painter, b, res.Path, func(grid.Pos) bool { return false })
		if len(res.Moved)+len(res.Shuffled) > 0 {
			v.picture(strings.TrimRight(picture, "\n") + "\n")
		} else {
			v.board = picture // nothing else has changed, so one board shows it all
		}
		v.say("Joined %d and %d with %s for %d points.",
			b.Index(res.Move.From), b.Index(res.Move.To), count(res.Path.Turns(), "turn"), res.Score)
	}
	if len(res.Shuffled) > 0 {
		v.shuffled(len(res.Path) > 0)
	}
	return nil
}
