package link

import "github.com/tilekit/tilekit/grid"

// Hint returns the first move that [AppendMoves] would list, and whether there
// is one. It does not allocate on boards of up to 64x64.
//
// The move is valid, but may lose the game. For a hint that keeps the game winnable,
// take the first move from [Solve].
func Hint(b *Board) (grid.Move, bool) { return Rules{}.Hint(b) }

// Hint is like the function [Hint], but uses the rules r.
func (r Rules) Hint(b *Board) (grid.Move, bool) {
	var s suitTable
	if s.load(r) == nil && s.findSuitWithMove(b) != 0 {
		var space [2 * 67]uint64 // enough for 64x64
		finder := newReachFinder(b, space[:])
		for from := range b.Cells() {
			if to, ok := s.firstPartner(&finder, from); ok {
				return moveOf(b, from, to), true
			}
		}
	}
	return grid.Move{}, false
}

// firstPartner returns the index of the first cell that makes a valid move with the
// cell at index from.
func (s *suitTable) firstPartner(finder *reachFinder, from int) (first int, ok bool) {
	cells := finder.board.Cells()
	suit, first := s.of(cells[from]), len(cells)
	if !suit.Movable() {
		return 0, false
	}
	finder.eachReachable(finder.board.Pos(from), func(to int) bool {
		if s.of(cells[to]) == suit {
			first = min(first, to)
		}
		return true
	})
	return first, first < len(cells)
}

func moveOf(b *Board, from, to int) grid.Move { return grid.Move{From: b.Pos(from), To: b.Pos(to)} }
