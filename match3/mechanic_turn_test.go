package match3_test

import (
	"math"
	"testing"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/match3"
)

func TestFloorsStayOnTheirCells(t *testing.T) {
	kit := kitOf("own", match3.Mechanic{Settled: func(t *match3.Turn) {
		t.Set(cellAt(0, 0), match3.Cell{Tile: match3.Wall, Floor: 9})
		for col := range 4 {
			t.SetFloor(cellAt(0, col), t.Cell(cellAt(0, col)).Floor+1)
		}
	}})
	g := startDry(t, kit, "1 2 _", own, hammers, `"floors": ["3 255 ."]`)
	want := []match3.FloorChange{{Pos: cellAt(0, 0), Floor: 4}, {Pos: cellAt(0, 1)}}
	tiletest.Equal(t, "changes", want, hammered(t, g, 0, 1).Steps[1].Floors)
	tiletest.Equal(t, "cells", []match3.Cell{{Tile: match3.Wall, Floor: 4}, {}, {Tile: match3.Hole}}, g.Cells().Cells())

	g = startDry(t, kit, "1 2 _", own, hammers)
	tiletest.Equal(t, "changes in a level without floors", nil, hammered(t, g, 0, 1).Steps[1].Floors)
}

func TestAnEventMakesAStepButACountDoesNot(t *testing.T) {
	kit := kitOf("own", match3.Mechanic{
		Rest:    func(t *match3.Turn) { t.Emit("rest", cellAt(0, 1), 7) },
		Settled: func(t *match3.Turn) { t.Add("settled", 1) },
		Use:     func(*match3.Turn, grid.Move) error { return nil },
	})
	g := startDry(t, kit, "1 1 2 1 # 3 3 4 3", own, hammers, `"boosters": {"own": 1}`)
	counted := []match3.CountChange{{Name: "settled", N: 1}}
	want := []match3.Step{{Events: []match3.Event{{Name: "rest", Pos: cellAt(0, 1), N: 7}}, Counts: counted}}
	tiletest.Equal(t, "Steps after the move's round", want, played(t, g, 0, 2, 0, 3).Steps[1:])

	steps := hammered(t, g, 0, 3).Steps
	tiletest.Equal(t, "the hammer's last counts", counted, steps[len(steps)-1].Counts)
	tiletest.Equal(t, "the hammer's Steps", 1, len(steps))

	res, err := g.Use("own", grid.Move{})
	tiletest.OK(t, err)
	tiletest.Equal(t, "the booster's Steps", []match3.Step{{Counts: counted}}, res.Steps)
}

func TestAChangeSaysWhetherItKeepsTheTile(t *testing.T) {
	kit := kitOf("own", match3.Mechanic{Settled: func(t *match3.Turn) {
		for col, c := range []match3.Cell{{Tile: 1, Tag: 3}, {Tile: match3.Crate(3)}, {Tile: match3.PieceTile(3, 1)}, {Tile: match3.PieceTile(3, 1)}, {Tile: 4}} {
			t.Set(cellAt(0, col), c)
		}
	}})
	var keeps []bool
	for _, c := range hammered(t, startDry(t, kit, "1 c1 stone moss 2 5", pieces, own, hammers), 0, 5).Steps[1].Changed {
		keeps = append(keeps, c.KeepsTile)
	}
	tiletest.Equal(t, "keeps", []bool{true, true, true, false, false}, keeps)
}

func TestBlastsIncludeThoseOfASpecialThatAHookReplaces(t *testing.T) {
	cross := []match3.Blast{blastOf(match3.CauseRow, 1, 1, 1, 0, 1, 2), blastOf(match3.CauseColumn, 1, 1, 0, 1, 2, 1)}
	for _, replaced := range pathOf(1, 0, 1, 1) {
		kit := kitOf("own", match3.Mechanic{Hit: func(t *match3.Turn, h match3.Hit) {
			if h.Pos == replaced {
				t.Set(h.Pos, match3.Cell{Tile: 5})
			}
		}})
		g := startDry(t, kit, "1 2 3 / 1- 2| 4 / 3 4 1", own)
		tiletest.Equal(t, "blasts", cross, played(t, g, 1, 0, 1, 1).Steps[0].Blasts(3, 3))
	}
}

func TestAllYieldsWholeCells(t *testing.T) {
	var cells []match3.Cell
	kit := kitOf("own", match3.Mechanic{Start: func(t *match3.Turn) {
		for _, c := range t.All() {
			cells = append(cells, c)
		}
	}})
	g := startDry(t, kit, "1 # / 2 3", own, `"floors": ["1 2 / . 4"], "jelly": ["5 . / . ."], "locks": [". . / 6 ."], "tags": [". . / . 7"]`)
	want := []match3.Cell{{Tile: 1, Jelly: 5, Floor: 1}, {Tile: match3.Wall, Floor: 2}, {Tile: 2, Lock: 6}, {Tile: 3, Tag: 7, Floor: 4}}
	tiletest.Equal(t, "cells", want, cells)
	save, err := g.MarshalJSON()
	tiletest.OK(t, err)
	g, err = kit.Load(save)
	tiletest.OK(t, err)
	tiletest.Equal(t, "loaded cells", want, g.Cells().Cells())
}

func TestMakePassesOnNoJellyOrFloor(t *testing.T) {
	var given []match3.Cell
	kit := kitOf("own", match3.Mechanic{Make: func(_ *match3.Turn, _ match3.Match, made match3.Cell) match3.Cell {
		given = append(given, made)
		return match3.Cell{Tile: 5, Jelly: 1, Floor: 1}
	}})
	hammered(t, startDry(t, kit, "1 1 1 2", hammers, `"mechanics": [{"name": "own"}, {"name": "own"}]`), 0, 3)
	tiletest.Equal(t, "given", []match3.Cell{{}, {Tile: 5}}, given)
}

// After a booster that changes nothing, Settled is not taken for that booster's swap.
func TestTilesFallBeforeTheRoundThatSettledCauses(t *testing.T) {
	kit := kitOf("own", match3.Mechanic{
		Use:     func(*match3.Turn, grid.Move) error { return nil },
		Settled: func(t *match3.Turn) { t.Set(cellAt(0, 2), match3.Cell{Tile: 1}) },
	})
	res, err := startDry(t, kit, "1 1 2 / 3 4 .", own, `"boosters": {"own": 1}`).Use("own", tiletest.Move(0, 0, 0, 1))
	tiletest.OK(t, err)
	tiletest.Equal(t, "rounds", 0, res.Rounds)
}

func TestACountAtItsLimitReportsNoChange(t *testing.T) {
	kit := kitOf("own", match3.Mechanic{Start: func(t *match3.Turn) { t.Add("moss", math.MaxInt32) }})
	tiletest.Equal(t, "counts", nil, hammered(t, startDry(t, kit, "moss 1", pieces, own, hammers), 0, 0).Steps[0].Counts)
}
