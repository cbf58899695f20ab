package link

import (
	"slices"

	"github.com/tilekit/tilekit/grid"
)

// still is what a solver can deduce when tiles do not shift. A removal then never
// closes a path, so all that matters is which tile is paired with which:
//
//   - If a whole suit can be removed now, that is safe.
//   - If a move loses, the same pair loses at any later time, and is banned.
//   - If the board would stay blocked even though tiles could share a partner,
//     the position is lost.
type still struct {
	*solver
	banned  map[grid.Move]bool
	bans    []ban // in order of depth
	scratch *Board
	waiting []waiter
}

// A ban holds for the position at a depth of the line, and those that follow.
type ban struct {
	pair  grid.Move
	depth int
}

type waiter struct {
	at   grid.Pos
	suit Tile
}

// maxBans bounds memory. Bans only save time, so it is safe to go without.
const maxBans = 1 << 16

func newStill(s *solver) *still {
	return &still{solver: s, banned: map[grid.Move]bool{}, scratch: s.play.board.Clone()}
}

// review is called before each move of a step is chosen. It reports whether there
// is hope for the position, and makes the step forced if it has a safe move.
func (s *still) review(st *step) bool {
	if !st.tried {
		s.lift(len(s.line) - 1)
		st.move, st.forced = s.safeMove()
		return !st.forced || !s.banned[st.move]
	}
	s.lift(len(s.line))
	s.ban(st.move)
	// Of four tiles, to pair two is to pair the other two.
	if tiles := s.tiles.of(s.play.board.At(st.move.From)); len(tiles) == 4 {
		s.ban(otherPair(tiles, st.move))
	}
	return s.clearsLoosely()
}

func (s *still) ban(pair grid.Move) {
	if len(s.bans) < maxBans && !s.banned[pair] {
		s.banned[pair] = true
		s.bans = append(s.bans, ban{pair, len(s.line) - 1})
	}
}

// lift ends the bans from a depth on.
func (s *still) lift(depth int) {
	for n := len(s.bans) - 1; n >= 0 && s.bans[n].depth >= depth; n-- {
		delete(s.banned, s.bans[n].pair)
		s.bans = s.bans[:n]
	}
}

// otherPair returns the two of four tiles that are not in m.
func otherPair(tiles []grid.Pos, m grid.Move) grid.Move {
	four := [4]grid.Pos(tiles)
	rest := slices.DeleteFunc(four[:], func(p grid.Pos) bool { return p == m.From || p == m.To })
	return grid.Move{From: rest[0], To: rest[1]}
}

// safeMove looks for a suit of two or four tiles that can all be removed now.
func (s *still) safeMove() (grid.Move, bool) {
	b := s.play.board
	for _, suit := range s.tiles.suits {
		tiles := s.tiles.of(suit)
		if len(tiles) > 4 {
			continue
		}
		for i, p := range tiles {
			for _, q := range tiles[i+1:] {
				m := grid.Move{From: p, To: q}
				if !s.joined(b, m) {
					continue
				}
				b.Set(p, 0)
				b.Set(q, 0)
				safe := len(tiles) == 2 || s.joined(b, otherPair(tiles, m))
				b.Set(p, suit)
				b.Set(q, suit)
				if safe {
					return m, true
				}
			}
		}
	}
	return grid.Move{}, false
}

// clearsLoosely plays an easier game, in which a tile goes as soon as a path joins
// it to the cell of any partner that is not banned, even one that has gone. No
// move can be a mistake in that game, and it can be won whenever the real one can.
func (s *still) clearsLoosely() bool {
	b := s.scratch
	b.CopyFrom(s.play.board)
	waiting := s.waiting[:0]
	for _, suit := range s.tiles.suits {
		for _, p := range s.tiles.of(suit) {
			waiting = append(waiting, waiter{p, suit})
		}
	}
	s.waiting = waiting
	for before := 0; len(waiting) != before; {
		before = len(waiting)
		waiting = slices.DeleteFunc(waiting, func(w waiter) bool {
			for _, q := range s.tiles.of(w.suit) {
				m := grid.Move{From: w.at, To: q}
				if b.Index(q) < b.Index(w.at) {
					m = grid.Move{From: q, To: w.at}
				}
				if q != w.at && s.joined(b, m) && !s.banned[m] {
					b.Set(w.at, 0)
					return true
				}
			}
			return s.err != nil
		})
	}
	return len(waiting) == 0
}
