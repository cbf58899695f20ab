package arrange

import (
	"github.com/tilekit/tilekit/match3/internal/board"
	"github.com/tilekit/tilekit/rng"
)

// Deal gives each open cell of b a colour, such that no open cell lies in a match and
// b has a valid move. A special or a lock in an open cell stays, and only gets a new
// colour. If Deal returns false, it has found no way, and the colours of the open
// cells mean nothing.
func Deal(b *board.Board, open []int, colors board.Palette, src rng.Source) bool {
	s := newSearch(b, open, src)
	return s.run(&dealer{s, colors})
}

// A dealer gives a search any colour of a palette, as often as the search wants it.
type dealer struct {
	*search
	colors board.Palette
}

func (d *dealer) paint(i int, color board.Code) { d.Codes[i] = d.Codes[i].WithoutColor() | color }

func (d *dealer) scatter(n int) {
	if n == randomTries+4 { // the weights may be why the tries fail
		d.colors.Weights = nil
	}
	for _, i := range d.open {
		d.paint(i, 0)
	}
	for _, i := range d.open {
		d.repair(i)
	}
}

func (d *dealer) repair(i int) {
	color := d.colors.DrawExcept(d.MatchingColors(i), d.rand)
	if color == board.Empty { // every colour matches, so a neighbour will have to change
		color = board.Code(1 + d.rand.IntN(d.colors.Colors))
	}
	d.paint(i, color)
}

func (d *dealer) canPlant(at site) bool { return !at.isCombination() && ^d.banned(at) != 0 }

// banned returns the colours in which there can be no run at a site.
func (d *dealer) banned(at site) board.ColorSet {
	allowed := ^board.ColorSet(1)
	for _, i := range at.runCells() {
		if d.isOpen[i] {
			allowed &= 2<<d.colors.Colors - 1
		} else {
			allowed &= 1 << d.Color(i)
		}
	}
	return ^allowed
}

func (d *dealer) plant(at site) {
	color := d.colors.DrawExcept(d.banned(at), d.rand)
	for _, i := range at.runCells() {
		if d.isOpen[i] {
			d.paint(i, color)
			d.pinned = append(d.pinned, i)
		}
	}
}
