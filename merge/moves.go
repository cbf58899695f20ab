package merge

import (
	"slices"

	"github.com/tilekit/tilekit/grid"
)

// HasValidMove reports whether any two tiles can [Combine].
func HasValidMove(b *Board) bool { return Rules{}.HasValidMove(b) }

// Hint returns the first move that [AppendMoves] would list, if there is one.
func Hint(b *Board) (grid.Move, bool) { return Rules{}.Hint(b) }

// AppendMoves appends to dst every pair that can [Combine]. Each is listed once,
// with From before To in reading order, sorted by From and then by To. The
// reverse move is valid too, and leaves the sum in the other cell.
//
// On up to 64 cells, the queries allocate nothing but the growth of dst.
func AppendMoves(dst []grid.Move, b *Board) []grid.Move { return Rules{}.AppendMoves(dst, b) }

// HasValidMove is the function [HasValidMove] under r.
func (r Rules) HasValidMove(b *Board) bool {
	_, ok := r.Hint(b)
	return ok
}

// Hint is the function [Hint] under r.
func (r Rules) Hint(b *Board) (hint grid.Move, ok bool) {
	r.eachMove(b, func(from, to int) bool {
		hint, ok = grid.Move{From: b.Pos(from), To: b.Pos(to)}, true
		return false
	})
	return hint, ok
}

// AppendMoves is the function [AppendMoves] under r.
func (r Rules) AppendMoves(dst []grid.Move, b *Board) []grid.Move {
	r.eachMove(b, func(from, to int) bool {
		dst = append(dst, grid.Move{From: b.Pos(from), To: b.Pos(to)})
		return true
	})
	return dst
}

// eachMove yields the indexes of the valid moves, in order.
func (r Rules) eachMove(b *Board, yield func(from, to int) bool) {
	if r.Adjacent {
		eachAdjacentPair(b, yield)
	} else {
		eachPair(b.Cells(), yield)
	}
}

func eachAdjacentPair(b *Board, yield func(from, to int) bool) {
	cells, cols := b.Cells(), b.Cols()
	for i, t := range cells {
		if !t.doubles() {
			continue
		}
		if right := i + 1; right%cols != 0 && cells[right] == t && !yield(i, right) {
			return
		}
		if below := i + cols; below < len(cells) && cells[below] == t && !yield(i, below) {
			return
		}
	}
}

// eachPair sorts the tiles by number and then by index, which puts each tile's
// later partners straight after it. A board with no pair costs one sort, not a
// comparison of every tile with every other.
func eachPair(cells []Tile, yield func(from, to int) bool) {
	key := func(i int) uint64 { return uint64(cells[i])<<32 | uint64(i) }
	sorted := slices.Grow(make([]uint64, 0, 64), len(cells))
	for i, t := range cells {
		if t.doubles() {
			sorted = append(sorted, key(i))
		}
	}
	slices.Sort(sorted)
	for i, t := range cells {
		k, _ := slices.BinarySearch(sorted, key(i)+1)
		for ; k < len(sorted) && Tile(sorted[k]>>32) == t; k++ {
			if !yield(i, int(uint32(sorted[k]))) {
				return
			}
		}
	}
}
