package match3_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/match3gen"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/match3"
)

func repeated(item string, n int) string { return "[" + strings.Repeat(item+",", n-1) + item + "]" }

func TestBadLevelsAreRefused(t *testing.T) {
	with := func(name, params string) string {
		return pieces + `, "mechanics": [{"name": "` + name + `", "params": ` + params + `}]`
	}
	count := func(name string, n int) string {
		return fmt.Sprintf(`"goals": {"counts": [{"name": %q, "count": %d}]}`, name, n)
	}
	for keys, says := range map[string]string{
		`"locks": [". . . . . / 1 . . . ."]`:   `locks: the lock at (1,0) is on "."`,
		`"locks": [". . . . . / . . . 1 ."]`:   `locks: the lock at (1,3) is on "cherry"`,
		`"locks": [". . . . 10 / . . . . ."]`:  `locks: bad board text: line 1, column 5: "10"`,
		`"tags": [". . . . . / . 7 . . ."]`:    `tags: the tag at (1,1) is on "#"`,
		`"tags": ["256"]`:                      "up to 255",
		`"exits": [". . . . . / . x . . ."]`:   "exits: (1,1) is a wall",
		`"exits": ["2"]`:                       `want "x" or "."`,
		`"sources": [". . . . . / . . x . ."]`: "sources: (1,2) is a hole",
		`"sources": ["x"]`:                     "the size of the sources is 1x1, but that of the board is 2x5",

		`"portals": [` + portal(0, 0, 2, 0) + `]`:                            "portals[0]: (2,0) is outside",
		`"portals": [` + portal(1, 1, 0, 0) + `]`:                            "portals[0]: (1,1) is a wall",
		`"portals": [` + portal(0, 1, 0, 1) + `]`:                            "circle",
		`"portals": [` + portal(1, 0, 0, 4) + `,` + portal(1, 4, 0, 0) + `]`: "circle",
		`"portals": [` + portal(0, 0, 0, 1) + `,` + portal(0, 0, 0, 2) + `]`: "portals[1]: another portal leads from (0,0)",
		`"portals": [` + portal(0, 0, 0, 1) + `,` + portal(0, 2, 0, 1) + `]`: "portals[1]: another portal leads to (0,1)",
		`"portals": ` + repeated(portal(0, 0, 0, 1), 65):                     "at most 64",

		`"pieces": []`:                                            `line 2, column 4: "cherry"`,
		`"pieces": [{"name": "Cherry"}]`:                          "pieces[0].name",
		`"pieces": [{"name": "c1"}]`:                              "not be the text of a tile",
		`"pieces": [{"name": "-"}]`:                               "begin with a letter",
		`"pieces": [{"name": "a"}, {"name": "a"}]`:                `pieces[1].name: "a" is there twice`,
		`"pieces": [{"name": "a", "layers": 6}]`:                  "pieces[0].layers is 6",
		`"pieces": [{"name": "a", "hit_by": ["bomb"]}]`:           `pieces[0].hit_by[0] is "bomb"`,
		`"pieces": [{"name": "a", "hit_by": ["match", "match"]}]`: "at most once",
		`"pieces": ` + repeated(`{"name": "a"}`, 13):              "at most 12",

		`"stars": [5, 5]`:               "stars[1] is 5",
		`"stars": [0]`:                  "stars[0] is 0",
		`"stars": ` + repeated("1", 65): "at most 64",
		count("cheery", 1):              `goals.counts[0]: nothing counts "cheery": none of the level's mechanics counts it, and the level's pieces are cherry, moss, stone`,
		count("moss", 1):                `nothing counts "moss": it is not in the layout`,
		count("", 1):                    "the name of a count is 1 to 128 bytes",
		`"goals": {"tiles": ` + repeated(`{"color": 1, "count": 1}`, 2) + `}`: "has a quota already",
		count("cherry", 2): "goals.counts[0].count is 2, but must be from 1 to 1",
		count("cherry", 1) + `, "pieces": [{"name": "cherry", "falls": true}]`:         "nothing counts",
		count("cherry", 1) + `, "exits": [". . . . . / . . . . ."]`:                    "nothing counts",
		count("cherry", 5) + "," + with("drop", `{"piece": "cherry", "total": 3}`):     "from 1 to 4",
		count("cherry", 5) + "," + with("spread", `{"piece": "moss"}`):                 "from 1 to 1",
		count("moss", 1) + "," + with("spread", `{"piece": "moss"}`):                   "nothing counts",
		`"goals": {"counts": ` + repeated(`{"name": "cherry", "count": 1}`, 2) + `}`:   "has a goal already",
		`"goals": {"counts": ` + repeated(`{"name": "cherry", "count": 1}`, 129) + `}`: "at most 128",

		with("lava", `null`):                                                        `mechanics[0]: unknown mechanic "lava"`,
		with("", `null`):                                                            "mechanics[0]: the name",
		with("spread", `{"piece": "mos"}`):                                          `spread: piece: "mos" is not one`,
		with("spread", `{}`):                                                        `"piece" is missing`,
		with("drop", `{"piece": "moss"}`):                                           "does not fall",
		with("drop", `{"piece": "x"}`):                                              `"x" is not one`,
		with("drop", `{"piece": "cherry", "each": 2}`):                              `unknown key "each"`,
		with("drop", `{"piece": "cherry", "every": -1}`):                            "every is -1",
		with("countdown", `{"from": 3}`):                                            "takes no params",
		with("gift", `{"tiles": ["@", "3*"]}`):                                      `tiles[1] is "3*"`,
		with("gift", `{"tiles": [""]}`):                                             `tiles[0] is ""`,
		with("finale", `{"moves": 3}`):                                              "finale: it takes no params",
		with("gift", `[]`):                                                          "want an object",
		with("conveyor", `{"cells": 1}`):                                            "want an array",
		with("conveyor", `{"cells": [{"row": 0, "col": 0}]}`):                       "two or more",
		with("conveyor", `{"cells": [{"row": 0, "col": 0}, {"row": 1, "col": 1}]}`): "conveyor: cells[1]: (1,1) is a wall",
		with("conveyor", `{"cells": `+repeated(`{"row": 0, "col": 0}`, 2)+`}`):      "(0,0) is there twice",
		with("gift", `"`+strings.Repeat("x", 64<<10)+`"`):                           "mechanics[0].params: a level's params may have at most 64 KiB",
		with("gift", `"`+strings.Repeat("x", 2<<20)+`"`):                            "64 KiB",
		`"mechanics": ` + repeated(`{"name": "gift", "params": "`+strings.Repeat("x", 40<<10)+`"}`, 2): "mechanics[1].params",
		`"mechanics": ` + repeated(`{"name": "finale"}`, 65):                                           "at most 64",
		`"boosters": {"lollipop": 1}`:                                                                  `boosters: unknown mechanic "lollipop"`,
		`"boosters": {"finale": 1}`:                                                                    `"finale" is no booster`,
	} {
		if !strings.Contains(keys, `"pieces"`) {
			keys += "," + pieces
		}
		_, err := newLevel(nil, level("? ? ? ? ? / . # _ cherry ?", keys))
		tiletest.Refused(t, err, tilekit.ErrConfig, says)
	}
	_, err := newLevel(nil, level("? ? ? p4", pieces))
	tiletest.Refused(t, err, tilekit.ErrConfig, `"p4"`, "3 kinds")
	_, err = match3.NewGame(match3.Config{Mechanics: []match3.MechanicConfig{match3gen.Mechanic("gift", "{")}})
	tiletest.Refused(t, err, tilekit.ErrConfig, "mechanics[0].params", "not JSON")
}

