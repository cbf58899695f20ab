package match3_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"unicode"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/match3"
)

// Tests of large, hatching and endless pieces, floors, power-ups and the goals on them.

const safe = `{"name": "safe", "rows": 2, "cols": 2, "layers": 2, "hit_by": ["blast"]}`

func piecesOf(list ...string) string { return `"pieces": [` + strings.Join(list, ", ") + `]` }

func mechanicsOf(namesAndParams ...string) string {
	var list []string
	for i := 0; i < len(namesAndParams); i += 2 {
		list = append(list, fmt.Sprintf(`{"name": %q, "params": {%s}}`, namesAndParams[i], namesAndParams[i+1]))
	}
	return `"mechanics": [` + strings.Join(list, ", ") + `]`
}

func TestBadPiecesAreRefused(t *testing.T) {
	const large = `"rows": 2, "cols": 2`
	for keys, says := range map[string]string{
		`"rows": 5`:                       "pieces[0].rows is 5",
		`"cols": -1`:                      "pieces[0].cols is -1",
		`"cols": 5`:                       "pieces[0].cols is 5",
		`"color": 10`:                     "pieces[0].color is 10",
		`"color": 1, "hit_by": ["blast"]`: `pieces[0].color: a piece with a colour needs "match"`,
		`"rows": 2, "falls": true`:        "pieces[0].falls",
		`"cols": 2, "exits": true`:        "pieces[0].exits",
		`"hit_by": [1]`:                   "want a string",

		`"endless": true`: `pieces[0].endless: an endless piece counts its hits, so it needs "hit_by"`,
		`"endless": true, "hit_by": ["match"], "layers": 1`:      `cannot have "layers"`,
		`"endless": true, "hit_by": ["match"], "exits": true`:    `cannot have "exits"`,
		`"endless": true, "hit_by": ["match"], "becomes": ["1"]`: `cannot have "becomes"`,

		`"becomes": ["1", "#"]`:              `pieces[0].becomes[1]: "#"`,
		`"becomes": ["_"]`:                   "no wall or hole",
		`"becomes": [""]`:                    `becomes[0]: ""`,
		`"becomes": ["chick"]`:               `becomes[0]: "chick"`,
		`"becomes": ["!*"]`:                  `"power_ups"`,
		`"becomes": ` + repeated(`"1"`, 65):  "at most 64",
		`"becomes": ["safe"]`:                `"safe" is a large piece`,
		`"rows": 2, "becomes": ["safe"]`:     "another piece of 2x2 cells",
		`"cols": 2, "becomes": ["safe"]`:     "another piece of 2x2 cells",
		large + `, "becomes": ["1", "safe"]`: "the only token",
		large + `, "becomes": ["it"]`:        "another piece",
	} {
		_, err := newLevel(nil, level("? ? ? ?", piecesOf(`{"name": "it", `+keys+`}`, safe)))
		tiletest.Refused(t, err, tilekit.ErrConfig, says)
	}
}

func TestALargePieceIsAWholeRectangle(t *testing.T) {
	for layout, says := range map[string]string{
		"safe safe ? / safe ? ? / ? ? ?":                   "layout: the safe at (0,0) has 2x2 cells, but lacks the one at (1,1)",
		"? ? safe / ? ? safe / ? ? ?":                      "(0,2) has 2x2 cells, which do not fit on the board",
		"safe safe safe ? / safe safe safe ?":              "the safe at (0,2)",
		"safe safe ? / safe p1 ? / ? ? ?":                  "lacks the one at (1,1)",
		"? safe safe / safe safe safe / safe safe ?":       "the safe at (1,0) has 2x2 cells, but lacks the one at (1,1)",
		"safe safe / safe safe / safe safe / ? ? / ? ?   ": "lacks the one at (3,0)",
	} {
		_, err := newLevel(nil, level(layout, piecesOf(safe)))
		tiletest.Refused(t, err, tilekit.ErrConfig, says)
	}
	save, err := json.Marshal(startDry(t, nil, "safe safe p1 p1 1 1 2 1 / safe safe p1 p1 # # # #", piecesOf(safe)))
	tiletest.OK(t, err)
	tiletest.OK(t, new(match3.Game).UnmarshalJSON(save))
	half := strings.Replace(string(save), `"p1x2 p1x2 p1 p1 # # # #"`, `"p1x2 p1x2 p1 . # # # #"`, 1)
	tiletest.Refused(t, new(match3.Game).UnmarshalJSON([]byte(half)), tilekit.ErrSave, "the safe at (0,2)", "(1,3)")
}

