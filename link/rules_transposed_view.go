package link

import "github.com/tilekit/tilekit/grid"

// A view is a board as it stands, or with its rows and columns exchanged. In one
// of the two views any path goes along a column, a row and another column, where
// the first and the last part may have no length. So that is the only shape that
// the code has to know.
type view struct {
	cells       []Tile
	rows, cols  int
	down, right int // what a step adds to an index
	turned      bool
}

func upright(b *Board) view  { return view{b.Cells(), b.Rows(), b.Cols(), b.Cols(), 1, false} }
func sideways(b *Board) view { return view{b.Cells(), b.Cols(), b.Rows(), 1, b.Cols(), true} }

// turn converts a position from the board to the view, or back.
func (v *view) turn(p grid.Pos) grid.Pos {
	if v.turned {
		return grid.Pos{Row: p.Col, Col: p.Row}
	}
	return p
}

func (v *view) index(row, col int) int { return row*v.down + col*v.right }

// span returns the first and the last row that p reaches along its column,
// counting the ring and looking no further than the rows top and bottom.
func (v *view) span(p grid.Pos, top, bottom int) (first, last int) {
	at := v.index(p.Row, p.Col)
	first, last = p.Row, p.Row
	for i := at - v.down; first > top && (first == 0 || v.cells[i] == 0); i -= v.down {
		first--
	}
	for i := at + v.down; last < bottom && (last == v.rows-1 || v.cells[i] == 0); i += v.down {
		last++
	}
	return first, last
}

// sharedRows returns the first and the last row that both p and q reach.
func (v *view) sharedRows(p, q grid.Pos) (first, last int) {
	top, bottom := v.span(p, -1, v.rows)
	first, last = v.span(q, top, bottom)
	return max(first, top), min(last, bottom)
}

// clear reports whether a row is empty strictly between two columns.
func (v *view) clear(row, col1, col2 int) bool {
	if row < 0 || row == v.rows {
		return true
	}
	end := v.index(row, max(col1, col2))
	for i := v.index(row, min(col1, col2)+1); i < end; i += v.right {
		if v.cells[i] != 0 {
			return false
		}
	}
	return true
}

// bridged reports whether a path that crosses along a row joins p and q.
func (v *view) bridged(p, q grid.Pos) bool {
	if p.Col == q.Col {
		return false
	}
	first, last := v.sharedRows(p, q)
	for row := first; row <= last; row++ {
		if v.clear(row, p.Col, q.Col) {
			return true
		}
	}
	return false
}
