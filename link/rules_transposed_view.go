package link

import "github.com/tilekit/tilekit/grid"

// A view shows a board as it is, or transposed: with rows and columns exchanged.
//
// In one of the two views, every path goes along a column, then a row, then another
// column. The first and the last part may have length 0. So the code searches for
// this one shape, once in each view.
type view struct {
	cells       []Tile
	rows, cols  int
	down, right int // what one step down or right adds to an index of cells
	transposed  bool
}

func normalView(b *Board) view     { return view{b.Cells(), b.Rows(), b.Cols(), b.Cols(), 1, false} }
func transposedView(b *Board) view { return view{b.Cells(), b.Cols(), b.Rows(), 1, b.Cols(), true} }

// convert converts a position from the board to the view, or back.
func (v *view) convert(p grid.Pos) grid.Pos {
	if v.transposed {
		return grid.Pos{Row: p.Col, Col: p.Row}
	}
	return p
}

func (v *view) index(row, col int) int { return row*v.down + col*v.right }

// reachableRows returns the first and the last row that a path from p can reach along
// p's column. The ring counts as rows -1 and v.rows. The search stops at the rows top
// and bottom.
func (v *view) reachableRows(p grid.Pos, top, bottom int) (first, last int) {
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

// sharedRows returns the first and the last row that both p and q reach along their columns.
func (v *view) sharedRows(p, q grid.Pos) (first, last int) {
	top, bottom := v.reachableRows(p, -1, v.rows)
	first, last = v.reachableRows(q, top, bottom)
	return max(first, top), min(last, bottom)
}

// emptyBetween reports whether a row is empty between two columns, not counting
// the two columns themselves.
func (v *view) emptyBetween(row, col1, col2 int) bool {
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

// joinedAlongRow reports whether p and q are joined by a path whose middle segment
// lies in a row.
func (v *view) joinedAlongRow(p, q grid.Pos) bool {
	if p.Col == q.Col {
		return false
	}
	first, last := v.sharedRows(p, q)
	for row := first; row <= last; row++ {
		if v.emptyBetween(row, p.Col, q.Col) {
			return true
		}
	}
	return false
}
