package link

import (
	"slices"

	"github.com/tilekit/tilekit/grid"
)

// A pruner cuts a solver's search short when tiles do not shift. A removal then never
// blocks a path, so all that matters is which tile is paired with which. Four rules follow:
//
//   - If all tiles of a suit can be removed now, removing them is safe.
//   - If a move loses, the same pair also loses at any later time. The pair is banned.
//   - If the board cannot be cleared even when tiles may share a partner, the position
//     is lost. That easier game is the "relaxed game": see clearsRelaxed.
//   - Once no suit has more than four tiles, each suit has at most three pairings.
//     Searching among the pairings is then faster than searching among moves.
type pruner struct {
	*solver
	banned map[grid.Move]bool
	bans   []ban // in order of depth

	// usePairings makes this search call choosePairings, which is better at proving a
	// board lost than at solving it.
	usePairings  bool
	pairings     [256]pairing   // for each suit: the chosen pairing, if any
	failureScore [256]int64     // for each suit: higher if its pairings failed often or recently
	failures     int64          // how many pairings have failed in all
	pairingsWin  bool           // the chosen pairings clear the board
	firstPair    [256]grid.Move // for each suit: the first pair removed in the relaxed game

	// The buffers of clearsRelaxed.
	scratch   *Board
	remaining []remainingTile
}

// A pairing is one way to split four tiles into two pairs.
type pairing [2]grid.Move

// A ban forbids a pair in the position at index depth of solver.steps, and in all
// positions that follow from it.
type ban struct {
	pair  grid.Move
	depth int
}

type remainingTile struct {
	at   grid.Pos
	suit Tile
}

// maxBans limits the memory for bans. Bans only save time, so it is safe to skip some.
const maxBans = 1 << 16

func newPruner(s *solver) *pruner {
	return &pruner{solver: s, banned: map[grid.Move]bool{}, scratch: s.play.board.Clone()}
}

// prune is called before each move of a step is chosen. It returns false if the position
// is lost. If the position has a safe move, prune sets st.move and st.forced.
func (s *pruner) prune(st *searchStep) bool {
	if s.pairingsWin {
		return true
	}
	if !st.tried {
		s.liftBans(len(s.steps) - 1)
		if st.move, st.forced = s.safeMove(); st.forced {
			return !s.banned[st.move]
		}
		if !s.usePairings || slices.ContainsFunc(s.tiles.suits, func(suit Tile) bool { return len(s.tiles.of(suit)) > 4 }) {
			return true
		}
		s.pairingsWin = s.clearsRelaxed() && s.choosePairings()
		return s.pairingsWin
	}
	s.liftBans(len(s.steps))
	s.ban(st.move)
	// Among four tiles, choosing one pair also decides the other pair.
	if tiles := s.tiles.of(s.play.board.At(st.move.From)); len(tiles) == 4 {
		s.ban(otherPair(tiles, st.move))
	}
	return s.clearsRelaxed()
}

// choosePairings chooses a pairing for each suit of four tiles that has none, such that
// the relaxed game can still be won. It reports whether it could. When every tile has only
// one possible partner, the relaxed game is the real game. It recurses once for each suit.
//
// It takes the suit with the highest failureScore first. A board is usually lost because
// of a few suits. If those are chosen first, the other suits do not multiply the search.
func (s *pruner) choosePairings() bool {
	var suit Tile
	for _, t := range s.tiles.suits {
		if len(s.tiles.of(t)) == 4 && s.pairings[t] == (pairing{}) && (suit == 0 || s.failureScore[t] > s.failureScore[suit]) {
			suit = t
		}
	}
	if suit == 0 {
		return true
	}
	tiles, likely := s.tiles.of(suit), s.firstPair[suit]
	if likely.From != tiles[0] {
		likely = otherPair(tiles, likely)
	}
	first := slices.Index(tiles[1:], likely.To)
	for i := 0; i < 3 && !s.mustStop(); i++ {
		pair := grid.Move{From: tiles[0], To: tiles[1+(first+i)%3]}
		s.pairings[suit] = pairing{pair, otherPair(tiles, pair)}
		if !s.clearsRelaxed() {
			s.deadEndsLeft--
			s.failures++
			s.failureScore[suit] += s.failures
		} else if s.choosePairings() {
			return true
		}
	}
	s.pairings[suit] = pairing{}
	return false
}

// allows reports whether two tiles of a suit may be a pair.
func (s *pruner) allows(suit Tile, m grid.Move) bool {
	if chosen := &s.pairings[suit]; *chosen != (pairing{}) && m != chosen[0] && m != chosen[1] {
		return false
	}
	return len(s.bans) == 0 || !s.banned[m]
}

func (s *pruner) ban(pair grid.Move) {
	if len(s.bans) < maxBans && !s.banned[pair] {
		s.banned[pair] = true
		s.bans = append(s.bans, ban{pair, len(s.steps) - 1})
	}
}

// liftBans removes the bans at the given depth and deeper.
func (s *pruner) liftBans(depth int) {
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
func (s *pruner) safeMove() (grid.Move, bool) {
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

// clearsRelaxed plays the relaxed game, and reports whether it clears the board.
//
// In the relaxed game, tiles are removed one by one. A tile goes as soon as a path joins
// it to the cell of any allowed partner, even a partner that has already gone. No move
// can be a mistake in this game. If the real game can be won, the relaxed game can too.
func (s *pruner) clearsRelaxed() bool {
	b := s.scratch
	b.CopyFrom(s.play.board)
	remaining := s.remaining[:0]
	for _, suit := range s.tiles.suits {
		for _, p := range s.tiles.of(suit) {
			remaining = append(remaining, remainingTile{p, suit})
		}
	}
	s.remaining = remaining
	var started [256]bool
	for before := 0; len(remaining) != before; {
		before = len(remaining)
		remaining = slices.DeleteFunc(remaining, func(tile remainingTile) bool {
			for _, q := range s.tiles.of(tile.suit) {
				m := grid.Move{From: tile.at, To: q}
				if b.Index(q) < b.Index(tile.at) {
					m = grid.Move{From: q, To: tile.at}
				}
				if q != tile.at && s.allows(tile.suit, m) && s.joined(b, m) {
					b.Set(tile.at, 0)
					if !started[tile.suit] {
						started[tile.suit], s.firstPair[tile.suit] = true, m
					}
					return true
				}
			}
			return s.err != nil
		})
	}
	return len(remaining) == 0
}
