package link

import (
	"math/bits"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/word"
)

// Hint returns the first move that [AppendMoves] would list, and whether there
// is one. It does not allocate on boards of up to 64x64.
//
// The move is valid, but may lose the game. For a hint that keeps the game winnable,
// take the first move from [Solve].
func Hint(b *Board) (grid.Move, bool) { return Rules{}.Hint(b) }

// Hint is like the function [Hint], but uses the rules r.
func (r Rules) Hint(b *Board) (grid.Move, bool) {
	var s suitTable
	if s.load(r, b) != nil || s.findSuitWithMove(b) == 0 {
		return grid.Move{}, false
	}
	m, resume := s.firstMoveByPairs(b)
	if m != (grid.Move{}) {
		return m, true
	}
	var space [2 * 67]uint64 // enough for 64x64
	finder := newReachFinder(b, space[:])
	for from := resume; from < len(b.Cells()); from++ {
		if to, ok := s.firstPartner(&finder, from); ok {
			return moveOf(b, from, to), true
		}
	}
	return grid.Move{}, false
}

// maxPairTries limits the work that firstMoveByPairs can waste on a board with few moves.
const maxPairTries = 96

// firstMoveByPairs is the fast path of Hint. On most boards, one of the first few tiles
// has a move. It is then quicker to try each later tile of the same suit than to build a
// [reachFinder]:
//
//	. 1 2 . 3     Try the first 1 with the second 1, and with the third.
//	4 5 1 . 2     Then try the first 2 with the second 2, and so on.
//	3 1 4 5 1
//
// After maxPairTries it returns the zero Move. No tile before the index resume has a move.
func (s *suitTable) firstMoveByPairs(b *Board) (m grid.Move, resume int) {
	cells, tries := b.Cells(), 0
	for from, t := range cells {
		if !t.Movable() {
			continue
		}
		p := b.Pos(from)
		for to := from; to < len(cells); {
			if tries++; tries > maxPairTries {
				return grid.Move{}, from
			}
			to = s.nextOfSuit(cells, to+1, s.of(t))
			if q := b.Pos(to); to < len(cells) && joined(b, p, q) {
				return grid.Move{From: p, To: q}, from
			}
		}
	}
	return grid.Move{}, len(cells)
}

// nextOfSuit returns the index of the first tile of a suit from index i on, or len(cells).
func (s *suitTable) nextOfSuit(cells []Tile, i int, suit Tile) int {
	for eight := uint64(suit) * (allBits / 255); !s.grouped && i+8 <= len(cells); i += 8 {
		if same := ^(nonzeroBytes(word.Load(cells[i:i+8])^eight) | lowBits); same != 0 {
			return i + bits.TrailingZeros64(same)/8
		}
	}
	for i < len(cells) && s.of(cells[i]) != suit {
		i++
	}
	return i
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
