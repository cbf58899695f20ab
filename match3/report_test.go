package match3_test

import (
	"encoding/json"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/tilekit/tilekit/grid"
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

func TestBlasts(t *testing.T) {
	blast := func(cause match3.Cause, coords ...int) match3.Blast {
		cells := pathOf(coords...)
		return match3.Blast{Center: cells[0], Cause: cause, First: cells[1], Last: cells[2]}
	}
	row, column := blast(match3.CauseRow, 1, 1, 1, 0, 1, 4), blast(match3.CauseColumn, 1, 1, 0, 1, 2, 1)
	around := []match3.Blast{blast(match3.CauseFlyer, 1, 1, 0, 1, 2, 1), blast(match3.CauseFlyer, 1, 1, 1, 0, 1, 2)}
	for pair, want := range map[string][]match3.Blast{
		"1- 2|": {row, column},
		"1- 2*": {blast(match3.CauseRow, 1, 1, 0, 0, 2, 4), blast(match3.CauseColumn, 1, 1, 0, 0, 2, 2)},
		"1* 2*": {blast(match3.CauseBomb, 1, 1, 0, 0, 2, 3)},
		"1^ 2^": around,
		"1^ 2*": append(around, blast(match3.CauseBomb, 2, 4, 1, 3, 2, 4)),
		"@ 5|":  {blast(match3.CauseRow, 2, 4, 2, 0, 2, 4)},
		"@ 5":   nil,
	} {
		g := startGame(t, "# # # # # / "+pair+" # # # / # # # # 5", match3.Config{})
		tiletest.Equal(t, pair, want, played(t, g, 1, 0, 1, 1).Steps[0].Blasts(3, 5))
	}
}

// A sprite is where a tile is at each half tick, in half cells.
type sprite struct {
	track   []grid.Pos
	appears int
}

func newSprite(path []grid.Pos, jumps []int, start int, waits bool) sprite {
	at := cellAt(2*path[0].Row, 2*path[0].Col)
	s := sprite{track: slices.Repeat([]grid.Pos{at}, 2*start+1)}
	if !waits {
		s.appears = 2 * start
	}
	for k, p := range path {
		to := cellAt(2*p.Row, 2*p.Col)
		if slices.Contains(jumps, k) {
			s.track, at = append(s.track, at, to), to
		}
		for across := max(min(to.Col-at.Col, 1), -1); at != to; {
			at = cellAt(at.Row+1, at.Col+across)
			s.track = append(s.track, at)
		}
	}
	return s
}

// overlap reports whether two of the Step's sprites are ever in one place.
func overlap(step match3.Step, moved, spawned []int) bool {
	var sprites []sprite
	for i, d := range step.Moved {
		sprites = append(sprites, newSprite(d.Path, d.Jumps, moved[i], true))
	}
	for i, s := range step.Spawned {
		sprites = append(sprites, newSprite(s.Path, s.Jumps, spawned[i], s.Path[0].Row < 0))
	}
	end := 0
	for _, s := range sprites {
		end = max(end, len(s.track))
	}
	for time := range end {
		var taken []grid.Pos
		for _, s := range sprites {
			if at := s.track[min(time, len(s.track)-1)]; time >= s.appears {
				if slices.Contains(taken, at) {
					return true
				}
				taken = append(taken, at)
			}
		}
	}
	return false
}

func checkStarts(t tiletest.TB, step match3.Step) {
	t.Helper()
	if moved, spawned := step.Starts(); overlap(step, moved, spawned) {
		t.Fatalf("sprites overlap with the starts %v and %v of %v and %v", moved, spawned, step.Moved, step.Spawned)
	}
}

func TestStartsKeepSpritesApart(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		res, err := withSpecials.Cascade(anyBoard(t, 9), tiletest.Sources(t)())
		tiletest.OK(t, err)
		for _, step := range res.Steps[:min(len(res.Steps), 5)] {
			checkStarts(t, step)
		}
	})
	funnel := match3.Step{Moved: match3.Fall(parsed(t, "1 # 2 / # . # / # . #"))}
	tiletest.Equal(t, "sprites that start together overlap", true, overlap(funnel, []int{0, 0}, nil))
	checkStarts(t, funnel)
}

// The left column feeds the right one, from which tiles slide under the wall.
func TestStartsThroughAPortal(t *testing.T) {
	g := startLevel(t, nil, "? ? ? ? ? / ? ? ? # ? / ? ? ? ? ? / ? ? ? ? ? / ? ? ? ? ?", `"portals": [`+portal(4, 0, 0, 4)+`]`)
	jumps := 0
	for range 30 {
		moves := g.AppendMoves(nil)
		res, err := g.Play(moves[len(moves)-1])
		tiletest.OK(t, err)
		for _, step := range res.Steps {
			checkStarts(t, step)
			for _, d := range step.Moved {
				jumps += len(d.Jumps)
			}
		}
	}
	tiletest.Equal(t, "some tiles jumped", true, jumps > 0)
}

func TestStraightFallsStartTogether(t *testing.T) {
	res, err := match3.Cascade(parsed(t, "1 2 / 2 . / . 1 / . ."), 9, sevenEightNine())
	tiletest.OK(t, err)
	moved, spawned := res.Steps[0].Starts()
	tiletest.Equal(t, "starts", [][]int{{0, 0, 0, 0}, {0, 0, 0, 0}}, [][]int{moved, spawned})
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
		g := mixedGame(d, nil)
		if moves := g.AppendMoves(nil); len(moves) > 0 {
			res, err := g.Play(oneOf(d, moves...))
			tiletest.OK(t, err)
			data, err := json.Marshal(res)
			tiletest.OK(t, err)
			var back match3.Result
			tiletest.OK(t, json.Unmarshal(data, &back))
			sameResult(t, "result", res, back)
		}
	})
}
