// Package pack slides the tiles of a line toward one end. It is link's shift,
// match3's straight fall and the first half of merge's slide.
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

// Terrain says which cells are not tiles. The zero Terrain has none.
type Terrain[T ~uint8 | ~uint32] struct {
	Fixed T // this value and those above it stay where they are, and stop tiles
	Hole  T // except this one of them, which tiles pass
}

// Tiles moves every tile of l as far toward its start as it can go, in order.
// Zero cells are empty. It calls moved, unless that is nil, with the indexes of
// each tile that it has moved.
func Tiles[T ~uint8 | ~uint32](cells []T, l Line, t Terrain[T], moved func(from, to int)) {
	to := l.Start // the first cell that the next tile may take
	for from, n := l.Start, 0; n < l.Len; from, n = from+l.Step, n+1 {
		tile := cells[from]
		if tile == 0 {
			continue
		}
		if t.Fixed != 0 && tile >= t.Fixed {
			if tile != t.Hole {
				to = from + l.Step
			}
			continue
		}
		for to != from && cells[to] != 0 { // holes
			to += l.Step
		}
		if to != from {
			cells[to], cells[from] = tile, 0
			if moved != nil {
				moved(from, to)
			}
		}
		to += l.Step
	}
}
