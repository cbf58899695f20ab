package page

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/tilekit/tilekit/examples/internal/levels"
	"github.com/tilekit/tilekit/link"
	"github.com/tilekit/tilekit/match3"
	"github.com/tilekit/tilekit/merge"
)

// A game is match3, link or merge, with its levels.
type game struct {
	name    string
	levels  []level
	records records
	shelf   *shelf
	blank   func() table                       // to load a save into
	issued  func(config []byte) (table, error) // deals a config from the server
}

// A level can be dealt. Its name is in links and in the keys of the store.
type level struct {
	name, title, tier string
	deal              func(seed uint64) (table, error)
}

// daily is the level whose config comes from the server.
var daily = level{name: "daily", title: "Daily puzzle"}

func catalog(s *shelf) map[string]game {
	return map[string]game{
		"match3": {
			name: "match3", shelf: s, records: newBestScores(s, "match3"),
			levels: withClassic(levels.Match3(), func(c match3.Config, seed uint64) (table, error) {
				c.Seed = seed
				return newMatch3(c)
			}),
			blank:  func() table { return match3Table{new(match3.Game)} },
			issued: fromFile(match3.ParseConfig, newMatch3),
		},
		"link": {
			name: "link", shelf: s, records: newBestScores(s, "link"),
			levels: withClassic(levels.Link(), func(c link.Config, seed uint64) (table, error) {
				c.Seed = seed
				return newLink(c)
			}),
			blank:  func() table { return &linkTable{Game: new(link.Game)} },
			issued: fromFile(link.ParseConfig, newLink),
		},
		"merge": {
			name: "merge", shelf: s, records: newBestTimes(s),
			levels: mergeLevels(),
			blank:  func() table { return mergeTable{new(merge.Game)} },
			issued: fromFile(merge.ParseConfig, newMerge),
		},
	}
}

// withClassic lists the classic game, which is the zero config, and then the built-in levels.
func withClassic[C any](builtIn []levels.Level[C], deal func(C, uint64) (table, error)) []level {
	var all []level
	for _, l := range slices.Concat([]levels.Level[C]{{Name: "classic", Title: "Classic"}}, builtIn) {
		all = append(all, level{name: l.Name, title: l.Title, deal: func(seed uint64) (table, error) {
			return deal(l.Config, seed)
		}})
	}
	return all
}

func mergeLevels() []level {
	var all []level
	for n := 1; n <= merge.Levels; n++ {
		all = append(all, level{strconv.Itoa(n), fmt.Sprint("Level ", n), merge.Tier(n), func(seed uint64) (table, error) {
			return newMerge(merge.Config{Level: n, Seed: seed})
		}})
	}
	return all
}

func fromFile[C any](parse func([]byte) (C, error), deal func(C) (table, error)) func([]byte) (table, error) {
	return func(data []byte) (table, error) {
		c, err := parse(data)
		if err != nil {
			return nil, err
		}
		return deal(c)
	}
}

// index returns the place of a level in the list, or -1.
func (g game) index(name string) int {
	return slices.IndexFunc(g.levels, func(l level) bool { return l.name == name })
}

// entry describes a level and what the player has achieved in it.
func (g game) entry(l level) Entry {
	e := Entry{Name: l.name, Title: l.title, Tier: l.tier}
	if l.name != daily.name {
		g.records.describe(&e)
	}
	return e
}
