package match3_test

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/tilekit/tilekit/internal/test/match3ref"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/match3"
	"github.com/tilekit/tilekit/rng"
)

func TestFall(t *testing.T) {
	for _, tc := range []struct{ name, before, after string }{
		{"in order", "1 / . / 2 / .", ". / . / 1 / 2"},
		{"through a hole", "1 / _ / .", ". / _ / 1"},
		{"not into a hole", "1 / _ / _", "1 / _ / _"},
		{"onto terrain", "1 2 / . . / # c1 / . .", ". . / 1 2 / # c1 / . ."},
		{"from the upper left", "1 # 2 / 3 . 4", ". # 2 / 3 1 4"},
		{"else from the upper right", "# c1 2 / 3 . 4", "# c1 . / 3 2 4"},
		{"not into an open column", "1 . 2 / 3 . 4", "1 . 2 / 3 . 4"},
		{"not for a hole above", "1 _ / 3 .", "1 _ / 3 ."},
		{"straight falls first", "1 # / . .", ". # / 1 ."},
		{"bottom up", "1 # / 2 . / 3 .", ". # / 1 . / 3 2"},
		{"left to right", "# 1 # / . 2 .", "# . # / 1 2 ."},
		{"straight falls again after each slide", "1 # / 2 . / 3 . / 4 . / 5 .", ". # / . . / 1 . / 3 2 / 5 4"},
		{"on and on", "1 # # / # . # / # _ # / # . # / # # .", ". # # / # . # / # _ # / # . # / # # 1"},
	} {
		b := parsed(t, tc.before)
		match3.Fall(b)
		tiletest.SameBoard(t, tc.name, parsed(t, tc.after), b)
	}
}

func TestFallGivesTheWholePath(t *testing.T) {
	got := match3.Fall(parsed(t, "1 # # / . # # / # . # / # _ # / # . # / # # ."))
	want := []match3.Drop{{From: cellAt(0, 0), To: cellAt(5, 2), Path: pathOf(0, 0, 1, 0, 2, 1, 4, 1, 5, 2)}}
	tiletest.Equal(t, "drops", want, got)
}

func TestRefill(t *testing.T) {
	for _, tc := range []struct{ name, before, after string }{
		{"by columns, each from the bottom", ". . . / . 9 . / 9 8 .", "2 3 6 / 1 9 5 / 9 8 4"},
		{"through holes", "_ / . / _ / .", "_ / 2 / _ / 1"},
		{"round a wall", ". # . / . . .", "3 # 5 / 1 2 4"},
		{"nothing reaches", ". # # # / . # . .", "2 # # # / 1 # . ."},
		{"not under a tile that has yet to fall", "9 / .", "9 / ."},
	} {
		b := parsed(t, tc.before)
		_, err := match3.Refill(b, 9, rng.Script(0, 1, 2, 3, 4, 5))
		tiletest.OK(t, err)
		tiletest.SameBoard(t, tc.name, parsed(t, tc.after), b)
	}
}

func TestRefillDrawsByWeight(t *testing.T) {
	b, src := parsed(t, ". . . ."), &tiletest.Counter{Source: rng.Script(0, 1, 2, 3)}
	_, err := match3.Rules{Colors: 3, Weights: []int{1, 0, 3}}.Refill(b, src)
	tiletest.OK(t, err)
	tiletest.SameBoard(t, "board", parsed(t, "1 3 3 3"), b)
	tiletest.Equal(t, "draws", []int{4, 4, 4, 4}, src.Draws)
}

func TestGravityEqualsTheReference(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b, r, source := anyBoard(t, 12), anyRules(t, 3), tiletest.Sources(t)
		for i, src := 0, source(); i < len(b.Cells())/3; i++ {
			b.Cells()[src.IntN(len(b.Cells()))] = match3.Empty
		}
		want := b.Clone()
		tiletest.Equal(t, "drops", match3ref.Fall(want), match3.Fall(b))
		tiletest.SameBoard(t, "board after the fall", want, b)
		spawns, err := r.Refill(b, source())
		tiletest.OK(t, err)
		tiletest.Equal(t, "spawns", match3ref.Refill(r, want, source()), spawns)
		tiletest.SameBoard(t, "board after the refill", want, b)
	})
}
