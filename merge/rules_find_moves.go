package merge

import (
	"slices"

	"github.com/tilekit/tilekit/grid"
)

// HasValidMove reports whether any two tiles can [Combine].
func HasValidMove(b *Board) bool { return Rules{}.HasValidMove(b) }

// Hint returns the first move that [AppendMoves] would list, if there is one.
// On up to 4,096 cells, neither it nor [HasValidMove] allocates.
func Hint(b *Board) (grid.Move, bool) { return Rules{}.Hint(b) }

// AppendMoves appends to dst every pair that can [Combine]. Each is listed once,
// with From before To in reading order, sorted by From and then by To. The
// reverse move is valid too, and leaves the sum in the other cell.
//
// On up to 64 cells, it allocates nothing but the growth of dst.
func AppendMoves(dst []grid.Move, b *Board) []grid.Move { return Rules{}.AppendMoves(dst, b) }

// HasValidMove is the function [HasValidMove] under r.
func (r Rules) HasValidMove(b *Board) bool {
	_, ok := r.Hint(b)
	return ok
}

// Hint is the function [Hint] under r.
func (r Rules) Hint(b *Board) (hint grid.Move, ok bool) {
	take := func(from, to int) bool {
		hint, ok = grid.Move{From: b.Pos(from), To: b.Pos(to)}, true
		return false
	}
	if r.Adjacent {
		eachAdjacentPair(b, take)
	} else {
		firstPair(b.Cells(), take)
	}
	return hint, ok
}

// AppendMoves is the function [AppendMoves] under r.
func (r Rules) AppendMoves(dst []grid.Move, b *Board) []grid.Move {
	add := func(from, to int) bool {
		dst = append(dst, grid.Move{From: b.Pos(from), To: b.Pos(to)})
		return true
	}
	if r.Adjacent {
		eachAdjacentPair(b, add)
	} else {
		eachPair(b.Cells(), make([]uint64, 0, 64), add)
	}
	return dst
}

// firstPair gives take the first pair of [eachPair]. It looks ahead from each
// tile for a partner. Every look that fails is for another number, so a board of
// doublings takes at most 32; one with more numbers than that is sorted.
func firstPair(cells []Tile, take func(from, to int) bool) {
	looks := 0
	for i, t := range cells {
		if !t.doubles() {
			continue
		}
		if ahead := slices.Index(cells[i+1:], t); ahead >= 0 {
			take(i, i+1+ahead)
			return
		}
		if looks++; looks == 32 {
			sortedPair(cells, take)
			return
		}
	}
}

// sortedPair keeps its 32 KiB off the stack of those who do not call it.
//
//go:noinline
func sortedPair(cells []Tile, take func(from, to int) bool) {
	eachPair(cells, make([]uint64, 0, 64*64), take)
}

// eachAdjacentPair yields the indexes of equal neighbours, in order.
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
func eachPair(cells []Tile, room []uint64, yield func(from, to int) bool) {
	key := func(i int) uint64 { return uint64(cells[i])<<32 | uint64(i) }
	sorted := slices.Grow(room, len(cells))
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
