package merge

import (
	"slices"

	"github.com/tilekit/tilekit/grid"
)

// HasValidMove reports whether any two tiles can [Combine].
func HasValidMove(b *Board) bool { return Rules{}.HasValidMove(b) }

// Hint returns the first move that [AppendMoves] would list, and whether there is one.
// Hint and [HasValidMove] do not allocate on boards of up to 4,096 cells.
func Hint(b *Board) (grid.Move, bool) { return Rules{}.Hint(b) }

// AppendMoves appends to dst every pair that can [Combine]. Each pair is listed once,
// with From before To in reading order (left to right, then top to bottom). The moves
// are sorted by From and then by To. The reverse of each move is valid too, and leaves
// the sum in the other cell.
//
// On boards of up to 64 cells, it allocates only to grow dst.
func AppendMoves(dst []grid.Move, b *Board) []grid.Move { return Rules{}.AppendMoves(dst, b) }

// HasValidMove is like the function [HasValidMove], but uses the rules r.
func (r Rules) HasValidMove(b *Board) bool {
	_, ok := r.Hint(b)
	return ok
}

// Hint is like the function [Hint], but uses the rules r.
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

// AppendMoves is like the function [AppendMoves], but uses the rules r.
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

// firstPair calls take with the first pair that [eachPair] would yield. For each tile, it
// searches the later cells for a partner. Each failed search is for a different number.
// So on a board whose numbers are all doublings of one number, at most 32 searches fail.
// After 32 failures, firstPair sorts the tiles instead.
func firstPair(cells []Tile, take func(from, to int) bool) {
	failures := 0
	for i, t := range cells {
		if !t.canDouble() {
			continue
		}
		if ahead := slices.Index(cells[i+1:], t); ahead >= 0 {
			take(i, i+1+ahead)
			return
		}
		if failures++; failures == 32 {
			firstPairBySorting(cells, take)
			return
		}
	}
}

// firstPairBySorting is a separate function so that its 32 KiB buffer is on the stack
// only when it is needed.
//
//go:noinline
func firstPairBySorting(cells []Tile, take func(from, to int) bool) {
	eachPair(cells, make([]uint64, 0, 64*64), take)
}

// eachAdjacentPair yields the indexes of equal neighbours, in the order of [AppendMoves].
func eachAdjacentPair(b *Board, yield func(from, to int) bool) {
	cells, cols := b.Cells(), b.Cols()
	for i, t := range cells {
		if !t.canDouble() {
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

// eachPair yields the indexes of equal tiles, in the order of [AppendMoves]. It sorts the
// tiles by number and then by index, which puts each tile's later partners directly after
// it. So a board without a pair costs one sort, and not a comparison of every two tiles.
func eachPair(cells []Tile, buffer []uint64, yield func(from, to int) bool) {
	key := func(i int) uint64 { return uint64(cells[i])<<32 | uint64(i) }
	sorted := slices.Grow(buffer, len(cells))
	for i, t := range cells {
		if t.canDouble() {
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
