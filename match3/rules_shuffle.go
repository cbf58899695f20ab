package match3

import (
	"fmt"
	"slices"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/rng"
)

// Shuffle rearranges the tiles of b, specials included, so that it has no run
// and at least one valid move. Terrain and empty cells stay as they are. It
// returns where each tile went that left its cell, sorted by From. These moves
// are simultaneous, as [grid.Grid.Relocate] takes them.
//
// It draws from src as [Rules.Deal] does. The tiles are shuffled uniformly, and
// each that then lies in a run is exchanged with another. If the tiles cannot be
// arranged, or a bounded search finds no way, the error is [ErrNoMove] and b is
// unchanged.
func Shuffle(b *Board, src rng.Source) ([]grid.Move, error) {
	f := newField(b)
	moves, err := f.shuffle(src)
	if err == nil {
		f.store(b)
	}
	return moves, err
}

// shuffle leaves the faces in disorder after an error.
func (f *field) shuffle(src rng.Source) ([]grid.Move, error) {
	tiles := newBag(newSearch(f, f.cells(Tile.free), src))
	if !tiles.run(tiles) {
		return nil, fmt.Errorf("%w: shuffling %d tiles on a %dx%d board", ErrNoMove, len(tiles.open), f.rows, f.cols)
	}
	went, riders := make([]int, len(f.tiles)), slices.Clone(f.riders)
	for _, i := range tiles.open {
		went[tiles.origin[i]] = i
		if f.course != nil {
			f.riders[i] = riders[tiles.origin[i]]
		}
	}
	moves := make([]grid.Move, 0, len(tiles.open))
	for _, i := range tiles.open {
		if went[i] != i {
			moves = append(moves, grid.Move{From: f.pos(i), To: f.pos(went[i])})
		}
	}
	return moves, nil
}

// Shuffle is the function [Shuffle], which no rule changes.
func (Rules) Shuffle(b *Board, src rng.Source) ([]grid.Move, error) { return Shuffle(b, src) }

// A bag supplies the tiles that are on the board, by exchanging them.
type bag struct {
	*search
	origin  []int  // by cell: where its tile began
	trios   []Tile // the colours of which there are three or more
	crowded bool   // half of the tiles or more have one colour
	rainbow bool   // there is one
	pair    bool   // there are two specials
}

func newBag(s *search) *bag {
	b := &bag{search: s, origin: make([]int, len(s.tiles))}
	var count [MaxColors + 1]int
	specials := 0
	for _, i := range s.open {
		b.origin[i] = i
		count[s.color(i)]++
		if s.color(i) != 0 && count[s.color(i)] == 3 {
			b.trios = append(b.trios, s.color(i))
		}
		if s.tiles[i].special() {
			specials++
		}
	}
	b.rainbow, b.pair = count[0] > 0, specials > 1
	b.crowded = 2*slices.Max(count[1:]) >= len(s.open)
	return b
}

func (b *bag) trade(i, j int) {
	b.tiles[i], b.tiles[j] = b.tiles[j], b.tiles[i]
	b.origin[i], b.origin[j] = b.origin[j], b.origin[i]
}

func (b *bag) scatter(n int) {
	for k := len(b.open) - 1; k > 0; k-- {
		b.trade(b.open[k], b.open[b.rand.IntN(k+1)])
	}
	if b.crowded && n%2 == 1 {
		b.stripe()
	}
}

// stripe moves the commonest colour off every third diagonal, where it can make
// no run. Chance does not find that when the colour fills most of the board.
func (b *bag) stripe() {
	color, slope, phase := b.commonest(), 1+b.rand.IntN(2), b.rand.IntN(3)
	var on, off []int
	for _, i := range b.open {
		p := b.pos(i)
		switch diagonal := (p.Row+slope*p.Col)%3 == phase; {
		case diagonal && b.color(i) == color:
			on = append(on, i)
		case !diagonal && b.color(i) != color:
			off = append(off, i)
		}
	}
	rng.Shuffle(off, b.rand)
	for k := range min(len(on), len(off)) {
		b.trade(on[k], off[k])
	}
}

// mend tries a few partners for cell i. If each would leave a run, it takes the
// last one anyway, which moves the trouble elsewhere.
func (b *bag) mend(i int) {
	const partners = 16
	for n := 1; n <= partners; n++ {
		j := b.open[b.rand.IntN(len(b.open))]
		if b.color(j) == b.color(i) || slices.Contains(b.pinned, j) {
			continue
		}
		b.trade(i, j)
		if !b.inMatch(i) && (n == partners || !b.inMatch(j)) {
			return
		}
		b.trade(i, j)
	}
}

func (b *bag) suits(at site) bool {
	if at.combination() {
		return b.isOpen[at.to] && (b.rainbow || b.pair)
	}
	return len(b.trios) > 0 && b.isOpen[at.line[0]] && b.isOpen[at.line[1]]
}

func (b *bag) plant(at site) {
	switch {
	case !at.combination():
		color := b.trios[b.rand.IntN(len(b.trios))]
		for _, i := range at.trio() {
			b.fetch(i, func(t Tile) bool { return t&colorBits == color })
		}
	case b.rainbow:
		b.fetch(at.from, func(t Tile) bool { return t == Rainbow })
	default:
		b.fetch(at.from, Tile.special)
		b.fetch(at.to, Tile.special)
	}
}

// fetch brings a wanted tile to cell i and pins it. There is one to be had.
func (b *bag) fetch(i int, wanted func(Tile) bool) {
	if !wanted(b.tiles[i]) {
		free := slices.DeleteFunc(b.cells(wanted), func(j int) bool { return !b.isOpen[j] || slices.Contains(b.pinned, j) })
		b.trade(i, free[b.rand.IntN(len(free))])
	}
	b.pinned = append(b.pinned, i)
}
