package playtest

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

	"github.com/tilekit/tilekit/examples/internal/bots"
)

type options struct {
	game, level string
	bot         bots.Strategy
	seed        uint64
	from, games int64
	workers     int
	pace        time.Duration
	maxMoves    int
	csv         string
	json        bool
}

// maxGames keeps every game's number exact in JSON and in a spreadsheet.
const maxGames = 100_000_000_000_000

// parseOptions writes the usage to help if args ask for it, and returns flag.ErrHelp.
func parseOptions(args []string, help io.Writer) (options, error) {
	o := options{seed: 1, games: 1000, workers: runtime.GOMAXPROCS(0), pace: 1500 * time.Millisecond, maxMoves: 10_000}
	fs := flag.NewFlagSet("playtest", flag.ContinueOnError)
	fs.SetOutput(io.Discard)
	fs.StringVar(&o.game, "game", "", "the `game`: match3, link or merge")
	fs.StringVar(&o.level, "level", "1", "a built-in `level` by number or name, or a level file")
	fs.TextVar(&o.bot, "bot", bots.Greedy, "the `player`: random, greedy, lookahead or, in link, solver")
	fs.Var(number[int64]{&o.games, 1, maxGames}, "games", "play `N` games")
	fs.Var(number[int64]{&o.from, 0, maxGames}, "from", "start at game `I`, to split a run into ranges")
	fs.Var(number[uint64]{&o.seed, 0, math.MaxUint64}, "seed", "the `seed` from which each game's is derived")
	fs.Var(number[int]{&o.workers, 1, 4096}, "workers", "play `W` games at a time")
	fs.Var(number[int]{&o.maxMoves, 1, 1_000_000_000}, "max-moves", "count a game as unfinished after `N` moves")
	fs.Func("pace", "the `time` that a move takes on the game's clock; 0 stops the clock (default 1.5s)", func(s string) (err error) {
		if o.pace, err = time.ParseDuration(s); err != nil || o.pace < 0 || o.pace > time.Hour {
			return errors.New("want a time from 0 to 1h, such as 2s or 500ms")
		}
		return nil
	})
	fs.StringVar(&o.csv, "csv", "", "write a row for each game to `file`")
	fs.BoolVar(&o.json, "json", false, "print the report as JSON")

	err := fs.Parse(args)
	switch {
	case errors.Is(err, flag.ErrHelp):
		fmt.Fprint(help, "Playtest lets a bot play a level many times, and reports how it fared.\n\n",
			"Usage: playtest -game match3|link|merge [flags]\n\n")
		fs.SetOutput(help)
		fs.PrintDefaults()
	case err != nil:
	case fs.NArg() > 0:
		err = fmt.Errorf("unexpected argument %q: a level goes after -level", fs.Arg(0))
	case o.game == "":
		err = errors.New("choose a game with -game match3, link or merge")
	case loaders[o.game] == nil:
		err = fmt.Errorf("-game %q is not match3, link or merge", o.game)
	case o.bot == bots.Solver && o.game != "link":
		err = fmt.Errorf("-bot solver plays only link; for %s, use random, greedy or lookahead", o.game)
	case strings.HasPrefix(o.csv, "-"):
		err = fmt.Errorf("-csv needs the name of a file, not %q", o.csv)
	}
	return o, err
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
