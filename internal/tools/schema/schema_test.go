package main

import (
	"fmt"
	"maps"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/match3"
)

// .ci/schemas checks the schemas with a validator. These tests keep them in step with the code.

func TestSchemasAreUpToDate(t *testing.T) {
	t.Chdir("../../..")
	for _, g := range games {
		want, err := g.generate()
		tiletest.OK(t, err)
		if got, _ := os.ReadFile(g.file()); string(got) != string(want) {
			t.Errorf("%s is out of date: go run ./internal/tools/schema", g.file())
		}
	}
}

func TestEveryKeyNeedsADescription(t *testing.T) {
	type config struct {
		Speed int `json:"speed"`
	}
	_, err := game{"new", reflect.TypeFor[config](), keys{"sped": is("A typo.")}}.generate()
	tiletest.Equal(t, "error", `new: keys without a description: ["speed"]; descriptions without a key: ["sped"]`, err.Error())
}

func TestAQuotedNumberHasTheRangeOfItsKey(t *testing.T) {
	for _, most := range []uint64{10, 99, 100, 254, 1907} {
		for least := range uint64(2) {
			s := &schema{quotable: true}
			between(least, most)(s)
			pattern := regexp.MustCompile(s.Pattern)
			for n := range 11 * most {
				tiletest.Equal(t, fmt.Sprint(n, " in ", pattern), least <= n && n <= most, pattern.MatchString(fmt.Sprint(n)))
			}
		}
	}
}

// listed starts a game with one mechanic, and returns the names that its error lists
// between two phrases.
func listed(t *testing.T, name, params, before, after string) []string {
	t.Helper()
	_, err := match3.NewGame(match3.Config{Mechanics: []match3.MechanicConfig{{Name: name, Params: []byte(params)}}})
	if err == nil {
		t.Fatalf("%s accepts %s", name, params)
	}
	_, list, _ := strings.Cut(err.Error(), before)
	if after != "" {
		list, _, _ = strings.Cut(list, after)
	}
	return slices.Sorted(slices.Values(strings.Fields(strings.ReplaceAll(list, ",", ""))))
}

func TestStandardParamsAreThoseOfMatch3(t *testing.T) {
	tiletest.Equal(t, "mechanics", listed(t, "typo", "{}", "want one of", ", or"), slices.Sorted(maps.Keys(standardParams)))

	// compare checks each object in s. Its JSON goes between opening and closing.
	var compare func(name, opening, closing string, s *schema)
	compare = func(name, opening, closing string, s *schema) {
		if s.Items != nil {
			compare(name, opening+"[", "]"+closing, s.Items)
		}
		if s.Properties == nil {
			return
		}
		params := opening + `{"typo": 1}` + closing
		tiletest.Equal(t, name+" "+params, listed(t, name, params, "the keys are", ""), slices.Sorted(maps.Keys(s.Properties)))
		for key, property := range s.Properties {
			compare(name, opening+`{"`+key+`": `, "}"+closing, property)
		}
	}
	for name, params := range standardParams {
		compare(name, "", "", new(builder).build(params, ""))
	}
}
