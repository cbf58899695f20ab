package playtest

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// load returns the level that -level names, or all those of a directory, and says
// what looks wrong with them.
func (c *command) load() (list []level, folder bool, err error) {
	l, err := loaders[c.game](c.level, c.options)
	list = []level{l}
	if info, _ := os.Stat(c.level); err != nil && info != nil && info.IsDir() {
		folder = true
		list, err = c.loadFolder()
	}
	if err != nil {
		return nil, folder, err
	}
	for _, l := range list {
		for _, w := range l.warnings {
			c.note("%s: warning: %s", l.name, w)
		}
		switch {
		case c.rates != nil && !l.goal:
			return nil, folder, fmt.Errorf("%s has no goal, so every move limit wins 0%% of its games", l.name)
		case c.rates == nil && !l.ends:
			return nil, folder, fmt.Errorf(`%s never ends: it needs a "move_limit", a "time_limit" and a -pace above 0, or "goals" without "play_out"`, l.name)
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
	return list, folder, nil
}

// loadFolder names every file that is wrong, and not only the first.
func (c *command) loadFolder() (list []level, err error) {
	entries, err := os.ReadDir(c.level)
	slices.SortStableFunc(entries, func(a, b os.DirEntry) int { return cmp.Compare(padded(a.Name()), padded(b.Name())) })
	for _, e := range entries {
		if e.IsDir() || strings.HasPrefix(e.Name(), ".") || !strings.EqualFold(filepath.Ext(e.Name()), ".json") {
			continue
		}
		l, bad := loaders[c.game](filepath.Join(c.level, e.Name()), c.options)
		list, err = append(list, l), errors.Join(err, bad)
	}
	if err == nil && len(list) == 0 {
		err = fmt.Errorf("%s has no .json file", c.level)
	}
	return list, err
}

var numbers = regexp.MustCompile(`\d+`)

// padded makes names sort as people count: 2 before 10.
func padded(name string) string {
	return numbers.ReplaceAllStringFunc(name, func(n string) string { return fmt.Sprintf("%20s", n) })
}
