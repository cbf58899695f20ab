// Package pack slides the tiles of a line toward one end. It is link's shift
// and merge's slide. match3 falls by a loop of its own, which passes holes and
// has no branch to mispredict.
package pack

import "github.com/tilekit/tilekit/grid"

// A Line is the Len cells at indexes Start, Start+Step, ... of a board.
// Tiles pack toward Start.
type Line struct{ Start, Step, Len int }

// Count returns how many lines of a board run in direction d.
func Count(rows, cols int, d grid.Dir) int {
	if d == grid.Up || d == grid.Down {
		return cols
	}
	return rows
}

// Toward returns column i of a board for Up and Down, or row i for Left and
// Right, starting at the edge to which d points.
func Toward(rows, cols int, d grid.Dir, i int) Line {
	switch d {
	case grid.Up:
		return Line{i, cols, rows}
	case grid.Down:
		return Line{(rows-1)*cols + i, -cols, rows}
	case grid.Left:
		return Line{i * cols, 1, cols}
	case grid.Right:
		return Line{i*cols + cols - 1, -1, cols}
	}
	panic("tilekit: " + d.String() + " is not a direction")
}

// Tiles moves every tile of l as far toward its start as it can go, in order.
// Zero cells are empty. Cells that hold wall, unless that is zero too, stay where
// they are and stop tiles. It calls moved, unless that is nil, with the indexes
// of each tile that it has moved.
func Tiles[T ~uint8 | ~uint32](cells []T, l Line, wall T, moved func(from, to int)) {
	to := l.Start // the first cell that the next tile may take
	for from, n := l.Start, 0; n < l.Len; from, n = from+l.Step, n+1 {
		switch tile := cells[from]; {
		case tile == 0:
			continue
		case tile == wall:
			to = from
		case to != from:
			cells[to], cells[from] = tile, 0
			if moved != nil {
				moved(from, to)
			}
		}
		to += l.Step
	}
}
