// Package schemacheck checks the JSON Schemas of the level files with a real validator.
package schemacheck

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/big"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/tilekit/tilekit/link"
	"github.com/tilekit/tilekit/match3"
	"github.com/tilekit/tilekit/merge"
	"github.com/tilekit/tilekit/merge/slide"
)

const root = "../../"

// A game checks a level in two ways: with its schema, and by starting it.
type game struct {
	name   string
	schema *jsonschema.Schema
	start  func(level string) error
}

func newGame[C, G any](name string, parse func([]byte) (C, error), deal func(C) (G, error)) game {
	return game{name, jsonschema.NewCompiler().MustCompile(root + "schemas/" + name + ".schema.json"), func(level string) error {
		cfg, err := parse([]byte(level))
		if err == nil {
			_, err = deal(cfg)
		}
		return err
	}}
}

var games = []game{
	newGame("match3", match3.ParseConfig, match3.NewGame),
	newGame("link", link.ParseConfig, link.NewGame),
	newGame("merge", merge.ParseConfig, merge.NewGame),
	newGame("slide", slide.ParseConfig, slide.NewGame),
}

func (g game) validate(level string) error {
	value, err := jsonschema.UnmarshalJSON(strings.NewReader(level))
	if err != nil {
		return err
	}
	return g.schema.Validate(value)
}

// readAll returns the text of each file that matches a pattern, by its path.
func readAll(t *testing.T, pattern string) map[string]string {
	t.Helper()
	paths, _ := filepath.Glob(pattern)
	texts := map[string]string{}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		texts[path] = string(data)
	}
	return texts
}

func TestBuiltInLevels(t *testing.T) {
	for _, g := range games {
		levels := readAll(t, root+"examples/internal/levels/"+g.name+"/*.json")
		for n := 1; g.name == "merge" && n <= merge.Levels; n++ {
			cfg, _ := merge.Level(n)
			data, _ := json.Marshal(cfg)
			levels[fmt.Sprint("merge level ", n)] = string(data)
		}
		if len(levels) == 0 {
			t.Errorf("%s has no built-in levels", g.name)
		}
		for name, level := range levels {
			if err := g.validate(level); err != nil {
				t.Errorf("%s: %v", name, err)
			}
		}
	}
}

// A level in the docs is a block of JSON, or JSON in backquotes, that a game can start.
// The tests of the docs check that the levels can be started.
func TestLevelsInTheDocs(t *testing.T) {
	pages := readAll(t, root+"docs/*.md")
	maps.Copy(pages, readAll(t, root+"README.md"))
	checked := 0
	for page, text := range pages {
		for _, match := range regexp.MustCompile("(?s:```json\n(.*?)```)|`(\\{\".*?\\})`").FindAllStringSubmatch(text, -1) {
			level := match[1] + match[2]
			if !strings.HasPrefix(level, "{") { // only some keys of a level
				level = "{" + level + "}"
			}
			for _, g := range games {
				if g.start(level) != nil {
					continue
				}
				checked++
				if err := g.validate(level); err != nil {
					t.Errorf("%s: %s\n%v", page, level, err)
				}
			}
		}
	}
	if t.Log(checked, "levels"); checked < 15 {
		t.Error("the recipes were not found")
	}
}

// The levels in testdata use every key together. The tests below change one value of such a
// level at a time.

// walk calls visit for value and for everything inside it, with the schema that applies
// there. set replaces the value.
func walk(s *jsonschema.Schema, path string, value any, set func(any), visit func(s *jsonschema.Schema, path string, value any, set func(any))) {
	visit(s, path, value, set)
	switch v := value.(type) {
	case []any:
		if items, ok := s.Items.(*jsonschema.Schema); ok {
			for i, item := range v {
				walk(items, fmt.Sprintf("%s[%d]", path, i), item, func(x any) { v[i] = x }, visit)
			}
		}
	case map[string]any:
		properties := maps.Clone(s.Properties)
		for _, branch := range s.AllOf {
			if branch.If.Validate(v) == nil {
				maps.Copy(properties, branch.Then.Properties)
			}
		}
		for _, key := range slices.Sorted(maps.Keys(v)) {
			property := properties[key]
			if property == nil {
				property, _ = s.AdditionalProperties.(*jsonschema.Schema)
			}
			if property != nil {
				walk(property, path+"."+key, v[key], func(x any) { v[key] = x }, visit)
			}
		}
	}
}

// eachValue calls visit for each value in the game's levels in testdata. with returns the
// whole level with that value replaced.
func eachValue(t *testing.T, g game, visit func(s *jsonschema.Schema, path string, value any, with func(any) string)) {
	t.Helper()
	for file, text := range readAll(t, "testdata/"+g.name+"*.json") {
		if invalid, refused := g.validate(text), g.start(text); invalid != nil || refused != nil {
			t.Fatalf("%s: the schema says %v, and the game says %v", file, invalid, refused)
		}
		level, _ := jsonschema.UnmarshalJSON(strings.NewReader(text))
		walk(g.schema, file+": ", level, func(x any) { level = x }, func(s *jsonschema.Schema, path string, value any, set func(any)) {
			visit(s, path, value, func(other any) string {
				set(other)
				defer set(value)
				data, _ := json.Marshal(level)
				return string(data)
			})
		})
	}
}

