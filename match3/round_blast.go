package match3

import (
	"slices"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/match3/internal/board"
)

// An area is the cells that are at most so many rows and columns from a centre.
type area struct {
	rows, cols int
	cause      Cause
}

// far is a distance that reaches the edge of any board.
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

// around returns the area around a centre, cut to a board of that size.
func (a area) around(center grid.Pos, rows, cols int) Blast {
	first := grid.Pos{Row: max(center.Row-a.rows, 0), Col: max(center.Col-a.cols, 0)}
	last := grid.Pos{Row: min(center.Row+a.rows, rows-1), Col: min(center.Col+a.cols, cols-1)}
	return Blast{center, a.cause, first, last}
}

// blast strikes the areas around a centre. by is the cell of the special that fires.
func (c *cascade) blast(center int, areas []area, by int) {
	for _, a := range areas {
		b := a.around(c.Pos(center), c.Rows, c.Cols)
		if c.pieces.stopBlasts == 0 || a.cause != CauseRow && a.cause != CauseColumn {
			c.sweep(b, by)
			continue
		}
		var room [3]Blast
		for _, part := range c.shorten(room[:0], b) {
			c.sweep(part, by)
		}
	}
}

// shorten appends what is left of a row or column blast when pieces stop it. That is b
// itself if no piece does, and otherwise one Blast for each of b's lines.
func (c *cascade) shorten(dst []Blast, b Blast) []Blast {
	start, step, across := grid.Pos{Row: b.First.Row, Col: b.Center.Col}, 1, grid.Down
	before, after := b.Center.Col, c.Cols-1-b.Center.Col
	if b.Cause == CauseColumn {
		start, step, across = grid.Pos{Row: b.Center.Row, Col: b.First.Col}, c.Stride, grid.Right
		before, after = b.Center.Row, c.Rows-1-b.Center.Row
	}
	stopped := false
	lineEnd := func(i, step, cells int) grid.Pos {
		for ; cells > 0; cells-- {
			if i += step; cells > 1 && c.Codes[i].IsPiece() && c.pieces.stopBlasts.has(c.tile(i)) {
				stopped = true
				break
			}
		}
		return c.Pos(i)
	}
	lines := dst
	for p := start; p.Row <= b.Last.Row && p.Col <= b.Last.Col; p = p.Step(across) {
		lines = append(lines, Blast{p, b.Cause, lineEnd(c.Index(p), -step, before), lineEnd(c.Index(p), step, after)})
	}
	if !stopped {
		return append(dst, b)
	}
	return lines
}

// sweep strikes all that a blast can hit in a rectangle, in reading order.
func (c *cascade) sweep(b Blast, by int) {
	// A rule function's board can be large, with many stripes in one line. The flag lets
	// all but the first of them skip the line. A Game's board is small, and may change
	// between two stripes.
	var swept markFlags
	switch {
	case c.game != nil:
		if c.log != nil {
			c.log.blasts = append(c.log.blasts, b)
		}
	case b.Cause == CauseRow:
		swept = rowSwept
	case b.Cause == CauseColumn:
		swept = columnSwept
	}
	for row := b.First.Row; row <= b.Last.Row; row++ {
		for col := b.First.Col; col <= b.Last.Col; col++ {
			switch i := c.First + row*c.Stride + col; {
			case c.Codes[i].IsFreeTile():
				c.strike(i, b.Cause, by)
				c.marks[i].flags |= swept
			case c.Codes[i] != board.Empty && c.canBlast(i):
				c.strikeWhole(i, b.Cause, by)
			}
		}
	}
}

// A Blast is the rectangle that a special's explosion covered, including the cells where
// it cleared nothing.
type Blast struct {
	Center grid.Pos `json:"center"` // the cell from which it spread
	Cause  Cause    `json:"cause"`  // CauseRow, CauseColumn, CauseBomb or CauseFlyer
	First  grid.Pos `json:"first"`  // the top left cell
	Last   grid.Pos `json:"last"`   // the bottom right cell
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
