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
		board("~ / ~ / # # # # / . _ _ _") + `, "jelly": [".... / .... / .... / x..."]` + specials:                              {"no new tile", "goals.jelly...no tile reaches the jelly at (3,0), and jelly goes only with a tile"},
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
		board("1 1 1 ? / 2 2 2 ? / ~"):                      {"change a tile in each$"},
		board("1 1 1 2 / 2 3 2 3 / 3 2 3 2"):                {"change a tile in each$"},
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
		board("1,2,0,3 / 0,1,1,2 / 1,2,1,0"):                               {"each 0, as at (0,2), (1,0) and (2,3), is an empty cell"},
		board("1,2,.,3 / .,1,1,2 / 1,2,1,."):                               nil,
		board("1,2,0,3 / 0,3,1,2 / 1,2,1,?"):                               nil,
		board("0,0,0,0 / 2,3,1,2 / 1,1,2,1"):                               nil,
		board("1,2,0,3 / 0,1,1,2 / 1,2,1,0") + `, "legend": {"0": "4"}`:    nil,
		`"extra_moves": 1`:                                                 {"extra_moves has no effect"},
	})
	tiletest.Equal(t, "the warnings of a refused level", nil, match3.Config{Rows: -1, ExtraMoves: 1}.Warnings())
}