func TestGoalsThatMechanicsCanSupply(t *testing.T) {
	startLevel(t, nil, "? ? ? ? moss", pieces, `"mechanics": [{"name": "spread", "params": {"piece": "moss"}}, {"name": "drop", "params": {"piece": "cherry"}}]`,
		`"goals": {"counts": [{"name": "moss", "count": 99}, {"name": "cherry", "count": 99}]}`)
	startLevel(t, kitOf("own", match3.Mechanic{}), "? ? ? ?", `"mechanics": [{"name": "own"}]`,
		`"goals": {"crates": 5, "locks": 5, "tiles": [{"color": 9, "count": 9}], "counts": [{"name": "Any name", "count": 99}]}`)
}

func TestAKitMayClearAnyPiece(t *testing.T) {
	startLevel(t, kitOf("own", match3.Mechanic{}), "? ? ? ? post egg", `"mechanics": [{"name": "own"}], "goals": {"clear": ["post", "egg"]}`,
		piecesOf(`{"name": "post"}`, `{"name": "egg", "becomes": ["egg"]}`))
}

func TestLevelKeepsItsOwnConfig(t *testing.T) {
	cfg, err := match3.ParseConfig([]byte(fullLevel))
	tiletest.OK(t, err)
	g, err := match3.NewGame(cfg)
	tiletest.OK(t, err)
	before, _ := json.Marshal(g)
	for _, c := range []match3.Config{cfg, g.Config()} {
		c.Locks[0], c.Tags[0], c.Exits[0], c.Sources[0], c.Portals[0], c.Stars[0] = "", "", "", "", grid.Move{}, 0
		c.Pieces[1].HitBy[0], c.Pieces[0].Name, c.Mechanics[0].Name, c.Mechanics[0].Params[2] = "", "", "", 'x'
		c.Goals.Counts[0].Count, c.Boosters["swap"] = 0, 99
	}
	after, _ := json.Marshal(g)
	tiletest.Equal(t, "save", string(before), string(after))

	g, err = newLevel(nil, powerLevel)
	tiletest.OK(t, err)
	before, _ = json.Marshal(g)
	c := g.Config()
	c.Floors[0], c.Pieces[0].Becomes[0], c.Goals.Clear[0] = "", "", ""
	after, _ = json.Marshal(g)
	tiletest.Equal(t, "save with floors", string(before), string(after))
}

