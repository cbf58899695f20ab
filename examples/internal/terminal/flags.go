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

// A setup is what the flags ask for. A zero field leaves the level as it is.
type setup struct {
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
	case u.legend != nil && u.board == "" && u.level == "":
		err = errors.New("-legend needs -board or -level")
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

// boardFlags adds the flags of a game whose board can be written as text.
func boardFlags(fs *flag.FlagSet, u *setup) {
	fs.StringVar(&u.board, "board", "", "a `file` of board text, in which each ? is dealt")
	fs.Func("legend", "what the tokens of a board or a level file stand for, as `R=1,X=_`", func(text string) error {
		if u.legend == nil {
			u.legend = map[string]string{}
		}
		for entry := range strings.SplitSeq(text, ",") {
			i := strings.LastIndex(entry, "=") // the file's own token may be one
			if i < 0 {
				return fmt.Errorf("%q has no =; want the file's token and then ours, as R=1,X=_", entry)
			}
			theirs, ours := strings.TrimSpace(entry[:i]), strings.TrimSpace(entry[i+1:])
			if _, twice := u.legend[theirs]; twice {
				return fmt.Errorf("%q is there twice", theirs)
			}
			u.legend[theirs] = ours
		}
		return nil
	})
}
