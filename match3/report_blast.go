package match3

import (
	"slices"

	"github.com/tilekit/tilekit/grid"
)

// A Blast is the rectangle that a special's explosion covered, including the cells where
// it cleared nothing.
type Blast struct {
	Center grid.Pos `json:"center"` // the cell from which it spread
	Cause  Cause    `json:"cause"`  // CauseRow, CauseColumn, CauseBomb or CauseFlyer
	First  grid.Pos `json:"first"`  // the top left cell
	Last   grid.Pos `json:"last"`   // the bottom right cell
}

// An area is the cells that are at most so many rows and columns from a centre.
type area struct {
	rows, cols int
	cause      Cause
}

// toEdge is a distance that reaches the edge of any board.
const toEdge = grid.MaxSide

var (
	rowBlast     = []area{{0, toEdge, CauseRow}}
	columnBlast  = []area{{toEdge, 0, CauseColumn}}
	bombBlast    = []area{{1, 1, CauseBomb}}
	flyerBlast   = []area{{1, 0, CauseFlyer}, {0, 1, CauseFlyer}}
	crossBlast   = []area{{0, toEdge, CauseRow}, {toEdge, 0, CauseColumn}}
	broadBlast   = []area{{1, toEdge, CauseRow}, {toEdge, 1, CauseColumn}}
	twoBombBlast = []area{{2, 2, CauseBomb}}
)

// blastOf returns what a tile blasts when it fires.
func blastOf(t Tile) []area {
	switch t.withoutColor() {
	case rowStripe:
		return rowBlast
	case columnStripe:
		return columnBlast
	case bomb:
		return bombBlast
	case flyer:
		return flyerBlast
	}
	return nil
}

// blastOfPair returns what two swapped tiles blast when they combine.
func blastOfPair(a, b Tile) []area {
	switch a, b = a.withoutColor(), b.withoutColor(); {
	case a == Rainbow || b == Rainbow:
		return nil
	case a == flyer || b == flyer:
		return flyerBlast
	case a == bomb && b == bomb:
		return twoBombBlast
	case a == bomb || b == bomb:
		return broadBlast
	}
	return crossBlast
}

// around returns the area around a centre, cut to a board of that size.
func (a area) around(center grid.Pos, rows, cols int) Blast {
	first := grid.Pos{Row: max(center.Row-a.rows, 0), Col: max(center.Col-a.cols, 0)}
	last := grid.Pos{Row: min(center.Row+a.rows, rows-1), Col: min(center.Col+a.cols, cols-1)}
	return Blast{center, a.cause, first, last}
}

// Blasts returns the shapes of the Step's blasts on a board of that size, in the order
// in which they fired.
//
// A cross is two Blasts. Two stripes make a cross, and so do a stripe with a bomb, and a
// flyer's neighbours. A blast that a piece has stopped ends on that piece. If it has three
// rows or columns, each of them is then a Blast with its own Center.
//
// A rainbow has no shape. The tiles that it cleared are those of Cleared whose By is its cell.
func (s Step) Blasts(rows, cols int) []Blast {
	if len(s.Swept) > 0 {
		return slices.Clone(s.Swept)
	}
	return s.appendUsualBlasts(nil, rows, cols)
}

// appendUsualBlasts appends the blasts that follow from the Step's Cleared and Flights.
func (s *Step) appendUsualBlasts(dst []Blast, rows, cols int) []Blast {
	add := func(center grid.Pos, areas []area) {
		for _, a := range areas {
			dst = append(dst, a.around(center, rows, cols))
		}
	}
	if pair := s.Cleared; len(pair) > 1 && pair[1].Cause == CauseCombo {
		add(pair[0].Pos, blastOfPair(pair[0].Tile, pair[1].Tile))
	}
	for _, f := range s.Flights {
		add(f.To, blastOf(f.Carries))
	}
	for _, h := range s.Cleared {
		if h.Cause != CauseCombo {
			add(h.Pos, blastOf(h.Tile))
		}
	}
	return dst
}
