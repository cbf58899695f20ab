package link

import (
	"math/bits"

	"github.com/tilekit/tilekit/internal/pack"
	"github.com/tilekit/tilekit/internal/word"
)

// checkFullBoard is the fast path of [suitTable.findSuitWithMove] for rules without
// groups. It reads the board itself, and makes no copy. If it meets a gap before it finds
// a move, decided is false.
//
// On a board without gaps, a path joins only neighbours, or two tiles on the same side.
// To check the neighbours, lay eight cells over the cells to their right, and over the
// cells below them:
//
//	here    1 2 3 4 5 6 7 8
//	right   2 3 4 5 6 7 8 1
//	below   3 1 2 1 5 2 3 4
//	match           ^
func checkFullBoard(b *Board) (suit Tile, decided bool) {
	cells, cols := b.Cells(), b.Cols()
	lastRow := len(cells) - cols
	if lastRow < 8 {
		return 0, false
	}
	for i := 0; i < lastRow; i += 8 {
		i = min(i+skipDistinct(cells[i:], cols), lastRow-8)
		here, right, below := word.Load(cells[i:]), word.Load(cells[i+1:]), word.Load(cells[i+cols:])
		if nonzeroBytes(here)|lowBits != allBits {
			return 0, false
		}
		differs := nonzeroBytes(here^right) & nonzeroBytes(here^below)
		for same := tileBytes(here) &^ (differs | lowBits); same != 0; same &= same - 1 {
			// The last cell of a row is no neighbour of the first cell of the next row.
			if at := i + bits.TrailingZeros64(same)/8; cells[at] == cells[at+cols] || (at+1)%cols != 0 {
				return cells[at], true
			}
		}
	}
	return checkSides(b) // The last row is a side, so this finds its gaps and its neighbours.
}

// checkSides returns a tile that lies twice on one side of b, or 0. If it meets a gap
// first, decided is false.
func checkSides(b *Board) (suit Tile, decided bool) {
	cells, rows, cols := b.Cells(), b.Rows(), b.Cols()
	var seenBy [256]uint8 // for each tile: the last side that saw it
	for n, side := range [...]pack.Line{
		{Start: 0, Step: 1, Len: cols}, {Start: len(cells) - cols, Step: 1, Len: cols},
		{Start: 0, Step: cols, Len: rows}, {Start: cols - 1, Step: cols, Len: rows},
	} {
		id := uint8(n + 1)
		seenBy[Empty] = id
		for i, end := side.Start, side.Start+side.Len*side.Step; i < end; i += side.Step {
			t := cells[i]
			if seenBy[t] == id && t != Wall {
				return t, t != Empty
			}
			seenBy[t] = id
		}
	}
	return 0, true
}

// skipDistinct returns how many cells at the start of cells are neither a gap, nor equal
// to the next cell or the cell below. It counts whole words, and may stop early. It is a
// quick filter that compares only the low seven bits of each cell.
func skipDistinct(cells []Tile, cols int) (n int) {
	right, below := cells[1:], cells[cols:]
	cells, right = cells[:len(below)], right[:len(below)]
	for ; n <= len(below)-8; n += 8 {
		here := word.Load(cells[n : n+8])
		toRight, toBelow := here^word.Load(right[n:n+8]), here^word.Load(below[n:n+8])
		if (here&lowBits+lowBits)&(toRight&lowBits+lowBits)&(toBelow&lowBits+lowBits)|lowBits != allBits {
			break
		}
	}
	return n
}
