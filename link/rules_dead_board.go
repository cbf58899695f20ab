package link

import (
	"math/bits"

	"github.com/tilekit/tilekit/internal/word"
)

// HasValidMove reports whether any pair can be removed. An empty board has no
// valid move.
//
// It keeps nothing between calls and takes time in proportion to the number of
// cells. It does not allocate on boards of up to 64x64.
func HasValidMove(b *Board) bool { return Rules{}.HasValidMove(b) }

// HasValidMove is the function [HasValidMove] under r.
func (r Rules) HasValidMove(b *Board) bool {
	var s suits
	return s.read(r) == nil && s.movable(b) != 0
}

// movable returns the suit of some valid move, or 0 if there is none.
//
// Unless two tiles are neighbours, the middle segment of their path lies in a run of
// empty cells in a row or a column, or in a side of the ring. A run sees the tile at
// each of its ends, and from each of its cells the nearest tile on either side. Any
// two of those are joined through the run:
//
//	  3
//	  . 4 5      The run between 1 and 2 sees the tiles 1 to 7.
//	1 . . . 2    If two of them match, there is a move.
//	  6 . #
//	    7
//
// So there is no need to search pair by pair: it is enough to look once at all
// neighbours and once from each run.
func (s *suits) movable(b *Board) Tile {
	if suit := s.glance(b); suit != 0 {
		return suit
	}
	// These sizes stay on the stack. Go zeroes all of one, so small boards have their own.
	const small, large = 768, 66*65 + 8
	switch n := sheetSize(b.Rows(), b.Cols()); {
	case n <= small:
		return s.search(b, make([]Tile, 3*small), make([]int32, small))
	case n <= large:
		return s.search(b, make([]Tile, 3*large), make([]int32, large))
	default:
		return s.search(b, make([]Tile, 3*n), make([]int32, n))
	}
}

// glance returns a suit that the top of the ring sees twice, or 0. That settles most
// live boards before anything is copied.
func (s *suits) glance(b *Board) Tile {
	var seen [256]bool
	cells, cols := b.Cells(), b.Cols()
	for i := range cols {
		for cells[i] == 0 && i+cols < len(cells) {
			i += cols
		}
		suit := s.of(cells[i])
		if seen[suit] {
			return suit
		}
		seen[suit] = suit.Movable()
	}
	return 0
}

// A sheet is a copy of a board, by suit, that needs no tests for its edges: it has a
// row of walls above and below, and a wall after each row. Its comments speak of
// rows, but it serves for columns with the two directions exchanged.
type sheet struct {
	cells        []Tile
	above, below []Tile  // by cell: the nearest tile or wall that way, itself included
	gaps         []int32 // room to list the empty cells
	start        int     // the index of the board's first cell
	rows, cols   int
	down, right  int // what a step adds to an index
}

// sheetSize leaves room to read eight cells at a time.
func sheetSize(rows, cols int) int { return (rows+2)*(cols+1) + 8 }

// draw makes cells the sheet of so many rows of b, from top, and returns its width.
func (s *suits) draw(cells []Tile, b *Board, top, rows int) (width int) {
	cols, width := b.Cols(), b.Cols()+1
	for i := range width + 8 {
		cells[i], cells[len(cells)-1-i] = Wall, Wall
	}
	for row := range rows {
		line := cells[(row+1)*width:][:width]
		copy(line, b.Cells()[(top+row)*cols:][:cols])
		line[cols] = Wall
	}
	if s.grouped {
		for i, t := range cells {
			cells[i] = s.of(t)
		}
	}
	return width
}

// turn exchanges rows and columns.
func (sh *sheet) turn() { sh.rows, sh.cols, sh.down, sh.right = sh.cols, sh.rows, sh.right, sh.down }

// search is movable, given its working memory.
func (s *suits) search(b *Board, space []Tile, gaps []int32) Tile {
	n := sheetSize(b.Rows(), b.Cols())
	cells := space[:n]
	width := s.draw(cells, b, 0, b.Rows())
	suit, full := fromNeighbors(cells, width)
	sh := sheet{cells, space[n:][:n], space[2*n:][:n], gaps, width, b.Rows(), b.Cols(), width, 1}
	for turn := 0; turn < 2 && suit == 0; turn++ {
		suit = sh.fromRows(full)
		sh.turn()
	}
	return suit
}

