package link

import (
	"cmp"
	"slices"

	"github.com/tilekit/tilekit/grid"
)

// Hint returns the first move that [AppendMoves] would list, and whether there
// is one. It does not allocate on boards of up to 64x64.
//
// The move is valid but may lose the game; the first move from [Solve] never does.
func Hint(b *Board) (grid.Move, bool) { return Rules{}.Hint(b) }

// Hint is the function [Hint] under r.
func (r Rules) Hint(b *Board) (grid.Move, bool) {
	var s suits
	if s.read(r) == nil && s.movable(b) != 0 {
		for from := range b.Cells() {
			to := len(b.Cells())
			s.partners(b, from, func(i int) { to = min(to, i) })
			if to < len(b.Cells()) {
				return moveOf(b, from, to), true
			}
		}
	}
	return grid.Move{}, false
}

// AppendMoves appends every valid move to dst and returns the extended slice.
// Each pair is listed once, with From before To in reading order, sorted by From
// and then by To. It allocates only to grow dst.
func AppendMoves(dst []grid.Move, b *Board) []grid.Move { return Rules{}.AppendMoves(dst, b) }

// AppendMoves is the function [AppendMoves] under r.
func (r Rules) AppendMoves(dst []grid.Move, b *Board) []grid.Move {
	var s suits
	if s.read(r) != nil {
		return dst
	}
	for from := range b.Cells() {
		start := len(dst)
		s.partners(b, from, func(to int) {
			i, listed := slices.BinarySearchFunc(dst[start:], to, func(m grid.Move, to int) int {
				return cmp.Compare(b.Index(m.To), to)
			})
			if !listed {
				dst = slices.Insert(dst, start+i, moveOf(b, from, to))
			}
		})
	}
	return dst
}

// partners calls visit, once or more, with each later cell that makes a valid
// move with the cell at index from.
func (s *suits) partners(b *Board, from int, visit func(to int)) {
	cells := b.Cells()
	suit := s.of(cells[from])
	if !suit.isKind() {
		return
	}
	reach(b, b.Pos(from), func(to int) bool {
		if s.of(cells[to]) == suit && to > from {
			visit(to)
		}
		return true
	})
}

func moveOf(b *Board, from, to int) grid.Move { return grid.Move{From: b.Pos(from), To: b.Pos(to)} }
