package gametest

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"pgregory.net/rapid"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/internal/test/match3ref"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/link"
	"github.com/tilekit/tilekit/match3"
	"github.com/tilekit/tilekit/merge"
)

const sampleLimits = `"seed": "18446744073709551615", "time_limit": "600s", "move_limit": 40,
	"hints": 9, "undos": 20, "extra_time": "60s", "extra_moves": 10`

// Kinds lists the games that have a board and a selection.
var Kinds = []Kind{Match3, Link, Merge}

// Match3 is package match3.
var Match3 = adapt(Kind{
	Name: "match3",
	Sample: `{` + sampleLimits + `, "shuffles": 5, "hammers": 5,
		"layout": ["_ ? ? ? ? ? _", "? ? ? @ ? ? ?", "? ? # ? ? ? ?", "? ? ? ? _ ? ?", "? 2* ? ? ? ? ?", "c3 ? c2 ? c1 ? c3"],
		"jelly": [". x x x x x .", ". . . . . . .", "x . . . . . x", "x . . . . . x", "x . . . . . x", "x x x x x x x"],
		"rules": {"colors": 4, "weights": [3, 3, 3, 2], "specials": true},
		"goals": {"score": 90000, "tiles": [{"color": 4, "count": 150}], "crates": 3, "jelly": 15}}`,
	Endless: `{}`,
	verbs:   []tilekit.Verb{tilekit.Shuffle, tilekit.Hammer},
	Keys: func(t *rapid.T) []string {
		return []string{
			Pick(t, `"rows": 4, "cols": 4`, `"rows": 3, "cols": 5`, `"layout": ["1 2 3", "2 3 1", "3 1 2"]`,
				`"layout": ["1 1 2 1"]`, `"layout": ["1 2 3 4"]`, `"layout": ["? ? ? ?", "? # @ ?", "c2 ? ? _"]`,
				`"rows": 3, "cols": 3, "jelly": ["x . x", ". x .", "x . ."]`),
			Pick(t, `"rules": {}`, `"rules": {"colors": 9}`, `"rules": {"colors": 4, "specials": true}`),
			Pick(t, `"goals": {}`, `"goals": {"score": 300}`, `"goals": {"tiles": [{"color": 1, "count": 6}]}`),
			`"shuffles": ` + DrawLimit(t), `"auto_shuffles": ` + DrawLimit(t), `"hammers": ` + DrawLimit(t),
		}
	},
}, api[*match3.Game, match3.Config, match3.Tile, match3.Result]{zero[match3.Game], match3.ParseConfig, match3.NewGame, match3.Verify, (*match3.Game).Board, match3ref.Replay})

// Link is package link.
var Link = adapt(Kind{
	Name: "link",
	Sample: `{` + sampleLimits + `, "shuffles": 5, "kinds": 20, "turn_bonus": 2, "time_bonus": 3,
		"layout": [". ? ? ? ? ? ? ? ? .", "? ? ? ? ? ? ? ? ? ?", "? ? ? # ? ? # ? ? ?", "? ? ? ? ? ? ? ? ? ?", "? ? ? ? ? ? ? ? ? ?", "7 ? ? ? ? ? ? ? ? 7"],
		"rules": {"shift": "inward", "groups": [[17, 18], [19, 20]]}}`,
	Endless: `{"rows": 20, "cols": 30, "time_limit": "unlimited"}`,
	verbs:   []tilekit.Verb{tilekit.Shuffle},
	Keys: func(t *rapid.T) []string {
		return []string{
			Pick(t, `"rows": 4, "cols": 6`, `"rows": 2, "cols": 3`, `"layout": ["1 2", "3 3", "2 1"]`, `"layout": ["1 2", "2 1"]`,
				`"layout": ["1 1 2 3"]`, `"layout": ["? # ? ?", "? ? # ?", ". ? ? ."]`,
				`"rows": 4, "cols": 4, "solvable": true`, `"layout": ["1 1 2", "1 1 2"], "solvable": true`),
			Pick(t, `"kinds": 3`, `"kinds": 12, "turn_bonus": 1, "time_bonus": 2`, `"combo_window": "5s", "combo_bonus": 3`),
			fmt.Sprintf(`"rules": {"shift": "%v", "groups": %s}`, link.Shift(rapid.IntRange(0, 12).Draw(t, "shift")), Pick(t, `[]`, `[[1, 3], []]`)),
			`"shuffles": ` + DrawLimit(t), `"auto_shuffles": ` + DrawLimit(t),
		}
	},
}, api[*link.Game, link.Config, link.Tile, link.Result]{
	zero[link.Game], link.ParseConfig, link.NewGame, link.Verify, (*link.Game).Board,
	func(b *link.Board, r link.Result) error { return r.Replay(b) },
})

