package match3_test

import (
	"testing"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/match3ref"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/match3"
	"github.com/tilekit/tilekit/rng"
)

// A clearing is a board before and after the clearing of round 1, which follows
// a swap unless the move is zero.
type clearing struct {
	name          string
	move          grid.Move
	before, after string
}

func checkClearings(t *testing.T, r match3.Rules, cases []clearing) {
	for _, tc := range cases {
		t.Run(tc.name, func(t *testing.T) {
			b := parsed(t, tc.before)
			if tc.move == (grid.Move{}) {
				r.Clear(b)
			} else {
				res, err := r.Swap(b.Clone(), tc.move, rng.New(1))
				tiletest.OK(t, err)
				res.Steps = res.Steps[:1]
				res.Steps[0].Moved, res.Steps[0].Spawned = nil, nil
				tiletest.OK(t, match3ref.Replay(b, res))
			}
			tiletest.SameBoard(t, "board", parsed(t, tc.after), b)
		})
	}
}

var noSwap grid.Move

func TestCreation(t *testing.T) {
	checkClearings(t, withSpecials, []clearing{
		{"three make nothing", noSwap, "1 1 1", ". . ."},
		{"four in a row, on the earlier middle", noSwap, "1 1 1 1", ". 1| . ."},
		{"four in a column", noSwap, "1 / 1 / 1 / 1", ". / 1- / . / ."},
		{"five", noSwap, "1 1 1 1 1", ". . @ . ."},
		{"six", noSwap, "1 1 1 1 1 1", ". . @ . . ."},
		{"a corner", noSwap, "1 2 3 / 1 3 2 / 1 1 1", ". 2 3 / . 3 2 / 1* . ."},
		{"a crossing beats four", noSwap, "1 1 1 1 / 2 3 1 2 / 3 2 1 3", ". . 1* . / 2 3 . 2 / 3 2 . 3"},
		{"five beat a crossing, and stand on it", noSwap, "1 1 1 1 1 / 1 2 3 2 3 / 1 3 2 3 2", "@ . . . . / . 2 3 2 3 / . 3 2 3 2"},
		{"the first of two crossings", noSwap, "2 3 1 / 1 1 1 / 1 2 1 / 1 1 1", "2 3 . / 1* . . / . 2 . / . . ."},
		{"runs that only touch", noSwap, "1 1 1 / 1 1 1", ". . . / . . ."},
		{"on To", tiletest.Move(1, 2, 0, 2), "1 1 2 1 / 3 4 1 3", ". . 1| . / 3 4 2 3"},
		{"on From", tiletest.Move(0, 2, 1, 2), "1 1 2 1 / 3 4 1 3", ". . 1| . / 3 4 2 3"},
		{"on To if the match holds both", tiletest.Move(0, 2, 0, 3), "1 1 1 1", ". . . 1|"},
		{"one on each", tiletest.Move(0, 2, 1, 2), "1 1 2 1 / 2 2 1 2", ". . 1| . / . . 2| ."},
		{"the swapped cell beats a crossing", tiletest.Move(0, 3, 0, 2), "1 1 2 1 / 1 2 3 4 / 1 3 4 5", ". . 1* 2 / . 2 3 4 / . 3 4 5"},
		{"it survives a blast", noSwap, "1- 1 1 1 2", ". 1| . . ."},
		{"the special that it replaces fires", noSwap, "1 1- 1 1 2", ". 1| . . ."},
	})
}

func TestOnlyRoundOneKnowsTheSwappedCells(t *testing.T) {
	res, err := withSpecials.Swap(parsed(t, "1 1 2 1"), tiletest.Move(0, 3, 0, 2), rng.Script(1, 1, 1, 2, 3, 4))
	tiletest.OK(t, err)
	tiletest.Equal(t, "created", []match3.Spawn{{Pos: cellAt(0, 1), Tile: match3.ColumnStripe(2)}}, res.Steps[1].Created)
}

func TestFiring(t *testing.T) {
	checkClearings(t, match3.Rules{}, []clearing{
		{"nothing is created without Specials", noSwap, "1 1 1 1 1", ". . . . ."},
		{"a row stripe", noSwap, "1 2 3 / 1- 3 2 / 1 2 3", ". 2 3 / . . . / . 2 3"},
		{"a column stripe", noSwap, "2 3 2 / 1 1| 1 / 3 2 3", "2 . 2 / . . . / 3 . 3"},
		{"a bomb", noSwap, "2 3 2 3 2 / 1 1 1* 4 5 / 3 2 3 2 3 / 4 5 4 5 4", "2 . . . 2 / . . . . 5 / 3 . . . 3 / 4 5 4 5 4"},
		{"a bomb at the edge", noSwap, "2 3 2 3 / 4 1 1 1* / 3 2 3 2", "2 3 . . / 4 . . . / 3 2 . ."},
		{"a chain", noSwap, "1 1 1- 2| / 2 3 4 5 / 3 4 5 3*", ". . . . / 2 3 . . / 3 4 . ."},
		{"a rainbow takes the colour that was commonest", noSwap, "1 1 1- @ / 2 2 1 2", ". . . . / 2 2 . 2"},
		{"and the lowest on a tie", noSwap, "4 4 4- @ / 3 3 2 2 / 2 3 5 5", ". . . . / 3 3 . . / . 3 5 5"},
		{"and sets off its specials", noSwap, "1 1 1- @ / 2 2 3 2 / 2- 3 4 5", ". . . . / . . 3 . / . . . ."},
		{"blasts pass over terrain", noSwap, "1 1 1- # 2 _ 3 c2 4", ". . . # . _ . c1 ."},
		{"crates next to a match", noSwap, "c1 c2 c3 c1 / 1 1 1 c1", ". c1 c2 c1 / . . . ."},
		{"one layer a round", noSwap, "1 1 1* / 1 c3 2 / 1 2 3", ". . . / . c2 . / . 2 3"},
		{"not next to a blast", noSwap, "1 1 1- 2 / 2 3 4 c1", ". . . . / 2 3 4 c1"},
	})
}

