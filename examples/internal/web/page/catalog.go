package page

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"sync"

	"github.com/tilekit/tilekit/examples/internal/levels"
	"github.com/tilekit/tilekit/merge"
)

// A gameType is one of the four games, with its levels and its records.
type gameType struct {
	name    string
	levels  []level
	records records
	storage *storage
	blank   func() game // returns a zero game, to load a save into
	levelReader
}

// Each game has two more levels besides the built-in ones. These two keep no records.
const (
	dailyName = "daily" // comes from the server
	fileName  = "file"  // comes from the player
)

// A level is a Config that can be dealt with any seed. Its name appears in links
// and in storage keys.
type level struct {
	name, title, tier string
	number            int    // as the terminal demos count; 0 if the level has no number
	seed              uint64 // the seed in its Config
	deal              func(seed uint64) (game, error)
	sample            func() (game, error) // returns a shared game, which must not be played
	warnings          func() []string
}

// A levelReader makes a level without a name from a file's contents.
type levelReader interface {
	readLevel(json []byte) (level, error)
	readBoard(text []byte) level
}

// A levelMaker makes levels from configs of type C.
type levelMaker[C json.Marshaler] struct {
	parse    func([]byte) (C, error)
	fields   func(*C) (seed *uint64, layout *[]string)
	newGame  func(C) (game, error)
	warnings func(C) []string
}

func catalog(s *storage) []*gameType {
	return []*gameType{
		{"match3", match3Maker.withClassic(levels.Match3()), newBestScores(s, "match3"), s, blankMatch3, match3Maker},
		{"link", linkMaker.withClassic(levels.Link()), newBestScores(s, "link"), s, blankLink, linkMaker},
		{"merge", mergeLevels(), newBestTimes(s), s, blankMerge, mergeMaker},
		{"slide", slideMaker.list(levels.Slide()), newBestScores(s, "slide"), s, blankSlide, slideMaker},
	}
}

func (m levelMaker[C]) level(name, title string, c C) level {
	deal := func(seed uint64) (game, error) {
		seeded := c
		field, _ := m.fields(&seeded)
		*field = seed
		return m.newGame(seeded)
	}
	seed, _ := m.fields(&c)
	return level{
		name: name, title: title, seed: *seed, deal: deal,
		sample:   sync.OnceValues(func() (game, error) { return deal(1) }),
		warnings: func() []string { return m.warnings(c) },
	}
}

func (m levelMaker[C]) readLevel(data []byte) (level, error) {
	c, err := m.parse(data)
	return m.level("", "", c), err
}

// readBoard returns the classic game with text as its layout. The library gets the
// bytes unchanged, and decodes them when the level is dealt.
func (m levelMaker[C]) readBoard(text []byte) level {
	var c C
	_, layout := m.fields(&c)
	*layout = []string{string(text)}
	return m.level("", "", c)
}

// withClassic lists the classic game, which is the zero config, and then the built-in levels.
func (m levelMaker[C]) withClassic(builtIn []levels.Level[C]) []level {
	var classic C
	return append([]level{m.level("classic", "Classic", classic)}, m.list(builtIn)...)
}

func (m levelMaker[C]) list(builtIn []levels.Level[C]) []level {
	all := make([]level, len(builtIn))
	for i, l := range builtIn {
		all[i] = m.level(l.Name, l.Title, l.Config)
		all[i].number = i + 1
	}
	return all
}

func mergeLevels() []level {
	all := make([]level, merge.Levels)
	for i := range all {
		all[i] = mergeMaker.level(strconv.Itoa(i+1), fmt.Sprint("Level ", i+1), merge.Config{Level: i + 1})
		all[i].tier = merge.Tier(i + 1)
	}
	return all
}

// index returns the index of a built-in level, or -1 for any other name.
func (g *gameType) index(name string) int {
	return slices.IndexFunc(g.levels, func(l level) bool { return l.name == name })
}

// entry describes a built-in level, and the player's records in it.
func (g *gameType) entry(l level) Entry {
	e := Entry{Name: l.name, Title: l.title, Number: l.number, Tier: l.tier}
	g.records.describe(&e)
	return e
}

// entries describes the built-in levels, and then the level file that was opened last.
func (g *gameType) entries() ([]Entry, error) {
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
			e.Sample, e.Lessons = g.viewOf(sample), g.lessons(l.name, sample)
		}
		all = append(all, e)
	}
	if stored, ok := g.saves(fileName).load(); ok {
		all = append(all, Entry{Name: fileName, Title: stored.title(), InPlay: stored.worthKeeping(), Sample: g.viewOf(stored.game)})
	}
	return all, nil
}

func (g *gameType) viewOf(t game) *View {
	v := describe(t)
	v.Game = g.name
	return v
}
