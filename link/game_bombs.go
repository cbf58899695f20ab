package link

import (
	"errors"
	"math/bits"
	"slices"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/codec"
	"github.com/tilekit/tilekit/internal/engine"
	"github.com/tilekit/tilekit/rng"
)

// A Bomb is a time bomb on a tile; see [Config].Bombs.
type Bomb struct {
	Pos grid.Pos      `json:"pos"`
	At  time.Duration `json:"at"` // the game time of the explosion; compare it with Game.Elapsed
}

// MarshalJSON writes the bomb with its time as text, like "30s".
func (b Bomb) MarshalJSON() ([]byte, error) { return codec.Marshal(b) }

// UnmarshalJSON reads what [Bomb.MarshalJSON] writes. The JSON value null changes nothing.
func (b *Bomb) UnmarshalJSON(data []byte) error { return codec.UnlessNull(data, b, codec.Unmarshal) }

// Bombs returns the bombs that are on the board, the earliest first. A bomb that has exploded
// stays in the list.
func (g *Game) Bombs() (list []Bomb) {
	s := &g.core.Position().State
	for n, at := range g.core.Level().Bombs {
		if i := s.bombs.cell(n); i >= 0 {
			list = append(list, Bomb{s.board.Pos(i), at})
		}
	}
	return list
}

const (
	maxBombs = 64              // the bits of bombs.onBoard
	bombPace = 2 * time.Second // the time for each move in which every bomb can be reached
)

// bombs holds where the bombs are. Bomb n is the one at index n of the level's Bombs.
type bombs struct {
	byCell  []uint8 // for each cell: n+1 if bomb n is there; empty in a level without bombs
	onBoard uint64  // bit n is set while bomb n is on the board
}

// at returns the bomb on cell i, or -1.
func (b *bombs) at(i int) int {
	if b.onBoard == 0 {
		return -1
	}
	return int(b.byCell[i]) - 1
}

// cell returns the cell of bomb n, or -1.
func (b *bombs) cell(n int) int { return slices.Index(b.byCell, uint8(n+1)) }

// first returns the earliest bomb on the board.
func (b *bombs) first() (n int, ok bool) { return bits.TrailingZeros64(b.onBoard), b.onBoard != 0 }

func (b *bombs) put(n, i int) {
	b.byCell[i] = uint8(n + 1)
	b.onBoard |= 1 << n
}

// remove removes the bomb on cell i, if there is one.
func (b *bombs) remove(i int) {
	if n := b.at(i); n >= 0 {
		b.byCell[i] = 0
		b.onBoard &^= 1 << n
	}
}

// resolveBombs sorts the bombs, and checks that each can be placed in every deal.
func (l *level) resolveBombs() error {
	if len(l.Bombs) > maxBombs {
		return engine.Invalid("bombs has %d items, but at most %d are allowed", len(l.Bombs), maxBombs)
	}
	slices.Sort(l.Bombs)
	for n, at := range l.Bombs {
		switch {
		case at == tilekit.Forever:
			return engine.Invalid("bombs: a bomb's time cannot be unlimited")
		case n >= len(l.shape):
			return engine.Invalid("bombs has %d items, but the board has only %d tiles", len(l.Bombs), len(l.shape))
		case n >= l.tilesRemovedBefore(at):
			return engine.Invalid("bombs: the bomb at %s is too early: it must come after %v, because a move takes %v and removes at most two bombs",
				codec.FormatDuration(at), time.Duration(n/2+1)*bombPace, bombPace)
		}
		l.Solvable = true
	}
	return nil
}

// tilesRemovedBefore returns how many tiles a player at bombPace removes before a time.
func (l *level) tilesRemovedBefore(at time.Duration) int {
	return int(min(2*((max(at, 1)-1)/bombPace), time.Duration(len(l.shape))))
}

