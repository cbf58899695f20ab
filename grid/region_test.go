package grid_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/tiletest"
)

// spread is a region as its godoc describes it.
func spread(g *grid.Grid[uint8], p grid.Pos, joins func(uint8) bool) []grid.Pos {
	if !g.Contains(p) {
		return nil
	}
	region := []grid.Pos{p}
	for i := 0; i < len(region); i++ {
		for q, t := range g.Neighbors(region[i]) {
			if joins(t) && !slices.Contains(region, q) {
				region = append(region, q)
			}
		}
	}
	return region
}

func TestRegionAgreesWithReference(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := drawTiles(t, 0, 1, 1, 2)
		p := g.Pos(rapid.IntRange(-1, len(g.Cells())-1).Draw(t, "cell"))
		kept := []grid.Pos{{}} // neither part of the region nor in its way
		equal, tile := func(t uint8) bool { return t == g.At(p) }, func(t uint8) bool { return t != 0 }
		tiletest.Equal(t, "region", append(kept, spread(g, p, equal)...), grid.AppendRegion(kept, g, p))
		tiletest.Equal(t, "region of any tiles", append(kept, spread(g, p, tile)...), grid.AppendRegionFunc(kept, g, p, tile))
	})
}

func TestLargeRegion(t *testing.T) {
	g := grid.New[uint8](64, 64)
	region := grid.AppendRegion(nil, g, grid.Pos{})
	tiletest.Equal(t, "cells", 64*64, len(region))
	tiletest.Equal(t, "allocations", 0, tiletest.Allocations(func() { grid.AppendRegion(region[:0], g, grid.Pos{}) }))
	tiletest.Equal(t, "cells", 17*241, len(grid.AppendRegion(nil, grid.New[uint8](17, 241), grid.Pos{})))
}