func TestLayoutsNamePieces(t *testing.T) {
	g := startDry(t, nil, "Stone p3x2 p3 p1 1", pieces, `"jelly": ["x 2 0 . 1"]`)
	wantBoard(t, g, "p3x2 p3x2 p3 p1 1")
	tiletest.Equal(t, "layout and jelly", []string{"stone stone p3 cherry 1", "1 2 . . 1"}, slices.Concat(g.Config().Layout, g.Config().Jelly))
	tiletest.Equal(t, "layers to clear", 4, g.Goals().Jelly)
	tiletest.Panics(t, "a cell outside", func() { g.Cell(cellAt(0, 5)) })
}

func TestExitsAndSources(t *testing.T) {
	const layout = "_ ? # ? / ? ? ? ? / ? ? ? ? / # _ c1 ?"
	g := startLevel(t, nil, layout, pieces, `"portals": [`+portal(2, 0, 0, 3)+`]`)
	tiletest.Equal(t, "exits", pathOf(2, 0, 2, 1, 3, 2, 3, 3), g.Exits())
	tiletest.Equal(t, "sources", pathOf(1, 0, 0, 1, 0, 2), g.Sources())
	g = startLevel(t, nil, layout)
	tiletest.Equal(t, "exits and sources", pathOf(1, 0, 0, 1, 0, 2, 0, 3), append(g.Exits(), g.Sources()...))
}

func TestStarsAndPlayingOut(t *testing.T) {
	g := startDry(t, nil, "1 1 2 1 # 3 3 4 3 # 5 5 6 5", `"goals": {"score": 30}, "stars": [30, 60, 61], "play_out": true, "move_limit": 2`)
	story := fmt.Sprint(g.Stars())
	for _, col := range []int{2, 7} {
		played(t, g, 0, col, 0, col+1)
		story += fmt.Sprint(", ", g.Stars(), g.Status())
	}
	tiletest.Equal(t, "stars and status", "0, 1 playing, 2 won", story)
}

