package terminal

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/examples/internal/levels"
)

// A dealer starts a game from the options. C is the game's Config type.
type dealer[C any] struct {
	classic C // the config to use when no level is named
	find    func(string) (C, error)
	// adjust applies the flags that only this game has. It returns pointers to the fields
	// that the common flags set.
	adjust func(*C, options) commonFields
	// adjustLast, if not nil, is called when all the other flags have been applied.
	adjustLast func(*C, options)
	start      func(C) (game, error)

	warnings func(C) []string
	parse    func([]byte) (C, error) // nil for a game without the -legend flag
}

// commonFields points to the fields of a Config that the flags of every game set.
type commonFields struct {
	seed       *uint64
	rows, cols *int
	layout     *[]string
	legend     *map[string]string
}

// deal finds the level that opts names, applies the other flags to it, and starts a
// game.
func (d dealer[C]) deal(s *session, opts options) (game, error) {
	cfg, err := d.level(opts)
	if err != nil {
		return nil, err
	}
	c := d.adjust(&cfg, opts)
	*c.seed = cmp.Or(*c.seed, newSeed())
	if opts.seed != nil {
		*c.seed = *opts.seed
	}
	*c.rows, *c.cols = cmp.Or(opts.rows, *c.rows), cmp.Or(opts.cols, *c.cols)
	if opts.board != "" {
		text, err := levels.ReadFile(opts.board)
		if err != nil {
			return nil, err
		}
		*c.rows, *c.cols, *c.layout = 0, 0, []string{string(text)}
	}
	if opts.legend != nil {
		both := map[string]string{}
		maps.Copy(both, *c.legend)
		maps.Copy(both, opts.legend)
		*c.legend = both
	}
	if d.adjustLast != nil {
		d.adjustLast(&cfg, opts)
	}

	where := ""
	if name := cmp.Or(opts.board, opts.level); name != "" {
		where = name + ": "
	}
	g, err := d.start(cfg)
	if errors.Is(err, tilekit.ErrConfig) {
		err = fmt.Errorf("%s%w", where, err)
	}
	if err == nil {
		for _, w := range d.warnings(cfg) {
			s.warn(g, where+w)
		}
	}
	return g, err
}

func (d dealer[C]) level(opts options) (C, error) {
	if opts.level == "" {
		return d.classic, nil
	}
	cfg, err := d.find(opts.level)
	if errors.Is(err, tilekit.ErrConfig) && opts.legend != nil { // the legend may be all that the file lacks
		if data, readErr := levels.ReadFile(opts.level); readErr == nil {
			if cfg, parseErr := d.parse(data); parseErr == nil {
				return cfg, nil
			}
		}
	}
	return cfg, err
}

// warn prints a warning about a likely mistake in the level of g.
func (s *session) warn(g game, text string) {
	fmt.Fprintf(s.Err, "%s: warning: %s\n", s.name, printable(text))
	if s.showsClockOnTop(g) { // drawing the board will clear the screen, so repeat the warning
		s.say("%s", wrap("Warning: "+printable(text)+"."))
	}
}

// newSeed returns a seed that is short enough to type.
func newSeed() uint64 { return 1 + rand.Uint64N(999_999_999) }
