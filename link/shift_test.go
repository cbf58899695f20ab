package link_test

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/linkref"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/link"
)

func TestShifts(t *testing.T) {
	const before = "9 9 . 1 . / . 2 . . . / . . 3 . . / 4 . # . . / . . . 5 ."
	for name, want := range map[string]string{
		"none":                ". . . 1 . / . 2 . . . / . . 3 . . / 4 . # . . / . . . 5 .",
		"down":                ". . . . . / . . . . . / . . 3 . . / . . # 1 . / 4 2 . 5 .",
		"up":                  "4 2 3 1 . / . . . 5 . / . . . . . / . . # . . / . . . . .",
		"left":                "1 . . . . / 2 . . . . / 3 . . . . / 4 . # . . / 5 . . . .",
		"right":               ". . . . 1 / . . . . 2 / . . . . 3 / . 4 # . . / . . . . 5",
		"apart-vertical":      ". 2 . 1 . / . . . . . / . . 3 . . / . . # . . / 4 . . 5 .",
		"together-vertical":   ". . . . . / . 2 . 1 . / 4 . 3 5 . / . . # . . / . . . . .",
		"apart-horizontal":    ". . . . 1 / 2 . . . . / . . . . 3 / 4 . # . . / . . . . 5",
		"together-horizontal": ". . 1 . . / . 2 . . . / . . 3 . . / . 4 # . . / . . 5 . .",
		"shear-horizontal":    "1 . . . . / 2 . . . . / . . . . 3 / . 4 # . . / . . . . 5",
		"shear-vertical":      ". . 3 1 . / . . . 5 . / . . . . . / . . # . . / 4 2 . . .",
		"outward":             "2 . . . 1 / . . . . . / . . . . 3 / . . # . . / 4 . . . 5",
		"inward":              ". . . . . / . 2 1 . . / . 4 3 5 . / . . # . . / . . . . .",
	} {
		var r link.Rules
		tiletest.OK(t, r.Shift.UnmarshalText([]byte(name)))
		b := boardOf(t, before)
		_, err := r.Remove(b, tiletest.Move(0, 0, 0, 1))
		tiletest.OK(t, err)
		tiletest.SameBoard(t, name, boardOf(t, want), b)
	}
}

func TestRemoveEqualsTheReference(t *testing.T) {
	checkShifts(t, func(t *rapid.T, r link.Rules) {
		b := drawBoard(t, 10)
		moves := r.AppendMoves(nil, b)
		if len(moves) == 0 {
			return
		}
		m := rapid.SampledFrom(moves).Draw(t, "move")
		path, _ := r.FindPath(b, m.From, m.To)
		after, origins := linkref.Remove(r, b, m)
		want := link.Result{Move: m, Path: path}
		for to, from := range origins.All() {
			if from != to && linkref.IsTile(after.At(to)) {
				want.Moved = append(want.Moved, grid.Move{From: from, To: to})
			}
		}
		replay := b.Clone()
		got, err := r.Remove(b, m)
		tiletest.OK(t, err)
		tiletest.SameBoard(t, "board", after, b)
		tiletest.Equal(t, "result", want, got)
		replay.Set(got.Move.From, 0)
		replay.Set(got.Move.To, 0)
		replay.Relocate(got.Moved)
		tiletest.SameBoard(t, "replay", b, replay)
	})
}
