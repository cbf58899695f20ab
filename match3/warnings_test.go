package match3_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/leveltest"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/match3"
)

// board returns the layout key for rows, in which "~" is a row of four cells to deal.
func board(rows string) string {
	return `"layout": ["` + strings.ReplaceAll(rows, "~", "? ? ? ?") + `"]`
}

// cornered has a cell at (4,3) that is in no line of three.
func cornered(token string) string { return board("~ / ~ / ~ / ? ? ? _ / ? ? _ " + token) }

const (
	cornerLayer = `[".... / .... / .... / .... / ...x"]`
	specials    = `, "rules": {"specials": true}`
)

func TestWarnings(t *testing.T) {
	leveltest.Warnings(t, match3.ParseConfig, match3.NewGame, map[string][]string{
		``: nil,

		`"rules": {"weights": [1,1,1,1,0]}, "goals": {"tiles": [{"color": 5, "count": 1}]}`:                              {"colour 5, which never comes"},
		`"rules": {"weights": [1,1,1,1,0]}, "goals": {"tiles": [{"color": 4, "count": 99}]}`:                             nil,
		board("5 ? ? ? / ~ / ~") + `, "rules": {"weights": [1,1,1,1,0]}, "goals": {"tiles": [{"color": 5, "count": 1}]}`: nil,

		board("###### / #????# / #????# / #????# / ######"):                 {`no new tile reaches (1,1), (1,2), (1,3), (1,4) and 8 more: `},
		board("c3 c3 c3 c3 / ~ / ~ / ~"):                                    {"no new tile reaches (1,0)...unless the tiles that stand there"},
		board("~ / ~ / ~") + `, "locks": ["1111 / .... / ...."]`:            {"no new tile reaches (1,0)"},
		board("~ / ~ / ~ / ~") + `, "locks": [".... / .... / 1111 / ...."]`: nil,
		board("~ / ~ / c3 c3 c3 c3 / ~"):                                    nil,
		board("# # ? # / ~ / ~ / ~"):                                        {"no new tile reaches (1,0): "},
		board("~ / ~ / # # # # / . _ _ _"):                                  {"no new tile reaches (3,0): "},
		board("~ / _ _ _ _ / ~ / ~"):                                        nil,
		board("# # # # / ~ / ~") + `, "sources": [".... / xxxx / ...."]`:    nil,
		board("~ / ~ / # # # # / ? _ _ _") + `, "portals": [{"from": {"row": 1, "col": 3}, "to": {"row": 3, "col": 0}}]`:                                nil,
		board("~ / ~ / # # # # / ? _ _ _") + `, "mechanics": [{"name": "conveyor", "params": {"cells": [{"row": 1, "col": 3}, {"row": 3, "col": 0}]}}]`: nil,

		cornered("c1") + `, "goals": {"crates": 1}`:                                                                             {"goals.crates cannot be met...(4,3)"},
		cornered("c1") + `, "goals": {"crates": 1}` + specials:                                                                  nil,
		cornered("c1") + `, "goals": {"crates": 1}, "hammers": 1`:                                                               nil,
		cornered("c1") + `, "goals": {"crates": 1}, "flyers": true`:                                                             nil,
		cornered("c1") + `, "goals": {"crates": 1}, "mechanics": [{"name": "gift", "params": {"tiles": ["-"]}}]`:                nil,
		cornered("?") + `, "locks": ` + cornerLayer + `, "jelly": ` + cornerLayer + specials:                                    nil,
		cornered("?") + `, "locks": ` + cornerLayer + `, "jelly": ` + cornerLayer:                                               {"goals.jelly"},
		board("~ / ~ / # # # # / . _ _ _") + `, "jelly": [".... / .... / .... / x..."]` + specials:                              {"no new tile", "goals.jelly"},
		board("~ / ~ / # # # # / c1 _ _ _") + `, "jelly": [".... / .... / .... / x..."]` + specials:                             {"goals.jelly"},
		board("? _ ? ? ? / 1 _ ? ? ? / 2 _ ? ? ?") + `, "locks": ["..... / 1.... / 1...."], "jelly": ["x.... / ..... / ....."]`: nil,
		board("~ / ? # ? ? / ~ / ~") + `, "portals": [{"from": {"row": 2, "col": 1}, "to": {"row": 0, "col": 0}}]`:              {"portals: a move can leave (0,0)"},
		board("~ / ? # ? ? / ~ / ~") + `, "portals": [{"from": {"row": 3, "col": 3}, "to": {"row": 2, "col": 1}}]`:              nil,
		cornered("c1"): nil,
		cornered("?") + `, "jelly": ` + cornerLayer:                                                                     {"goals.jelly cannot be met...(4,3)"},
		cornered("?") + `, "jelly": ` + cornerLayer + specials:                                                          nil,
		cornered("?") + `, "jelly": ["2... / .... / .... / .... / ...x"], "goals": {"jelly": 2}`:                        nil,
		board("~ / ~ / c1 c1 c1 c1 / c2 c2 c2 c2") + `, "goals": {"crates": 8}, "jelly": [".... / .... / .... / xxxx"]`: nil,

		board("0 1 1 0 / 1 1 1 1 / 1 1 1 1"):                {`the runs at (0,1), (0,2), (1,0), (1,1) and 6 more..."legend": {"1": "?"}`},
		board("1 1 1 ? / 2 2 2 ? / ~"):                      {"legend"},
		board("2 2 2 1 / ~ / ~"):                            {"change a tile in each$"},
		board("2 2- 2 ? / ~ / ~"):                           {"the runs at (0,0), (0,1) and (0,2) clear"},
		board("2 2 ? ? / 2 2 ? ? / ~"):                      nil,
		board("2 2 ? ? / 2 2 ? ? / ~") + `, "flyers": true`: {"runs or squares at (0,0)"},
		board("1 2 3 4 / 2 3 4 1 / 3 4 1 2"):                {"opens shuffled"},
		board("1 2 / 2 1"):                                  {"opens Stuck"},
		board(". . . / . . ."):                              {"opens Stuck"},
		board("?,?,?, / ?,?,?, / ?,?,?,"):                   {"a separator ends every row"},

		`"rows": 16, "cols": 16, "rules": {"colors": 3, "specials": true}`: {"cascades run away"},
		`"rules": {"weights": [1, 0, 0, 0, 0]}`:                            {"cascades run away"},
		`"rules": {"colors": 3, "specials": true}`:                         nil,
		`"extra_moves": 1`: {"extra_moves has no effect"},
	})
	tiletest.Equal(t, "the warnings of a refused level", nil, match3.Config{Rows: -1, ExtraMoves: 1}.Warnings())
}