func TestBadParamsAndGoalsAreRefused(t *testing.T) {
	const floors = `"floors": ["1 . . . . / . . . . ."], `
	spawn := func(params string) string { return mechanicsOf("spawn", params) }
	for keys, says := range map[string]string{
		mechanicsOf("conveyor", `"cells": [{"row": 0, "col": 0}, {"row": 1, "col": 4}]`): `cells[1]: (1,4) holds the large piece "safe"`,
		mechanicsOf("spread", `"piece": "safe"`):                                         "cannot spread",
		mechanicsOf("spread", `"piece": "post", "from": "well"`):                         `from: "well" is not one`,
		mechanicsOf("carpet", ``):                                                        `needs the layer "floors"`,
		floors + mechanicsOf("carpet", `"floor": 2`):                                     "takes no params",
		floors + mechanicsOf("carpet", ``, "carpet", ``):                                 `mechanics[1]: carpet: a piece or an earlier mechanic has the count "carpet"`,
		`"floors": [". . . . . / . 1 . . ."]`:                                            "floors: the floor at (1,1) is under a hole",
		`"floors": ["..... / ..11."]`:                                                    `whether "11" in line 2 is one cell or two`,
		`"floors": ["256"]`:                                                              "up to 255",

		spawn(``):                                            `it needs "first" or "table"`,
		spawn(`"last": []`):                                  `unknown key "last"`,
		spawn(`"first": ["1", "c1"]`):                        `first[1]: "c1" cannot fall`,
		spawn(`"first": ["."]`):                              `"." cannot fall`,
		spawn(`"table": [{"tile": "safe"}]`):                 `table[0].tile: "safe" cannot fall`,
		spawn(`"table": [{"tile": "x"}]`):                    `table[0].tile: "x"`,
		spawn(`"table": [{"weight": 1}]`):                    `"tile" is missing`,
		spawn(`"table": [{"tile": "1", "weight": 0}]`):       "table[0].weight is 0",
		spawn(`"table": [{"tile": "1", "weight": 1000001}]`): "from 1 to 1000000",
		spawn(`"table": [{"tile": "1", "tag": 256}]`):        "tag is 256",
		spawn(`"table": [{"tile": "1", "max": -1}]`):         "max is -1",
		spawn(`"table": [{"tile": "1", "total": -1}]`):       "total is -1",
		spawn(`"table": ` + repeated(`{"tile": "1"}`, 65)):   "at most 64",

		spawn(`"first": ["1"], "cells": [{"row": 1, "col": 0}]`):                 "cells[0]: (1,0) is no source",
		spawn(`"first": ["1"], "cells": ` + repeated(`{"row": 0, "col": 0}`, 2)): "is there twice",

		`"goals": {"locks": 1}`: "goals.locks is 1",
		`"goals": {"locks": 4}, "locks": ["1 2 . . . / . . . . ."]`:                       "goals.locks is 4, but must be from 0 to 3",
		`"goals": {"ignore_jelly": true, "jelly": 1}, "jelly": ["1 2 . . . / . . . . ."]`: "goals.ignore_jelly",
		`"goals": {"clear": ["safe", "cheery"]}`:                                          `goals.clear[1]: "cheery" is not one of the level's pieces`,
		`"goals": {"clear": ["safe", "safe"]}`:                                            `goals.clear[1]: "safe" is there twice`,
		`"goals": {"clear": ["absent"]}`:                                                  "is not in the layout",
		`"goals": {"clear": ["post"]}`:                                                    "can never be removed",
		`"goals": {"clear": ["mail"]}`:                                                    "can never be removed",
	} {
		_, err := newLevel(nil, level("? ? ? safe safe / post _ mail safe safe", keys,
			piecesOf(safe, `{"name": "post"}`, `{"name": "absent", "hit_by": ["match"]}`, `{"name": "mail", "endless": true, "hit_by": ["match"]}`)))
		tiletest.Refused(t, err, tilekit.ErrConfig, says)
	}
	_, err := newLevel(nil, level("? ? ? ?", `"floors": ["1 . . ."]`, piecesOf(`{"name": "carpet"}`), mechanicsOf("carpet", ``)))
	tiletest.Refused(t, err, tilekit.ErrConfig, `has the count "carpet"`)
}

