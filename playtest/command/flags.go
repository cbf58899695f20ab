package command

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"math"
	"runtime"
	"strconv"
	"strings"
	"time"

	"github.com/tilekit/tilekit/bot"
	"github.com/tilekit/tilekit/playtest"
)

// options are the values of the flags.
type options struct {
	game, level string
	player      player
	allBots     bool
	keepSeed    bool
	run         playtest.Options
	campaign    int
	rates       []float64 // the target win rates of -tune or -campaign
	csv, out    string
	json        bool
}

// variesDeal reports whether the levels of a campaign differ in their deal, and not in their
// move limit. In link, every cleared board takes the same number of moves, so a limit is of little use.
func (o options) variesDeal() bool { return o.campaign > 0 && o.game == "link" }

const defaultLevel = "1"

// maxGames keeps every game's number exact in JSON and in a spreadsheet.
const maxGames = 100_000_000_000_000

// parseFlags reads args. If they ask for help, it writes the usage to help and returns
// flag.ErrHelp.
func parseFlags(args []string, defaultGame string, help io.Writer) (options, error) {
	o := options{player: player{bot.Greedy, fullSkill}, run: playtest.Options{Seed: 1, Games: 1000, Workers: runtime.GOMAXPROCS(0), Pace: 1500 * time.Millisecond, MaxMoves: 10_000}}
	var curve []float64
	fs := flag.NewFlagSet("playtest", flag.ContinueOnError)
	fs.SetOutput(io.Discard)
	fs.StringVar(&o.game, "game", defaultGame, "the `game`: match3, link, merge or slide")
	fs.StringVar(&o.level, "level", defaultLevel, "a built-in `level` by number or name, a level file, or a directory of them")
	fs.Func("bot", "the `player`: random, greedy, lookahead, expert, rollout or, in link, solver; all compares them (default greedy)", o.setBot)
	fs.Var(number[int]{&o.player.skill, 0, fullSkill}, "skill", "play the bot's move `PERCENT` of the time, and otherwise a random move")
	fs.BoolVar(&o.keepSeed, "keep-seed", false, "rate the level's own deal: only the bot's seed varies")
	fs.Var(number[int64]{&o.run.Games, 1, maxGames}, "games", "play `N` games of each level; tuning plays N of each limit or deal that it tries")
	fs.Var(number[int64]{&o.run.From, 0, maxGames}, "from", "start at game `I`, to split a run into ranges")
	fs.Var(number[uint64]{&o.run.Seed, 0, math.MaxUint64}, "seed", "the `seed` from which each game's is derived")
	fs.Var(number[int]{&o.run.Workers, 1, 4096}, "workers", "play `W` games at a time")
	fs.Var(number[int]{&o.run.MaxMoves, 1, 1_000_000_000}, "max-moves", "count a game as unfinished after `N` moves")
	fs.Func("pace", "the `time` that a move takes on the game's clock; 0 stops the clock (default 1.5s)", func(s string) (err error) {
		if o.run.Pace, err = time.ParseDuration(s); err != nil || o.run.Pace < 0 || o.run.Pace > time.Hour {
			return errors.New("want a time from 0 to 1h, such as 2s or 500ms")
		}
		return nil
	})
	fs.Func("tune", "find the move limit at which `PERCENT` of the games are won", percents(&o.rates, "60"))
	fs.Var(number[int]{&o.campaign, 1, 999}, "campaign", "make `N` levels along -curve: link varies the deal, and the others the move limit")
	fs.Func("curve", "the win rates of a campaign's `FIRST,LAST` levels, in percent (default 95,30)", percents(&curve, "95,30"))
	fs.StringVar(&o.out, "out", "", "the `path` to write: a file for -tune, a directory for -campaign")
	fs.StringVar(&o.csv, "csv", "", "write a row for each game to `file`")
	fs.BoolVar(&o.json, "json", false, "print the report as JSON")

	err := fs.Parse(args)
	switch {
	case errors.Is(err, flag.ErrHelp):
		fmt.Fprint(help, "Playtest lets a bot play a level many times, to measure it or to tune it.\n\n",
			"Usage: playtest -game match3|link|merge|slide [flags]\n\n")
		fs.SetOutput(help)
		fs.PrintDefaults()
	case err != nil:
	case fs.NArg() > 0:
		err = fmt.Errorf("unexpected argument %q: a level goes after -level", fs.Arg(0))
	case curve != nil && o.campaign == 0:
		err = errors.New("-curve needs -campaign, with the number of levels")
	case o.rates != nil && o.campaign > 0:
		err = errors.New("-tune makes one level and -campaign many: choose one")
	default:
		if curve = append(curve, 0.95, 0.3); o.campaign > 0 {
			o.rates = playtest.Curve(o.campaign, curve[0], curve[1])
		}
		err = o.check()
	}
	return o, err
}

