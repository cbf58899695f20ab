package match3_test

import (
	"encoding/json"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/match3"
)

// spawned hammers the cell (0,0) n times, and returns the tiles that enter there. The
// game is saved and loaded after each.
func spawned(t *testing.T, g *match3.Game, n int) (all []match3.Spawn) {
	t.Helper()
	for range n {
		all = append(all, hammered(t, g, 0, 0).Steps[0].Spawned...)
		save, err := json.Marshal(g)
		tiletest.OK(t, err)
		tiletest.OK(t, g.UnmarshalJSON(save))
	}
	return all
}

func tilesOf(spawns []match3.Spawn) string {
	var text []string
	for _, s := range spawns {
		text = append(text, s.Tile.String())
	}
	return strings.Join(text, " ")
}

// onlyThrees makes every usual new tile a 3.
const onlyThrees = `"rules": {"colors": 3, "weights": [0, 0, 1]}, "undos": "none", "hammers": "unlimited"`

func TestSpawnSendsFirstAndThenItsTable(t *testing.T) {
	keys := mechanicsOf("spawn", `"first": ["7", "?", "|", "moss"], "table": [{"tile": "9", "total": 2}]`)
	falling := piecesOf(`{"name": "moss", "falls": true, "hit_by": ["blast"]}`)
	g := startLevel(t, nil, "5 # 1 1 2 1", onlyThrees, falling, keys)
	tiletest.Equal(t, "tiles", "7 3 3| p1 9 9 3", tilesOf(spawned(t, g, 7)))
	g = startLevel(t, nil, "5 # 1 1 2 1", onlyThrees, falling, keys, `"power_ups": true`)
	tiletest.Equal(t, "tiles with power-ups", "7 3 !|", tilesOf(spawned(t, g, 3)))
}

func TestSpawnSparesOtherSourcesAndWhatIsSentAlready(t *testing.T) {
	g := startLevel(t, nil, "1 1 2 1 # 4 4 5 4 / # # # # # # # # #", onlyThrees, pieces, `"exits": ["......... / ........."]`, mechanicsOf(
		"drop", `"piece": "cherry", "total": 1`,
		"spawn", `"cells": [{"row": 0, "col": 1}], "table": [{"tile": "7", "tag": 9}]`,
		"spawn", `"first": ["8", "9", "8"]`))
	played(t, g, 0, 2, 0, 3)
	wantBoard(t, g, "p1 7 8 2 # 4 4 5 4 / # # # # # # # # #")
	tiletest.Equal(t, "tag", 9, g.Cell(cellAt(0, 1)).Tag)
}

func TestEachSpawnAndEntryHasItsOwnCount(t *testing.T) {
	kit := kitOf("own", match3.Mechanic{Start: func(t *match3.Turn) {
		t.Add("spawn 3 first", -1) // which must not be used as an index
		for i := range 200 {
			t.Add(strings.Repeat("x", i), 1)
		}
	}})
	g := startLevel(t, kit, "5 # 1 1 2 1", onlyThrees, mechanicsOf("own", ``, "spawn", `"first": ["*"]`,
		"spawn", `"first": ["|"], "table": [{"tile": "7", "total": 1, "weight": 1000000}, {"tile": "8", "total": 1}]`, "spawn", `"first": ["9"]`))
	var all []match3.Spawn
	for range 5 {
		all = append(all, hammered(t, g, 0, 0).Steps[0].Spawned[0])
	}
	tiletest.Equal(t, "tiles", "3* 3| 7 8 3", tilesOf(all))
}

func TestSpawnSkipsAnEntryAtItsMax(t *testing.T) {
	for entry, want := range map[string]string{
		`"tile": "1", "max": 3`: "3", `"tile": "1", "max": 4`: "1", // the bomb counts as a 1
		`"tile": "?", "max": 1`: "3", `"tile": "2*", "max": 1`: "3", `"tile": "*", "max": 2`: "3*", `"tile": "-", "max": 1`: "3-",
		`"tile": "cherry", "max": 1`: "3", `"tile": "cherry", "max": 2`: "p1",
		`"tile": "7", "tag": 5, "max": 2`: "3", `"tile": "1", "tag": 5, "max": 3`: "1",
		`"tile": "1", "max": 1, "weight": 1000000}, {"tile": "8"`: "8",
	} {
		g := startLevel(t, nil, "5 # 1 1 2 1* cherry moss", onlyThrees, pieces, `"exits": [". . . . . . . ."], "tags": [". . 9 . . . 1 ."]`,
			mechanicsOf("spawn", `"table": [{`+entry+`}]`))
		tiletest.Equal(t, entry, want, tilesOf(spawned(t, g, 1)))
	}
	// The tile that is being replaced does not count.
	g := startLevel(t, nil, "5 # 1 1 2 1", onlyThrees, mechanicsOf("spawn", `"table": [{"tile": "3", "max": 1, "weight": 1000000}, {"tile": "8"}]`))
	tiletest.Equal(t, "the first 3", "3", tilesOf(spawned(t, g, 1)))
}

