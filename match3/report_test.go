package match3_test

import (
	"encoding/json"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/match3gen"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/match3"
)

// checkBlasts checks that each tile that a blast took lies in a shape of its cause.
func checkBlasts(t tiletest.TB, step match3.Step, rows, cols int) {
	t.Helper()
	blasts := step.Blasts(rows, cols)
	for _, h := range step.Cleared {
		blasted := slices.Contains([]match3.Cause{match3.CauseRow, match3.CauseColumn, match3.CauseBomb, match3.CauseFlyer}, h.Cause)
		target := slices.ContainsFunc(step.Flights, func(f match3.Flight) bool { return f.To == h.Pos })
		if blasted && !target && !slices.ContainsFunc(blasts, func(b match3.Blast) bool {
			return b.Cause == h.Cause && b.First.Row <= h.Pos.Row && h.Pos.Row <= b.Last.Row && b.First.Col <= h.Pos.Col && h.Pos.Col <= b.Last.Col
		}) {
			t.Fatalf("%v lies in none of %v", h, blasts)
		}
	}
}

// blastOf returns a Blast from the rows and columns of its centre, its first and its last cell.
func blastOf(cause match3.Cause, coords ...int) match3.Blast {
	cells := pathOf(coords...)
	return match3.Blast{Center: cells[0], Cause: cause, First: cells[1], Last: cells[2]}
}

func TestBlasts(t *testing.T) {
	row, column := blastOf(match3.CauseRow, 1, 1, 1, 0, 1, 4), blastOf(match3.CauseColumn, 1, 1, 0, 1, 2, 1)
	around := []match3.Blast{blastOf(match3.CauseFlyer, 1, 1, 0, 1, 2, 1), blastOf(match3.CauseFlyer, 1, 1, 1, 0, 1, 2)}
	for pair, want := range map[string][]match3.Blast{
		"1- 2|": {row, column},
		"1- 2*": {blastOf(match3.CauseRow, 1, 1, 0, 0, 2, 4), blastOf(match3.CauseColumn, 1, 1, 0, 0, 2, 2)},
		"1* 2*": {blastOf(match3.CauseBomb, 1, 1, 0, 0, 2, 3)},
		"1^ 2^": around,
		"1^ 2*": append(around, blastOf(match3.CauseBomb, 2, 4, 1, 3, 2, 4)),
		"@ 5|":  {blastOf(match3.CauseRow, 2, 4, 2, 0, 2, 4)},
		"@ 5":   nil,
	} {
		g := startGame(t, "# # # # # / "+pair+" # # # / # # # # 5", match3.Config{})
		tiletest.Equal(t, pair, want, played(t, g, 1, 0, 1, 1).Steps[0].Blasts(3, 5))
	}
}

func TestReplayRefusesAnotherBoard(t *testing.T) {
	g := startGame(t, "1 2 3 4 / 2 2 1 2", match3.Config{})
	res := played(t, g, 1, 2, 1, 3)
	cells := startGame(t, "1 2 1 1", match3.Config{}).Cells()
	before := cells.Clone()
	tiletest.Refused(t, res.Replay(cells), grid.ErrOutside, "match3: ", "(1,2)")
	tiletest.Refused(t, res.Steps[0].Replay(cells), grid.ErrOutside)
	tiletest.SameBoard(t, "cells", before, cells)
}

// A client in another language has only the JSON.
func TestReportsReadBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := anyDice(t)
		g := match3gen.Game(d, nil)
		if moves := g.AppendMoves(nil); len(moves) > 0 {
			res, err := g.Play(match3gen.OneOf(d, moves...))
			tiletest.OK(t, err)
			data, err := json.Marshal(res)
			tiletest.OK(t, err)
			var back match3.Result
			tiletest.OK(t, json.Unmarshal(data, &back))
			sameResult(t, "result", res, back)
		}
	})
}
