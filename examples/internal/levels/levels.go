// Package levels holds the examples' built-in levels, and finds the level that a
// -level flag names.
package levels

import (
	"embed"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/tilekit/tilekit/link"
	"github.com/tilekit/tilekit/match3"
	"github.com/tilekit/tilekit/merge/slide"
)

// Each file is GAME/NUMBER-NAME.json, numbered from 1 in the playing order.
//
//go:embed match3/*.json link/*.json slide/*.json
var files embed.FS

// A Level is a built-in level. Its Config has no seed.
type Level[C any] struct {
	Name   string // to type: "jelly-pond"
	Title  string // to show: "Jelly pond"
	Config C
}

// Match3 returns the built-in levels of match3: five from gentle to hard, and then ten
// more from gentle to hard, each of which brings in a mechanic.
func Match3() []Level[match3.Config] { return builtIn("match3", match3.ParseConfig) }

// Link returns the built-in levels of link, from gentle to hard.
func Link() []Level[link.Config] { return builtIn("link", link.ParseConfig) }

// Slide returns the built-in levels of 2048, the classic one first.
func Slide() []Level[slide.Config] { return builtIn("slide", slide.ParseConfig) }

// builtIn panics if an embedded file is wrong, which no user can cause.
func builtIn[C any](game string, parse func([]byte) (C, error)) []Level[C] {
	paths, err := fs.Glob(files, game+"/*.json")
	if err != nil {
		panic(err)
	}
	slices.SortStableFunc(paths, func(a, b string) int { return strings.Index(a, "-") - strings.Index(b, "-") }) // 9 before 10
	list := make([]Level[C], len(paths))
	for i, p := range paths {
		_, name, _ := strings.Cut(strings.TrimSuffix(path.Base(p), ".json"), "-")
		list[i] = Level[C]{Name: name, Title: strings.ToUpper(name[:1]) + strings.ReplaceAll(name[1:], "-", " ")}
		data, err := files.ReadFile(p)
		if err == nil {
			list[i].Config, err = parse(data)
		}
		if err != nil {
			panic(fmt.Errorf("%s: %w", p, err))
		}
	}
	return list
}
