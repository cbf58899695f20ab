package match3_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/match3"
)

// Rules that random levels meet too seldom.

const own, hammers = `"mechanics": [{"name": "own"}]`, `"hammers": 9`

func hammered(t *testing.T, g *match3.Game, row, col int) match3.Result {
	t.Helper()
	res, err := g.Hammer(cellAt(row, col))
	tiletest.OK(t, err)
	return res
}

func TestASecondStripeSweepsAgain(t *testing.T) {
	kit := kitOf("own", match3.Mechanic{Hit: func(t *match3.Turn, h match3.Hit) {
		if h.Pos.Col == 2 {
			t.Set(cellAt(0, 1), match3.Cell{Tile: 3})
		}
	}})
	tiletest.Equal(t, "cleared", 3, hammered(t, startDry(t, kit, "1- . 2-", own, hammers), 0, 0).Cleared)
}

func TestTheFirstOfTwoLongestRunsCounts(t *testing.T) {
	g := startDry(t, nil, "1 1 1 1 / 1 1 1 1", hammers, `"flyers": true, "rules": {"specials": true}`)
	tiletest.Equal(t, "moves within squares", 10, len(g.AppendMoves(nil)))
	tiletest.Equal(t, "created", []match3.Spawn{{Pos: cellAt(0, 1), Tile: match3.ColumnStripe(1)}}, hammered(t, g, 1, 0).Steps[0].Created)
	tiletest.Equal(t, "moves within a square", 4, len(startDry(t, nil, "1 1 / 1 1", `"flyers": true`).AppendMoves(nil)))
}

func TestRainbowsSparePiecesAndPeelLocks(t *testing.T) {
	g := startDry(t, nil, "cherry @ @ 1 moss", pieces, `"locks": [". . . 2 ."], "exits": [". . . . ."]`)
	tiletest.Refused(t, errorOf(g.Play(tiletest.Move(0, 1, 0, 0))), match3.ErrNoMatch, `"cherry"`)
	tiletest.Refused(t, errorOf(g.Play(tiletest.Move(0, 0, 0, 1))), match3.ErrNoMatch)
	tiletest.Equal(t, "peeled", pathOf(0, 3), played(t, g, 0, 1, 0, 2).Steps[0].Peeled)
	wantBoard(t, g, "p1 . . 1 p2")
}

func TestHooksStopAfter100Rounds(t *testing.T) {
	hits := 0
	kit := kitOf("own", match3.Mechanic{
		Hit: func(t *match3.Turn, h match3.Hit) {
			hits++
			t.Set(h.Pos, t.Cell(h.Pos))
		},
		Win: func(t *match3.Turn) { t.Strike(cellAt(0, 3)) },
	})
	res := played(t, startDry(t, kit, "1 1 2 1", own, `"goals": {"score": 1}`), 0, 2, 0, 3)
	tiletest.Equal(t, "hits, rounds and tiles", []int{300, 102, 4}, []int{hits, res.Rounds, res.Cleared})
}

func TestCollectionsCountTowardThe100InTheWinToo(t *testing.T) {
	kit := kitOf("own", match3.Mechanic{
		Enter: func(*match3.Turn, grid.Pos, match3.Cell) match3.Cell {
			return match3.Cell{Tile: match3.PieceTile(1, 1)}
		},
		Win: func(t *match3.Turn) { t.Strike(cellAt(0, 0)) },
	})
	g := startLevel(t, kit, "7", own, hammers, pieces, `"shuffles": "none", "goals": {"score": 10}`)
	res := hammered(t, g, 0, 0)
	tiletest.Equal(t, "rounds and collections", []int{2, 99}, []int{res.Rounds, g.Count("cherry")})
}

func TestTheClockWinsWithoutAWinHook(t *testing.T) {
	g := startDry(t, nil, "1 1 2 1 # 3 3 4 3", `"mechanics": [{"name": "finale"}], "move_limit": 5,
		"goals": {"score": 30}, "play_out": true, "time_limit": "10s"`)
	played(t, g, 0, 2, 0, 3)
	g.Advance(time.Minute)
	tiletest.Equal(t, "status and score", "won 30", fmt.Sprint(g.Status(), g.Score()))
	warnings := strings.Join(g.Config().Warnings(), "\n")
	tiletest.Equal(t, warnings, true, strings.Contains(warnings, "finale"))
}

func TestGapsOutlastAnAction(t *testing.T) {
	g := startLevel(t, nil, "1 # / c2 # / # .", hammers, `"shuffles": "none"`)
	hammered(t, g, 1, 0)
	hammered(t, g, 1, 0)
	tiletest.Equal(t, "the cave has", 1, g.At(cellAt(2, 1)))

	g = startLevel(t, nil, "_ _ 1 _ _ c3 / 2 2 1 3 3 # / # # 1 # # # / # # 1 # # #", hammers, `"shuffles": "none", "rules": {"colors": 3, "weights": [1, 0, 0]}`)
	hammered(t, g, 0, 5)
	tiletest.Equal(t, "after a calm end", match3.Empty, g.At(cellAt(1, 2)))
	tiletest.Equal(t, "new tiles in the next action", 2, len(hammered(t, g, 0, 5).Steps[0].Spawned))
}

func TestHitsSayWhatStays(t *testing.T) {
	var stays []bool
	kit := kitOf("own", match3.Mechanic{Hit: func(_ *match3.Turn, h match3.Hit) { stays = append(stays, h.Stays) }})
	hammered(t, startDry(t, kit, "1- 2 c1 c2 moss stone", own, hammers, pieces, `"locks": [". 1 . . . ."]`), 0, 0)
	tiletest.Equal(t, "stays", []bool{false, true, false, true, false, true}, stays)
}