func TestWarningsOfPieces(t *testing.T) {
	const (
		cherry = `, "pieces": [{"name": "it", "falls": true, "exits": true}]`
		fixed  = `, "pieces": [{"name": "it", "exits": true}]`
		stone  = `, "pieces": [{"name": "it", "hit_by": ["blast"]}]`
		moss   = `, "pieces": [{"name": "it", "hit_by": ["match"]}]`
		one    = `, "goals": {"counts": [{"name": "it", "count": 1}]}`
		three  = `, "goals": {"counts": [{"name": "it", "count": 3}]}`
		drop   = `, "mechanics": [{"name": "drop", "params": {"piece": "it", "every": 5}}]`
		spread = `, "mechanics": [{"name": "spread", "params": {"piece": "it"}}]`
	)
	top := board("? it ? ? / ~ / ~ / ~")
	leveltest.Warnings(t, match3.ParseConfig, match3.NewGame, map[string][]string{
		top + cherry + one: nil,
		top + cherry + `, "exits": [".... / .... / .... / ...x"]`:                                                                      nil,
		top + cherry + `, "exits": ["...x / .... / .... / ...."]`:                                                                      nil,
		top + cherry + `, "exits": [".... / .... / .... / ...."]`:                                                                      {"the it at (0,1) has no way to an exit"},
		board("~ / ? it ? ? / ~") + cherry + `, "exits": ["xxxx / .... / ...."]`:                                                       nil,
		board("~ / ~ / ? it ? ? / ~") + cherry + `, "exits": ["xxxx / .... / .... / ...."]`:                                            {"no way to an exit"},
		board("? it ? ? / ~ / # # # # / c1 c1 c1 c1") + cherry + one:                                                                   {"(0,1) has no way to an exit"},
		board("? it ? ? / ~ / c1 c1 c1 c1 / c1 c1 c1 c1") + cherry + one:                                                               nil,
		board("~ / ~ / ? it ? ?") + cherry:                                                                                             {"(2,1) begins on an exit"},
		top + fixed + one:                                                                                                              {`no way to an exit: give it "falls"`},
		top + fixed + one + `, "mechanics": [{"name": "conveyor", "params": {"cells": [{"row": 0, "col": 1}, {"row": 3, "col": 0}]}}]`: nil,

		board("~ / ~ / ? it ? ?") + `, "pieces": [{"name": "it", "layers": 2, "hit_by": ["blast"]}, {"name": "up", "exits": true}]` + one: {"nothing can hit", `"up" has no effect`},
		board("? ? ? _ it / ? ? ? _ # / ? ? ? _ #") + `, "pieces": [{"name": "it", "falls": true, "hit_by": ["blast"]}]` + one:            {"nothing can hit"},
		board("~ / ~ / ~ / it ? ? _ / ? ? _ it") + moss + three + spread:                                                                  nil,
		top + stone + three + spread + specials:                                                                                        nil,
		board("it ? ? ? / ~ / ~ / ? ? ? ?") + fixed + `, "exits": [".... / x... / .... / ...."]`:                                       {"no way"},
		board("# ? ? ? / ~ / ~") + cherry + drop:                                                                                       nil,
		`"move_limit": 10, "hammers": 1, "pieces": [{"name": "it", "falls": true, "hit_by": ["blast"]}]` + three + drop + specials:     {"drop only 2"},
		`"pieces": [{"name": "it", "falls": true}, {"name": "other"}]` + drop:                                                          {`"other" has no effect`},
		board("? ? ? _ ? / ? ? ? _ ? / ? ? ? _ #") + `, "pieces": [{"name": "it", "falls": true, "hit_by": ["match"]}]` + three + drop: nil,
		top + stone + one:                                         {"nothing can hit the it at (0,1)"},
		top + stone + one + specials:                              nil,
		top + stone + one + `, "hammers": 1`:                      nil,
		top + stone + three + spread:                              {"nothing can hit"},
		top + stone:                                               nil,
		top + moss + three + spread:                               nil,
		cornered("it") + moss + one + specials + `, "hammers": 1`: {"nothing can hit the it at (4,3)"},

		`"move_limit": 15` + cherry + three + drop:                                                          nil,
		`"move_limit": 14` + cherry + three + drop:                                                          {"drop only 2...1 too few"},
		`"move_limit": 4` + cherry + drop:                                                                   {`the piece "it" has no effect`},
		`"move_limit": 4, "extra_moves": 1` + cherry + drop:                                                 nil,
		board("? ? ? _ ? / ? ? ? _ ? / ? ? ? _ ?") + cherry + drop + `, "exits": ["..... / ..... / xxx.."]`: {"(0,4) has no way to an exit"},
		`"rows": 8, "pieces": [{"name": "it", "falls": true, "hit_by": ["blast"]}]` + one + drop:            {"nothing can hit"},
		`"rows": 8` + moss + spread:                                                                         {`the piece "it" has no effect`},
		top + `, "pieces": [{"name": "it", "layers": 2}]`:                                                   {`layers of the piece "it" has no effect`},
	})
}

