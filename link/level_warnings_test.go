package link_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/tilekit/tilekit/internal/test/leveltest"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/link"
)

const maze = `"layout": ["? # ? # ? ? # ? # ? / # ? ? ? # # ? ? ? # / # ? ? # ? ? # ? ? # / ` +
	`# ? ? # ? ? # ? ? # / # ? ? ? # # ? ? ? # / ? # ? # ? ? # ? # ?"]`

func TestWarnings(t *testing.T) {
	leveltest.Warnings(t, link.ParseConfig, link.NewGame, map[string][]string{
		``:                 nil,
		`"move_limit": 48`: nil,
		`"move_limit": 47`: {"move_limit is 47, but a win takes 48 pairs"},
		`"move_limit": 30`: {"move_limit is 30"},

		`"layout": ["1 2 2"]`:                              {"kind 1 has no partner...(0,0)"},
		`"layout": ["1 2 2 3 3 3"]`:                        {"each of kinds 1 and 3 has no partner...(0,0), (0,3), (0,4) and (0,5)"},
		`"layout": ["1 ? 2 2"]`:                            nil,
		`"layout": ["1 2"], "rules": {"groups": [[1, 2]]}`: nil,

		`"goals": {"tiles": [{"kind": 3, "count": 8}]}, "move_limit": 4`:                                                       nil,
		`"goals": {"tiles": [{"kind": 3, "count": 8}]}, "move_limit": 3`:                                                       {"a win takes 4 pairs"},
		`"goals": {"tiles": [{"kind": 3, "count": 9}]}`:                                                                        {"kind 3 has a count of 9...at most 8"},
		`"goals": {"tiles": [{"kind": 3, "count": 26}, {"kind": 13, "count": 1}]}, "new_pairs": {"every": "9s", "count": 1}`:   {"kind 13...at most 0"},
		`"goals": {"tiles": [{"kind": 3, "count": 27}]}, "new_pairs": {"every": "9s", "count": 1}`:                             {"count of 27...at most 26"},
		`"goals": {"tiles": [{"kind": 3, "count": 999}]}, "new_pairs": {"every": "9s", "count": 1}, "time_limit": "unlimited"`: nil,
		`"new_pairs": {"every": "3s", "count": 4}`:                                                                             nil,
		`"new_pairs": {"every": "3s", "count": 5}`:                                                                             {"a pair every 0.60s"},
		`"new_pairs": {"every": "90s", "count": 1}`:                                                                            {"new_pairs has no effect"},
		`"bombs": ["89s", "90s", "100s"]`:                                                                                      {"a bomb at 1m30s and 1m40s has no effect"},
		`"bombs": ["100s"], "time_per_move": "1s"`:                                                                             nil,
		`"time_limit": "10s", "time_per_move": "2s"`:                                                                           nil,
		`"time_per_move": "2ns"`:                                                                                               {`time_per_move is only 2ns...level file...in Go`},
		`"stars": [100, 480]`:                                                                                                  {"every win has them all"},
		`"stars": [480, 481]`:                                                                                                  {"no game scores more than 480"},
		`"stars": [480, 570], "time_bonus": 1`:                                                                                 nil,

		maze:                        {`some deals cannot be cleared...seed 2)..."solvable"`},
		maze + `, "solvable": true`: nil,
		`"combo_window": "3ns", "extra_time": "30ns"`: {"extra_time is only 30ns", "combo_window is only 3ns"},
		`"layout": ["xx / xx"], "legend": {"x": "1"}`: {`if "x" marks the cells to deal, let the legend`},
		`"time_bonus": 1`:                                     nil,
		`"layout": ["A A"], "legend": {"A": "2"}`:             nil,
		`"combo_bonus": 5`:                                    {"combo_bonus has no effect"},
		`"combo_bonus": 5, "combo_window": "2s"`:              nil,
		`"layout": ["? # ? ? / ? ? # ?"]`:                     nil,
		`"layout": ["# # # # / # ? # ? / # # # ? / . . . ?"]`: {"(128 of 128 tried, such as that of seed 0)"},
		`"layout": ["1 2 . 3 / 2 1 . 3"]`:                     {"cannot be cleared as it is written"},

		`"layout": ["1 2 / 2 1"]`:                     {"opens shuffled"},
		`"layout": ["1 2 / 2 1"], "shuffles": "none"`: {"opens Stuck"},
		`"layout": [". # ."]`:                         {"opens Won"},

		`"layout": ["123 / 231"]`:     {`one column, with "123"...separators`, "opens Stuck", "no partner"},
		`"layout": ["0 1 1 / 1 1 #"]`: {`every tile is a 1..."legend": {"1": "?"}`},
		`"layout": ["1 1"]`:           nil,
		`"layout": ["1 1 1 1 ? ?"]`:   nil,
		`"layout": ["?,?, / ?,?,"]`:   {"a separator ends every row"},

		`"legend": {"A": "1"}`: {"legend has no effect"},
		`"time_limit": "90ms"`: {"time_limit is only 90ms"},
		`"rows": 1, "cols": 2, "time_limit": "1s", "extra_time": "1s"`: nil,
		`"time_limit": "unlimited", "extra_time": "30s"`:               {"extra_time has no effect"},
		`"time_limit": "unlimited", "time_bonus": 1`:                   {"time_bonus has no effect"},
		`"extra_moves": 5`:                        {"extra_moves has no effect"},
		`"extra_moves": 5, "move_limit": 50`:      nil,
		`"rules": {"groups": [[1, 2], [12, 13]]}`: {"[12 13] has no effect"},
	})
	tiletest.Equal(t, "the warnings of a refused level", nil, link.Config{Rows: 3, Cols: 3, MoveLimit: 1}.Warnings())
}

