package match3_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/internal/test/gametest"
	"github.com/tilekit/tilekit/internal/test/match3gen"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/rng"
)

// fullLevel has every key and every standard mechanic.
const fullLevel = `{"seed": "11", "move_limit": 40, "hammers": 5, "boosters": {"swap": 5}, "extra_moves": 5,
	"layout": [
		"_ ? cherry ? ?     ? ?",
		"? ? ?      ? ?     ? ?",
		"? ? #      ? ?     ? ?",
		"? ? ?      ? stone ? ?",
		"? ? ?      _ ?     ? ?",
		"? ? ?      ? ?     ? ?",
		"? ? moss   ? c2    ? ?"],
	"jelly":   [".......", ".......", ".......", "2.....2", ".......", "1.....1", "3.....3"],
	"locks":   [".......", ".......", ".....2.", ".......", ".1.....", ".......", "......."],
	"tags":    [". . . . . . 30", ". . . . . . .", ". . . . . . .", ". . . . . . .", ". . . . . . .", ". . . . . . .", ". 25 . . . . ."],
	"exits":   [".......", ".x.....", ".......", ".......", ".......", "...x...", ".xx..xx"],
	"sources": [".xxxxx.", "x......", ".......", "..x....", ".......", ".......", "......."],
	"portals": [{"from": {"row": 6, "col": 0}, "to": {"row": 0, "col": 6}}],
	` + pieces + `,
	"rules": {"colors": 5, "specials": true}, "flyers": true, "taps": true,
	"mechanics": [
		{"name": "spread", "params": {"piece": "moss"}},
		{"name": "drop", "params": {"piece": "cherry", "every": 2, "total": 6}},
		{"name": "conveyor", "params": {"cells": [{"row": 5, "col": 2}, {"row": 5, "col": 3}, {"row": 5, "col": 4}]}},
		{"name": "gift", "params": {"tiles": ["@", "^", "^", "*"]}},
		{"name": "countdown"}, {"name": "finale"}],
	"goals": {"score": 2000, "jelly": 1, "counts": [{"name": "moss", "count": 2}]},
	"stars": [1000, 2000, 4000]}`

// flyersLevel has the keys that need nothing to travel with a tile.
const flyersLevel = `{"seed": "12", "rows": 6, "cols": 6, "rules": {"colors": 4, "specials": true}, "flyers": true, "taps": true,
	"jelly": ["9....9", "......", "..33..", "..33..", "......", "9....9"], "goals": {"jelly": 20, "tiles": [{"color": 1, "count": 60}]},
	"play_out": true, "move_limit": 30, "hammers": 3}`

// powerLevel has every key that needs version 3 of the save.
const powerLevel = `{"seed": "13", "move_limit": 60, "hammers": 5, "boosters": {"swap": 5}, "power_ups": true, "flyers": true,
	"layout": [
		"? ?    egg  ? ?    ?   ? ?",
		"? ?    ?    ? !*   ?   ? ?",
		"? ?    ?    ? ?    bar ? ?",
		"? ?    ?    ? ?    ?   ? ?",
		"? safe safe ? ?    ?   ? ?",
		"? safe safe ? ?    ?   ? ?",
		"? ?    ?    ? ?    ?   ? ?",
		"_ ?    box  ? mail ?   ? well"],
	"floors": ["........", "........", "........", "...xx...", "...xx...", "........", "........", ".7......"],
	"locks":  ["........", "........", "2.......", "........", "......3.", "........", "........", "........"],
	"jelly":  ["........", "........", "........", "........", "........", "........", "xx......", "........"],
	"pieces": [
		{"name": "safe", "rows": 2, "cols": 2, "layers": 2, "hit_by": ["match", "blast"], "becomes": ["dented"]},
		{"name": "dented", "rows": 2, "cols": 2, "hit_by": ["blast"], "becomes": ["?", "-", "egg"]},
		{"name": "egg", "falls": true, "hit_by": ["match", "blast"], "becomes": ["?", "^", "@", "c1"]},
		{"name": "bar", "falls": true, "layers": 3, "hit_by": ["blast"], "stops_blasts": true},
		{"name": "box", "color": 2, "hit_by": ["match"]},
		{"name": "mail", "endless": true, "hit_by": ["match", "blast"]},
		{"name": "well"}, {"name": "moss", "hit_by": ["match", "blast"]}],
	"rules": {"colors": 5, "specials": true},
	"mechanics": [
		{"name": "spawn", "params": {"cells": [{"row": 0, "col": 3}, {"row": 0, "col": 4}], "first": ["1", "|", "egg"], "table": [
			{"tile": "?", "weight": 10}, {"tile": "bar", "max": 2}, {"tile": "?", "tag": 40, "max": 1}, {"tile": "*", "total": 2}]}},
		{"name": "carpet"}, {"name": "spread", "params": {"piece": "moss", "from": "well"}},
		{"name": "gift", "params": {"tiles": ["@", "^"]}}, {"name": "countdown"}, {"name": "finale"}],
	"goals": {"locks": 5, "clear": ["safe", "box"], "ignore_jelly": true, "counts": [{"name": "carpet", "count": 55}, {"name": "mail", "count": 20}]}}`

