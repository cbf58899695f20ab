package match3

import (
	"iter"
	"slices"

	"github.com/tilekit/tilekit/rng"
)

// A search looks for tiles for the open cells of a field, such that none of them
// lies in a match and the field has a valid move. Deals and shuffles are both
// searches, with different supplies of tiles.
//
// A try scatters tiles at random and then mends the runs. That nearly always
// leaves a move. If the first few tries fail, each later one plants a move, at
// a new site every time.
type search struct {
	*field
	open   []int
	isOpen []bool // by cell
	pinned []int  // the cells of the planted move, which stay as they are
	rand   *rng.Rand
	mends  int // how many more the search may make
}

// A supply is where a search gets its tiles.
type supply interface {
	// scatter gives every open cell a tile, for try number n.
	scatter(n int)
	// suits reports whether the supply can make a move at a site.
	suits(site) bool
	// plant makes that move, and pins its cells.
	plant(site)
	// mend changes the tile in cell i, so that it lies in no run if possible.
	mend(i int)
}

// A site is a place for a move: the tile at from goes to to. If line is set, it
// makes a run with those two cells; if not, the two tiles combine.
type site struct {
	from, to int
	line     [2]int
}

const (
	blindTries = 8       // before moves are planted
	maxTries   = 400     // in all
	maxEffort  = 1 << 17 // tries x cells, which leaves large boards fewer tries
	maxPasses  = 24      // over the open cells in one try, to mend runs

	// A search gives up after so many mends, and so many more for each cell.
	baseMends, cellMends = 1 << 16, 64
)

// newSearch seeds a generator of its own from src, so that the search goes as
// well with a scripted Source as with a random one.
func newSearch(f *field, open []int, src rng.Source) *search {
	high := uint64(src.IntN(1 << 30))
	s := &search{field: f, open: open, isOpen: make([]bool, len(f.tiles))}
	s.mends = baseMends + cellMends*len(open)
	s.rand = rng.New(high<<30 | uint64(src.IntN(1<<30)))
	for _, i := range open {
		s.isOpen[i] = true
	}
	return s
}

// cells returns the cells whose tiles pass a test, in reading order.
func (f *field) cells(wanted func(Tile) bool) (cells []int) {
	for i := f.first; i < f.end; i++ {
		if wanted(f.tiles[i]) {
			cells = append(cells, i)
		}
	}
	return cells
}

// run reports whether it has left an arrangement in the field.
func (s *search) run(tiles supply) bool {
	n := 0
	for ; n < blindTries; n++ {
		tiles.scatter(n)
		if s.mendAll(tiles) {
			return true
		}
	}
	tries := min(maxTries, 2*blindTries+maxEffort/(len(s.open)+1))
	for before := 0; before != n; {
		before = n
		for at := range s.sites() {
			if !tiles.suits(at) {
				continue
			}
			s.pinned = s.pinned[:0]
			tiles.scatter(n)
			tiles.plant(at)
			if s.mendAll(tiles) {
				return true
			}
			n++
			if n == tries || s.mends <= 0 {
				return false
			}
		}
	}
	return false
}

// mendAll reports whether it has got rid of the runs and left a move.
func (s *search) mendAll(tiles supply) bool {
	for pass := 0; pass < maxPasses && s.mends > 0; pass++ {
		clean := true
		for _, i := range s.open {
			if s.inMatch(i) {
				clean = false
				if !slices.Contains(s.pinned, i) {
					tiles.mend(i)
					s.mends--
				}
			}
		}
		if clean {
			_, ok := s.hint()
			return ok
		}
	}
	return false
}

// sites yields every site whose cells all hold tiles, in a random order of to.
func (s *search) sites() iter.Seq[site] {
	cells, steps := s.cells(Tile.loose), []int{-s.stride, -1, 1, s.stride}
	rng.Shuffle(cells, s.rand)
	rng.Shuffle(steps, s.rand)
	return func(yield func(site) bool) {
		for _, to := range cells {
			for _, ahead := range steps {
				from, side := to-ahead, s.stride+1-max(ahead, -ahead)
				if !s.tiles[from].free() {
					continue
				}
				for _, d := range [...][2]int{{ahead, 2 * ahead}, {-side, side}, {side, 2 * side}, {-side, -2 * side}} {
					line := [2]int{to + d[0], to + d[1]}
					if s.tiles[line[0]].isTile() && s.tiles[line[1]].isTile() && !yield(site{from, to, line}) {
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

func (at site) combination() bool { return at.line == [2]int{} }

// trio returns the three cells that must be of one colour.
func (at site) trio() [3]int { return [...]int{at.from, at.line[0], at.line[1]} }
