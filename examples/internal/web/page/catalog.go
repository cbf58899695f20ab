package page

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"sync"

	"github.com/tilekit/tilekit/examples/internal/levels"
	"github.com/tilekit/tilekit/link"
	"github.com/tilekit/tilekit/match3"
	"github.com/tilekit/tilekit/merge"
	"github.com/tilekit/tilekit/merge/slide"
)

// A game is a kind of game, with its levels.
type game struct {
	name    string
	levels  []level
	records records
	shelf   *shelf
	blank   func() table                     // to load a save into
	read    func(file []byte) (level, error) // a level without a name
}

// Besides its own levels, a game has two that come from outside and keep no records.
const (
	dailyName = "daily" // from the server
	fileName  = "file"  // from the player
)

// A level can be dealt. Its name is in links and in the keys of the store.
type level struct {
	name, title, tier string
	seed              uint64 // the one that its config has
	deal              func(seed uint64) (table, error)
	sample            func() (table, error) // a deal that is only to look at
	warnings          func() []string
}

// A dealer makes levels of configs of type C.
type dealer[C json.Marshaler] struct {
	parse func([]byte) (C, error)
	seed  func(*C) *uint64
	deal  func(C) (table, error)
}

func catalog(s *shelf) []*game {
	match3s := dealer[match3.Config]{match3.ParseConfig, func(c *match3.Config) *uint64 { return &c.Seed }, newMatch3}
	links := dealer[link.Config]{link.ParseConfig, func(c *link.Config) *uint64 { return &c.Seed }, newLink}
	merges := dealer[merge.Config]{merge.ParseConfig, func(c *merge.Config) *uint64 { return &c.Seed }, newMerge}
	slides := dealer[slide.Config]{slide.ParseConfig, func(c *slide.Config) *uint64 { return &c.Seed }, newSlide}
	return []*game{
		{"match3", match3s.withClassic(levels.Match3()), newBestScores(s, "match3"), s, blankMatch3, match3s.read},
		{"link", links.withClassic(levels.Link()), newBestScores(s, "link"), s, blankLink, links.read},
		{"merge", mergeLevels(merges), newBestTimes(s), s, blankMerge, merges.read},
		{"slide", slides.list(levels.Slide()), newBestScores(s, "slide"), s, blankSlide, slides.read},
	}
}

func (d dealer[C]) level(name, title string, c C) level {
	deal := func(seed uint64) (table, error) {
		seeded := c
		*d.seed(&seeded) = seed
		return d.deal(seeded)
	}
	return level{
		name: name, title: title, seed: *d.seed(&c), deal: deal,
		sample: sync.OnceValues(func() (table, error) { return deal(1) }),
		warnings: func() []string {
			if c, ok := json.Marshaler(c).(interface{ Warnings() []string }); ok {
				return c.Warnings()
			}
			return nil
		},
	}
}

func (d dealer[C]) read(file []byte) (level, error) {
	c, err := d.parse(file)
	return d.level("", "", c), err
}

// withClassic lists the classic game, which is the zero config, and then the built-in levels.
func (d dealer[C]) withClassic(builtIn []levels.Level[C]) []level {
	var classic C
	return append([]level{d.level("classic", "Classic", classic)}, d.list(builtIn)...)
}

func (d dealer[C]) list(builtIn []levels.Level[C]) []level {
	var all []level
	for _, l := range builtIn {
		all = append(all, d.level(l.Name, l.Title, l.Config))
	}
	return all
}

func mergeLevels(d dealer[merge.Config]) []level {
	all := make([]level, merge.Levels)
	for i := range all {
		all[i] = d.level(strconv.Itoa(i+1), fmt.Sprint("Level ", i+1), merge.Config{Level: i + 1})
		all[i].tier = merge.Tier(i + 1)
	}
	return all
}

// index returns the place of a level in the list, or -1.
func (g *game) index(name string) int {
	return slices.IndexFunc(g.levels, func(l level) bool { return l.name == name })
}

// entry describes one of the game's own levels, and what the player has achieved in it.
func (g *game) entry(l level) Entry {
	e := Entry{Name: l.name, Title: l.title, Tier: l.tier}
	g.records.describe(&e)
	return e
}

// entries lists the levels for a picker, and then the level file that was last opened.
func (g *game) entries() ([]Entry, error) {
	var all []Entry
	for _, l := range g.levels {
		e := g.entry(l)
		stored, ok := g.saves(l.name).load()
		e.InPlay = ok && stored.worthKeeping()
		if l.tier == "" {
			sample, err := l.sample()
			if err != nil {
				return nil, err
			}
			e.Sample, e.Lessons = g.picture(sample), g.lessons(l.name, sample)
		}
		all = append(all, e)
	}
	if stored, ok := g.saves(fileName).load(); ok {
		all = append(all, Entry{Name: fileName, Title: stored.title(), InPlay: stored.worthKeeping(), Sample: g.picture(stored.table)})
	}
	return all, nil
}

func (g *game) picture(t table) *View {
	v := describe(t)
	v.Game = g.name
	return v
}
