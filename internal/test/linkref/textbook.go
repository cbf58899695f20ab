package linkref

import "github.com/tilekit/tilekit/link"

// A Textbook is a board stored with its ring, for the usual pair-by-pair search.
// It is the baseline of the benchmarks, so it is written with care for speed: it
// uses a flat slice, allocates nothing and stops at the first move.
type Textbook struct {
	cells []link.Tile
	width int
}

// NewTextbook copies b.
func NewTextbook(b *link.Board) Textbook {
	t := Textbook{make([]link.Tile, (b.Rows()+2)*(b.Cols()+2)), b.Cols() + 2}
	for p, tile := range b.All() {
		t.cells[(p.Row+1)*t.width+p.Col+1] = tile
	}
	return t
}

// HasValidMove takes every pair of equal tiles, and tries every row and every
// column as the middle segment of a path between them.
func (t Textbook) HasValidMove() bool {
	for a, tile := range t.cells {
		if !IsTile(tile) {
			continue
		}
		for n, other := range t.cells[a+1:] {
			if other == tile && t.connects(a, a+1+n) {
				return true
			}
		}
	}
	return false
}

func (t Textbook) connects(a, b int) bool {
	colA, colB := a%t.width, b%t.width
	for row := 0; row < len(t.cells); row += t.width {
		if t.leg(a, row+colA, t.width) && t.leg(b, row+colB, t.width) && t.between(row+colA, row+colB, 1) {
			return true
		}
	}
	for col := range t.width {
		if x, y := a-colA+col, b-colB+col; t.leg(a, x, 1) && t.leg(b, y, 1) && t.between(x, y, t.width) {
			return true
		}
	}
	return false
}

// leg reports whether a path can go straight from a tile to a corner.
func (t Textbook) leg(tile, corner, step int) bool {
	return tile == corner || t.cells[corner] == 0 && t.between(tile, corner, step)
}

// between reports whether all cells strictly between a and b are empty.
func (t Textbook) between(a, b, step int) bool {
	for i := min(a, b) + step; i < max(a, b); i += step {
		if t.cells[i] != 0 {
			return false
		}
	}
	return true
}
