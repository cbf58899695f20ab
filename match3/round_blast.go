package match3

import (
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/match3/internal/board"
)

// blast strikes the areas around a centre. by is the cell of the special that fires.
func (c *cascade) blast(center int, areas []area, by int) {
	for _, a := range areas {
		b := a.around(c.Pos(center), c.Rows, c.Cols)
		if c.pieces.stopBlasts == 0 || a.cause != CauseRow && a.cause != CauseColumn {
			c.strikeRectangle(b, by)
			continue
		}
		var room [3]Blast
		for _, part := range c.shorten(room[:0], b) {
			c.strikeRectangle(part, by)
		}
	}
}

// shorten appends the parts of a row or column blast that no piece stops. If no piece stops
// b, shorten appends b. Otherwise it appends one Blast for each of b's lines.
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

// strikeRectangle strikes all that a blast can hit in a rectangle, in reading order.
func (c *cascade) strikeRectangle(b Blast, by int) {
	// A rule function's board can be large, with many stripes in one line. The flag lets
	// all but the first of them skip the line. A Game's board is small, and may change
	// between two stripes.
	var swept markFlags
	switch {
	case c.play != nil:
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
