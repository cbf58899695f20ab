// Package arrange deals and shuffles the tiles of a match3 board. [Deal] and [Shuffle]
// both search for an arrangement that has a valid move and no match.
//
// Each draws src.IntN(1<<30) twice, and seeds a generator of its own with the two
// numbers. So the search goes as well with a scripted Source as with a random one.
package arrange

import (
	"iter"
	"slices"

	"github.com/tilekit/tilekit/match3/internal/board"
	"github.com/tilekit/tilekit/rng"
)

// A search looks for tiles for the open cells of a board, such that no open cell lies
// in a match and the board has a valid move.
//
// Each try scatters tiles at random, and then repairs the matches. That nearly always
// leaves a move. If the first few tries fail, each later try plants a move first, at
// a different site every time.
type search struct {
	*board.Board
	open        []int
	isOpen      []bool // by cell
	pinned      []int  // the cells of the planted move, which must stay as they are
	rand        *rng.Rand
	repairsLeft int
}

// A method is how a search gets its tiles: by dealing or by shuffling.
type method interface {
	// scatter gives every open cell a tile, for try number n.
	scatter(n int)
	// canPlant reports whether the tiles can make a move at a site.
	canPlant(site) bool
	// plant makes that move, and pins its cells.
	plant(site)
	// repair changes the tile in cell i, so that it lies in no match if possible.
	repair(i int)
}

// A site is a place for a move, in which the tile in cell from goes to cell to. If
// line is set, the tile makes a run with those two cells. If not, the swapped tiles
// combine.
type site struct {
	from, to int
	line     [2]int
}

func (at site) isCombination() bool { return at.line == [2]int{} }

// runCells returns the three cells that must have the same colour.
func (at site) runCells() [3]int { return [...]int{at.from, at.line[0], at.line[1]} }

const (
	randomTries = 8       // before moves are planted
	maxTries    = 400     // in all
	maxEffort   = 1 << 17 // tries x cells, which leaves large boards fewer tries
	maxPasses   = 24      // over the open cells in one try, to repair matches

	// A search gives up after baseRepairs, plus repairsPerCell for each open cell.
	baseRepairs, repairsPerCell = 1 << 16, 64
)

func newSearch(b *board.Board, open []int, src rng.Source) *search {
	high := uint64(src.IntN(1 << 30))
	s := &search{Board: b, open: open, isOpen: make([]bool, len(b.Codes))}
	s.repairsLeft = baseRepairs + repairsPerCell*len(open)
	s.rand = rng.New(high<<30 | uint64(src.IntN(1<<30)))
	for _, i := range open {
		s.isOpen[i] = true
	}
	return s
}

// run reports whether it has left a good arrangement in the board.
func (s *search) run(m method) bool {
	n := 0
	for ; n < randomTries; n++ {
		m.scatter(n)
		if s.repairAll(m) {
			return true
		}
	}
	tries := min(maxTries, 2*randomTries+maxEffort/(len(s.open)+1))
	for before := 0; before != n; {
		before = n
		for at := range s.sites() {
			if !m.canPlant(at) {
				continue
			}
			s.pinned = s.pinned[:0]
			m.scatter(n)
			m.plant(at)
			if s.repairAll(m) {
				return true
			}
			n++
			if n == tries || s.repairsLeft <= 0 {
				return false
			}
		}
	}
	return false
}

// repairAll reports whether it has removed every match and left a move.
func (s *search) repairAll(m method) bool {
	for pass := 0; pass < maxPasses && s.repairsLeft > 0; pass++ {
		if !s.HasMatch() { // quicker than asking each cell
			return s.HasMove()
		}
		clean := true
		for _, i := range s.open {
			if s.InMatch(i) {
				clean = false
				if !slices.Contains(s.pinned, i) {
					m.repair(i)
					s.repairsLeft--
				}
			}
		}
		if clean {
			return s.HasMove()
		}
	}
	return false
}

// sites yields every site whose cells all hold tiles. The cells to come in random order.
func (s *search) sites() iter.Seq[site] {
	cells, steps := s.Where(board.Code.CanMove), []int{-s.Stride, -1, 1, s.Stride}
	rng.Shuffle(cells, s.rand)
	rng.Shuffle(steps, s.rand)
	return func(yield func(site) bool) {
		for _, to := range cells {
			for _, ahead := range steps {
				from, side := to-ahead, s.Stride+1-max(ahead, -ahead)
				if !s.Codes[from].IsFreeTile() {
					continue
				}
				for _, d := range [...][2]int{{ahead, 2 * ahead}, {-side, side}, {side, 2 * side}, {-side, -2 * side}} {
					line := [2]int{to + d[0], to + d[1]}
					if s.Codes[line[0]].IsTile() && s.Codes[line[1]].IsTile() && !yield(site{from, to, line}) {
						return
					}
				}
				if !yield(site{from: from, to: to}) {
					return
				}
			}
		}
	}
}
