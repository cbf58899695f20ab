package link

import (
	"math/bits"
	"slices"
	"sync"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/buffer"
	"github.com/tilekit/tilekit/internal/word"
)

// A lister finds every move by the pass of [suits.movable]: it looks once at all
// neighbours and once from each run. Where that pass stops at the first match, this
// one notes the pair and goes on. Several runs may see the same pair, so it ends by
// sorting the pairs and dropping the repeats.
type lister struct {
	sheet
	toAbove, toBelow []int32 // by cell: what leads to the nearest tile or wall that way
	earlier          []int32 // by cell: the tile of its suit that the run saw before it, or 0

	pairs, spare []pair
	tidied       int     // how many pairs were left by the last tidy
	places       []int32 // by cell: where its pairs go in a sort
}

// A pair is two indexes of a sheet, in rising order.
type pair [2]int32

var listers = sync.Pool{New: func() any { return new(lister) }}

func (l *lister) appendMoves(dst []grid.Move, s *suits, b *Board) []grid.Move {
	top, rows := filledRows(b)
	if rows == 0 {
		return dst
	}
	n := sheetSize(rows, b.Cols())
	for _, byCell := range [...]*[]int32{&l.gaps, &l.toAbove, &l.toBelow, &l.earlier, &l.places} {
		*byCell = buffer.Resized(*byCell, n)
	}
	l.cells, l.pairs, l.tidied = buffer.Resized(l.cells, n), l.pairs[:0], 0
	width := s.draw(l.cells, b, top, rows)
	l.start, l.rows, l.cols, l.down, l.right = width, rows, b.Cols(), width, 1
	for range 2 {
		l.pairNeighbors()
		l.pairAlongRows()
		l.turn()
	}
	l.tidy()
	pos := func(i int32) grid.Pos {
		return grid.Pos{Row: top + int(i/int32(width)) - 1, Col: int(i % int32(width))}
	}
	for _, p := range l.pairs {
		dst = append(dst, grid.Move{From: pos(p[0]), To: pos(p[1])})
	}
	return dst
}

// filledRows returns the rows of b without the empty ones at its top and bottom,
// which see no more than the ring does.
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

// pairNeighbors notes the tiles that match the next in their row.
func (l *lister) pairNeighbors() {
	for i := l.start; i+l.start+8 <= len(l.cells); i += 8 {
		here, next := word.Load(l.cells[i:]), word.Load(l.cells[i+l.right:])
		for same := tiled(here) &^ (nonzero(here^next) | low); same != 0; same &= same - 1 {
			cell := i + bits.TrailingZeros64(same)/8
			l.pairs = append(l.pairs, pair{int32(cell), int32(cell + l.right)})
		}
	}
}

// pairAlongRows notes the pairs that a run in a row sees, or the ring above or below.
func (l *lister) pairAlongRows() {
	gaps, down, right := l.listGaps(), int32(l.down), int32(l.right)
	cells, toAbove, toBelow, earlier := l.cells, l.toAbove, l.toBelow, l.earlier
	clear(toAbove)
	clear(toBelow)
	for n, i := range gaps {
		j := gaps[len(gaps)-1-n]
		toAbove[i], toBelow[j] = toAbove[i-down]-down, toBelow[j+down]+down
	}

	var run uint32
	var seenBy [256]uint32 // by suit: the last run that saw it
	var seenAt [256]int32  // and where
	see := func(cell int32) {
		suit := cells[cell]
		earlier[cell] = 0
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

// pairWith pairs a tile with those of its suit that the run has seen, from the last one back.
func (l *lister) pairWith(cell, last int32) {
	l.earlier[cell] = last
	for other := last; other != 0; other = l.earlier[other] {
		l.pairs = append(l.pairs, pair{min(cell, other), max(cell, other)})
	}
	// On an open board every run sees the same tiles, and the repeats must not pile up.
	if len(l.pairs) > 2*(l.tidied+len(l.cells)) {
		l.tidy()
	}
}

// tidy sorts the pairs and drops the repeats.
func (l *lister) tidy() {
	l.sortBy(1)
	l.sortBy(0)
	l.pairs = slices.Compact(l.pairs)
	l.tidied = len(l.pairs)
}

// sortBy is a counting sort, which has no branch to mispredict, on one end of the pairs.
func (l *lister) sortBy(end int) {
	pairs, sorted, places := l.pairs, buffer.Resized(l.spare, len(l.pairs)), l.places
	clear(places)
	for i := range pairs {
		places[pairs[i][end]]++
	}
	var sum int32
	for cell, n := range places {
		places[cell], sum = sum, sum+n
	}
	for i := range pairs {
		place := &places[pairs[i][end]]
		sorted[*place] = pairs[i]
		*place++
	}
	l.pairs, l.spare = sorted, pairs
}
