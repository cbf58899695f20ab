package terminal

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"strconv"
	"strings"
	"time"

	"github.com/tilekit/tilekit/examples/internal/levels"
	"github.com/tilekit/tilekit/link"
)

// A setup is what the flags ask for. A zero field leaves the level as it is.
type setup struct {
	level, board string
	seed         *uint64
	rows, cols   int

	auto      bool
	autoMoves int
	autoDelay time.Duration

	specials *bool       // match3
	shift    *link.Shift // link
	kinds    int         // link
	unlock   bool        // merge
}

func (d *demo) parseFlags(c *Console, args []string) (setup, error) {
	var u setup
	if c.Screen {
		u.autoDelay = 400 * time.Millisecond
	}
	fs := flag.NewFlagSet(d.name, flag.ContinueOnError)
	fs.Func("seed", "the `number` that decides the deal (default: the level's own, or a new one)", func(text string) error {
		seed, err := strconv.ParseUint(text, 10, 64)
		if err != nil {
			return fmt.Errorf("want a number from 0 to %d", uint64(math.MaxUint64))
		}
		u.seed = &seed
		return nil
	})
	fs.StringVar(&u.level, "level", "", "a built-in `level`, or a level file")
	fs.StringVar(&u.board, "board", "", "a `file` of board text, in which each ? is dealt")
	fs.Func("rows", "the `number` of rows", positive(&u.rows))
	fs.Func("cols", "the `number` of columns", positive(&u.cols))
	fs.BoolVar(&u.auto, "auto", false, "let a bot play")
	fs.Func("auto-moves", fmt.Sprintf("stop -auto after this `number` of moves (default: %d, or %d in an endless game)", mostAutoMoves, endlessAutoMoves), positive(&u.autoMoves))
	fs.DurationVar(&u.autoDelay, "auto-delay", u.autoDelay, "the pause before each move of -auto")
	d.flags(fs, &u)

	fs.SetOutput(io.Discard)
	err := fs.Parse(args)
	switch {
	case errors.Is(err, flag.ErrHelp):
		var usage strings.Builder
		fs.SetOutput(&usage)
		fs.PrintDefaults()
		c.printf("Usage: go run ./examples/%s [flags]\n%s", d.name, &usage)
	case err != nil:
	case fs.NArg() > 0:
		err = fmt.Errorf("%q is not a flag; a file goes after -level or -board", fs.Arg(0))
	case u.board != "" && u.rows+u.cols > 0:
		err = errors.New("-board sets the size, so it cannot go with -rows or -cols")
	case u.autoMoves > 0 && !u.auto:
		err = errors.New("-auto-moves needs -auto")
	}
	return u, err
}

// positive returns a flag's parser, which stores a number above 0 in *n.
func positive(n *int) func(string) error {
	return func(text string) (err error) {
		if *n, err = strconv.Atoi(text); err != nil || *n < 1 {
			return errors.New("want a number from 1 up")
		}
		return nil
	}
}

// common points to the fields that every game's Config has.
type common struct {
	seed       *uint64
	rows, cols *int
	layout     *[]string
}

// dealWith finds the level that u names, or takes the classic game, lays the flags
// over it, and deals it. adjust applies the game's own flags to a config, and
// returns its common fields.
func dealWith[C any](u setup, find func(string) (C, error), adjust func(*C) common, deal func(C) (table, error)) (table, error) {
	var (
		cfg C
		err error
	)
	if u.level != "" {
		if cfg, err = find(u.level); err != nil {
			return nil, err
		}
	}
	c := adjust(&cfg)
	*c.seed = cmp.Or(*c.seed, newSeed())
	if u.seed != nil {
		*c.seed = *u.seed
	}
	if u.board == "" {
		*c.rows, *c.cols = cmp.Or(u.rows, *c.rows), cmp.Or(u.cols, *c.cols)
		return deal(cfg)
	}
	text, err := levels.ReadFile(u.board)
	if err != nil {
		return nil, err
	}
	*c.rows, *c.cols, *c.layout = 0, 0, []string{string(text)}
	t, err := deal(cfg)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", u.board, err)
	}
	return t, nil
}

// newSeed returns a seed that is short enough to type.
func newSeed() uint64 { return 1 + rand.Uint64N(999_999_999) }