func TestWarningsOfKeys(t *testing.T) {
	const (
		score     = `"goals": {"score": 1000}`
		finale    = `, "mechanics": [{"name": "finale"}]`
		countdown = `, "mechanics": [{"name": "countdown"}]`
		fuse      = `"rows": 3, "cols": 3, "tags": ["5.. / ... / ..."]`
	)
	leveltest.Warnings(t, match3.ParseConfig, match3.NewGame, map[string][]string{
		`"rows": 3, "cols": 3, "exits": ["... / ... / xxx"]`: {"exits has no effect"},
		`"taps": true`:                                             {"taps has no effect"},
		`"taps": true` + specials:                                  nil,
		`"rows": 8` + countdown:                                    {"countdown has no effect"},
		fuse + countdown + `, "move_limit": 4`:                     {"countdown has no effect"},
		fuse + countdown + `, "move_limit": 5`:                     nil,
		`"mechanics": [{"name": "swap"}]`:                          {"swap has no effect"},
		`"mechanics": [{"name": "swap"}], "boosters": {"swap": 1}`: nil,

		`"play_out": true`:                                     {"play_out has no effect"},
		score + `, "play_out": true`:                           {"play_out waits"},
		score + `, "play_out": true, "time_limit": "60s"`:      nil,
		score + finale:                                         {"finale has no effect"},
		`"move_limit": 9` + finale:                             {"finale has no effect"},
		score + `, "move_limit": 9, "play_out": true` + finale: {"finale has no effect"},

		score + `, "move_limit": 9, "time_limit": "60s", "play_out": true` + finale:        {"finale has no effect"},
		board("~ / ~ / c1 ? ? ?") + `, "goals": {"crates": 1}, "move_limit": 9` + finale:   nil,
		board("~ / ~ / ~") + `, "jelly": ["x... / .... / ...."], "move_limit": 9` + finale: nil,

		`"stars": [1, 2]`:                                                                       nil,
		score + `, "stars": [1000]`:                                                             nil,
		score + `, "stars": [500, 1000]`:                                                        {"every win has them all"},
		score + `, "stars": [1000, 1999]`:                                                       nil,
		score + `, "stars": [1000, 2000]`:                                                       {"far below the star at 2000"},
		score + `, "stars": [1000, 2000], "move_limit": 9, "play_out": true`:                    nil,
		score + `, "stars": [1000, 2000], "move_limit": 9` + finale:                             nil,
		`"goals": {"score": 1000, "tiles": [{"color": 1, "count": 50}]}, "stars": [1000, 2000]`: nil,
	})
}