// Eight cells are compared at once, as the bytes of a word. Adding 0x7f to the low
// seven bits of a byte sets its top bit unless they are all zero.
const low = 0x7f7f7f7f7f7f7f7f

// nonzero and tiled answer in the top bit of each byte. Only 0 and Wall have eight equal bits.
func nonzero(w uint64) uint64 { return w&low + low | w }
func tiled(w uint64) uint64   { return (w^w>>1)&low + low }

// fromNeighbors returns the suit of two neighbours that match. If there are none, it
// returns 0 and whether the sheet has no empty cell.
func fromNeighbors(cells []Tile, width int) (suit Tile, full bool) {
	filled := ^uint64(0)
	for i := width; i+width+8 <= len(cells); i += 8 {
		here := word.Load(cells[i : i+8])
		differs := nonzero(here^word.Load(cells[i+1:i+9])) & nonzero(here^word.Load(cells[i+width:i+width+8]))
		if same := tiled(here) &^ (differs | low); same != 0 {
			return cells[i+bits.TrailingZeros64(same)/8], false
		}
		filled &= tiled(here) | here
	}
	return 0, filled|low == ^uint64(0)
}

// fromRows returns a suit that some run in a row sees twice, or 0.
func (sh *sheet) fromRows(full bool) Tile {
	var gaps []int32
	if !full {
		gaps = sh.listGaps()
	}
	sh.look(gaps)
	if suit := sh.fromRing(sh.below[sh.start:]); suit != 0 {
		return suit
	}
	if suit := sh.fromRing(sh.above[sh.start+(sh.rows-1)*sh.down:]); suit != 0 {
		return suit
	}
	return sh.fromRuns(gaps)
}

// listGaps returns the indexes of the empty cells, row by row.
func (sh *sheet) listGaps() []int32 {
	gaps, right, n := sh.gaps, sh.right, 0
	for row := range sh.rows {
		first := sh.start + row*sh.down
		cells := sh.cells[:first+sh.cols*right]
		for i := first; uint(i) < uint(len(cells)); i += right {
			gaps[n] = int32(i)
			n += int((uint32(cells[i]) - 1) >> 31) // 1 if it is empty, with no branch to mispredict
		}
	}
	return gaps[:n]
}

// look fills above and below.
func (sh *sheet) look(gaps []int32) {
	above, below, down := sh.above, sh.below[:len(sh.above)], sh.down
	copy(above, sh.cells)
	copy(below, sh.cells)
	for n, gap := range gaps {
		i, j := int(gap), int(gaps[len(gaps)-1-n])
		above[i], below[j] = above[i-down], below[j+down]
	}
}

// fromRing returns a suit that occurs twice in the row with which sight begins, or 0.
func (sh *sheet) fromRing(sight []Tile) Tile {
	var seen [256]bool
	for i, right, end := 0, sh.right, sh.cols*sh.right; i < end; i += right {
		t := sight[i]
		if seen[t] {
			return t
		}
		seen[t] = t != Wall
	}
	return 0
}

// fromRuns returns a suit that a run of gaps sees twice, or 0. It treats every gap
// alike, wherever in its run it lies, because branches on the ends of short runs would
// cost more than all the rest.
func (sh *sheet) fromRuns(gaps []int32) Tile {
	var seenBy [256]uint32 // by suit: the last run that saw it
	var run uint32
	cells, step := sh.cells, sh.right
	above, below := sh.above[:len(cells)], sh.below[:len(cells)]
	for _, gap := range gaps {
		i := int(gap)
		left, right, up, down := cells[i-step], cells[i+step], above[i], below[i]
		run += uint32(left) // a new number, unless the run goes on
		seenBy[left], seenBy[Wall] = run, 0
		if seenBy[up] == run {
			return up
		}
		if seenBy[down] == run {
			return down
		}
		seenBy[up], seenBy[down], seenBy[0], seenBy[Wall] = run, run, 0, 0
		if seenBy[right] == run {
			return right
		}
	}
	return 0
}
