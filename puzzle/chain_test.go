package puzzle_test

import (
	"bytes"
	"slices"
	"testing"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/gametest"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/puzzle"
	"github.com/tilekit/tilekit/rng"
)

func row(cols ...int) (cells []grid.Pos) {
	for _, col := range cols {
		cells = append(cells, grid.Pos{Col: col})
	}
	return cells
}

func TestChainIsOneMove(t *testing.T) {
	g := startRain(t, puzzle.Config[rain]{Rules: rain{Cols: 3, Every: time.Second}, MoveLimit: 1})
	g.Advance(time.Minute) // all is wet
	tiletest.Equal(t, "the chain of a move", row(9, 1, 2), g.AppendChain(row(9), grid.Tap(grid.Pos{Col: 1})))
	tiletest.Equal(t, "the chain of an invalid move", nil, g.AppendChain(nil, grid.Tap(grid.Pos{Col: -1})))
	tiletest.Equal(t, "CanExtend", []bool{true, true, false, false}, []bool{
		g.CanExtend(nil, grid.Pos{}), g.CanExtend(row(0), grid.Pos{Col: 1}), g.CanExtend(row(0), grid.Pos{Col: 2}), g.CanExtend(row(-1), grid.Pos{}),
	})
	cells := row(0, 1)
	report, err := g.PlayChain(cells)
	tiletest.OK(t, err)
	clear(cells)
	tiletest.Equal(t, "report", row(0, 1), report.Cells)
	tiletest.Equal(t, "action", "60s chain 0,0 0,1", g.Actions()[60].String())
	tiletest.Equal(t, "status", tilekit.OutOfMoves, g.Status())
	tiletest.Equal(t, "CanExtend after the end", false, g.CanExtend(nil, grid.Pos{Col: 2}))
	_, err = g.PlayChain(row(2))
	tiletest.Refused(t, err, tilekit.ErrOver)
}

func TestBadChainChangesNothing(t *testing.T) {
	g, err := puzzle.New(puzzle.Config[gametest.Doodle]{})
	tiletest.OK(t, err)
	before, _ := g.MarshalJSON()
	for says, cells := range map[string][]grid.Pos{
		"from 1 to 4096 cells": nil, "must have from 1": make([]grid.Pos, 10*grid.MaxChain),
		"cannot start at (0,-1)": row(-1), "from (0,4095) to (0,4096)": row(4095, 4096),
	} {
		_, err := g.PlayChain(cells)
		tiletest.Refused(t, err, puzzle.ErrChain, says)
		after, _ := g.MarshalJSON()
		tiletest.Equal(t, "save", string(before), string(after))
	}
	tiletest.Equal(t, "version 2 before a chain", true, bytes.Contains(before, []byte(`"version":2`)))
	tiletest.Equal(t, "CanExtend at the limit", false, g.CanExtend(make([]grid.Pos, grid.MaxChain), grid.Pos{}))

	plain, _ := start(t, puzzle.Config[mines]{Rules: small})
	_, err = plain.PlayChain(row(0))
	tiletest.Refused(t, err, tilekit.ErrAction, "has no chain")
	tiletest.Equal(t, "rules without chains", false, plain.CanExtend(nil, grid.Pos{}) || plain.AppendChain(nil, grid.Move{}) != nil)
}

func TestGameOfLongChainsSaves(t *testing.T) {
	corner := grid.Pos{Row: 4095, Col: 4095}
	for length, recorded := range map[int]int{8: tilekit.MaxActions, 17: 33_334, grid.MaxChain: 196} {
		g, err := puzzle.New(puzzle.Config[gametest.Doodle]{})
		tiletest.OK(t, err)
		g.Advance(tilekit.Forever - 1) // the longest time to write
		chain := slices.Repeat([]grid.Pos{corner}, length)
		for range max(recorded+1, min(tilekit.MaxActions, 2_000_000/length)) {
			_, err := g.PlayChain(chain)
			tiletest.OK(t, err)
		}
		save, err := g.MarshalJSON()
		tiletest.OK(t, err)
		loaded, err := puzzle.Load[gametest.Doodle](save)
		tiletest.OK(t, err)
		tiletest.Equal(t, "recorded", recorded, len(loaded.Actions()))
		tiletest.OK(t, loaded.Undo())
		_, err = loaded.Redo()
		tiletest.OK(t, err)
		tiletest.Equal(t, "score", g.Score(), loaded.Score())

		if length == grid.MaxChain {
			_, err = puzzle.Load[gametest.Doodle](bytes.Replace(save, []byte(`"actions":"`), []byte(`"actions":"`+g.Actions()[0].String()+";"), 1))
			tiletest.Refused(t, err, tilekit.ErrSave, "more than 100000 actions")
		}
	}
}

type countedMoles struct{ Moles }

func (countedMoles) GoalsLeft(l *Lawn) []int64 { return []int64{int64(len(l.Up))} }

func TestGoalsOfAPuzzle(t *testing.T) {
	g := startRain(t, puzzle.Config[rain]{Rules: rain{Cols: 3, Every: time.Second}})
	g.Advance(time.Second)
	tiletest.Equal(t, "GoalsLeft of a GoalLister", []int64{1}, g.GoalsLeft())
	counted, err := puzzle.New(puzzle.Config[countedMoles]{})
	tiletest.OK(t, err)
	tiletest.Equal(t, "the goals of a GoalCounter", []tilekit.Goal{{Kind: "goal", Left: 4}}, counted.AppendGoals(nil))
	tiletest.Equal(t, "GoalsLeft of a GoalCounter", []int64{4}, counted.GoalsLeft())
}

func FuzzSaveWithChainsAndTicks(f *testing.F) {
	g := gametest.Start(f, gametest.Doodles, `{"time_limit": "30s"}`)
	gametest.Doodles.PlayAll(g, 9, rng.New(1), nil)
	f.Add(gametest.Save(f, g))
	f.Fuzz(func(t *testing.T, save []byte) { gametest.TrySave(t, gametest.Doodles, save) })
}
