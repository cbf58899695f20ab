package link

import (
	"math/bits"
	"slices"
	"sync"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/buffer"
	"github.com/tilekit/tilekit/internal/word"
)

// AppendMoves appends every valid move to dst and returns the extended slice.
// Each pair is listed once, with From before To in reading order (left to right, then
// top to bottom). The moves are sorted by From and then by To.
//
// Its buffers grow in proportion to the cells and the moves, and later calls reuse
// them. After the first calls, it allocates only to grow dst.
func AppendMoves(dst []grid.Move, b *Board) []grid.Move { return Rules{}.AppendMoves(dst, b) }

// AppendMoves is like the function [AppendMoves], but uses the rules r.
func (r Rules) AppendMoves(dst []grid.Move, b *Board) []grid.Move {
	var s suitTable
	if s.load(r, b) != nil {
		return dst
	}
	l := moveListers.Get().(*moveLister)
	defer moveListers.Put(l)
	return l.appendMoves(dst, &s, b)
}

// A moveLister finds every move. Like [suitTable.findSuitWithMove], it checks all
// neighbours once and each run once. But it records each match and continues.
// Several runs may see the same pair, so at the end it sorts the pairs and removes
// the duplicates.
type moveLister struct {
	paddedBoard
	toAbove, toBelow []int32 // for each cell: the index offset to the nearest tile or wall that way
	previous         []int32 // for each cell: the previous tile of its suit that the run saw, or 0

	pairs       []cellPair
	compacted   int // how many pairs the last sortAndCompact left
	sortBuffer  []cellPair
	sortOffsets []int32 // for each cell: where the sort puts its next pair
}

// A cellPair holds two indexes of a paddedBoard, the lower one first.
type cellPair [2]int32

var moveListers = sync.Pool{New: func() any { return new(moveLister) }}

func (l *moveLister) appendMoves(dst []grid.Move, s *suitTable, b *Board) []grid.Move {
	top, rows := filledRows(b)
	if rows == 0 {
		return dst
	}
	n := paddedSize(rows, b.Cols())
	for _, byCell := range [...]*[]int32{&l.gaps, &l.toAbove, &l.toBelow, &l.previous, &l.sortOffsets} {
		*byCell = buffer.Resized(*byCell, n)
	}
	l.cells, l.pairs, l.compacted = buffer.Resized(l.cells, n), l.pairs[:0], 0
	width := s.copyPadded(l.cells, b, top, rows)
	l.start, l.rows, l.cols, l.down, l.right = width, rows, b.Cols(), width, 1
	for range 2 {
		l.pairNeighbors()
		l.pairAlongRows()
		l.transpose()
	}
	l.sortAndCompact()
	pos := func(i int32) grid.Pos {
		return grid.Pos{Row: top + int(i/int32(width)) - 1, Col: int(i % int32(width))}
	}
	for _, p := range l.pairs {
		dst = append(dst, grid.Move{From: pos(p[0]), To: pos(p[1])})
	}
	return dst
}

// filledRows returns the range of b's rows without the empty rows at the top and the
// bottom. A run in such a row sees no more tiles than the ring does.
func filledRows(b *Board) (top, rows int) {
	cells := b.Cells()
	first, last := slices.IndexFunc(cells, func(t Tile) bool { return t != 0 }), len(cells)-1
	if first < 0 {
		return 0, 0
	}
	for cells[last] == 0 {
		last--
	}
	top = first / b.Cols()
	return top, last/b.Cols() + 1 - top
}

// pairNeighbors records each tile that matches the next cell in its row.
func (l *moveLister) pairNeighbors() {
	for i := l.start; i+l.start+8 <= len(l.cells); i += 8 {
		here, next := word.Load(l.cells[i:]), word.Load(l.cells[i+l.right:])
		for same := tileBytes(here) &^ (nonzeroBytes(here^next) | lowBits); same != 0; same &= same - 1 {
			cell := i + bits.TrailingZeros64(same)/8
			l.pairs = append(l.pairs, cellPair{int32(cell), int32(cell + l.right)})
		}
	}
}

// pairAlongRows records the pairs seen by each run in a row, and by the top and bottom
// sides of the ring.
func (l *moveLister) pairAlongRows() {
	gaps, down, right := l.listGaps(), int32(l.down), int32(l.right)
	cells, toAbove, toBelow, previous := l.cells, l.toAbove, l.toBelow, l.previous
	clear(toAbove)
	clear(toBelow)
	for n, i := range gaps {
		j := gaps[len(gaps)-1-n]
		toAbove[i], toBelow[j] = toAbove[i-down]-down, toBelow[j+down]+down
	}

	var run uint32
	var seenBy [256]uint32 // for each suit: the last run that saw it
	var seenAt [256]int32  // for each suit: the cell where that run saw it
	see := func(cell int32) {
		suit := cells[cell]
		previous[cell] = 0
		if seenBy[suit] == run {
			l.pairWith(cell, seenAt[suit])
		}
		seenBy[suit], seenAt[suit] = run, cell
		seenBy[Wall] = 0
	}
	top, bottom := int32(l.start), int32(l.start+(l.rows-1)*l.down)
	for side, toTile := range [...][]int32{toBelow, toAbove} {
		run++
		for col := range int32(l.cols) {
			i := top + int32(side)*(bottom-top) + col*right
			see(i + toTile[i])
		}
	}
	for _, i := range gaps {
		if cells[i-right] != 0 {
			run++
			see(i - right)
		}
		see(i + toAbove[i])
		see(i + toBelow[i])
		if cells[i+right] != 0 {
			see(i + right)
		}
	}
}

// pairWith pairs the tile at cell with each tile of its suit that the run has seen.
// The most recent of those tiles is at last.
func (l *moveLister) pairWith(cell, last int32) {
	l.previous[cell] = last
	for other := last; other != 0; other = l.previous[other] {
		l.pairs = append(l.pairs, cellPair{min(cell, other), max(cell, other)})
	}
	// On a nearly empty board every run sees the same tiles. Remove the duplicates
	// early, or they would use a lot of memory.
	if len(l.pairs) > 2*(l.compacted+len(l.cells)) {
		l.sortAndCompact()
	}
}

// sortAndCompact sorts the pairs and removes the duplicates.
func (l *moveLister) sortAndCompact() {
	l.sortBy(1)
	l.sortBy(0)
	l.pairs = slices.Compact(l.pairs)
	l.compacted = len(l.pairs)
}

// sortBy sorts the pairs by their element 0 or 1. It is a stable counting sort, which
// has no branch to mispredict.
func (l *moveLister) sortBy(end int) {
	pairs, sorted, offsets := l.pairs, buffer.Resized(l.sortBuffer, len(l.pairs)), l.sortOffsets
	clear(offsets)
	for i := range pairs {
		offsets[pairs[i][end]]++
	}
	var sum int32
	for cell, n := range offsets {
		offsets[cell], sum = sum, sum+n
	}
	for i := range pairs {
		offset := &offsets[pairs[i][end]]
		sorted[*offset] = pairs[i]
		*offset++
	}
	l.pairs, l.sortBuffer = sorted, pairs
}