func TestTilesFallWhereAWallWas(t *testing.T) {
	kit := kitOf("own", match3.Mechanic{Use: func(t *match3.Turn, m grid.Move) error {
		t.Set(m.To, match3.Cell{})
		return nil
	}})
	g := startDry(t, kit, "1 / # / .", `"boosters": {"own": 1}`)
	tiletest.OK(t, errorOf(g.Use("own", grid.Tap(cellAt(1, 0)))))
	wantBoard(t, g, ". / . / 1")
}

func TestAPortalLeadsRoundAWall(t *testing.T) {
	g := startDry(t, nil, "1 / # / 2", hammers, `"portals": [`+portal(2, 0, 0, 0)+`]`)
	want := match3.Drop{From: cellAt(2, 0), To: cellAt(0, 0), Path: pathOf(2, 0, 0, 0), Jumps: []int{1}}
	tiletest.Equal(t, "moved", []match3.Drop{want}, hammered(t, g, 0, 0).Steps[0].Moved)
}

// Chance seldom brings the three free 1s together, so most of these shuffles plant
// their move, and must not use the locked tiles for it.
func TestAPlantedMoveLeavesLocksAlone(t *testing.T) {
	const layout = "1 # 1 # 1 2 3 9 4 5 1 6 7 9 8 2 3 1 4 9 5 6 7 8"
	const locks = `"locks": ["1 . 1 . . . . 1 . . . . . 1 . . . . . 1 . . . ."]`
	for seed := range 40 {
		g := startLevel(t, nil, layout, locks, fmt.Sprintf(`"seed": "%d"`, seed))
		for col, written := range parsed(t, layout).Cells() {
			c, locked := g.Cell(cellAt(0, col)), written == 9 || col == 0 || col == 2
			tiletest.Equal(t, "locked where it was", locked, c.Lock > 0 && c.Tile == written)
		}
	}
}

func TestNoRestAfterPlayingOut(t *testing.T) {
	g := startDry(t, nil, "1 1 2 1", `"mechanics": [{"name": "countdown"}], "tags": [". . 1 ."], "move_limit": 1, "goals": {"score": 30}, "play_out": true`)
	played(t, g, 0, 2, 0, 3)
	tiletest.Equal(t, "status and tag", "won 1", fmt.Sprint(g.Status(), g.Cell(cellAt(0, 3)).Tag))
}

func TestABoostersRoundComesBeforeTheFall(t *testing.T) {
	g := startDry(t, nil, "1 1 2 1 / . 3 4 5", `"boosters": {"swap": 1}`)
	res, err := g.Use("swap", tiletest.Move(0, 2, 0, 3))
	tiletest.OK(t, err)
	tiletest.Equal(t, "cleared", 3, res.Cleared)
}

func TestMakeGoesInReadingOrder(t *testing.T) {
	var colors []int
	kit := kitOf("own", match3.Mechanic{Make: func(_ *match3.Turn, m match3.Match, made match3.Cell) match3.Cell {
		colors = append(colors, m.Color)
		return made
	}})
	hammered(t, startDry(t, kit, "1 1 1 2 2 2", own, hammers), 0, 5)
	tiletest.Equal(t, "colours", []int{1, 2}, colors)
}

func TestMoreMovesMaySpoilARedo(t *testing.T) {
	kit := kitOf("own", match3.Mechanic{Rest: func(t *match3.Turn) {
		if t.MovesLeft() > 5 {
			t.Lose()
		}
	}})
	g := startDry(t, kit, "1 1 2 1 # 3 3 4 3 # 5 5 6 5", own, `"move_limit": 3, "extra_moves": 9`)
	played(t, g, 0, 2, 0, 3)
	played(t, g, 0, 7, 0, 8)
	for _, err := range []error{g.Undo(), g.Undo(), g.AddMoves(9)} {
		tiletest.OK(t, err)
	}
	save, err := g.MarshalJSON()
	tiletest.OK(t, err)
	tiletest.OK(t, errorOf(kit.Load(save)))
}

func TestAWinIsFinal(t *testing.T) {
	kit := kitOf("own", match3.Mechanic{Win: func(t *match3.Turn) {
		t.AddScore(-1000)
		t.Lose()
	}})
	g := startDry(t, kit, "1 1 2 1", own, `"goals": {"score": 30}`)
	played(t, g, 0, 2, 0, 3)
	save, err := g.MarshalJSON()
	tiletest.OK(t, err)
	g, err = kit.Load(save)
	tiletest.OK(t, err)
	tiletest.Equal(t, "status", tilekit.Won, g.Status())
	tiletest.Equal(t, "score", 0, g.Score())
}

func TestDropsComeWithMovesAndInTurn(t *testing.T) {
	const drops = `"pieces": [{"name": "a", "falls": true}, {"name": "b", "falls": true}], "shuffles": "none",
		"mechanics": [{"name": "drop", "params": {"piece": "a"}}, {"name": "drop", "params": {"piece": "b"}}]`
	g := startLevel(t, nil, "1 1 2 1", drops)
	played(t, g, 0, 2, 0, 3)
	tiletest.Equal(t, "first tiles", []match3.Tile{match3.PieceTile(1, 1), match3.PieceTile(2, 1)}, g.Board().Cells()[:2])

	g = startLevel(t, nil, "# # # # # 3 / 1 1 2 1 # 4", drops, hammers)
	played(t, g, 1, 2, 1, 3) // in which no tile enters
	tiletest.Equal(t, "after the hammer", match3.KindPlain, hammered(t, g, 1, 5).Steps[0].Spawned[0].Tile.Kind())
}

func TestSpritesDoNotCross(t *testing.T) {
	checkStarts(t, match3.Step{Moved: []match3.Drop{{Path: pathOf(0, 0, 1, 1)}, {Path: pathOf(0, 1, 1, 0)}}})
}
