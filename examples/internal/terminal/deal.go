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

// A dealer makes the tables of a game whose Config is C.
type dealer[C any] struct {
	classic C // the game without a level
	find    func(string) (C, error)
	// adjust applies the game's own flags to a config, and returns its common fields.
	adjust func(*C, setup) common
	// adjustLast, if not nil, is called when all the other flags have been applied.
	adjustLast func(*C, setup)
	start      func(C) (table, error)

	// Only a game with a layout has these.
	parse    func([]byte) (C, error)
	warnings func(C) []string
}

// common points to the fields of a Config that the common flags set.
type common struct {
	seed       *uint64
	rows, cols *int
	layout     *[]string
	legend     *map[string]string
}

// deal finds the level that u names, lays the flags over it, and deals it.
func (d dealer[C]) deal(s *session, u setup) (table, error) {
	cfg, err := d.level(u)
	if err != nil {
		return nil, err
	}
	c := d.adjust(&cfg, u)
	*c.seed = cmp.Or(*c.seed, newSeed())
	if u.seed != nil {
		*c.seed = *u.seed
	}
	*c.rows, *c.cols = cmp.Or(u.rows, *c.rows), cmp.Or(u.cols, *c.cols)
	if u.board != "" {
		text, err := levels.ReadFile(u.board)
		if err != nil {
			return nil, err
		}
		*c.rows, *c.cols, *c.layout = 0, 0, []string{string(text)}
	}
	if u.legend != nil {
		both := map[string]string{}
		maps.Copy(both, *c.legend)
		maps.Copy(both, u.legend)
		*c.legend = both
	}
	if d.adjustLast != nil {
		d.adjustLast(&cfg, u)
	}

	where := ""
	if name := cmp.Or(u.board, u.level); name != "" {
		where = name + ": "
	}
	t, err := d.start(cfg)
	if errors.Is(err, tilekit.ErrConfig) {
		err = fmt.Errorf("%s%w", where, err)
	}
	if err == nil && d.warnings != nil {
		for _, w := range d.warnings(cfg) {
			s.warn(t, where+w)
		}
	}
	return t, err
}

func (d dealer[C]) level(u setup) (C, error) {
	if u.level == "" {
		return d.classic, nil
	}
	cfg, err := d.find(u.level)
	if errors.Is(err, tilekit.ErrConfig) && u.legend != nil { // which may be all that the file lacks
		if data, readErr := levels.ReadFile(u.level); readErr == nil {
			if cfg, parseErr := d.parse(data); parseErr == nil {
				return cfg, nil
			}
		}
	}
	return cfg, err
}

// warn tells of a likely mistake in the level of t.
func (s *session) warn(t table, text string) {
	fmt.Fprintf(s.Err, "%s: warning: %s\n", s.name, printable(text))
	if s.pins(t) { // the board is about to wipe the screen
		s.say("%s", wrap("Warning: "+printable(text)+"."))
	}
}

// newSeed returns a seed that is short enough to type.
func newSeed() uint64 { return 1 + rand.Uint64N(999_999_999) }
