package slide_test

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/gametest"
	"github.com/tilekit/tilekit/merge"
	"github.com/tilekit/tilekit/merge/slide"
	"github.com/tilekit/tilekit/rng"
)

var kind = gametest.Puzzle[slide.Rules](gametest.Kind{
	Name:   "slide",
	Sample: `{"seed": "7", "rules": {"rows": 4, "cols": 5, "spawns": [3, 6], "weights": [4, 1], "target": 768}, "time_limit": "600s", "hints": 9}`,
	Keys: func(t *rapid.T) []string {
		return []string{gametest.Pick(t,
			`"rules": {}`, `"rules": {"rows": 2, "cols": 2}`, `"rules": {"rows": 1, "cols": 2}`,
			`"rules": {"rows": 2, "cols": 3, "target": 8}`, `"rules": {"rows": 3, "cols": 1, "spawns": [1, 2], "target": 4}`,
			`"rules": {"layout": ["4 4 .", ". 2 ."], "target": 8, "play_out": true}`, `"rules": {"layout": ["2 4", "4 2"]}`)}
	},
	Listed: func(g gametest.Game, m grid.Move) grid.Move {
		if d, ok := slide.Dir(m); ok && g.Board().Contains(m.From) {
			return slide.Move(d)
		}
		return m
	},
}, func(s slide.State) *merge.Board { return s.Board })

// withBoosters is kind with the keys of save version 4.
var withBoosters = func() gametest.Kind {
	k := kind
	k.Boosters, k.TapBoosters = []string{"hammer", "swap"}, []string{"hammer"}
	k.Keys = func(t *rapid.T) []string {
		return append(kind.Keys(t), gametest.Pick(t, `"boosters": {}`, `"boosters": {"hammer": 2, "swap": `+gametest.DrawLimit(t)+`}`))
	}
	return k
}()

func TestContract(t *testing.T) { gametest.Contract(t, withBoosters) }

func TestGolden(t *testing.T) {
	gametest.Golden(t, kind, "slide-classic", `{"seed": "1"}`, 2)
	gametest.Golden(t, kind, "slide-sample", kind.Sample, 2)
	gametest.Golden(t, kind, "slide-layout", `{"seed": "2", "rules": {"layout": ["64 . . 2", ". 32 . .", ". . 32 ."]}}`, 3)
	gametest.Golden(t, kind, "slide-play-out", `{"seed": "3", "rules": {"rows": 3, "cols": 3, "target": 16, "play_out": true}}`, 3)
	gametest.Golden(t, withBoosters, "slide-boosters", `{"seed": "4", "boosters": {"hammer": 3, "swap": 3},
		"stars": [50, 400], "time_limit": "60s", "time_per_move": "1s"}`, 4)
	gametest.SavesOpen(t, kind)
}

var fuzzLevels = []string{
	kind.Sample,
	`{"rules": {"layout": ["4 4 .", ". 2 ."], "target": 8, "play_out": true}}`,
	`{"rules": {"layout": [[4, 2, 0], "2 8 ."]}, "boosters": {"hammer": 1, "swap": 2}, "stars": [4], "time_limit": "9s", "time_per_move": "1s"}`,
}

func FuzzLevel(f *testing.F) {
	for _, level := range fuzzLevels {
		f.Add(level)
	}
	f.Fuzz(func(t *testing.T, level string) { gametest.TryLevel(t, withBoosters, level) })
}

func FuzzSave(f *testing.F) {
	for _, level := range fuzzLevels {
		g := gametest.Start(f, kind, level)
		withBoosters.PlayAll(g, 6, rng.New(1), nil)
		f.Add(gametest.Save(f, g))
	}
	f.Fuzz(func(t *testing.T, save []byte) { gametest.TrySave(t, kind, save) })
}