// levels is match3 with levels that mix all the keys.
func levels() gametest.Kind {
	k := gametest.Match3
	k.Sample, k.Boosters = fullLevel, []string{"swap"}
	k.Keys = func(t *rapid.T) []string {
		cfg := match3gen.Game(anyDice(t), nil).Config()
		cfg.Seed, cfg.TimeLimit, cfg.MoveLimit, cfg.ExtraMoves, cfg.Hints, cfg.Undos = 0, 0, 0, 0, 0, 0 // the contract draws these
		cfg.TimePerMove, cfg.AutoShuffles, cfg.Stars = 0, 0, nil
		text, err := cfg.MarshalJSON()
		tiletest.OK(t, err)
		return []string{string(text[1 : len(text)-1])}
	}
	return k
}

func TestGoldenLevels(t *testing.T) {
	gametest.Golden(t, levels(), "match3-mechanics", fullLevel, 2)
	gametest.Golden(t, levels(), "match3-flyers", flyersLevel, 2)
	gametest.Golden(t, levels(), "match3-power-ups", powerLevel, 3)
}

func TestGoldenSavesOpen(t *testing.T) { gametest.SavesOpen(t, levels()) }

func TestASaveHasTheLowestVersion(t *testing.T) {
	for keys, version := range map[string]string{
		`"jelly": ["x 1 . ."], "pieces": [], "locks": [], "boosters": {}, "flyers": false`: "1",
		`"jelly": ["x 2 . ."]`: "2", `"legend": {"2": "2^"}`: "2", `"flyers": true`: "2", `"taps": true`: "2", `"play_out": true`: "2",
		`"stars": [1]`: "2", `"locks": [". . . ."]`: "2", `"tags": [". . . ."]`: "2", `"exits": [". . . ."]`: "2", `"sources": [". . . ."]`: "2",
		pieces: "2", `"portals": [` + portal(0, 0, 0, 1) + `]`: "2", `"mechanics": [{"name": "finale"}]`: "2",
		pieces + ", " + mechanicsOf("spread", `"piece": "moss"`): "2", pieces + ", " + mechanicsOf("spread", `"piece": "moss", "from": "stone"`): "3",
		`"power_ups": true`: "3", `"floors": [". . . ."]`: "3", mechanicsOf("spawn", `"first": ["1"]`): "3",
		`"goals": {"ignore_jelly": true}`: "3", `"goals": {"locks": 1}, "locks": ["1 . . ."]`: "3",
		pieces + `, "legend": {"2": "moss"}, "goals": {"clear": ["moss"]}`: "3",
		piecesOf(`{"name": "a", "rows": 1}`):                               "3", piecesOf(`{"name": "a", "cols": 2}`): "3", piecesOf(`{"name": "a", "becomes": ["1"]}`): "3",
		piecesOf(`{"name": "a", "color": 1, "hit_by": ["match"]}`): "3", piecesOf(`{"name": "a", "stops_blasts": true}`): "3",
		piecesOf(`{"name": "a", "endless": true, "hit_by": ["match"]}`): "3",
	} {
		save, err := startLevel(t, nil, "1 1 2 1", keys).MarshalJSON()
		tiletest.OK(t, err)
		tiletest.Equal(t, keys, true, strings.Contains(string(save), `"version":`+version))
	}
}