func TestWarningOfTooLittleTime(t *testing.T) {
	const large = `"rows": 20, "cols": 30`
	leveltest.Warnings(t, link.ParseConfig, link.NewGame, map[string][]string{
		large:                                 {"time_limit is 90s, but a win takes 300 pairs...0.30s for each...562s"},
		large + `, "time_limit": "224s"`:      {"time_limit is 224s"},
		large + `, "time_limit": "225s"`:      nil,
		large + `, "time_limit": "unlimited"`: nil,
		large + `, "extra_time": "134s"`:      {"300 pairs"},
		large + `, "extra_time": "135s"`:      nil,
		large + `, "extra_time": "unlimited"`: nil,

		`"time_limit": "1.5s"`: {"time_limit is 1.5s, but a win takes 48 pairs"},
		`"time_limit": "36s"`:  nil,
		// Written tiles count, and walls and empty cells do not.
		`"layout": ["1 1 ? ? ? ? # # . ."], "time_limit": "2s"`: {"3 pairs"},
		`"layout": ["1 1 ? ? . . # # . ."], "time_limit": "2s"`: nil,
	})
}

// Seeds below 128 are all tried, and each once, whichever is the level's own.
func TestWarningsTryEachSeedOnce(t *testing.T) {
	cfg := leveltest.Config(t, link.ParseConfig, maze)
	want := cfg.Warnings()
	cfg.Seed = 2
	tiletest.Equal(t, "warnings", want, cfg.Warnings())
}

func ExampleConfig_Warnings() {
	level := link.Config{Layout: []string{"1 2 2 3 3"}, MoveLimit: 1}
	for _, warning := range level.Warnings() {
		fmt.Println(warning)
	}
	// Output:
	// a tile of kind 1 has no partner, so the board cannot be cleared: add one, or take one from (0,0)
	// move_limit is 1, but a win takes 2 pairs: raise it to that
}

func BenchmarkWarnings(b *testing.B) {
	walled := func(rows, cols int) link.Config {
		layout := strings.Repeat(strings.Repeat("? ? ? # ", cols/4)+"\n"+strings.Repeat("? # ? ? ", cols/4)+"\n", rows/2)
		return link.Config{Layout: []string{layout}, Kinds: min(rows*cols/6, link.MaxKinds)}
	}
	for _, c := range []struct {
		name string
		link.Config
	}{{"classic", link.Config{}}, {"maze", leveltest.Config(b, link.ParseConfig, maze)}, {"walled-8x16", walled(8, 16)}, {"walled-16x16", walled(16, 16)}, {"walled-20x32", walled(20, 32)}, {"walled-64x64", walled(64, 64)}} {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				c.Warnings()
			}
		})
	}
}