// Each level can supply exactly most of its goal, or any number if most is -1.
func TestGoalsAreBoundedByTheSupply(t *testing.T) {
	const (
		chicks = `"counts": [{"name": "chick", "count": %d}]`
		chick  = `{"name": "chick", "falls": true, "hit_by": ["match"]}`
		eggs   = "egg egg ? ? ? ? / egg egg ? ? ? #"
	)
	egg := func(keys string) string { return `{"name": "egg", "hit_by": ["match"], ` + keys + `}` }
	plainEggs := piecesOf(egg(`"layers": 1`), chick) + ", "
	for _, c := range []struct {
		goal, keys string
		most       int
	}{
		{chicks, piecesOf(egg(`"becomes": ["chick", "chick", "1"]`), chick), 4},
		{chicks, piecesOf(`{"name": "egg", "becomes": ["chick"]}`, chick), 0},
		{chicks, piecesOf(egg(`"rows": 2, "becomes": ["chick"]`), chick), 4},
		{chicks, piecesOf(egg(`"rows": 2, "becomes": ["hen"]`), chick, `{"name": "hen", "rows": 2, "hit_by": ["blast"], "becomes": ["chick"]}`), 4},
		{chicks, piecesOf(egg(`"becomes": ["chick", "egg"]`), chick), -1},
		{chicks, plainEggs + mechanicsOf("spawn", `"first": ["chick", "1", "chick"], "table": [{"tile": "chick", "total": 3}]`), 5},
		{chicks, plainEggs + mechanicsOf("spawn", `"table": [{"tile": "chick", "max": 1}]`), -1},
		{chicks, plainEggs + mechanicsOf("spread", `"piece": "chick", "from": "egg"`), -1},
		{chicks, plainEggs + mechanicsOf("spread", `"piece": "egg", "from": "chick"`), 0},
		{chicks, piecesOf(egg(`"becomes": ["chick"]`), chick) + ", " + mechanicsOf("spread", `"piece": "egg"`), -1},
		{`"counts": [{"name": "egg", "count": %d}]`, piecesOf(egg(`"rows": 2, "cols": 2`)), 1},
		{`"counts": [{"name": "egg", "count": %d}]`, piecesOf(egg(`"endless": true`)), -1},
		{`"counts": [{"name": "mail", "count": %d}]`, piecesOf(egg(`"layers": 1`), `{"name": "mail", "endless": true, "hit_by": ["match"]}`), 0},
		{`"crates": %d`, piecesOf(egg(`"becomes": ["c1", "c2"]`)), 4},
		{`"tiles": [{"color": 9, "count": %d}]`, piecesOf(egg(`"becomes": ["9*", "?"]`)), 4},
		{`"counts": [{"name": "carpet", "count": %d}]`, plainEggs + `"floors": ["1 2 . . . . / . . . . . ."], ` + mechanicsOf("carpet", ``), 11},
		{`"counts": [{"name": "carpet", "count": %d}]`, plainEggs + `"floors": ["2 . . . . . / . . . . . ."], ` + mechanicsOf("carpet", ``), 0},
	} {
		ask := func(n int) error {
			return errorOf(newLevel(nil, level(eggs, c.keys, `"goals": {`+fmt.Sprintf(c.goal, n)+`}`)))
		}
		if c.most < 0 {
			tiletest.OK(t, ask(1<<31-1))
			continue
		}
		if c.most > 0 {
			tiletest.OK(t, ask(c.most))
		}
		tiletest.Refused(t, ask(c.most+1), tilekit.ErrConfig, "goals.")
	}
}

func TestAGoalToClearMustHaveAnEnd(t *testing.T) {
	for becomes, refused := range map[string]bool{`"egg"`: true, `"hen"`: true, `"hen", "1"`: false, `"chick"`: false} {
		_, err := newLevel(nil, level("? ? ? ? egg hen chick", `"goals": {"clear": ["egg", "hen", "chick"]}`, piecesOf(
			`{"name": "hen", "hit_by": ["match"], "becomes": ["egg"]}`,
			`{"name": "egg", "hit_by": ["match"], "becomes": [`+becomes+`]}`,
			`{"name": "chick", "hit_by": ["match"], "becomes": ["chick"], "exits": true}`)))
		if refused {
			tiletest.Refused(t, err, tilekit.ErrConfig, `goals.clear[0]: "egg" can never be removed, because it always becomes`)
		} else {
			tiletest.OK(t, err)
		}
	}
}

func TestAFlyerAimsAtAPieceToClear(t *testing.T) {
	for seed := range 8 {
		g := startDry(t, nil, "1^ # 1 1 2 1 3 4 # moss", pieces, hammers, fmt.Sprintf(`"seed": "%d", "goals": {"clear": ["moss"]}`, seed))
		hammered(t, g, 0, 0)
		tiletest.Equal(t, "status", tilekit.Won, g.Status())
	}
}

func TestAnEndlessPieceIsSavedByItsName(t *testing.T) {
	g := startLevel(t, nil, "1 1 2 1 p1", piecesOf(`{"name": "mail", "endless": true, "hit_by": ["match"]}`))
	save, err := json.Marshal(g)
	tiletest.OK(t, err)
	tiletest.OK(t, g.UnmarshalJSON(save))
	tiletest.Equal(t, "layout", []string{"1 1 2 1 mail"}, g.Config().Layout)
}

