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
//   - Once no suit has more than four tiles, each has at most three ways to pair
//     up, and it is quicker to search among those than among moves.
type still struct {
	*solver
	banned map[grid.Move]bool
	bans   []ban // in order of depth

	byWays  bool           // this search uses pairUp, which is better at refuting than at solving
	ways    [256]way       // by suit: the way that is chosen, if any
	trouble [256]int64     // by suit: how often its ways have failed, and how lately
	failed  int64          // how many ways have failed in all
	settled bool           // the chosen ways win
	opener  [256]grid.Move // by suit: the pair that went first in the easier game

	scratch *Board
	waiting []waiter
}

// A way is how four tiles make two pairs.
type way [2]grid.Move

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
	if s.settled {
		return true
	}
	if !st.tried {
		s.lift(len(s.line) - 1)
		if st.move, st.forced = s.safeMove(); st.forced {
			return !s.banned[st.move]
		}
		if !s.byWays || slices.ContainsFunc(s.tiles.suits, func(suit Tile) bool { return len(s.tiles.of(suit)) > 4 }) {
			return true
		}
		s.settled = s.clearsLoosely() && s.pairUp()
		return s.settled
	}
	s.lift(len(s.line))
	s.ban(st.move)
	// Of four tiles, to pair two is to pair the other two.
	if tiles := s.tiles.of(s.play.board.At(st.move.From)); len(tiles) == 4 {
		s.ban(otherPair(tiles, st.move))
	}
	return s.clearsLoosely()
}

// pairUp chooses a way for each suit of four that has none, so that the board still
// clears loosely, and reports whether it could. When every tile has only one
// partner, the easier game is the real one. It recurses once for each suit.
//
// It takes the most troublesome suit first. A board is usually lost because of a
// few suits, and with those at the top the others do not multiply the search.
func (s *still) pairUp() bool {
	var suit Tile
	for _, t := range s.tiles.suits {
		if len(s.tiles.of(t)) == 4 && s.ways[t] == (way{}) && (suit == 0 || s.trouble[t] > s.trouble[suit]) {
			suit = t
		}
	}
	if suit == 0 {
		return true
	}
	tiles, likely := s.tiles.of(suit), s.opener[suit]
	if likely.From != tiles[0] {
		likely = otherPair(tiles, likely)
	}
	first := slices.Index(tiles[1:], likely.To)
	for i := 0; i < 3 && !s.halted(); i++ {
		pair := grid.Move{From: tiles[0], To: tiles[1+(first+i)%3]}
		s.ways[suit] = way{pair, otherPair(tiles, pair)}
		if !s.clearsLoosely() {
			s.allowance--
			s.failed++
			s.trouble[suit] += s.failed
		} else if s.pairUp() {
			return true
		}
	}
	s.ways[suit] = way{}
	return false
}

// allows reports whether two tiles of a suit may be a pair.
func (s *still) allows(suit Tile, m grid.Move) bool {
	if w := &s.ways[suit]; *w != (way{}) && m != w[0] && m != w[1] {
		return false
	}
	return len(s.bans) == 0 || !s.banned[m]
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
	var opened [256]bool
	for before := 0; len(waiting) != before; {
		before = len(waiting)
		waiting = slices.DeleteFunc(waiting, func(w waiter) bool {
			for _, q := range s.tiles.of(w.suit) {
				m := grid.Move{From: w.at, To: q}
				if b.Index(q) < b.Index(w.at) {
					m = grid.Move{From: q, To: w.at}
				}
				if q != w.at && s.allows(w.suit, m) && s.joined(b, m) {
					b.Set(w.at, 0)
					if !opened[w.suit] {
						opened[w.suit], s.opener[w.suit] = true, m
					}
					return true
				}
			}
			return s.err != nil
		})
	}
	return len(waiting) == 0
}
