package terminal

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/tilekit/tilekit/link"
	"github.com/tilekit/tilekit/merge"
)

// options holds the values of the flags. A zero field leaves the level unchanged.
type options struct {
	level, board string
	legend       map[string]string
	seed         *uint64
	rows, cols   int

	auto      bool
	autoMoves int
	autoDelay time.Duration

	specials *bool       // match3
	shift    *link.Shift // link
	kinds    int         // link
	unlock   bool        // merge
	target   *merge.Tile // slide
	playOut  *bool       // slide
}

func (d *demo) parseFlags(c *Console, args []string) (options, error) {
	var opts options
	if c.Screen {
		opts.autoDelay = 400 * time.Millisecond
	}
	fs := flag.NewFlagSet(d.name, flag.ContinueOnError)
	fs.Func("seed", "the `number` that decides the deal (default: the level's own, or a new one)", func(text string) error {
		seed, err := strconv.ParseUint(text, 10, 64)
		if err != nil {
			return fmt.Errorf("want a number from 0 to %d", uint64(math.MaxUint64))
		}
		opts.seed = &seed
		return nil
	})
	fs.StringVar(&opts.level, "level", "", "a built-in `level`, or a level file")
	fs.Func("rows", "the `number` of rows", positive(&opts.rows))
	fs.Func("cols", "the `number` of columns", positive(&opts.cols))
	fs.BoolVar(&opts.auto, "auto", false, "let a bot play")
	fs.Func("auto-moves", fmt.Sprintf("stop -auto after this `number` of moves (default: %d, or %d in an endless game)", maxAutoMoves, endlessAutoMoves), positive(&opts.autoMoves))
	fs.DurationVar(&opts.autoDelay, "auto-delay", opts.autoDelay, "the pause before each move of -auto")
	d.flags(fs, &opts)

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
	case opts.board != "" && opts.rows+opts.cols > 0:
		err = errors.New("-board sets the size, so it cannot go with -rows or -cols")
	case opts.legend != nil && opts.board == "" && opts.level == "":
		err = errors.New("-legend needs -board or -level")
	case opts.autoMoves > 0 && !opts.auto:
		err = errors.New("-auto-moves needs -auto")
	}
	return opts, err
}

// positive returns a function that parses a number above 0 and stores it in *n.
func positive(n *int) func(string) error {
	return func(text string) (err error) {
		if *n, err = strconv.Atoi(text); err != nil || *n < 1 {
			return errors.New("want a number from 1 up")
		}
		return nil
	}
}

// optionalBool returns a function that parses a boolean flag and makes *b point to it.
func optionalBool(b **bool) func(string) error {
	return func(text string) error {
		on, err := strconv.ParseBool(text)
		*b = &on
		return err
	}
}

// boardFlags adds the flags of a game whose board can be written as text.
func boardFlags(fs *flag.FlagSet, opts *options) {
	fs.StringVar(&opts.board, "board", "", "a `file` of board text, in which each ? is dealt")
	fs.Func("legend", "what the tokens of a board or a level file stand for, as `R=1,X=_`", func(text string) error {
		if opts.legend == nil {
			opts.legend = map[string]string{}
		}
		for entry := range strings.SplitSeq(text, ",") {
			i := strings.LastIndex(entry, "=") // the file's token may itself be "="
			if i < 0 {
				return fmt.Errorf("%q has no =; want the file's token and then tilekit's, as in R=1,X=_", entry)
			}
			theirs, ours := strings.TrimSpace(entry[:i]), strings.TrimSpace(entry[i+1:])
			if _, twice := opts.legend[theirs]; twice {
				return fmt.Errorf("%q is there twice", theirs)
			}
			opts.legend[theirs] = ours
		}
		return nil
	})
}
