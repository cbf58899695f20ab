// Package pack slides the tiles of a row or a column toward one end. It implements
// grid.Pack and link's shifts, and merge.Slide uses its Line type. match3 has its own
// loop for falling, which passes through holes and has no branch to mispredict.
package pack

// A Dir stands for grid.Dir. This package cannot import grid, because grid imports it.
type Dir interface{ ~uint8 }

// The values of a Dir.
const (
	up = iota
	down
	left
	right
)

// A Line is a row or a column, or part of one: the Len cells at the indexes Start,
// Start+Step, and so on. Tiles slide toward Start.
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

// Tiles slides every tile of l as far as it can toward l.Start, keeping their order.
// A cell that holds the zero value is empty. A cell that holds wall does not move, and
// stops tiles. For a board without walls, pass the zero value as wall.
//
// If moved is not nil, Tiles calls it with the old and new index of each tile that moves.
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