func TestEveryKeyIsDescribedAndTested(t *testing.T) {
	for _, g := range games {
		used := map[*jsonschema.Schema]bool{}
		eachValue(t, g, func(s *jsonschema.Schema, _ string, _ any, _ func(any) string) { used[s] = true })
		var check func(s *jsonschema.Schema)
		check = func(s *jsonschema.Schema) {
			for key, property := range s.Properties {
				ofAKit := key == "params" && len(s.AllOf) > 0 // testdata has only standard mechanics
				if property.Description == "" || !used[property] && !ofAKit {
					t.Errorf("%s has no description, or no level in testdata uses it", property.Location)
				}
				check(property)
			}
			if items, ok := s.Items.(*jsonschema.Schema); ok {
				check(items)
			}
			for _, branch := range s.AllOf {
				check(branch.Then)
			}
		}
		check(g.schema)
	}
}

func TestAMisspeltKeyFails(t *testing.T) {
	for _, g := range games {
		eachValue(t, g, func(s *jsonschema.Schema, path string, value any, with func(any) string) {
			object, _ := value.(map[string]any)
			for key := range object {
				if s.Properties[key] == nil {
					continue // in a legend, for example, any key is valid
				}
				misspelt := maps.Clone(object)
				misspelt[key+"s"+key[:1]] = object[key]
				if g.validate(with(misspelt)) == nil {
					t.Errorf("%s: the schema accepts a misspelt %q", path, key)
				}
			}
		})
	}
}

// An editor must not mark a level that the game accepts.
func TestTheGameRefusesWhatTheSchemaRefuses(t *testing.T) {
	for _, g := range games {
		refused := 0
		eachValue(t, g, func(s *jsonschema.Schema, path string, value any, with func(any) string) {
			others := []any{true, 0, 1, -1, 1.5, "1", "a b c", []any{}, map[string]any{}}
			if !strings.HasSuffix(path, "]") { // 2048 reads null in an array as 0, which nobody should write
				others = append(others, nil)
			}
			if s.Maximum != nil {
				others = append(others, new(big.Int).Add(s.Maximum.Num(), big.NewInt(1)))
			}
			if list, ok := value.([]any); ok && s.MaxItems != nil {
				others = append(others, slices.Repeat(list[:1], *s.MaxItems+1))
			}
			for _, other := range others {
				if level := with(other); g.validate(level) != nil {
					if refused++; g.start(level) == nil {
						t.Errorf("%s: only the schema refuses %#v", path, other)
					}
				}
			}
		})
		if refused == 0 {
			t.Errorf("the schema of %s refuses nothing", g.name)
		}
	}
}

// An editor must not offer or allow a value that the game always refuses. Whether a key agrees
// with the other keys is not the schema's task.
func TestTheGameAcceptsWhatTheSchemaAllows(t *testing.T) {
	conflict := regexp.MustCompile(`needs a time_limit|weights for|in a circle|must be above the largest`)
	for _, g := range games {
		eachValue(t, g, func(s *jsonschema.Schema, path string, _ any, with func(any) string) {
			if s.Minimum == nil && s.Not == nil { // only numbers, limits and durations
				return
			}
			others := []any{0, "0", "00", "0s", "0.0m", "none", "unlimited", "default", json.Number("1e30"), strings.Repeat("9", 30)}
			if s.Maximum != nil {
				others = append(others, new(big.Int).Add(s.Maximum.Num(), big.NewInt(1)).String())
			}
			for _, other := range append(others, s.Examples...) {
				if level := with(other); g.validate(level) == nil {
					if err := g.start(level); err != nil && !conflict.MatchString(err.Error()) {
						t.Errorf("%s: only the game refuses %#v: %v", path, other, err)
					}
				}
			}
		})
	}
}

func TestCommonMistakesFail(t *testing.T) {
	for _, level := range []string{
		`{"move_limit": "many"}`, `{"time_limit": 90}`, `{"time_limit": "90 seconds"}`, `{"rows": 33}`, `{"rules": {"colors": 2}}`,
		`{"layout": "???"}`, `{"pieces": [{"layers": 2}]}`, `{"pieces": [{"name": "it", "hit_by": ["bomb"]}]}`,
		`{"mechanics": [{"name": "drop"}]}`, `{"mechanics": [{"name": "finale", "params": {"piece": "it"}}]}`,
	} {
		if games[0].validate(level) == nil {
			t.Errorf("the schema accepts %s", level)
		}
	}
	for _, g := range []game{games[1], games[3]} {
		if g.validate(`{"boosters": {"typo": 1}}`) == nil {
			t.Errorf("the schema of %s accepts an unknown booster", g.name)
		}
	}
	if err := games[0].validate(`{"mechanics": [{"name": "my-own", "params": {"anything": [1]}}]}`); err != nil {
		t.Errorf("a mechanic from a Kit: %v", err)
	}
}
