package link

import "github.com/tilekit/tilekit/grid"

// A shifter plays one removal after another on a board, for the dealer and the solver.
// It gives the same boards as [Shift.apply], but packs only the lines that may have a gap.
type shifter struct {
	board  *Board
	passes []shiftPass
	dirty  [2][]bool // for each pass and line: whether the line needs packing
	before []Tile    // a copy of the current line from before it was packed
}

func newShifter(b *Board, s Shift) shifter {
	sh := shifter{board: b, passes: shiftPasses[s], before: make([]Tile, max(b.Rows(), b.Cols()))}
	for n, p := range sh.passes {
		sh.dirty[n] = make([]bool, p.lines(b))
	}
	sh.load(b.Cells())
	return sh
}

// load copies cells to the board, and marks every line as dirty.
func (sh *shifter) load(cells []Tile) {
	copy(sh.board.Cells(), cells)
	for _, dirty := range sh.dirty {
		for i := range dirty {
			dirty[i] = true
		}
	}
}

// remove empties the cells of m and shifts the board. If moved is not nil, remove calls
// it each time that a pass moves a tile.
func (sh *shifter) remove(m grid.Move, moved func(from, to int)) {
	sh.board.Set(m.From, 0)
	sh.board.Set(m.To, 0)
	for n, p := range sh.passes {
		v := p.view(sh.board)
		dirty, dirtyAcross := sh.dirty[n], sh.dirty[1-n]
		dirty[v.convert(m.From).Col], dirty[v.convert(m.To).Col] = true, true
		for i := range dirty {
			if !dirty[i] {
				continue
			}
			dirty[i] = false
			// If a cell fills or empties, the line that crosses it is dirty for the other pass.
			for j := range dirtyAcross {
				sh.before[j] = v.cells[v.index(j, i)]
			}
			p.pack(sh.board, i, moved)
			for j := range dirtyAcross {
				dirtyAcross[j] = dirtyAcross[j] || (sh.before[j] == 0) != (v.cells[v.index(j, i)] == 0)
			}
		}
	}
}
