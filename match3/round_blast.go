package match3

import "github.com/tilekit/tilekit/grid"

// An area is the cells within so many rows and columns of a centre.
type area struct {
	rows, cols int
	cause      Cause
}

// far reaches the edge of any board.
const far = grid.MaxSide

var (
	rowBlast     = []area{{0, far, CauseRow}}
	columnBlast  = []area{{far, 0, CauseColumn}}
	bombBlast    = []area{{1, 1, CauseBomb}}
	flyerBlast   = []area{{1, 0, CauseFlyer}, {0, 1, CauseFlyer}}
	crossBlast   = []area{{0, far, CauseRow}, {far, 0, CauseColumn}}
	broadBlast   = []area{{1, far, CauseRow}, {far, 1, CauseColumn}}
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

// corners returns the first and the last cell of an area on a board.
func (a area) corners(center grid.Pos, rows, cols int) (first, last grid.Pos) {
	return grid.Pos{Row: max(center.Row-a.rows, 0), Col: max(center.Col-a.cols, 0)},
		grid.Pos{Row: min(center.Row+a.rows, rows-1), Col: min(center.Col+a.cols, cols-1)}
}

// blast strikes all that a blast can hit in the areas around a centre.
func (c *cascade) blast(center int, areas []area, by int) {
	for _, a := range areas {
		// On a large board, many stripes can lie in one line, and only the first of them
		// has to sweep it. But a mechanic can put something there in between.
		var swept markFlags
		switch {
		case c.hooks() != nil:
		case a.cause == CauseRow:
			swept = rowSwept
		case a.cause == CauseColumn:
			swept = columnSwept
		}
		first, last := a.corners(c.Pos(center), c.Rows, c.Cols)
		for row := first.Row; row <= last.Row; row++ {
			for col := first.Col; col <= last.Col; col++ {
				if i := c.First + row*c.Stride + col; c.Codes[i].IsFreeTile() || c.canBlast(i) {
					c.strike(i, a.cause, by)
					c.marks[i].flags |= swept
				}
			}
		}
	}
}

// A Blast is a rectangle that a special swept, whatever its cells held.
type Blast struct {
	Center grid.Pos `json:"center"`
	Cause  Cause    `json:"cause"` // CauseRow, CauseColumn, CauseBomb or CauseFlyer
	First  grid.Pos `json:"first"` // the top left cell
	Last   grid.Pos `json:"last"`  // the bottom right cell
}

// Blasts returns the shapes of the Step's blasts on a board of that size, in the
// order of the chain. A cross is two of them: that of two stripes, of a stripe
// and a bomb, or around a flyer. A rainbow has no shape: it took the tiles of
// Cleared whose By is its cell.
func (s Step) Blasts(rows, cols int) []Blast {
	var blasts []Blast
	add := func(center grid.Pos, areas []area) {
		for _, a := range areas {
			first, last := a.corners(center, rows, cols)
			blasts = append(blasts, Blast{center, a.cause, first, last})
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
	return blasts
}
