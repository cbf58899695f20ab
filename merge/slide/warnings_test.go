package slide_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/mergeref"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/merge"
	"github.com/tilekit/tilekit/merge/slide"
)

func TestWarnings(t *testing.T) {
	for level, says := range map[string][]string{
		`{}`:                      nil,
		`{"rules": {"rows": -1}}`: nil,
		`{"rules": {"target": 2048, "play_out": true}}`:                            nil,
		`{"rules": {"rows": 2, "cols": 2, "target": 32}}`:                          nil,
		`{"rules": {"rows": 64, "cols": 64, "spawns": [1], "target": 4294967295}}`: nil,
		`{"rules": {"layout": ["1024 .", ". 1024"], "target": 2048}}`:              nil,
		`{"rules": {"target": 16}, "move_limit": 2, "extra_moves": 1}`:             nil,
		`{"rules": {"rows": 2, "cols": 2, "target": 2048}, "time_limit": "90ns"}`:  {"this 2x2 board cannot make a tile above 32", "time_limit is only 90ns"},
		`{"rules": {"rows": 2, "cols": 2, "target": 32, "weights": [1, 0]}}`:       {"above 16"},
		`{"rules": {"layout": ["1024 .", ". ."], "target": 2048}}`:                 {"above 1024"},
		`{"rules": {"target": 16}, "move_limit": 2}`:                               {"2 moves cannot make a tile above 12"},
		`{"rules": {"layout": ["8 8 . ."], "target": 32}, "move_limit": 4}`:        {"4 moves cannot make a tile above 28"},
		`{"rules": {"layout": ["2 . 2"], "target": 64}}`:                           {"above 32"},
		`{"rules": {"play_out": true}}`:                                            {"play_out has no effect"},
		`{"rules": {"layout": ["2 4"]}}`:                                           {"opens Stuck"},
		`{"rules": {"layout": [". ."]}}`:                                           {"opens Stuck"},
		`{"extra_moves": 5}`:                                                       {"extra_moves has no effect"},
	} {
		cfg, err := slide.ParseConfig([]byte(level))
		tiletest.OK(t, err)
		if got := slide.Warnings(cfg); !slices.EqualFunc(got, says, strings.Contains) {
			t.Errorf("%s has the warnings %q, want %q", level, got, says)
		}
	}
}

// bestTile returns the largest tile that any play and any spawns of 2 and 4 make from b.
func bestTile(b *merge.Board, seen map[string]bool) merge.Tile {
	best := slices.Max(b.Cells())
	if seen[b.String()] {
		return best
	}
	seen[b.String()] = true
	for d := range grid.Right + 1 {
		slid := b.Clone()
		if mergeref.Slide(slid, d); grid.Equal(b, slid) {
			continue
		}
		for p, tile := range slid.All() {
			for spawn := merge.Tile(2); spawn <= 4 && tile == merge.Empty; spawn *= 2 {
				next := slid.Clone()
				next.Set(p, spawn)
				best = max(best, bestTile(next, seen))
			}
		}
	}
	return best
}

func TestNoWarningOfATargetThatCanBeMade(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := grid.New[merge.Tile](1, rapid.IntRange(2, 4).Draw(t, "cols"))
		for p := range b.All() {
			b.Set(p, rapid.SampledFrom([]merge.Tile{0, 2, 4, 8, 16, 32, 64, 3}).Draw(t, "tile"))
		}
		cfg := slide.Config{Rules: slide.Rules{Layout: []string{b.String()}, Target: bestTile(b, map[string]bool{})}}
		cfg.MoveLimit = rapid.SampledFrom([]tilekit.Limit{tilekit.Unlimited, tilekit.Unlimited - 1}).Draw(t, "move limit")
		warnings := strings.Join(slide.Warnings(cfg), "; ")
		tiletest.Equal(t, warnings, false, strings.Contains(warnings, "target"))
	})
}
