package command

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/tilekit/tilekit/internal/levelfile"
)

// load returns the level that -level names, or all levels of a directory. It also writes
// their warnings.
func (c *command) load() (list []level, isDir bool, err error) {
	l, err := loaders[c.game](c, c.level)
	list = []level{l}
	if info, _ := os.Stat(c.level); err != nil && info != nil && info.IsDir() {
		isDir = true
		list, err = c.loadDir()
	}
	if errors.Is(err, levelfile.ErrUnknown) && c.level == defaultLevel {
		err = fmt.Errorf("choose a level with -level: %w", err)
	}
	if err != nil {
		return nil, isDir, err
	}
	for _, l := range list {
		for _, w := range l.warnings {
			c.note("%s: warning: %s", l.name, w)
		}
		if l.hasTicks && c.run.Pace == 0 {
			c.note("%s: warning: -pace 0 stops the clock, so the level's bombs and new pairs do not hurry the bot, and the win rate is too high; use a person's pace, such as -pace 2.5s", l.name)
		}
		switch {
		case c.rates != nil && !l.hasGoal:
			return nil, isDir, fmt.Errorf("%s has no goal, so every move limit wins 0%% of its games", l.name)
		case c.rates == nil && !l.ends:
			return nil, isDir, fmt.Errorf(`%s never ends: it needs a "move_limit", a "time_limit" and a -pace above 0, or "goals" without "play_out"`, l.name)
		}
	}
	seeded := slices.IndexFunc(list, func(l level) bool { return l.seed != 0 })
	switch {
	case c.variesDeal():
	case seeded >= 0 && !c.keepSeed:
		c.note("the seed in %s is not used: each game has its own, from -seed; -keep-seed rates the level's own deal", list[seeded].name)
	case seeded < 0 && c.keepSeed:
		c.note("%s names no seed, so -keep-seed rates the deal of seed 0", c.level)
	}
	return list, isDir, nil
}

// loadDir loads all level files in the directory. It reports every invalid file, and
// not only the first: it notes the earlier errors, and returns the last.
func (c *command) loadDir() (list []level, err error) {
	entries, err := os.ReadDir(c.level)
	for _, name := range levelfile.Names(entries) {
		l, bad := loaders[c.game](c, filepath.Join(c.level, name))
		if bad != nil && err != nil {
			c.noteError(err)
		}
		list, err = append(list, l), cmp.Or(bad, err)
	}
	if err == nil && len(list) == 0 {
		err = fmt.Errorf("%s has no .json file", c.level)
	}
	return list, err
}