func TestDamagedPositionsAreRefused(t *testing.T) {
	const board = `"board":["1 1 2 1"]`
	jelly, course := `"jelly": ["x . . ."]`, pieces+`, "locks": ["1 . . ."], "boosters": {"swap": 1}`
	for _, c := range []struct{ keys, old, damaged, says string }{
		{jelly, board, `"board":["1 1 2^ 1"]`, `no "2^"`},
		{jelly, board, `"board":["1 1 p1 1"]`, "0 kinds"},
		{jelly, `"x..."`, `"2..."`, "progress"},
		{jelly, `"x..."`, `"x.."`, "progress"},
		{jelly, `"x..."`, `"?..."`, "progress"},
		{jelly, `"x..."`, `"x...","locks":["1 . . ."]`, "its level has none"},
		{jelly, `"x..."`, `"x...","counts":{"a":1}`, "its level has none"},
		{jelly, `"x..."`, `"x...","crates":1`, "progress"},
		{`"goals": {"tiles": [{"color": 1, "count": 3}]}`, `"tiles":[3]`, `"tiles":[4]`, "progress"},
		{`"goals": {"tiles": [{"color": 1, "count": 3}]}`, `"tiles":[3]`, `"tiles":[3],"jelly":"...."`, "progress"},
		{jelly, `"x..."`, `"x...","floors":["1 . . ."]`, "floors, and its level has none"},
		{`"floors": [". . . 7"]`, board, `"board":["1 1 2 _"]`, "holes differ"},
		{`"floors": [". . . 7"]`, `"extra":{"floors":[". . . 7"]`, `"extra":{"floors":["7"]`, "the floors is 1x1"},
		{course, board, `"board":["1 1 2 _"]`, "holes differ from the layout's at (0,3)"},
		{course, board, `"board":["@ 1 2 1"]`, "the lock at (0,0)"},
		{course, board, `"board":["1 1 2 p4"]`, "3 kinds"},
		{course, `"extra":{`, `"extra":{"tags":["1"],`, "the tags is 1x1"},
		{course, `"extra":{`, `"extra":{"counts":{"":1},`, "cannot hold the count"},
	} {
		save, err := startLevel(t, nil, "1 1 2 1", c.keys).MarshalJSON()
		tiletest.OK(t, err)
		tiletest.Refused(t, errorOf(gametest.Match3.Load([]byte(strings.Replace(string(save), c.old, c.damaged, 1)))), tilekit.ErrSave, c.says)
	}
}

// Whatever is let in can be played, saved and verified.
func FuzzLevel(f *testing.F) {
	f.Add(fullLevel)
	f.Add(flyersLevel)
	f.Add(powerLevel)
	for seed := range uint64(6) {
		text, _ := match3gen.Game(match3gen.Dice{Source: rng.New(seed)}, nil).Config().MarshalJSON()
		f.Add(string(text))
	}
	f.Fuzz(func(t *testing.T, level string) { gametest.TryLevel(t, levels(), level) })
}

func FuzzSave(f *testing.F) {
	power := gametest.Start(f, levels(), powerLevel)
	levels().PlayAll(power, 4, rng.New(1), nil)
	f.Add(gametest.Save(f, power))
	for seed := range uint64(6) {
		text, _ := match3gen.Game(match3gen.Dice{Source: rng.New(seed)}, nil).Config().MarshalJSON()
		g := gametest.Start(f, levels(), string(text))
		levels().PlayAll(g, 4, rng.New(seed), nil)
		f.Add(gametest.Save(f, g))
	}
	f.Fuzz(func(t *testing.T, save []byte) { gametest.TrySave(t, levels(), save) })
}
