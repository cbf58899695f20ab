package grid_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/tiletest"
)

// The old tiles fall, and new tiles follow them in from above.
func ExampleRefill() {
	g, _ := grid.FromRows([][]int{
		{1, 0},
		{0, 0},
	})
	next := 6
	var added []grid.Spawn[int]
	grid.Pack(g, grid.Down, nil)
	grid.Refill(g, grid.Down, func() int { next++; return next }, &added)
	fmt.Println(g)
	for _, s := range added {
		fmt.Println(s.Tile, "falls from", s.From, "to", s.Pos)
	}
	// Output:
	// 7 9
	// 1 8
	// 7 falls from (-1,0) to (0,0)
	// 8 falls from (-1,1) to (1,1)
	// 9 falls from (-2,1) to (0,1)
}

func TestRefill(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g, d := drawTiles(t, 0, 0, 1, wall), grid.Dir(rapid.IntRange(0, 3).Draw(t, "dir"))
		want, quiet := g.Clone(), g.Clone()
		counter := func() func() uint8 {
			n := uint8(0)
			return func() uint8 { n++; return n % 5 * n } // every fifth tile is zero
		}

		// Walk back from each cell of the edge that d points to.
		var wantAdded, added []grid.Spawn[uint8]
		draw := counter()
		for edge := range g.All() {
			if g.Contains(edge.Step(d)) {
				continue
			}
			var gaps []grid.Pos
			p := edge
			for ; g.Contains(p); p = p.Step(d.Opposite()) {
				if g.At(p) == 0 {
					gaps = append(gaps, p)
				}
			}
			for _, gap := range gaps {
				if want.Set(gap, draw()); want.At(gap) != 0 {
					wantAdded = append(wantAdded, grid.Spawn[uint8]{Pos: gap, From: p, Tile: want.At(gap)})
				}
				p = p.Step(d.Opposite())
			}
		}
		grid.Refill(g, d, counter(), &added)
		grid.Refill(quiet, d, counter(), nil)
		tiletest.Equal(t, "the grid", want.Cells(), g.Cells())
		tiletest.Equal(t, "the grid without a list", want.Cells(), quiet.Cells())
		tiletest.Equal(t, "the new tiles", wantAdded, added)
	})
	tiletest.Panics(t, "Refill", func() { grid.Refill(grid.New[int](1, 1), 4, nil, nil) })
}

func TestDirAndOpposite(t *testing.T) {
	p := grid.Pos{Row: 3, Col: -2}
	for d := range grid.Right + 1 {
		if got, ok := (grid.Move{From: p, To: p.Step(d)}).Dir(); !ok || got != d {
			t.Errorf("a step %v has the direction %v, %v", d, got, ok)
		}
		tiletest.Equal(t, "there and back", p, p.Step(d).Step(d.Opposite()))
	}
	others := []grid.Move{grid.Tap(p), tiletest.Move(0, 0, 1, 1), tiletest.Move(0, 0, 0, 2), tiletest.Move(math.MaxInt, 0, math.MinInt, 0)}
	if i := slices.IndexFunc(others, func(m grid.Move) bool { _, ok := m.Dir(); return ok }); i >= 0 {
		t.Errorf("%v has a direction", others[i])
	}
}