func TestOnlyALevelWithPowerUpsReadsThem(t *testing.T) {
	_, err := newLevel(nil, level("!* 1 2 1"))
	tiletest.Refused(t, err, tilekit.ErrConfig, `"!*"`, `"power_ups"`)
	_, err = newLevel(nil, level("* 1 2 1", `"power_ups": true`, pieces))
	tiletest.Refused(t, err, tilekit.ErrConfig, "!- !| !* !^", "cherry, moss, stone")
	wantBoard(t, startDry(t, nil, "!* 1 2 1", `"power_ups": true`), "!* 1 2 1")
	g := startLevel(t, nil, "1 1 2 1 / 2 3 1 3", `"power_ups": true, "rules": {"specials": true}`)
	played(t, g, 1, 2, 0, 2)
	powerSave, err := json.Marshal(g)
	tiletest.OK(t, err)
	tiletest.OK(t, g.UnmarshalJSON(powerSave))
	tiletest.Equal(t, "loaded", match3.PowerUp(match3.KindColumnStripe), g.Cell(cellAt(0, 2)).Tile)
	wantBoard(t, startLevel(t, nil, "!| !| 2| ! / !| 3| 4| 5", `"legend": {"!": "1"}`), "1 1 2 1 / 1 3 4 5")

	save, err := json.Marshal(startDry(t, nil, "1 1 2 1", `"taps": true`))
	tiletest.OK(t, err)
	edited := strings.Replace(string(save), `"board":["1 1`, `"board":["!- 1`, 1)
	tiletest.Refused(t, new(match3.Game).UnmarshalJSON([]byte(edited)), tilekit.ErrSave, `"!-"`)
}

func TestTheGoalsOfLocksClearAndIgnoreJelly(t *testing.T) {
	g := startDry(t, nil, "1 2 # 3 3 4 3", hammers, `"locks": ["2 1 . . . . ."], "jelly": ["x x . . . . ."], "goals": {"locks": 2, "ignore_jelly": true}`)
	hammered(t, g, 0, 0)
	save, err := json.Marshal(g)
	tiletest.OK(t, err)
	tiletest.OK(t, g.UnmarshalJSON(save))
	tiletest.Equal(t, "goals", match3.Goals{Locks: 1}, g.Goals())
	hammered(t, g, 0, 1)
	tiletest.Equal(t, "status", tilekit.Won, g.Status())
	for _, left := range []string{"3", "-1"} {
		edited := strings.Replace(string(save), `"locks_left":1`, `"locks_left":`+left, 1)
		tiletest.Refused(t, g.UnmarshalJSON([]byte(edited)), tilekit.ErrSave, "progress")
	}

	g = startDry(t, nil, "1 1 2 1 # moss stone 5 cherry # 3 3 4 3", hammers, pieces, `"exits": [". . . . . . . . . . . . . ."]`,
		`"goals": {"clear": ["stone", "moss"]}`, mechanicsOf("spread", `"piece": "moss", "from": "cherry"`))
	hammered(t, g, 0, 5)
	tiletest.Equal(t, "without moss", []string{"stone"}, g.Goals().Clear)
	played(t, g, 0, 2, 0, 3)
	hammered(t, g, 0, 6)
	tiletest.Equal(t, "when moss is back", []string{"stone", "moss"}, g.Goals().Clear)
	hammered(t, g, 0, 6)
	tiletest.Equal(t, "status with moss", tilekit.Playing, g.Status())
	hammered(t, g, 0, 7)
	tiletest.Equal(t, "status", tilekit.Won, g.Status())
}

// The test puts a terminal's escape sequence into each string of a level, in turn.
func TestNoControlCharacterReachesAMessage(t *testing.T) {
	kit := match3.Kit{"\x1b[2J": idleBooster, "own": idleBooster}
	tiletest.Refused(t, errorOf(newLevel(kit, `{"mechanics": [{"name": "lava"}]}`)), tilekit.ErrConfig, "want one of carpet, ", " own, ", "add it to the Kit")
	for _, text := range []string{fullLevel, powerLevel, `{"mechanics": [{"name": "lava"}]}`} {
		parts := strings.Split(text, `"`)
		for i := 1; i < len(parts); i += 2 {
			edited := strings.Join(parts[:i], `"`) + `"\u001b[2J\u009b` + strings.Join(parts[i:], `"`)
			cfg, err := match3.ParseConfig([]byte(edited))
			if err == nil {
				_, err = kit.NewGame(cfg)
			}
			if message := fmt.Sprint(err, cfg.Warnings()); strings.ContainsFunc(message, unicode.IsControl) {
				t.Errorf("with an escape in %q: %q", parts[i], message)
			}
		}
	}
}
