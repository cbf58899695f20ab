package grid_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/tiletest"
)

const wall = 9

// drawTiles returns a small grid of these tiles.
func drawTiles(t *rapid.T, tiles ...uint8) *grid.Grid[uint8] {
	g := grid.New[uint8](rapid.IntRange(1, 6).Draw(t, "rows"), rapid.IntRange(1, 6).Draw(t, "cols"))
	copy(g.Cells(), rapid.SliceOfN(rapid.SampledFrom(tiles), len(g.Cells()), len(g.Cells())).Draw(t, "cells"))
	return g
}

// creep moves one tile one cell at a time until none can move.
func creep(g *grid.Grid[uint8], d grid.Dir, walls ...uint8) {
	for p, t := range g.All() {
		if next := p.Step(d); t != 0 && !slices.Contains(walls, t) && g.Contains(next) && g.At(next) == 0 {
			g.Swap(p, next)
			creep(g, d, walls...)
			return
		}
	}
}

// creepLines moves one line one cell at a time until none can move.
func creepLines(g *grid.Grid[uint8], d grid.Dir) {
	tilesInLine := func(p grid.Pos) (tiles []grid.Pos) {
		for q, t := range g.All() {
			if t != 0 && (d >= grid.Left && q.Col == p.Col || d < grid.Left && q.Row == p.Row) {
				tiles = append(tiles, q)
			}
		}
		return tiles
	}
	for p, t := range g.All() {
		if next := p.Step(d); t != 0 && g.Contains(next) && tilesInLine(next) == nil {
			for _, q := range tilesInLine(p) {
				g.Swap(q, q.Step(d))
			}
			creepLines(g, d)
			return
		}
	}
}

var packers = map[string]struct {
	pack  func(*grid.Grid[uint8], grid.Dir, *[]grid.Move)
	plain func(*grid.Grid[uint8], grid.Dir)
}{
	"Pack":      {grid.Pack[uint8], func(g *grid.Grid[uint8], d grid.Dir) { creep(g, d, 0) }},
	"PackLines": {grid.PackLines[uint8], creepLines},
	"PackFunc": {
		func(g *grid.Grid[uint8], d grid.Dir, moves *[]grid.Move) {
			grid.PackFunc(g, d, func(t uint8) bool { return t != 1 }, moves)
		},
		func(g *grid.Grid[uint8], d grid.Dir) { creep(g, d, 2, 3, wall) },
	},
	"PackAround": {
		func(g *grid.Grid[uint8], d grid.Dir, moves *[]grid.Move) { grid.PackAround(g, d, wall, moves) },
		func(g *grid.Grid[uint8], d grid.Dir) { creep(g, d, wall) },
	},
}

func TestPackAgreesWithReference(t *testing.T) {
	for name, p := range packers {
		t.Run(name, rapid.MakeCheck(func(t *rapid.T) {
			before := drawTiles(t, 0, 0, 0, 0, 1, 2, 3, wall)
			for d := range grid.Right + 1 {
				want, got, quiet, replayed := before.Clone(), before.Clone(), before.Clone(), before.Clone()
				moves := []grid.Move{{}}
				p.plain(want, d)
				p.pack(got, d, &moves)
				p.pack(quiet, d, nil)
				replayed.Relocate(moves[1:])
				tiletest.SameBoard(t, "packed", want, got)
				tiletest.SameBoard(t, "packed without a list", want, quiet)
				tiletest.SameBoard(t, "replayed", want, replayed)
				idle := func(m grid.Move) bool { return m.From == m.To || before.At(m.From) == 0 }
				tiletest.Equal(t, "a move of nothing, or to nowhere", false, slices.ContainsFunc(moves[1:], idle))
			}
		}))
	}
}

func TestPackDoesNotAllocate(t *testing.T) {
	start, _ := grid.FromRows([][]uint8{{0, 1, 2}, {0, 0, wall}})
	g, moves := start.Clone(), make([]grid.Move, 0, 6)
	for name, p := range packers {
		tiletest.Equal(t, name, 0, tiletest.Allocations(func() {
			g.CopyFrom(start)
			moves = moves[:0]
			p.pack(g, grid.Left, &moves)
		}))
		tiletest.Panics(t, name+" in a fifth direction", func() { p.pack(g, 4, nil) })
	}
}
