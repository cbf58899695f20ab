package link

import "github.com/tilekit/tilekit/grid"

// Hint returns the first move that [AppendMoves] would list, and whether there
// is one. It does not allocate on boards of up to 64x64.
//
// The move is valid but may lose the game; the first move from [Solve] never does.
func Hint(b *Board) (grid.Move, bool) { return Rules{}.Hint(b) }

// Hint is the function [Hint] under r.
func (r Rules) Hint(b *Board) (grid.Move, bool) {
	var s suits
	if s.read(r) == nil && s.movable(b) != 0 {
		var space [2 * 67]uint64 // enough for 64x64
		in := newSight(b, space[:])
		for from := range b.Cells() {
			if to, ok := s.partner(&in, from); ok {
				return moveOf(b, from, to), true
			}
		}
	}
	return grid.Move{}, false
}

// AppendMoves appends every valid move to dst and returns the extended slice.
// Each pair is listed once, with From before To in reading order, sorted by From
// and then by To.
//
// Its working memory is in proportion to the cells and the moves, and is reused
// from call to call. So once warm, it allocates only to grow dst.
func AppendMoves(dst []grid.Move, b *Board) []grid.Move { return Rules{}.AppendMoves(dst, b) }

// AppendMoves is the function [AppendMoves] under r.
func (r Rules) AppendMoves(dst []grid.Move, b *Board) []grid.Move {
	var s suits
	if s.read(r) != nil {
		return dst
	}
	l := listers.Get().(*lister)
	defer listers.Put(l)
	return l.appendMoves(dst, &s, b)
}

// partner returns the first cell that makes a valid move with the cell at index from.
func (s *suits) partner(in *sight, from int) (first int, ok bool) {
	cells := in.board.Cells()
	suit, first := s.of(cells[from]), len(cells)
	if !suit.Movable() {
		return 0, false
	}
	in.reach(in.board.Pos(from), func(to int) bool {
		if s.of(cells[to]) == suit {
			first = min(first, to)
		}
		return true
	})
	return first, first < len(cells)
}

func moveOf(b *Board, from, to int) grid.Move { return grid.Move{From: b.Pos(from), To: b.Pos(to)} }
