package engine_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/internal/test/gametest"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/link"
	"github.com/tilekit/tilekit/match3"
)

func TestLevelFileForms(t *testing.T) {
	eachKind(t, func(t *testing.T, k gametest.Kind) {
		want := gametest.Start(t, k, `{"seed": "7", "time_limit": "90s", "hints": "none", "layout": ["1 1 2 1", ". 2 1 2"]}`).Config()
		for _, level := range []string{
			"\ufeff{\r\n\"seed\": 7,\r\n\"time_limit\": \"1m30s\", \"hints\": 0, \"layout\": [\"1,1,2,1\", \",2,1,2\"]}\r\n",
			`{"Seed": "7", "TIME_LIMIT": "90s", "hints": "None", "undos": null, "rows": 2, "rules": {}, "layout": ["// a note", "1 1 2 1\n0 2 1 2"]}`,
		} {
			tiletest.Equal(t, "config", want, gametest.Start(t, k, level).Config())
		}
	})
}

func TestBadLevelFiles(t *testing.T) {
	eachKind(t, func(t *testing.T, k gametest.Kind) {
		for level, says := range map[string]string{
			``:                                       "it is empty",
			"{\n\"rows\": 4,\n}":                     "line 3: not JSON",
			"{\n\"rows\": 4\n\"cols\": 4}":           "line 3: not JSON",
			"{\n\"title\": \"a\nb\"}":                "line 2: not JSON",
			"\xff\xfe{\x00}\x00":                     "UTF-16",
			`null`:                                   "want an object",
			"{\n\"rows\": 4,\n\"colums\": 4}":        `line 3: unknown key "colums": the keys are seed, `,
			`{"rules": {"gravity": true}}`:           `rules: unknown key "gravity"`,
			`{"rows": 4, "Rows": 6}`:                 `"Rows" is there twice`,
			`{"rows": "four"}`:                       `rows: "four" is not a whole number`,
			`{"rows": 4.5}`:                          "rows: 4.5 is not",
			`{"rows": 99999999999999999999}`:         "is too large",
			`{"rows": [4]}`:                          "rows: want a single value",
			`{"rows": -4}`:                           "rows is -4",
			`{"cols": 65}`:                           "cols is 65",
			`{"seed": -1}`:                           `seed: "-1"`,
			`{"seed": "18446744073709551616"}`:       "seed: ",
			`{"time_limit": 90}`:                     `time_limit: "90" is not a duration like "90s"`,
			`{"time_limit": "-1s"}`:                  "time_limit is -1s",
			`{"extra_time": "-1s"}`:                  "extra_time is -1s",
			`{"hints": -1}`:                          `hints: "-1" is not a count`,
			`{"hints": 2147483648}`:                  "hints: ",
			`{"move_limit": 0}`:                      "move_limit is none",
			`{"layout": "? ?"}`:                      "layout: want an array",
			`{"layout": [12]}`:                       "layout[0]: want a string",
			`{"layout": ["? ?", "? z"]}`:             `layout: bad board text: line 2, column 2: "z"`,
			`{"layout": ["? ? ? ?"], "rows": 2}`:     "the layout is 1x4",
			`{"layout": ["? ? ? ?"], "cols": 2}`:     "the layout is 1x4",
			`{"layout": ["` + many("? ", 66) + `"]}`: "cells a side",
		} {
			_, err := k.New(level)
			tiletest.Refused(t, err, tilekit.ErrConfig, says)
		}
	})
	for k, levels := range map[*gametest.Kind]map[string]string{
		&gametest.Link: {
			`{"rows": 3, "cols": 3}`: "even", `{"kinds": 255}`: "kinds is 255", `{"time_bonus": -1}`: "time_bonus",
			`{"turn_bonus": 1000001}`: "turn_bonus", `{"rules": {"shift": "sideways"}}`: `rules.shift: `,
			`{"rules": {"groups": [[1, 2], [2]]}}`: "kind 2", `{"hammers": 1}`: `"hammers"`,
		},
		&gametest.Match3: {
			`{"rules": {"colors": 2}}`: "2 colours", `{"rules": {"specials": "yes"}}`: `"yes" is not true or false`,
			`{"jelly": [1]}`: "a row of a board",
		},
		&gametest.Merge: {
			`{"level": 21}`: "level is 21", `{"target": -1}`: "target is -1", `{"chain_bonus": -1}`: "chain_bonus",
			`{"rules": {"spawns": [0]}}`: "spawns", `{"shuffles": 1}`: `"shuffles"`,
		},
	} {
		for level, says := range levels {
			_, err := k.New(level)
			tiletest.Refused(t, err, tilekit.ErrConfig, says)
		}
	}
	_, err := link.NewGame(link.Config{Undos: -2})
	tiletest.Refused(t, err, tilekit.ErrConfig, "undos is -2")
}

