// Package levels holds the built-in levels of the examples, and finds the level that a
// -level flag names.
//
//	cfg, err := levels.FindMatch3("jelly-pond") // or "4", or "my/level.json"
//	game, err := match3.NewGame(cfg)
package levels

import (
	"embed"

	"github.com/tilekit/tilekit/internal/levelfile"
	"github.com/tilekit/tilekit/link"
	"github.com/tilekit/tilekit/match3"
	"github.com/tilekit/tilekit/merge"
	"github.com/tilekit/tilekit/merge/slide"
)

// Files holds the levels as GAME/NUMBER-NAME.json. They are numbered from 1, in the
// order in which to play them. No level has a seed.
//
//go:embed match3/*.json link/*.json slide/*.json
var Files embed.FS

// A Level is a built-in level, with its Name, Title and Config.
type Level[C any] = levelfile.Level[C]

var (
	// ErrUnknown reports a level that is neither built in nor a file.
	ErrUnknown = levelfile.ErrUnknown
	// ErrTooLarge reports a file that is too large to be a level or a save.
	ErrTooLarge = levelfile.ErrTooLarge
)

// Match3 returns the built-in levels of match3. They form three series that each go from
// easy to hard: levels 1 to 5 use the basic rules, levels 6 to 15 each add a mechanic,
// and levels 16 to 20 have power-ups and more kinds of pieces.
func Match3() []Level[match3.Config] { return builtIn("match3", match3.ParseConfig) }

// Link returns the built-in levels of link. They form two series that each go from easy to
// hard: levels 1 to 5 use the basic rules, and levels 6 to 15 each add one idea.
func Link() []Level[link.Config] { return builtIn("link", link.ParseConfig) }

// Slide returns the built-in levels of 2048. The classic game comes first.
func Slide() []Level[slide.Config] { return builtIn("slide", slide.ParseConfig) }

// builtIn panics if an embedded file is invalid, which no user can cause.
func builtIn[C any](game string, parse func([]byte) (C, error)) []Level[C] {
	list, err := levelfile.List(Files, game, parse)
	if err != nil {
		panic(err)
	}
	return list
}

// FindMatch3 returns the level that arg names: a built-in level by its name or its
// number, or else a level file by its path. NewGame accepts the level.
func FindMatch3(arg string) (match3.Config, error) {
	return levelfile.Find(arg, Match3(), match3.ParseConfig, match3.NewGame)
}

// FindLink is [FindMatch3] for link.
func FindLink(arg string) (link.Config, error) {
	return levelfile.Find(arg, Link(), link.ParseConfig, link.NewGame)
}

// FindSlide is [FindMatch3] for 2048.
func FindSlide(arg string) (slide.Config, error) {
	return levelfile.Find(arg, Slide(), slide.ParseConfig, slide.NewGame)
}

// FindMerge is [FindMatch3] for merge, whose built-in levels have only numbers.
func FindMerge(arg string) (merge.Config, error) { return levelfile.FindMerge(arg) }

// ReadFile reads a level file, a save or a progress file, as [levelfile.ReadFile] does.
func ReadFile(path string) ([]byte, error) { return levelfile.ReadFile(path) }
