// Package pack slides the tiles of a line toward one end. It is grid.Pack
// and link's shift, and merge's slide goes along its lines. match3 falls by a
// loop of its own, which passes holes and has no branch to mispredict.
package pack

// A Dir is a grid.Dir, which has no name here because grid imports this package.
type Dir interface{ ~uint8 }

// The values of a Dir.
const (
	up = iota
	down
	left
	right
)

// A Line is the Len cells at indexes Start, Start+Step, ... of a board.
// Tiles pack toward Start.
type Line struct{ Start, Step, Len int }

// Count returns how many lines of a board run in direction d.
func Count[D Dir](rows, cols int, d D) int {
	if d == up || d == down {
		return cols
	}
	return rows
}

// Toward returns column i of a board for Up and Down, or row i for Left and
// Right, starting at the edge to which d points.
func Toward[D Dir](rows, cols int, d D, i int) Line {
	switch d {
	case up:
		return Line{i, cols, rows}
	case down:
		return Line{(rows-1)*cols + i, -cols, rows}
	case left:
		return Line{i * cols, 1, cols}
	case right:
		return Line{i*cols + cols - 1, -1, cols}
	}
	panic("tilekit: not a direction")
}

// Tiles moves every tile of l as far toward its start as it can go, in order.
// Zero cells are empty. Cells that hold wall, unless that is zero too, stay where
// they are and stop tiles. It calls moved, unless that is nil, with the indexes
// of each tile that it has moved.
func Tiles[T comparable](cells []T, l Line, wall T, moved func(from, to int)) {
	var empty T
	to := l.Start // the first cell that the next tile may take
	for from, n := l.Start, 0; n < l.Len; from, n = from+l.Step, n+1 {
		switch tile := cells[from]; {
		case tile == empty:
			continue
		case tile == wall:
			to = from
		case to != from:
			cells[to], cells[from] = tile, empty
			if moved != nil {
				moved(from, to)
			}
		}
		to += l.Step
	}
}