// In this level, about one move in ten passes 100 rounds.
func TestWarningOfRareLongCascades(t *testing.T) {
	for seed := range uint64(20) {
		cfg := match3.Config{Seed: seed, Rows: 10, Cols: 10, Flyers: true, Rules: match3.Rules{Colors: 3, Specials: true}}
		tiletest.Equal(t, fmt.Sprint("a warning with seed ", seed), true, strings.Contains(fmt.Sprint(cfg.Warnings()), "spawn are skipped"))
	}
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

// Each hammer and each special takes at most one layer from an obstacle.
func TestWarningsCountHammersAndSpecials(t *testing.T) {
	const one = `, "goals": {"counts": [{"name": "it", "count": 1}]}`
	gift := func(tiles string) string { return ", " + mechanicsOf("gift", `"tiles": [`+tiles+`]`) }
	stone := board("? it ? ? / ~ / ~ / ~") + `, "pieces": [{"name": "it", "layers": 5, "hit_by": ["blast"]}]`
	thin := board("? it it ? / ~ / ~ / ~") + `, "pieces": [{"name": "it", "hit_by": ["blast"]}]`
	mail := board("? it it ? / ~ / ~ / ~") + `, "pieces": [{"name": "it", "endless": true, "hit_by": ["blast"]}], "goals": {"counts": [{"name": "it", "count": 5}]}`
	leveltest.Warnings(t, match3.ParseConfig, match3.NewGame, map[string][]string{
		stone + one + `, "hammers": 1`:                    {"nothing can hit the it at (0,1) often enough"},
		stone + one + `, "hammers": 4`:                    {"nothing can hit"},
		stone + one + `, "hammers": 5`:                    nil,
		stone + one + `, "hammers": 3` + gift(`"-", "*"`): nil,
		stone + one + `, "hammers": 3` + gift(`"-", "@"`): {"nothing can hit"},
		thin + one + gift(`"@"`):                          {"nothing can hit the it at (0,1) and (0,2): "},
		thin + one + gift(`"^"`):                          nil,

		cornered("?") + `, "goals": {"locks": 1}, "locks": ` + cornerLayer + gift(`"@"`):                      nil,
		board("c1 _ ? ? ? _ c3 / # _ ? ? ? _ # / # _ ? ? ? _ c1") + `, "goals": {"crates": 2}, "hammers": 4`:  nil,
		board("c3 _ ? ? ? _ c1 / # _ ? ? ? _ # / # _ ? ? ? _ c1") + `, "goals": {"crates": 2}, "hammers": 3`:  nil,
		cornered("it") + one + `, "hammers": "unlimited", ` + piecesOf(`{"name": "it", "hit_by": ["match"]}`): {"nothing can hit"},
		thin + `, "goals": {"clear": ["it"]}, "hammers": 1`:                                                   {"goals.clear cannot be met"},
		thin + `, "goals": {"clear": ["it"]}, "hammers": 2`:                                                   nil,
		thin + one + ", " + mechanicsOf("spawn", `"first": ["*"]`):                                            nil,
		mail + gift(`"-", "-"`):                                                               {"often enough"},
		mail + gift(`"-", "-"`) + `, "hammers": 1`:                                            nil,
		mail + specials:                                                                       nil,
		cornered("c3") + `, "goals": {"crates": 1}, "hammers": 2`:                             {"goals.crates"},
		cornered("c2") + `, "goals": {"crates": 1}` + gift(`"-"`):                             {"too few blasts"},
		cornered("c1") + `, "goals": {"crates": 1}` + gift(`"@"`):                             {"goals.crates"},
		cornered("?") + `, "jelly": ` + cornerLayer + gift(`"@"`):                             nil,
		cornered("?") + `, "goals": {"locks": 1}, "locks": ` + cornerLayer:                    {"goals.locks cannot be met...(4,3)"},
		cornered("?") + `, "goals": {"locks": 1}, "locks": ` + cornerLayer + `, "hammers": 1`: nil,
	})
}

func TestWarningsOfWhatComesDuringPlay(t *testing.T) {
	goal := func(n int) string { return fmt.Sprintf(`, "goals": {"counts": [{"name": "it", "count": %d}]}`, n) }
	const it, stone = `{"name": "it", "falls": true, "hit_by": ["match"]}`, `{"name": "it", "hit_by": ["blast"]}`
	egg := func(hitBy, becomes string) string {
		return `{"name": "egg", "hit_by": [` + hitBy + `], "becomes": ["` + becomes + `"]}`
	}
	moss := board("~ / ~ / ~ / ? it ? ?") + ", " + piecesOf(it) + `, "move_limit": 25, ` + mechanicsOf("spread", `"piece": "it"`)
	twoDrops := mechanicsOf("drop", `"piece": "it", "total": 3`, "drop", `"piece": "it", "total": 3`)
	nest := board("~ / ~ / ~ / ? egg ? ?") + ", "
	carpet := func(n int) string {
		return fmt.Sprintf(`, "goals": {"counts": [{"name": "carpet", "count": %d}]}, `, n) + mechanicsOf("carpet", ``)
	}
	const firstCell = `, "floors": ["x... / .... / .... / .... / ...."]`
	apart := board("? ? ? _ ? / ? ? ? _ ? / ? ? ? _ #") + ", " + piecesOf(it) + goal(1) + ", "
	leveltest.Warnings(t, match3.ParseConfig, match3.NewGame, map[string][]string{
		moss + goal(100): {`the moves add only 25 of "it", which is 74 too few`},
		piecesOf(it) + goal(6) + `, "move_limit": 5, ` + twoDrops: {"drop only 5"},
		piecesOf(it) + goal(6) + `, "move_limit": 6, ` + twoDrops: nil,
		moss + goal(26): nil,

		nest + piecesOf(egg(`"match"`, "it"), it) + goal(1):                    nil,
		nest + piecesOf(egg(`"blast"`, "it"), it) + goal(1):                    {"add only 0"},
		nest + piecesOf(egg(`"blast"`, "it"), it) + goal(1) + `, "hammers": 1`: nil,
		nest + piecesOf(egg(`"match"`, "it"), stone) + goal(1):                 {"nothing can hit the it that appears during play"},
		nest + piecesOf(egg(`"match"`, "c1")) + `, "goals": {"crates": 1}`:     nil,
		nest + piecesOf(egg(`"blast"`, "c1")) + `, "goals": {"crates": 1}`:     {"play brings too few crates"},
		nest + piecesOf(egg(``, "1")):                                          {`becomes of the piece "egg" has no effect`},
		nest + piecesOf(egg(`"match"`, "*")) + `, "taps": true`:                nil,

		nest + piecesOf(`{"name": "egg"}`, it) + goal(3) + ", " + mechanicsOf("spread", `"piece": "it", "from": "egg"`):              nil,
		nest + piecesOf(egg(`"match"`, "5")) + `, "rules": {"weights": [1,1,1,1,0]}, "goals": {"tiles": [{"color": 5, "count": 1}]}`: nil,
		apart + mechanicsOf("spawn", `"first": ["it"]`):                                                                              nil,
		apart + mechanicsOf("spawn", `"first": ["it"], "cells": [{"row": 0, "col": 4}]`):                                             {"nothing can hit the it at (0,4)"},

		nest + piecesOf(egg(`"match"`, "it"), `{"name": "it", "falls": true, "exits": true}`) + goal(1):                        nil,
		nest + piecesOf(egg(`"match"`, "p2"), `{"name": "it", "layers": 5, "hit_by": ["blast"]}`) + goal(1) + `, "hammers": 1`: nil,
		board("? ? ? _ ? / ? ? ? _ ? / ? egg ? _ #") + ", " + piecesOf(egg(`"match"`, "it"), it) + goal(1) + ", " +
			mechanicsOf("spawn", `"table": [{"tile": "it"}], "cells": [{"row": 0, "col": 4}]`): nil,
		apart + mechanicsOf("spawn", `"table": [{"tile": "it"}], "cells": [{"row": 0, "col": 4}]`): {"nothing can hit the it at (0,4)"},
		// An egg that only blasts reach leaves a tile, which can then be cleared on its jelly.
		board("~ / ~ / # # # # / egg _ _ _") + ", " + piecesOf(egg(`"blast"`, "?")) + `, "jelly": [".... / .... / .... / x..."]` + specials: nil,
		// No match can form in the second row, so only a swap with a power-up moves the piece.
		board("? ? ? _ / it ? _ _ / _ # _ _") + ", " + piecesOf(`{"name": "it", "falls": true, "exits": true}`) +
			`, "exits": [".... / .x.. / ...."], "power_ups": true` + specials: nil,

		cornered("?") + `, "floors": ["x... / .... / .... / .... / ...x"]` + carpet(18): nil,
		cornered("?") + firstCell + carpet(17):                                          nil,
		cornered("?") + firstCell + carpet(18):                                          {"goals.counts cannot be met...the uncovered cells at (4,3)"},
		board("~ / ~") + `, "floors": [".... / ...2"], ` + mechanicsOf("carpet", ``):    {"carpet has no effect"},

		nest + piecesOf(`{"name": "egg", "color": 6, "hit_by": ["match"]}`):                                                                                       {"colour 6 is not in the game"},
		nest + piecesOf(`{"name": "egg", "color": 5, "hit_by": ["match"]}`):                                                                                       nil,
		nest + piecesOf(`{"name": "egg", "stops_blasts": true}`):                                                                                                  {`stops_blasts of the piece "egg" has no effect`},
		nest + piecesOf(`{"name": "egg"}`) + `, "jelly": [".... / .... / .... / .x.."]`:                                                                           {"the egg at (3,1) never leaves"},
		nest + piecesOf(`{"name": "egg", "color": 6, "hit_by": ["match"]}`) + ", " + mechanicsOf("spawn", `"table": [{"tile": "6"}, {"tile": "?", "weight": 5}]`): nil,
		mechanicsOf("spawn", `"table": [{"tile": "?", "tag": 5}]`):                                                                                                {`"tag" of a new tile has no effect`},
		`"power_ups": true`:               {"power_ups has no effect"},
		`"goals": {"ignore_jelly": true}`: {"ignore_jelly has no effect"},
	})
}

func TestWarningsOfLargePieces(t *testing.T) {
	const goal = `, "goals": {"clear": ["it"], "counts": [{"name": "it", "count": 1}]}, `
	tall := piecesOf(`{"name": "it", "rows": 2, "hit_by": ["match"]}`)
	leveltest.Warnings(t, match3.ParseConfig, match3.NewGame, map[string][]string{
		board("? ? ? _ it / ? ? ? ? it / ? ? ? _ #") + goal + tall:                                                 nil,
		board("? ? ? _ it / ? ? ? _ it / ? ? ? _ #") + goal + tall:                                                 {"goals.clear...the it at (0,4): ", "goals.counts"},
		board("it it it it / ~ / ~ / ~") + ", " + piecesOf(`{"name": "it", "endless": true, "hit_by": ["match"]}`): {"no new tile reaches (1,0)...8 more: "},
	})
}

func TestWarningsOfTagsThatStay(t *testing.T) {
	countdown := ", " + mechanicsOf("countdown", ``)
	tagged := func(keys string) string {
		return board("~ / ~ / ? it ? ?") + `, "tags": [".... / .... / .1.."], ` + piecesOf(`{"name": "it"`+keys+`}`) + countdown
	}
	locked := cornered("?") + `, "locks": ` + cornerLayer + `, "tags": ` + cornerLayer + countdown
	leveltest.Warnings(t, match3.ParseConfig, match3.NewGame, map[string][]string{
		tagged(``):                                         {"countdown: nothing can remove the tag at (2,1), so the level cannot be won after move 1"},
		tagged(``) + `, "move_limit": 1`:                   nil,
		tagged(``) + `, "hammers": "unlimited"`:            {"cannot be won"},
		tagged(`, "hit_by": ["match"]`):                    nil,
		tagged(`, "hit_by": ["match"], "endless": true`):   {"cannot be won"},
		tagged(`, "hit_by": ["blast"]`):                    {"cannot be won"},
		tagged(`, "hit_by": ["blast"]`) + `, "hammers": 1`: nil,
		board("~ / ~ / it it ? ?") + `, "tags": [". . . . / . . . . / 2 7 . ."], ` + piecesOf(`{"name": "it"}`) + countdown: {"(2,0) and (2,1)...after move 2"},
		locked + `, "hammers": 1`: {"the tag at (4,3)"},
		locked + `, "hammers": 2`: nil,
	})
}

func idleBooster(match3.Config, []byte) (match3.Mechanic, error) {
	return match3.Mechanic{Use: func(*match3.Turn, grid.Move) error { return nil }}, nil
}

// A mechanic from a Kit may mend whatever the standard rules cannot. A booster is not
// counted on, because the player may have none left.
func TestWarningsTrustOwnMechanics(t *testing.T) {
	kit := match3.Kit{"mine": idleBooster, "other": idleBooster}
	hopeless := board("# # / 1 2 / 2 c1") + `, "taps": true, "goals": {"crates": 1, "counts": [{"name": "keys", "count": 3}]}`
	leveltest.Warnings(t, match3.ParseConfig, kit.NewGame, map[string][]string{
		hopeless + `, "mechanics": [{"name": "mine", "params": 7}]`:                              nil,
		mechanicsOf("spawn", `"table": [{"tile": "?", "tag": 5}]`) + `, "boosters": {"mine": 1}`: nil,
		hopeless + `, "boosters": {"mine": 1}`:                                                   {"opens Stuck", "no new tile", "goals.crates", "taps has no effect"},
		hopeless + `, "boosters": {"mine": 1}, "mechanics": [{"name": "mine", "params": 7}]`:     {"opens Stuck", "no new tile", "goals.crates", "taps"},
		hopeless + `, "boosters": {"mine": 1}, "mechanics": [{"name": "other"}]`:                 nil,
		board("1 1 1 ? / ~ / ~") + `, "boosters": {"mine": 1}, "extra_moves": 1`:                 {"the runs", "extra_moves"},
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

func TestWarningOfATileThatALaterMechanicReplaces(t *testing.T) {
	const (
		level = `"layout": ["? it ? ?", "? ? ? ?", "? ? ? ?", "? ? ? ?"], "pieces": [{"name": "it", "falls": true, "exits": true}], "mechanics": `
		drop  = `{"name": "drop", "params": {"piece": "it", "total": 3}}`
		left  = `"cells": [{"row": 0, "col": 0}], `
		right = `"cells": [{"row": 0, "col": 3}], `
		table = `"table": [{"tile": "?"}]`
	)
	spawn := func(params string) string { return `{"name": "spawn", "params": {` + params + `}}` }
	both := func(a, b string) string { return level + "[" + a + ", " + b + "]" }
	leveltest.Warnings(t, match3.ParseConfig, match3.NewGame, map[string][]string{
		both(spawn(`"first": ["@"]`), drop):                       {"mechanics[1]: drop can replace...mechanics[0], spawn"},
		both(spawn(`"table": [{"tile": "*", "total": 1}]`), drop): {"drop can replace"},
		both(drop, spawn(`"first": ["@"]`)):                       nil,
		both(drop, drop):                                          nil,
		both(spawn(`"first": ["it"]`), drop):                      nil,
		both(spawn(table), drop):                                  nil,

		both(spawn(left+`"first": ["2"]`), spawn(table)):       {"spawn can replace"},
		both(spawn(left+`"first": ["2"]`), spawn(left+table)):  {"spawn can replace"},
		both(spawn(left+`"first": ["2"]`), spawn(right+table)): nil,
		both(spawn(`"first": ["@"]`), spawn(table)):            nil,
	})
}
