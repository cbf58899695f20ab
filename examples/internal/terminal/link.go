package terminal

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"strconv"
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
		commands:  []command{shuffleCommand, useCommand, {name: "solve", arg: "[TIME]", about: "can it still be won?", run: solve}},
		levels:    listLevels(levels.Link),
	}
	return d.run(c, args)
}

// raiseTimeLimit gives cfg at least perPair for each pair on its board, and slows its ticks to match.
func raiseTimeLimit(cfg *link.Config, perPair time.Duration) {
	if perPair == 0 {
		return
	}
	slowDownTicks(cfg, perPair)
	wholeBoard := *cfg
	wholeBoard.Goals = link.Goals{}                     // its only goal is then to remove all pairs
	if g, err := link.NewGame(wholeBoard); err == nil { // the real deal reports any error
		cfg.TimeLimit = max(g.Left().Time, time.Duration(g.AppendGoals(nil)[0].Left)*perPair)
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
	if status := g.Status(); status == tilekit.Won || status == tilekit.Lost || status == tilekit.OutOfTime && g.Left().ExtraTime == 0 {
		return s.gameOverError()
	}
	if left, goal := g.Left(), g.AppendGoals(nil)[0]; goal.Kind == "pairs" && int(goal.Left)-left.Moves.Count() > left.ExtraMoves.Count() {
		s.say("No: there are more pairs left than moves.")
		return nil
	}
	// The solver only clears the board. With tile goals or ticks, that is not the same as a win.
	question := "this position %s be won"
	if cfg := g.Config(); len(cfg.Goals.Tiles)+len(g.Bombs())+cfg.NewPairs.Count > 0 {
		question = "the tiles on the board %s be cleared"
	}
	ctx, cancel := context.WithTimeout(context.Background(), limit)
	defer cancel()
	switch _, err := g.Solve(ctx); {
	case err == nil:
		s.say("Yes: "+question+".", "can still")
	case errors.Is(err, link.ErrUnsolvable):
		s.say("No: "+question+" without a shuffle or an undo.", "cannot")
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
	// These sentences share their lines, so that a level with every rule fits a screen of 24 rows.
	var sentences []string
	tell := func(applies bool, format string, args ...any) {
		if applies {
			sentences = append(sentences, fmt.Sprintf(format, args...))
		}
	}
	tell(rules.Shift != link.ShiftNone, "After each pair the tiles shift: %v.", rules.Shift)
	tell(cfg.NewPairs.Count > 0, "Every %v the board gets %s.", cfg.NewPairs.Every, count(cfg.NewPairs.Count, "new pair"))
	tell(len(cfg.Bombs) > 0, "A * is a time bomb: remove its tile in time.")
	tell(g.BoosterLeft("pair") > 0, `"use pair CELL CELL" needs no path.`)
	tell(g.BoosterLeft("kind") > 0, `"use kind CELL" removes all tiles of a letter.`)
	if sentences != nil {
		text += "\n" + wrap(strings.Join(sentences, " "))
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

func (g linkGame) commonKeys() commonKeys {
	cfg := g.Config()
	return commonKeys{stars: cfg.Stars, boosters: cfg.Boosters, timePerMove: cfg.TimePerMove}
}

func (linkGame) tileName(number string) string {
	kind, _ := strconv.Atoi(number) // the game wrote the number
	return letters(link.Tile(kind))
}

func (g linkGame) draw(p painter) string {
	return drawLink(p, g.Board(), g.Bombs(), nil, func(pos grid.Pos) bool { return isHinted(g, pos) }) + g.bombsText()
}

func (g linkGame) apply(a tilekit.Action, out *output) error {
	b, bombs := g.Board(), g.Bombs()
	res, err := g.Apply(a)
	from, to := b.Index(a.Move.From), b.Index(a.Move.To)
	switch {
	case a.Name == "kind" && (errors.Is(err, link.ErrNoTile) || errors.Is(err, tilekit.ErrAction)):
		return playerErrorf("Type use kind and the index of one tile.")
	case a.Name == "pair" && from == to:
		return playerErrorf("Type use pair and the indexes of two tiles.")
	case errors.Is(err, link.ErrNoTile):
		return playerErrorf("Cells %d and %d are not two tiles.", from, to)
	case errors.Is(err, link.ErrMismatch):
		return playerErrorf("%s and %s do not match.", tileText(b, a.Move.From), tileText(b, a.Move.To))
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
		picture := drawLink(out.painter, b, bombs, res.Path, func(grid.Pos) bool { return false })
		if len(res.Moved)+len(res.Shuffled) > 0 {
			out.picture(strings.TrimRight(picture, "\n") + "\n")
		} else {
			out.board = picture + g.bombsText() // nothing else has changed, so one board shows it all
		}
		out.say("Joined %d and %d with %s for %d points.",
			b.Index(res.Move.From), b.Index(res.Move.To), count(res.Path.Turns(), "turn"), res.Score)
	}
	if len(res.Removed) > 0 {
		out.say("The booster removed %s for %d points.", count(len(res.Removed), "tile"), res.Score)
	}
	if defused := len(bombs) - len(g.Bombs()); defused > 0 {
		out.say("You removed %s.", count(defused, "bomb"))
	}
	describeTick(b, res, out)
	if len(res.Shuffled) > 0 {
		out.shuffled(len(res.Path)+len(res.Removed)+len(res.Added) > 0)
	}
	return nil
}