func idleBooster(match3.Config, []byte) (match3.Mechanic, error) {
	return match3.Mechanic{Use: func(*match3.Turn, grid.Move) error { return nil }}, nil
}

// A mechanic of the user's may mend whatever the standard rules cannot.
func TestWarningsTrustOwnMechanics(t *testing.T) {
	kit := match3.Kit{"mine": idleBooster}
	hopeless := board("# # / 1 2 / 2 c1") + `, "taps": true, "goals": {"crates": 1, "counts": [{"name": "keys", "count": 3}]}`
	leveltest.Warnings(t, match3.ParseConfig, kit.NewGame, map[string][]string{
		hopeless + `, "mechanics": [{"name": "mine", "params": 7}]`:              nil,
		hopeless + `, "boosters": {"mine": 1}`:                                   nil,
		board("1 1 1 ? / ~ / ~") + `, "boosters": {"mine": 1}, "extra_moves": 1`: {"the runs", "extra_moves"},
	})
}

func ExampleConfig_Warnings() {
	level := match3.Config{
		Layout: []string{
			"? ? ? ?",
			"? ? ? ?",
			"? ? ? _",
			"? ? _ c1",
		},
		Goals: match3.Goals{Crates: 1},
	}
	for _, warning := range level.Warnings() {
		fmt.Println(warning)
	}
	// Output:
	// goals.crates cannot be met: no match or blast can hit the crates at (3,3): make room for a run there, or lower the goal
}

func BenchmarkWarnings(b *testing.B) {
	open := strings.Repeat("? ", 32) + "\n"
	for _, c := range []struct{ name, keys string }{
		{"classic", ``},
		{"runaway-32x32", `"rows": 32, "cols": 32, "rules": {"colors": 3, "specials": true}`},
		{"crates-32x32", board(strings.ReplaceAll(open+open+strings.Repeat(strings.Repeat("c1 ", 32)+"\n", 30), "\n", " / "))},
		{"stranded-32x32", board(strings.ReplaceAll(open+open+strings.Repeat(strings.Repeat("p1 ", 32)+"\n", 29)+strings.Repeat("# ", 32), "\n", " / ")) +
			`, "pieces": [{"name": "it", "falls": true}]`},
	} {
		cfg := leveltest.Config(b, match3.ParseConfig, c.keys)
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				cfg.Warnings()
			}
		})
	}
}