func TestSpawnFollowsItsWeights(t *testing.T) {
	g := startLevel(t, nil, "5 # 1 1 2 1", onlyThrees, mechanicsOf("spawn", `"table": [{"tile": "7"}, {"tile": "1", "max": 1, "weight": 4}, {"tile": "8", "weight": 3}]`))
	const draws = 2000
	sevens := 0
	for range draws {
		sevens += strings.Count(tilesOf(hammered(t, g, 0, 0).Steps[0].Spawned), "7")
	}
	if share := float64(sevens) / draws; math.Abs(share-0.25) > 0.03 {
		t.Errorf("the share of weight 1 beside weight 3 is %v", share)
	}
}

func TestCarpetSpreads(t *testing.T) {
	floorsOf := func(g *match3.Game) (text string) {
		for _, c := range g.Cells().Cells() {
			text += string('0' + c.Floor)
		}
		return text
	}
	for _, c := range []struct{ what, layout, floors, locks, want string }{
		{"to a match that touches it", "1 1 2 1 5", "0 1 2 0 0", "0 0 0 0 0", "11100"},
		{"not from beside a match", "1 1 2 1 5", "0 2 0 1 0", "0 0 0 0 0", "02010"},
		{"not to a match with a lock", "1 1 2 1 5", "0 1 0 0 0", "1 0 0 0 0", "01000"},
		{"by a blast, but not under a lock or a crate", "1 1- 2 1 5 c1 6", "1 0 0 0 0 0 0", "0 0 0 0 1 0 0", "1111001"},
		{"not by a blast from a bare cell", "1 1- 2 1 5 6", "0 0 0 0 1 0", "0 0 0 0 0 0", "000010"},
		{"by a rainbow", "4 5 4 @ 4", "0 0 0 1 0", "0 0 0 0 0", "10111"},
	} {
		g := startDry(t, nil, c.layout, `"floors": ["`+c.floors+`"], "locks": ["`+c.locks+`"]`, mechanicsOf("carpet", ``))
		played(t, g, 0, 2, 0, 3)
		save, err := json.Marshal(g)
		tiletest.OK(t, err)
		tiletest.OK(t, g.UnmarshalJSON(save))
		tiletest.Equal(t, c.what, c.want, floorsOf(g))
		tiletest.Equal(t, c.what+": count", strings.Count(c.want, "1"), g.Count("carpet"))
	}

	kit := kitOf("own", match3.Mechanic{Hit: func(t *match3.Turn, _ match3.Hit) { t.Strike(cellAt(0, 4)) }})
	g := startDry(t, kit, "1 1 2 1 5", `"floors": ["1 1 1 0 0"]`, mechanicsOf("own", ``, "carpet", ``))
	played(t, g, 0, 2, 0, 3)
	tiletest.Equal(t, "not by a mechanic's strike", "11100", floorsOf(g))
}

func TestGiftAndFinaleMakePowerUps(t *testing.T) {
	g := startDry(t, nil, "1 # 2 # 3", `"power_ups": true`, mechanicsOf("gift", `"tiles": ["*", "!*", "*"]`))
	wantBoard(t, g, "!* # !* # !*")

	g = startDry(t, nil, "1 1 2 1", `"power_ups": true, "goals": {"score": 30}, "move_limit": 2`, mechanicsOf("finale", ``))
	res, err := g.Play(tiletest.Move(0, 2, 0, 3))
	tiletest.OK(t, err)
	tiletest.Equal(t, "stripe", match3.PowerUp(match3.KindRowStripe), res.Steps[1].Changed[0].Cell.Tile)
	tiletest.Equal(t, "status", tilekit.Won, g.Status())
}

func BenchmarkSpawn(b *testing.B) {
	for _, c := range []struct{ name, entry string }{{"without-max", `{"tile": "?"}`}, {"with-max", `{"tile": "?", "max": 2000}`}} {
		spawn := match3.MechanicConfig{Name: "spawn", Params: []byte(`{"table": [` + c.entry + `]}`)}
		g, err := match3.NewGame(match3.Config{Rows: 32, Cols: 32, Rules: match3.Rules{Colors: 3}, Mechanics: slices.Repeat([]match3.MechanicConfig{spawn}, 64)})
		tiletest.OK(b, err)
		b.Run(c.name, func(b *testing.B) {
			moves := g.AppendMoves(nil)
			for b.Loop() {
				for _, move := range moves[len(moves)-8:] { // at the bottom, where a move starts a long cascade
					tiletest.OK(b, errorOf(g.Fork(1).Simulate(move)))
				}
			}
		})
	}
}