func TestAKitMakesEachEntry(t *testing.T) {
	var given []string
	errBad := errors.New("bad params")
	note := func(cfg match3.Config, params []byte) (match3.Mechanic, error) {
		given = append(given, fmt.Sprint(cfg.Cols, cfg.Title, string(params)))
		if string(params) == "0" {
			return match3.Mechanic{}, errBad
		}
		return match3.Mechanic{Use: func(t *match3.Turn, m grid.Move) error {
			t.Set(m.To, match3.Cell{})
			t.Add("uses", 1)
			return errBad
		}}, nil
	}
	kit := match3.Kit{"own": note, "swap": note}
	keys := `"title": "t", "boosters": {"swap": 1}, "mechanics": [{"name": "own", "params": {"a": [1, 2], "b": 3}}]`
	g := startDry(t, kit, "1 1 2 1", keys)
	tiletest.Equal(t, "given", []string{`4{"a":[1,2],"b":3}`, "4{}"}, given)

	before, _ := json.Marshal(g)
	tiletest.Refused(t, errorOf(g.Use("swap", grid.Move{})), errBad)
	tiletest.Refused(t, errorOf(g.Use("swap", tiletest.Move(0, 0, 1, 0))), grid.ErrOutside, "(1,0)")
	save, _ := json.Marshal(g)
	tiletest.Equal(t, "save after refusals", string(before), string(save))

	tiletest.Refused(t, new(match3.Game).UnmarshalJSON(save), tilekit.ErrSave, `unknown mechanic "own"`, "Kit")
	tiletest.Refused(t, errorOf(match3.Kit{}.Load(save)), tilekit.ErrSave, `unknown mechanic "own"`)
	cfg := g.Config()
	cfg.Mechanics[0].Params = []byte(`{"b": 3.0, "a": [1, 2]}`)
	tiletest.OK(t, errorOf(kit.Verify(t.Context(), cfg, save)))
	cfg.Mechanics[0].Params = []byte(`{"b": 4, "a": [1, 2]}`)
	tiletest.Refused(t, errorOf(kit.Verify(t.Context(), cfg, save)), tilekit.ErrSave)
	cfg.Mechanics[0].Params = []byte(`0`)
	tiletest.Refused(t, errorOf(kit.NewGame(cfg)), errBad, "invalid config", "mechanics[0]: own")
}

func TestCountsAreBounded(t *testing.T) {
	kit := kitOf("own", match3.Mechanic{Start: func(t *match3.Turn) {
		for _, name := range []string{"", "\xff", strings.Repeat("x", 129)} {
			t.Add(name, 1)
		}
		t.Add("gone", 1)
		t.Add("gone", -1)
		for i := range 200 {
			t.Add(fmt.Sprint(i), 1<<30)
			t.Add(fmt.Sprint(i), 1<<30)
		}
	}})
	save, err := json.Marshal(startLevel(t, kit, "? ? ? ?", `"mechanics": [{"name": "own"}]`))
	tiletest.OK(t, err)
	g, err := kit.Load(save)
	tiletest.OK(t, err)
	tiletest.Equal(t, "counts", []int{1<<31 - 1, 0, 0}, []int{g.Count("127"), g.Count("128"), g.Count("")})
}

func TestGiftKeepsColoursAndSparesLocks(t *testing.T) {
	gifts := `"mechanics": [{"name": "gift", "params": {"tiles": ["-", "|", "*", "^", "@", "@"]}}]`
	g := startDry(t, nil, "1 1 2 1 2 3 4*", gifts, `"locks": [". . . . . 1 ."], "tags": ["7 . . . . . ."]`)
	wantBoard(t, g, "1* 1| 2^ 1- @ 3 4*")
	tiletest.Equal(t, "tag", 7, g.Cell(cellAt(0, 0)).Tag)
}

// Only a swap of the two free tiles can make a match, with the two locked ones.
func TestADealCountsOnLockedTiles(t *testing.T) {
	for seed := range 10 {
		g := startLevel(t, nil, "9 9 ? ?", fmt.Sprintf(`"seed": "%d", "rules": {"colors": 9}, "locks": ["1 1 . ."]`, seed))
		tiletest.Equal(t, "moves", []grid.Move{tiletest.Move(0, 2, 0, 3)}, g.AppendMoves(nil))
	}
}

func TestSimulateDoesNotAllocate(t *testing.T) {
	for _, text := range []string{fullLevel, powerLevel, `{"rules": {"specials": true}, ` + benchRich + `}`} {
		checkSimulateDoesNotAllocate(t, text)
	}
}

