package link

import (
	"math/bits"

	"github.com/tilekit/tilekit/internal/word"
)

// HasValidMove reports whether any pair can be removed. It is false for a dead board,
// and also for an empty board.
//
// It keeps no state between calls, and takes time in proportion to the number of
// cells. It does not allocate on boards of up to 64x64.
func HasValidMove(b *Board) bool { return Rules{}.HasValidMove(b) }

// HasValidMove is like the function [HasValidMove], but uses the rules r.
func (r Rules) HasValidMove(b *Board) bool {
	var s suitTable
	return s.load(r, b) == nil && s.findSuitWithMove(b) != 0
}

// findSuitWithMove returns the suit of some valid move, or 0 if the board is dead.
//
// A gap is an empty cell, and a run is an unbroken line of gaps in a row or a column.
// Each side of the ring is a run too. Unless two tiles are neighbours, the middle
// segment of their path lies in a run.
//
// A run "sees" the tile at each of its ends. From each of its gaps, it also sees the
// nearest tile on either side. A path through the run joins any two of these tiles:
//
//	  3
//	  . 4 5      The run between 1 and 2 sees the tiles 1 to 7.
//	1 . . . 2    If two of them match, there is a move.
//	  6 . #
//	    7
//
// So there is no need to search pair by pair. It is enough to check all neighbours
// once, and each run once.
func (s *suitTable) findSuitWithMove(b *Board) Tile {
	// The corners empty early in a game, so one cell rules out most boards with gaps.
	if cells := b.Cells(); !s.grouped && len(cells) > 0 && cells[0] != Empty {
		if suit, decided := checkFullBoard(b); decided {
			return suit
		}
	}
	if suit := s.checkTopEdge(b); suit != 0 {
		return suit
	}
	// Buffers of a constant size stay on the stack. Go zeroes a whole buffer, so small
	// boards use a smaller one.
	const small, large = 768, 66*65 + 8
	switch n := paddedSize(b.Rows(), b.Cols()); {
	case n <= small:
		return s.checkWholeBoard(b, make([]Tile, 3*small), make([]int32, small))
	case n <= large:
		return s.checkWholeBoard(b, make([]Tile, 3*large), make([]int32, large))
	default:
		return s.checkWholeBoard(b, make([]Tile, 3*n), make([]int32, n))
	}
}

// checkTopEdge returns a suit that the top side of the ring sees twice, or 0. On most
// boards that have a move, this finds one before the board is copied.
func (s *suitTable) checkTopEdge(b *Board) Tile {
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

// checkWholeBoard checks all neighbours and all runs for findSuitWithMove, which
// provides the buffers.
func (s *suitTable) checkWholeBoard(b *Board, space []Tile, gaps []int32) Tile {
	n := paddedSize(b.Rows(), b.Cols())
	cells := space[:n]
	width := s.copyPadded(cells, b, 0, b.Rows())
	suit, full := checkNeighbors(cells, width)
	pb := paddedBoard{cells, space[n:][:n], space[2*n:][:n], gaps, width, b.Rows(), b.Cols(), width, 1}
	for pass := 0; pass < 2 && suit == 0; pass++ {
		suit = pb.checkRows(full)
		pb.transpose()
	}
	return suit
}

// checkNeighbors returns the suit of two neighbours that match. If there are none, it
// returns 0, and full reports whether the padded board has no gap.
func checkNeighbors(cells []Tile, width int) (suit Tile, full bool) {
	filled := ^uint64(0)
	for i := width; i+width+8 <= len(cells); i += 8 {
		here := word.Load(cells[i : i+8])
		differs := nonzeroBytes(here^word.Load(cells[i+1:i+9])) & nonzeroBytes(here^word.Load(cells[i+width:i+width+8]))
		if same := tileBytes(here) &^ (differs | lowBits); same != 0 {
			return cells[i+bits.TrailingZeros64(same)/8], false
		}
		filled &= tileBytes(here) | here
	}
	return 0, filled|lowBits == ^uint64(0)
}

// checkRows returns a suit that some run in a row sees twice, or 0.
func (pb *paddedBoard) checkRows(full bool) Tile {
	var gaps []int32
	if !full {
		gaps = pb.listGaps()
	}
	pb.findNearestTiles(gaps)
	if suit := pb.checkRingSide(pb.below[pb.start:]); suit != 0 {
		return suit
	}
	if suit := pb.checkRingSide(pb.above[pb.start+(pb.rows-1)*pb.down:]); suit != 0 {
		return suit
	}
	return pb.checkRuns(gaps)
}

// findNearestTiles fills pb.above and pb.below.
func (pb *paddedBoard) findNearestTiles(gaps []int32) {
	above, below, down := pb.above, pb.below[:len(pb.above)], pb.down
	copy(above, pb.cells)
	copy(below, pb.cells)
	for n, gap := range gaps {
		i, j := int(gap), int(gaps[len(gaps)-1-n])
		above[i], below[j] = above[i-down], below[j+down]
	}
}

// checkRingSide returns a suit that one side of the ring sees twice, or 0. The first
// row of visible holds what that side sees.
func (pb *paddedBoard) checkRingSide(visible []Tile) Tile {
	var seen [256]bool
	for i, right, end := 0, pb.right, pb.cols*pb.right; i < end; i += right {
		t := visible[i]
		if seen[t] {
			return t
		}
		seen[t] = t != Wall
	}
	return 0
}

// checkRuns returns a suit that a run of gaps sees twice, or 0. It does the same work
// for every gap, wherever the gap lies in its run. Most runs are short, so a branch at
// the end of each run would cost more than all the other work.
func (pb *paddedBoard) checkRuns(gaps []int32) Tile {
	var seenBy [256]uint32 // for each suit: the last run that saw it
	var run uint32
	cells, step := pb.cells, pb.right
	above, below := pb.above[:len(cells)], pb.below[:len(cells)]
	for _, gap := range gaps {
		i := int(gap)
		left, right, up, down := cells[i-step], cells[i+step], above[i], below[i]
		run += uint32(left) // a run gets a new number at its first gap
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
