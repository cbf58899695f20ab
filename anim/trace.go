package anim

import (
	"math"
	"slices"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
)

const (
	// traceRadius is how near the pointer must come to a cell's centre, in cells. It leaves
	// room to pass between two cells on a diagonal.
	traceRadius = 0.45
	// farthest is the largest coordinate from which a line can be followed precisely.
	farthest = 1e9
)

// Chain returns the cells that the player is tracing, in order. It is empty unless the
// gesture is [Trace]. Do not modify the slice, and copy it if you keep it beyond this frame.
//
// A press starts the chain on its cell. The chain then takes each cell whose centre is
// within 0.45 cells of the pointer's line, if the game's CanExtend accepts the cell. Going
// back to the second to last cell removes the last cell. Any other cell may come again
// if CanExtend accepts it, so a chain can close a loop. [View.Release] plays exactly the
// chain that Chain returned before it, wherever the pointer goes up.
//
// The chain is dropped if an action changes the board, or if a tick changes one of its cells.
func (v *View[T]) Chain() []grid.Pos {
	if v.checkPaused() || v.revision != v.game.Revision() {
		return nil
	}
	return slices.Clip(v.input.chain)
}

// trace follows the pointer in a straight line from its last position to (x, y).
func (v *View[T]) trace(x, y float64) {
	if max(math.Abs(x), math.Abs(y)) > farthest {
		return
	}
	in := &v.input
	rows, cols := v.Size()
	start := cellWith(in.x, in.y)
	visit := func(row, col int) {
		// After a press on a moving tile, the pointer is in a cell that the player did not choose.
		if p := (grid.Pos{Row: row, Col: col}); !in.stayed || p != start {
			v.reach(p)
		}
	}
	if math.Abs(x-in.x) >= math.Abs(y-in.y) {
		eachCentreOnLine(in.x, in.y, x, y, cols, rows, func(col, row int) { visit(row, col) })
	} else {
		eachCentreOnLine(in.y, in.x, y, x, rows, cols, visit)
	}
	in.x, in.y, in.stayed = x, y, in.stayed && cellWith(x, y) == start
}

// cellWith returns the cell that holds a point. The cell may be outside the board.
func cellWith(x, y float64) grid.Pos {
	return grid.Pos{Row: int(math.Floor(y)), Col: int(math.Floor(x))}
}

// eachCentreOnLine visits, in order, the cells whose centres come within traceRadius on the
// way from (x0, y0) to (x1, y1). It leaves out a centre that is that near at the start. The
// line must be no steeper than a diagonal, so it comes near only three rows of each column.
func eachCentreOnLine(x0, y0, x1, y1 float64, cols, rows int, visit func(col, row int)) {
	dx, dy := x1-x0, y1-y0
	if dx == 0 {
		return
	}
	right, down := int(math.Copysign(1, dx)), int(math.Copysign(1, dy))
	for col, end := index(x0, cols), index(x1, cols)+right; col != end; col += right {
		x := float64(col) + 0.5 - x0 // the centre, as seen from the start
		middle := index(y0+x*(dy/dx), rows)
		for _, row := range [...]int{middle - down, middle, middle + down} {
			y := float64(row) + 0.5 - y0
			share := clamp((x*dx + y*dy) / (dx*dx + dy*dy))
			if row >= 0 && row < rows && math.Hypot(x, y) > traceRadius && math.Hypot(x-share*dx, y-share*dy) <= traceRadius {
				visit(col, row)
			}
		}
	}
}

// reach handles the pointer's arrival on a cell.
func (v *View[T]) reach(p grid.Pos) {
	in := &v.input
	switch n := len(in.chain); {
	case n > 0 && in.chain[n-1] == p:
	case n > 1 && in.chain[n-2] == p:
		in.chain = in.chain[:n-1]
	case v.canExtend(in.chain, p):
		in.chain = append(in.chain, p)
	}
}

func (v *View[T]) canExtend(chain []grid.Pos, next grid.Pos) bool {
	return v.game.chains != nil && v.selectable(next) && v.game.chains.CanExtend(chain, next)
}

// startChain handles the press of a Trace.
func (v *View[T]) startChain(p grid.Pos) (tilekit.Click, error) {
	if v.game.Status() != tilekit.Playing {
		return tilekit.Ignored, tilekit.ErrOver
	}
	if v.reach(p); len(v.input.chain) == 0 {
		return tilekit.Ignored, nil
	}
	v.input.pressed, v.input.stayed = true, true
	return tilekit.Selected, nil
}