func (o *options) setBot(name string) error {
	if o.allBots = strings.EqualFold(name, "all"); o.allBots {
		return nil
	}
	if err := o.player.strategy.UnmarshalText([]byte(name)); err != nil {
		return fmt.Errorf("%w, or all", err)
	}
	return nil
}

// players returns the players that -bot and -skill ask for.
func (o options) players() []player {
	if !o.allBots {
		return []player{o.player}
	}
	skill := o.player.skill
	all := []player{{bot.Random, skill}, {bot.Greedy, skill}, {bot.Lookahead, skill}}
	if o.game == "link" {
		all = append(all, player{bot.Solver, skill})
	}
	return all
}

// check returns an error for flags that do not go together.
func (o options) check() error {
	switch {
	case o.game == "":
		return errors.New("choose a game with -game match3, link, merge or slide")
	case loaders[o.game] == nil:
		return fmt.Errorf("-game %q is not match3, link, merge or slide", o.game)
	case o.player.strategy == bot.Solver && !o.allBots && o.game != "link":
		return fmt.Errorf("-bot solver plays only link; for %s, use random, greedy, lookahead, expert or rollout", o.game)
	case o.allBots && (o.rates != nil || o.csv != ""):
		return errors.New("-bot all compares several bots, but -tune, -campaign and -csv take one")
	case strings.HasPrefix(o.csv, "-"):
		return fmt.Errorf("-csv needs the name of a file, not %q", o.csv)
	case strings.HasPrefix(o.out, "-"):
		return fmt.Errorf("-out needs a path, not %q", o.out)
	case o.out != "" && o.rates == nil:
		return errors.New("-out needs -tune or -campaign; for the games of a run, use -csv")
	case o.out == "" && o.campaign > 0:
		return errors.New("-campaign needs -out, with a directory for its levels")
	case o.csv != "" && o.rates != nil:
		return errors.New("-csv lists the games of one run, so it does not go with -tune or -campaign")
	}
	return nil
}

// percents returns a flag function that reads percentages as rates from 0 to 1. It wants
// as many of them as example has.
func percents(rates *[]float64, example string) func(string) error {
	return func(s string) error {
		*rates = nil
		for field := range strings.SplitSeq(s, ",") {
			// Refuse values below 1: someone who types 0.6 almost surely means 60.
			v, err := strconv.ParseFloat(strings.TrimRight(strings.TrimSpace(field), "%"), 64)
			if inRange := 1 <= v && v <= 100; err != nil || !inRange || strings.Count(s, ",") != strings.Count(example, ",") {
				return fmt.Errorf("want percent from 1 to 100, as in %s", example)
			}
			*rates = append(*rates, math.Round(v*1e4)/1e6)
		}
		return nil
	}
}

// A number is a flag with a range. It is always decimal: package flag would read
// -from 0100 as 64.
type number[T int | int64 | uint64] struct {
	value       *T
	least, most T
}

func (n number[T]) String() string {
	if n.value == nil {
		return "0"
	}
	return fmt.Sprint(*n.value)
}

func (n number[T]) Set(s string) error {
	v, err := strconv.ParseUint(strings.ReplaceAll(s, "_", ""), 10, 64)
	if err != nil || v < uint64(n.least) || v > uint64(n.most) {
		return fmt.Errorf("want a whole number from %d to %d, in digits", n.least, n.most)
	}
	*n.value = T(v)
	return nil
}