func checkSimulateDoesNotAllocate(t *testing.T, text string) {
	t.Helper()
	g, err := newLevel(nil, text)
	tiletest.OK(t, err)
	var fork match3.Game
	moves, seed := g.AppendMoves(nil), uint64(0)
	try := func() {
		g.ForkInto(&fork, seed)
		_, err = fork.Simulate(moves[int(seed)%len(moves)])
	}
	for range moves {
		seed++
		tiletest.Equal(t, "allocations", 0, tiletest.Allocations(try))
		tiletest.OK(t, err)
	}
}

func TestTheHammerOnAMatch(t *testing.T) {
	g := startDry(t, nil, "1 1 1 # 2 2 2 cherry", pieces, `"hammers": 1, "exits": [". . . . . . . ."]`)
	tiletest.Refused(t, errorOf(g.Hammer(cellAt(0, 7))), match3.ErrNoTile, `"cherry" at (0,7)`)
	res, err := g.Hammer(cellAt(0, 5))
	tiletest.OK(t, err)
	tiletest.Equal(t, "matches", match3.Matches(parsed(t, "1 1 1 # 2 2 2")), res.Steps[0].Matches)
}

func TestFinale(t *testing.T) {
	for limit, want := range map[string]string{`"unlimited"`: ". . . 2 # 3 # 4", "2": ". . . . # . # .", "99": ". . . . # . # ."} {
		g := startDry(t, nil, "1 1 2 1 # 3 # 4", `"mechanics": [{"name": "finale"}], "goals": {"score": 30}, "move_limit": `+limit)
		played(t, g, 0, 2, 0, 3)
		wantBoard(t, g, want)
		tiletest.Equal(t, "status", tilekit.Won, g.Status())
	}
}

// Each drop has its own total, even beside one with the same params, and even when a
// Kit's mechanic has used up all the custom counts.
func TestEachDropHasItsOwnTotal(t *testing.T) {
	const drop = `{"name": "drop", "params": {"piece": "cherry", "total": 3}}`
	kit := kitOf("own", match3.Mechanic{Start: func(t *match3.Turn) {
		for i := range 200 {
			t.Add(fmt.Sprint(i), 1)
		}
	}})
	for mechanics, want := range map[string]int{drop + "," + drop: 6, drop + "," + drop + "," + drop: 9, `{"name": "own"},` + drop: 3} {
		g, err := newLevel(kit, `{`+pieces+`, "mechanics": [`+mechanics+`]}`)
		tiletest.OK(t, err)
		entered := 0
		for move := range 12 {
			res, err := g.Play(g.AppendMoves(nil)[0])
			tiletest.OK(t, err)
			for _, step := range res.Steps {
				for _, s := range step.Spawned {
					if s.Tile.Kind() == match3.KindPiece {
						entered++
					}
				}
			}
			tiletest.Equal(t, "cherries of "+mechanics, min(move+1, want), entered)
			save, _ := json.Marshal(g)
			g, err = kit.Load(save)
			tiletest.OK(t, err)
		}
	}
}

func TestCountsHaveAFixedOrder(t *testing.T) {
	kit := kitOf("own", match3.Mechanic{Start: func(t *match3.Turn) {
		for i, name := range []string{"b", "drop cherry 1 0 move", "stone", "a", "drop cherry 1 0", "cherry", "c"} {
			t.Add(name, i-6)
		}
	}})
	g := startLevel(t, kit, "? ? ? ?", pieces, `"mechanics": [{"name": "own"}, {"name": "drop", "params": {"piece": "cherry"}}]`)
	want := []string{"cherry -1", "stone -4", "drop cherry 1 0 -2", "drop cherry 1 0 move -5", "a -3", "b -6"}
	for stop := 1; stop <= len(want)+1; stop++ {
		var got []string
		for name, n := range g.Counts() {
			if got = append(got, fmt.Sprint(name, " ", n)); len(got) == stop {
				break
			}
		}
		tiletest.Equal(t, "counts", want[:min(stop, len(want))], got)
	}
}