// LinkWithTicks is package link with the keys of save version 4.
var LinkWithTicks = func() Kind {
	k := Link
	k.Sample = `{` + sampleLimits + `, "rows": 6, "cols": 8, "kinds": 9, "shuffles": 3, "auto_shuffles": 9, "time_per_move": "0.5s",
		"rules": {"shift": "apart-vertical", "split": 2, "groups": [[8, 9]]}, "goals": {"tiles": [{"kind": 2, "count": 12}, {"kind": 8, "count": 5}]},
		"new_pairs": {"every": "9s", "count": 2}, "bombs": ["70s", "55s", "110s"], "boosters": {"pair": 3, "kind": 2}, "stars": [100, 300]}`
	k.Boosters, k.TapBoosters = []string{"pair", "kind"}, []string{"kind"}
	k.Keys = func(t *rapid.T) []string {
		return []string{
			Pick(t, `"rows": 3, "cols": 4`, `"rows": 2, "cols": 2`, `"layout": ["? # ? ?", "? ? # ?", ". ? ? ."]`, `"layout": ["1 1 2", "1 1 2"]`),
			Pick(t, `"kinds": 3`, `"kinds": 12, "time_bonus": 2`, `"kinds": 4, "combo_window": "5s", "combo_bonus": 3`),
			fmt.Sprintf(`"rules": {"shift": "%v", "groups": %s}`, link.Shift(rapid.IntRange(0, 12).Draw(t, "shift")), Pick(t, `[]`, `[[1, 3]]`)),
			Pick(t, `"goals": {}`, `"goals": {"tiles": [{"kind": 1, "count": 5}]}`),
			Pick(t, `"new_pairs": {"every": "5s", "count": 1}`, `"new_pairs": {"every": "7s", "count": 3}`, `"new_pairs": null`),
			Pick(t, `"bombs": []`, `"bombs": ["8s"]`, `"bombs": ["35s", "14s", "14s"]`),
			`"boosters": {"pair": ` + DrawLimit(t) + `, "kind": 1}`, `"shuffles": ` + DrawLimit(t), `"auto_shuffles": ` + DrawLimit(t),
		}
	}
	k.TickTime = func(t tiletest.TB, g Game) time.Duration {
		extra := fields(t, []byte(cmp.Or(Position(t, g)["extra"], "{}")))
		at := Duration(t, cmp.Or(extra["next_pairs"], `"unlimited"`))
		for _, bomb := range g.(adapter[*link.Game, link.Config, link.Tile, link.Result]).game.Bombs() {
			at = min(at, bomb.At)
		}
		return at
	}
	return k
}()

// Merge is package merge.
var Merge = adapt(Kind{
	Name: "merge",
	Sample: `{` + sampleLimits + `, "level": 7, "target": 900, "chain_bonus": 5,
		"layout": ["? ? ? ? ?", "? ? 24 ? ?", "? ? . ? ?", "? ? ? ? ?", "? ? ? ? ?"],
		"rules": {"adjacent": true, "spawns": [3, 6], "weights": [4, 1]}}`,
	Endless: `{"rows": 6, "cols": 6, "target": 9000000000000000}`,
	Keys: func(t *rapid.T) []string {
		return []string{
			Pick(t, `"level": 1`, `"rows": 2, "cols": 2`, `"rows": 1, "cols": 3`, `"layout": ["? . 8", "8 ? ?"]`),
			Pick(t, `"target": 60`, `"chain_bonus": 3`),
			Pick(t, `"rules": {}`, `"rules": {"adjacent": true}`, `"rules": {"spawns": [1, 2, 3]}`),
		}
	},
}, api[*merge.Game, merge.Config, merge.Tile, merge.Result]{zero[merge.Game], merge.ParseConfig, merge.NewGame, merge.Verify, (*merge.Game).Board, func(b *merge.Board, r merge.Result) error {
	if r.Tile != 0 {
		b.Set(r.Move.From, 0)
		b.Set(r.Move.To, r.Tile)
		b.Set(r.Spawn.Pos, r.Spawn.Tile)
	}
	return nil
}})

// Pick draws one of its arguments.
func Pick[V any](t *rapid.T, from ...V) V { return rapid.SampledFrom(from).Draw(t, "choice") }

// DrawLimit draws a limit, as JSON.
func DrawLimit(t *rapid.T) string { return Pick(t, `"unlimited"`, `2`, `"default"`, `1`, `"none"`) }

// drawLevel returns a small level in which limits are soon met.
func (k Kind) drawLevel(t *rapid.T) string {
	return "{" + strings.Join(append(k.Keys(t),
		fmt.Sprintf(`"seed": "%d"`, rapid.Uint64().Draw(t, "seed")),
		Pick(t, `"stars": []`, `"stars": [4, 30, 200]`),
		`"time_limit": `+Pick(t, `"unlimited"`, `"20s"`, `null`, `"8s", "time_per_move": "3s"`), `"extra_time": `+Pick(t, `"15s"`, `"unlimited"`, `"0s"`),
		`"move_limit": `+Pick(t, `"unlimited"`, `5`, `2`), `"extra_moves": `+DrawLimit(t),
		Pick(t, `"title": null`, `"title": "<Ω>", "meta": {"by": [1, null]}, "$schema": "s"`),
		`"hints": `+DrawLimit(t), `"undos": `+DrawLimit(t),
	), ", ") + "}"
}