// placeBombs puts each bomb on a random tile that the solution removes in time.
func (l *level) placeBombs(s *state, src rng.Source) {
	if len(l.Bombs) == 0 {
		return
	}
	s.bombs.byCell = make([]uint8, len(s.board.Cells()))
	free := l.removalOrder(&s.board, s.solution[:l.tilesRemovedBefore(slices.Max(l.Bombs))/2])
	for n, at := range l.Bombs {
		i := src.IntN(l.tilesRemovedBefore(at) - n) // the earlier bombs have taken n of those tiles
		s.bombs.put(n, free[i])
		free = slices.Delete(free, i, i+1)
	}
}

// removalOrder returns the cells of b whose tiles the moves remove, two for each move.
func (l *level) removalOrder(b *Board, moves []grid.Move) []int {
	order, origins := make([]int, 0, 2*len(moves)), cellIndexes(b).Cells()
	play, follow := newShifter(b.Clone(), l.Rules), func(from, to int) { origins[to] = origins[from] }
	for _, m := range moves {
		order = append(order, origins[b.Index(m.From)], origins[b.Index(m.To)])
		play.remove(follow, m.From, m.To)
	}
	return order
}

// moveBombsToFirstMoves exchanges tiles of the shuffled board b, so that its solution removes
// the bombs first. origins has, for each cell of b, the cell of its tile in s.
//
// The solution stays valid if two of its moves exchange their pairs, or if two matching tiles
// change places. So bombs on matching tiles can share a move.
func (l *level) moveBombsToFirstMoves(s *state, b *Board, origins []int, solution []grid.Move) {
	order, suits := l.removalOrder(b, solution), l.Rules.validSuits()
	exchange := func(i, j int) {
		cells, p, q := b.Cells(), order[i], order[j]
		cells[p], cells[q], origins[p], origins[q] = cells[q], cells[p], origins[q], origins[p]
	}
	// earliest returns the index in order, from start on, of the earliest bomb on an accepted tile.
	earliest := func(start int, accept func(Tile) bool) (index int, ok bool) {
		first := maxBombs
		for i := start; i < len(order); i++ {
			if n := s.bombs.at(origins[order[i]]); n >= 0 && n < first && accept(b.Cells()[order[i]]) {
				index, first = i, n
			}
		}
		return index, first < maxBombs
	}
	for next := 0; ; next += 2 {
		i, ok := earliest(next, Tile.Movable)
		if !ok {
			return
		}
		if exchange(next, i); i > next+1 {
			exchange(next+1, i^1) // its partner
		}
		suit := suits.of(b.Cells()[order[next]])
		if j, ok := earliest(next+1, func(t Tile) bool { return suits.of(t) == suit }); ok {
			exchange(next+1, j)
		}
	}
}

// explodeBombs loses the game if the time of a bomb has come, and reports whether it has.
func (l *level) explodeBombs(p *position, t engine.Turn, r *Result) bool {
	s := &p.State
	for n := 0; n < len(l.Bombs) && l.Bombs[n] <= t.Elapsed; n++ {
		if s.bombs.onBoard&(1<<n) != 0 {
			r.Exploded, p.Status = append(r.Exploded, s.board.Pos(s.bombs.cell(n))), tilekit.Lost
		}
	}
	return p.Status == tilekit.Lost
}

// savedBombs returns the cell of each of the level's bombs, or -1 for one that is gone.
func (l *level) savedBombs(s *state) (cells []int) {
	for n := range l.Bombs {
		cells = append(cells, s.bombs.cell(n))
	}
	return cells
}

// readBombs reads what savedBombs returns.
func (l *level) readBombs(s *state, cells []int) error {
	if len(cells) != len(l.Bombs) {
		return errors.New("bombs must have a cell for each of the level's bombs")
	}
	tiles := s.board.Cells()
	if len(cells) > 0 {
		s.bombs.byCell = make([]uint8, len(tiles))
	}
	for n, i := range cells {
		switch {
		case i == -1:
		case i < 0 || i >= len(tiles) || !tiles[i].Movable() || s.bombs.at(i) >= 0:
			return errors.New("bombs: each bomb needs a tile of its own")
		default:
			s.bombs.put(n, i)
		}
	}
	return nil
}
