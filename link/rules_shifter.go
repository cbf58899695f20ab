package link

import (
	"math/bits"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/pack"
	"github.com/tilekit/tilekit/internal/word"
)

// A shifter removes tiles from a board and shifts the board. Moves, boosters, the dealer
// and the solver all use it.
//
// A shifter packs only the dirty lines, which are the lines that may have a tile to move.
// It finds them with one scan of the board, and keeps track of them from then on. So the
// dealer and the solver use one shifter for many moves.
type shifter struct {
	board   *Board
	passes  []shiftPass
	split   int
	dirty   [2]lineSet // for each pass
	changed lineSet    // the lines that cross a packed line where a cell was filled or emptied
}

// A lineSet has a bit for each column, or for each row.
type lineSet [grid.MaxSide / 64]uint64

func (s *lineSet) add(line int) { s[uint(line)/64] |= 1 << (uint(line) % 64) }

// newShifter returns a shifter for b. r must be valid for b.
func newShifter(b *Board, r Rules) *shifter {
	sh := &shifter{board: b, passes: shiftPasses[r.Shift], split: r.Split}
	sh.findDirtyLines()
	return sh
}

// load copies cells to the board.
func (sh *shifter) load(cells []Tile) {
	copy(sh.board.Cells(), cells)
	sh.findDirtyLines()
}

// findDirtyLines marks each line in which a tile has an empty cell ahead of it. It lays
// eight cells over the eight cells ahead of them, and compares them all at once:
//
//	here    3 . 5 # . 1 2 .     The tiles slide down.
//	ahead   4 . . . 6 # . 7
//	dirty       ^       ^
func (sh *shifter) findDirtyLines() {
	cells, cols := sh.board.Cells(), sh.board.Cols()
	for n, p := range sh.passes {
		for _, h := range p.halves(sh.board, sh.split) {
			var ahead int  // what one step toward h.dir adds to an index
			switch h.dir { // The tiles at the front of the half cannot move.
			case grid.Up:
				ahead, h.top = -cols, h.top+1
			case grid.Down:
				ahead, h.bottom = cols, h.bottom-1
			case grid.Left:
				ahead, h.left = -1, h.left+1
			case grid.Right:
				ahead, h.right = 1, h.right-1
			}
			for col := h.left; col < h.right; col += 8 {
				inHalf := firstBytes(h.right - col)
				for row, i := h.top, h.top*cols+col; row < h.bottom; row, i = row+1, i+cols {
					loose := tileBytes(word.LoadAt(cells, i)) &^ nonzeroBytes(word.LoadAt(cells, i+ahead)) & inHalf
					for ; loose != 0; loose &= loose - 1 {
						sh.dirty[n].add(p.lineOf(grid.Pos{Row: row, Col: col + bits.TrailingZeros64(loose)/8}))
					}
				}
			}
		}
	}
}

// remove empties the given cells and shifts the board. If moved is not nil, remove calls
// it each time that a pass moves a tile.
func (sh *shifter) remove(moved func(from, to int), cells ...grid.Pos) {
	b := sh.board
	for _, cell := range cells {
		b.Set(cell, Empty)
		for n, p := range sh.passes {
			sh.dirty[n].add(p.lineOf(cell))
		}
	}
	words := (max(b.Rows(), b.Cols()) + 63) / 64
	for n, p := range sh.passes {
		halves, dirty := p.halves(b, sh.split), &sh.dirty[n]
		for i := range words {
			for ; dirty[i] != 0; dirty[i] &= dirty[i] - 1 {
				line := 64*i + bits.TrailingZeros64(dirty[i])
				if len(sh.passes) > 1 {
					sh.flipOccupied(p, line)
				}
				pack.Tiles(b.Cells(), halves[0].line(line, b.Cols()), Wall, moved)
				pack.Tiles(b.Cells(), halves[1].line(line, b.Cols()), Wall, moved)
				if len(sh.passes) > 1 {
					// If a cell fills or empties, the line that crosses it is dirty for the other pass.
					sh.flipOccupied(p, line)
					for j := range words {
						sh.dirty[1-n][j] |= sh.changed[j]
						sh.changed[j] = 0
					}
				}
			}
		}
	}
}

// flipOccupied flips the bit in sh.changed of each occupied cell of a line of p. One call
// before packing and one after it leave the bits of the cells that were filled or emptied.
func (sh *shifter) flipOccupied(p shiftPass, line int) {
	toward := grid.Left
	if p.vertical() {
		toward = grid.Up
	}
	cells, l := sh.board.Cells(), pack.Toward(sh.board.Rows(), sh.board.Cols(), toward, line)
	for j := range uint(l.Len) {
		sh.changed[j/64] ^= occupiedBit(cells[l.Start+int(j)*l.Step]) << (j % 64)
	}
}
