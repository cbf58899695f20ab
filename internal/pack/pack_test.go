package pack_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/pack"
	"github.com/tilekit/tilekit/internal/test/tiletest"
)

const wall = 9

// creep moves one tile one cell at a time until none can move.
func creep(g *grid.Grid[uint8], d grid.Dir) {
	for p, t := range g.All() {
		next := p.Step(d)
		if t != 0 && t != wall && g.Contains(next) && g.At(next) == 0 {
			g.Swap(p, next)
			creep(g, d)
			return
		}
	}
}

func TestTiles(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rows, cols := rapid.IntRange(1, 8).Draw(t, "rows"), rapid.IntRange(1, 8).Draw(t, "cols")
		d := grid.Dir(rapid.IntRange(0, 3).Draw(t, "direction"))
		got := grid.New[uint8](rows, cols)
		copy(got.Cells(), rapid.SliceOfN(rapid.SampledFrom([]uint8{0, 0, 1, 2, 3, wall}), 64, 64).Draw(t, "cells"))
		want, replayed := got.Clone(), got.Clone()
		creep(want, d)

		var moves []grid.Move
		for i := range pack.Count(rows, cols, d) {
			pack.Tiles(got.Cells(), pack.Toward(rows, cols, d, i), wall,
				func(from, to int) { moves = append(moves, grid.Move{From: got.Pos(from), To: got.Pos(to)}) })
		}
		replayed.Relocate(moves)
		tiletest.SameBoard(t, "packed", want, got)
		tiletest.SameBoard(t, "replayed", want, replayed)
		tiletest.Equal(t, "a tile moved nowhere", false, slices.ContainsFunc(moves, func(m grid.Move) bool { return m.From == m.To }))
	})
}