func TestOnlyLayoutsAndLayersSpeakOfRows(t *testing.T) {
	for _, level := range []string{
		`{"pieces": [{"name": "a", "hit_by": [1]}]}`, `{"pieces": [{"name": "a", "hit_by": [[]]}]}`,
		`{"mechanics": [{"name": "gift", "params": {"tiles": [1]}}]}`,
	} {
		_, err := gametest.Match3.New(level)
		tiletest.Refused(t, err, tilekit.ErrConfig, "[0]: want a s")
		tiletest.Equal(t, err.Error(), false, strings.Contains(err.Error(), "row"))
	}
}

// Stored levels and saves may have brackets around an item of any list of strings.
func TestStringsInBrackets(t *testing.T) {
	g := gametest.Start(t, gametest.Match3, `{"pieces": [{"name": "a", "hit_by": [["match"]]}],
		"mechanics": [{"name": "gift", "params": {"tiles": [["@"]]}}]}`)
	save, err := g.MarshalJSON()
	tiletest.OK(t, err)
	var loaded match3.Game
	tiletest.OK(t, loaded.UnmarshalJSON(save))
	tiletest.Equal(t, "hit_by", []string{"match"}, loaded.Config().Pieces[0].HitBy)
	tiletest.Equal(t, "has the gift", true, slices.Contains(loaded.Board().Cells(), match3.Rainbow))
}

func many(s string, n int) string { return strings.Repeat(s, n) }

func TestConfigAsJSON(t *testing.T) {
	cfg := link.Config{Seed: 1 << 63, TimeLimit: 150 * time.Second, Hints: 3, Undos: tilekit.None,
		Rules: link.Rules{Shift: link.ShiftDown, Groups: [][]link.Tile{{1, 2}}}}
	const want = `{"seed":"9223372036854775808","rules":{"shift":"down","groups":[["1","2"]]},"time_limit":"150s","hints":3,"undos":"none"}`
	data, err := json.Marshal(struct {
		Value   link.Config
		Pointer *link.Config
	}{cfg, &cfg})
	tiletest.OK(t, err)
	tiletest.Equal(t, "JSON", `{"Value":`+want+`,"Pointer":`+want+`}`, string(data))

	var read link.Config
	tiletest.OK(t, json.Unmarshal([]byte(want), &read))
	tiletest.Refused(t, json.Unmarshal([]byte(`{"rows": 2, "x": 1}`), &read), tilekit.ErrConfig)
	tiletest.Equal(t, "read", cfg, read)
}

func FuzzConfig(f *testing.F) {
	for i, k := range gametest.Kinds {
		f.Add(uint8(i), k.Sample)
		f.Add(uint8(i), `{"rows": 4, "cols": 5, "time_limit": "2s", "extra_time": "unlimited"}`)
	}
	f.Fuzz(func(t *testing.T, kind uint8, level string) {
		gametest.TryLevel(t, gametest.Kinds[int(kind)%len(gametest.Kinds)], level)
	})
}

// FuzzBoard gives board text to each game as a layout, which reads it as the
// game's Parse does.
func FuzzBoard(f *testing.F) {
	for i := range gametest.Kinds {
		for _, text := range []string{"1 2 1\n2 1 2", "1,#,?\r\n?,,1", "1- @ c2\n_ 2* 3|\n? ? ?", "2147483648\t2147483648"} {
			f.Add(uint8(i), text)
		}
	}
	f.Fuzz(func(t *testing.T, kind uint8, text string) {
		quoted, _ := json.Marshal(text)
		gametest.TryLevel(t, gametest.Kinds[int(kind)%len(gametest.Kinds)], `{"layout": [`+string(quoted)+`]}`)
	})
}