func TestCombinations(t *testing.T) {
	square := func(pair string) string {
		return "5 6 5 6 5 6 / 7 8 7 8 7 8 / 5 " + pair + " 6 5 6 / 7 8 7 8 7 8 / 5 6 5 6 5 6 / 7 8 c2 8 7 8"
	}
	right, left := tiletest.Move(2, 1, 2, 2), tiletest.Move(2, 2, 2, 1)
	checkClearings(t, match3.Rules{}, []clearing{
		{"stripe + stripe", right, square("1| 2|"),
			"5 6 . 6 5 6 / 7 8 . 8 7 8 / . . . . . . / 7 8 . 8 7 8 / 5 6 . 6 5 6 / 7 8 c1 8 7 8"},
		{"centred on To", left, square("1- 2|"),
			"5 . 5 6 5 6 / 7 . 7 8 7 8 / . . . . . . / 7 . 7 8 7 8 / 5 . 5 6 5 6 / 7 . c2 8 7 8"},
		{"stripe + bomb", right, square("1- 2*"),
			"5 . . . 5 6 / . . . . . . / . . . . . . / . . . . . . / 5 . . . 5 6 / 7 . c1 . 7 8"},
		{"bomb + bomb", right, square("1* 2*"),
			". . . . . 6 / . . . . . 8 / . . . . . 6 / . . . . . 8 / . . . . . 6 / 7 8 c2 8 7 8"},
		{"rainbow + plain", right, square("@ 7"),
			"5 6 5 6 5 6 / . 8 . 8 . 8 / 5 . . 6 5 6 / . 8 . 8 . 8 / 5 6 5 6 5 6 / . 8 c2 8 . 8"},
		{"rainbow + rainbow", right, square("@ @"),
			". . . . . . / . . . . . . / . . . . . . / . . . . . . / . . . . . . / . . c2 . . ."},
		{"rainbow + stripe: row first", tiletest.Move(0, 0, 0, 1), "@ 1| 5 6 / 7 1 7 8 / 5 6 5 1 / 7 8 7 8",
			". . 5 . / . . . . / 5 6 5 . / 7 8 7 ."},
		{"rainbow + bomb", tiletest.Move(0, 0, 0, 1), "1* @ 5 6 / 7 8 7 8 / 5 6 5 6 / 7 8 7 1",
			". . 5 6 / 7 8 7 8 / 5 6 . . / 7 8 . ."},
		{"rainbow + plain sets off that colour's specials", tiletest.Move(0, 0, 0, 1), "1 @ 5 / 7 1- 7", ". . 5 / . . ."},
		{"a run clears in the same round", tiletest.Move(0, 0, 0, 1), "@ 1 5 / 2 2 2", ". . 5 / . . ."},
	})
}

func TestStepTellsTheChain(t *testing.T) {
	res, err := withSpecials.Swap(parsed(t, "@ 1* 2 / 3 4 c1 / 1 5- 6"), tiletest.Move(0, 0, 0, 1), rng.New(1))
	tiletest.OK(t, err)
	step, to, bomb := res.Steps[0], cellAt(0, 1), cellAt(2, 0)
	tiletest.Equal(t, "transformed", []match3.Spawn{{Pos: bomb, Tile: match3.Bomb(1)}}, step.Transformed)
	tiletest.Equal(t, "cleared", []match3.Hit{
		{Pos: to, Tile: match3.Rainbow, Cause: match3.CauseCombo, By: to},
		{Pos: cellAt(0, 0), Tile: match3.Bomb(1), Cause: match3.CauseCombo, By: to},
		{Pos: bomb, Tile: match3.Bomb(1), Cause: match3.CauseRainbow, By: to},
		{Pos: cellAt(1, 0), Tile: 3, Cause: match3.CauseBomb, By: bomb},
		{Pos: cellAt(1, 1), Tile: 4, Cause: match3.CauseBomb, By: bomb},
		{Pos: cellAt(2, 1), Tile: match3.RowStripe(5), Cause: match3.CauseBomb, By: bomb},
		{Pos: cellAt(2, 2), Tile: 6, Cause: match3.CauseRow, By: cellAt(2, 1)},
	}, step.Cleared)
}
