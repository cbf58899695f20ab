package arrange

import (
	"slices"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/match3/internal/board"
	"github.com/tilekit/tilekit/rng"
)

// Shuffle rearranges the tiles of b that have no lock, such that none of them lies in
// a match and b has a valid move. It returns a move for each tile that left its cell,
// sorted by From. If ok is false, Shuffle has found no way, and b is as it was.
func Shuffle(b *board.Board, src rng.Source) (moves []grid.Move, ok bool) {
	s := newShuffler(newSearch(b, b.Where(board.Code.IsFreeTile), src))
	ok = s.run(s)
	wentTo := make([]int, len(b.Codes))
	for _, i := range s.open {
		wentTo[s.origin[i]] = i
	}
	if !ok {
		moveAll(b.Codes, s.open, wentTo)
		return nil, false
	}
	if b.Extras != nil {
		moveAll(b.Extras, s.open, s.origin)
	}
	moves = make([]grid.Move, 0, len(s.open))
	for _, i := range s.open {
		if wentTo[i] != i {
			moves = append(moves, grid.Move{From: b.Pos(i), To: b.Pos(wentTo[i])})
		}
	}
	return moves, true
}

// moveAll gives each cell i of cells the item that was in cell from[i].
func moveAll[T any](items []T, cells, from []int) {
	before := slices.Clone(items)
	for _, i := range cells {
		items[i] = before[from[i]]
	}
}

// A shuffler gives a search the tiles that are on the board, by exchanging their codes.
type shuffler struct {
	*search
	origin      []int        // by cell: the cell in which its tile began
	runColors   []board.Code // the colours that three tiles or more have
	crowded     bool         // half of the tiles or more have the same colour
	hasRainbow  bool
	twoSpecials bool
}

func newShuffler(search *search) *shuffler {
	s := &shuffler{search: search, origin: make([]int, len(search.Codes))}
	var count [board.MaxColors + 1]int
	specials := 0
	for _, i := range s.open {
		s.origin[i] = i
		color := s.Color(i)
		count[color]++
		if color != 0 && count[color] == 3 {
			s.runColors = append(s.runColors, color)
		}
		if s.Codes[i].IsSpecial() {
			specials++
			s.hasRainbow = s.hasRainbow || s.Codes[i] == board.Rainbow
		}
	}
	s.twoSpecials = specials > 1
	s.crowded = 2*slices.Max(count[1:]) >= len(s.open)
	return s
}

func (s *shuffler) exchange(i, j int) {
	s.Codes[i], s.Codes[j] = s.Codes[j], s.Codes[i]
	s.origin[i], s.origin[j] = s.origin[j], s.origin[i]
}

func (s *shuffler) scatter(n int) {
	for k := len(s.open) - 1; k > 0; k-- {
		s.exchange(s.open[k], s.open[s.rand.IntN(k+1)])
	}
	if s.crowded && n%2 == 1 {
		s.clearDiagonals()
	}
}

// clearDiagonals moves the commonest colour off every third diagonal, so that this
// colour can make no run. Chance does not find such an arrangement when the colour
// fills most of the board.
func (s *shuffler) clearDiagonals() {
	color, slope, phase := s.CommonestColor(), 1+s.rand.IntN(2), s.rand.IntN(3)
	var on, off []int
	for _, i := range s.open {
		p := s.Pos(i)
		switch diagonal := (p.Row+slope*p.Col)%3 == phase; {
		case diagonal && s.Color(i) == color:
			on = append(on, i)
		case !diagonal && s.Color(i) != color:
			off = append(off, i)
		}
	}
	rng.Shuffle(off, s.rand)
	for k := range min(len(on), len(off)) {
		s.exchange(on[k], off[k])
	}
}

// repair tries a few partners for cell i. If each exchange would leave a match, it
// takes the last partner anyway, which moves the match to another place.
func (s *shuffler) repair(i int) {
	const partners = 16
	for n := 1; n <= partners; n++ {
		j := s.open[s.rand.IntN(len(s.open))]
		if s.Color(j) == s.Color(i) || slices.Contains(s.pinned, j) {
			continue
		}
		s.exchange(i, j)
		if !s.InMatch(i) && (n == partners || !s.InMatch(j)) {
			return
		}
		s.exchange(i, j)
	}
}

func (s *shuffler) canPlant(at site) bool {
	if at.isCombination() {
		return s.isOpen[at.to] && (s.hasRainbow || s.twoSpecials)
	}
	return len(s.runColors) > 0 && s.isOpen[at.line[0]] && s.isOpen[at.line[1]]
}

func (s *shuffler) plant(at site) {
	switch {
	case !at.isCombination():
		color := s.runColors[s.rand.IntN(len(s.runColors))]
		for _, i := range at.runCells() {
			s.fetch(i, func(c board.Code) bool { return c.Color() == color })
		}
	case s.hasRainbow:
		s.fetch(at.from, func(c board.Code) bool { return c == board.Rainbow })
	default:
		s.fetch(at.from, board.Code.IsSpecial)
		s.fetch(at.to, board.Code.IsSpecial)
	}
}

// fetch brings a wanted tile to cell i, and pins it. There must be such a tile.
func (s *shuffler) fetch(i int, wanted func(board.Code) bool) {
	if !wanted(s.Codes[i]) {
		free := slices.DeleteFunc(s.Where(wanted), func(j int) bool { return !s.isOpen[j] || slices.Contains(s.pinned, j) })
		s.exchange(i, free[s.rand.IntN(len(free))])
	}
	s.pinned = append(s.pinned, i)
}
