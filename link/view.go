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

// reach calls visit with the index of each tile that a path joins to the tile at
// p, of whatever kind, until visit returns false. It may name a tile more than once.
func reach(b *Board, p grid.Pos, visit func(index int) bool) {
	v, w := upright(b), sideways(b)
	_ = v.reach(p, visit) && w.reach(w.turn(p), visit)
}

// reach follows the paths from p that cross along a row, and reports whether
// visit wants more.
func (v *view) reach(p grid.Pos, visit func(index int) bool) bool {
	first, last := v.span(p, -1, v.rows)
	for step := -1; step <= 1; step += 2 {
		crossed := 0 // how far the row before got; the same cells are in sight from this one
		for row := first; row <= last; row++ {
			onRing, n := row < 0 || row == v.rows, 0
			for col := p.Col + step; col >= 0 && col < v.cols; col += step {
				at := v.index(row, col)
				if !onRing && v.cells[at] != 0 {
					if v.cells[at] != Wall && !visit(at) {
						return false
					}
					break
				}
				if n++; n > crossed && (!v.look(at, -v.down, row, visit) || !v.look(at, v.down, v.rows-1-row, visit)) {
					return false
				}
			}
			crossed = n
		}
	}
	return true
}

// look visits the tile, if any, that is in sight within n steps of an index.
func (v *view) look(at, step, n int, visit func(index int) bool) bool {
	for ; n > 0; n-- {
		if at += step; v.cells[at] != 0 {
			return v.cells[at] == Wall || visit(at)
		}
	}
	return true
}
