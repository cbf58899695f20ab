package merge_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/internal/test/leveltest"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/merge"
)

func TestWarnings(t *testing.T) {
	leveltest.Warnings(t, merge.ParseConfig, merge.NewGame, map[string][]string{
		`"layout": ["2020 / 0420"]`:                 {`one column, with "2020"...separators`, "opens Stuck"},
		`"layout": ["2 4 8 / 16 32 64"]`:            {"opens Stuck"},
		`"layout": [". ."]`:                         {"opens Stuck"},
		`"layout": ["1 1 1 1 / 1 1 1 1 / 0 1 1 0"]`: {`every tile is a 1..."legend"`},
		`"layout": ["2,2,2147483649,2147483648"]`:   {"the number at (0,2) is how Tiled writes a flipped"},
		`"legend": {"A": "2"}`:                      {"legend has no effect"},
		`"extra_time": "1s"`:                        {"extra_time has no effect"},

		`"rows": 2, "cols": 2, "target": 384`:                                                      nil,
		`"rows": 2, "cols": 2, "target": 385`:                                                      {"4 tiles run out of pairs before they score 384"},
		`"rows": 2, "cols": 2, "target": 385, "chain_bonus": 1`:                                    nil,
		`"rows": 2, "cols": 2, "rules": {"spawns": [2, 64], "weights": [1000000, 1]}`:              nil,
		`"rows": 64, "cols": 64, "target": 9007199254740991, "rules": {"spawns": [4294967295, 1]}`: nil,
		`"layout": ["2 2 / 2 2"], "target": 384`:                                                   nil,
		`"move_limit": 20`:                                                                         {"a move_limit of 20 cannot score more than 400"},
		`"move_limit": 20, "target": 400`:                                                          nil,
		`"move_limit": 20, "chain_bonus": 30`:                                                      nil,
	})
	for n := 1; n <= merge.Levels; n++ {
		cfg, err := merge.Level(n)
		tiletest.OK(t, err)
		tiletest.Equal(t, fmt.Sprint("the warnings of level ", n), nil, cfg.Warnings())
	}
	tiletest.Equal(t, "the warnings of a refused level", nil, merge.Config{Rows: -1, MoveLimit: 1}.Warnings())
}

func TestWarningOfTooLittleTime(t *testing.T) {
	leveltest.Warnings(t, merge.ParseConfig, merge.NewGame, map[string][]string{
		`"time_limit": "5s"`:                            {"a time_limit of 5s cannot score more than 400"},
		`"time_limit": "5s", "target": 400`:             nil,
		`"time_limit": "5s", "extra_time": "10s"`:       nil,
		`"time_limit": "5s", "extra_time": "unlimited"`: nil,
		`"time_limit": "90ns"`:                          {"time_limit is only 90ns"},
	})
}

// A score that a game has reached is never said to be out of reach.
func TestNoWarningOfATargetThatWasReached(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		cfg := merge.Config{
			Seed: rapid.Uint64().Draw(t, "seed"), Rows: rapid.IntRange(1, 2).Draw(t, "rows"), Cols: rapid.IntRange(2, 3).Draw(t, "cols"),
			Rules:      merge.Rules{Spawns: rapid.SliceOfN(rapid.SampledFrom([]merge.Tile{1, 2, 3, 4, 16}), 0, 2).Draw(t, "spawns")},
			ChainBonus: rapid.Int64Range(0, 50).Draw(t, "bonus"), MoveLimit: tilekit.Limit(rapid.IntRange(0, 40).Draw(t, "limit")),
			Target: 1 << 40,
		}
		g, err := merge.NewGame(cfg)
		tiletest.OK(t, err)
		for moves := g.AppendMoves(nil); len(moves) > 0; moves = g.AppendMoves(nil) {
			_, err := g.Play(rapid.SampledFrom(moves).Draw(t, "move"))
			tiletest.OK(t, err)
		}
		cfg.Target = max(g.Score(), 1)
		if w := cfg.Warnings(); slices.ContainsFunc(w, func(w string) bool { return strings.HasPrefix(w, "target") }) {
			t.Fatalf("a game scored %d, but the warnings are %q", g.Score(), w)
		}
	})
}

func ExampleConfig_Warnings() {
	level := merge.Config{Target: 5000, MoveLimit: 30}
	for _, warning := range level.Warnings() {
		fmt.Println(warning)
	}
	// Output:
	// target is 5000, but a move_limit of 30 cannot score more than 600: lower the one, or raise the other
}
