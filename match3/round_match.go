package match3

import (
	"slices"

	"github.com/tilekit/tilekit/match3/internal/board"
)

// strikeMatches strikes every tile that lies in a match.
func (c *cascade) strikeMatches() {
	before := c.struck
	for i := c.First; i < c.scanEnd; i += 8 {
		var lines board.Found
		for i, lines = c.NextRuns(i, c.scanEnd); lines.Any(); {
			var offset, down int
			offset, down, lines = lines.Next()
			// down is 0 or 1. It picks the step (1 or Stride) and the flag (inRow or
			// inColumn) without a branch that would be hard to predict.
			c.strikeLine(i+offset, 3, 1+down*c.Cols, inRow<<down)
		}
	}
	if c.Squares {
		c.strikeSquares()
	}
	c.scanEnd = 0
	if c.by != nil { // a report, a flyer or a mechanic could notice the order
		slices.Sort(c.hits[before:c.struck])
	}
}

func (c *cascade) strikeSquares() {
	for i := c.First; i < c.scanEnd; i += 8 {
		var corners board.Found
		for i, corners = c.NextSquares(i, c.scanEnd); corners.Any(); {
			var offset int
			offset, _, corners = corners.Next()
			c.strikeLine(i+offset, 2, 1, inSquare)
			c.strikeLine(i+offset+c.Stride, 2, 1, inSquare)
		}
	}
}

// strikeLine strikes matched cells that lie in a line. It writes each cell to the end of
// hits, but counts only those that were not struck before. That is quicker than a branch.
func (c *cascade) strikeLine(i, length, step int, line markFlags) {
	marks, hits, n := c.marks, c.hits, c.struck
	for range length {
		hits[n] = int32(i)
		n += int(^marks[i].flags & struck) // struck is bit 0
		marks[i].flags |= struck | line
		i += step
	}
	c.struck = n
}

// A matchShape holds what decides which special a match creates, and on which cell.
type matchShape struct {
	cells     []int32
	color     board.Code
	crossing  int // the first cell that lies in two runs, or 0
	hasSquare bool

	// The longest run, or the first of several that are equally long.
	longest, start, step, middle int
}

// groupMatches joins the struck runs and squares into matches, reports the matches,
// and decides which specials they create.
func (c *cascade) groupMatches() {
	queue := scratch[int32](c.struck)
	for _, i := range c.hits[:c.struck] {
		if flags := c.marks[i].flags; flags&matched != 0 && flags&grouped == 0 {
			m := c.matchAt(int(i), queue)
			if c.log != nil {
				c.log.addMatch(m.cells, int(m.color), m.longest)
			}
			if len(m.cells) > 3 || c.hooks() != nil {
				c.createSpecial(m)
			}
		}
	}
}

// matchAt follows runs and squares from a matched cell, and returns the whole match. The
// match's cells are stored in queue.
func (c *cascade) matchAt(start int, queue []int32) matchShape {
	m := matchShape{cells: queue[:0], color: c.Color(start), longest: 2}
	join := func(i int) {
		if c.Color(i) == m.color && c.marks[i].flags&grouped == 0 {
			c.marks[i].flags |= grouped
			m.cells = m.cells[:len(m.cells)+1]
			m.cells[len(m.cells)-1] = int32(i)
		}
	}
	join(start)
	for k := 0; k < len(m.cells); k++ {
		i := int(m.cells[k])
		flags := c.marks[i].flags
		if flags&crossed == crossed && (m.crossing == 0 || i < m.crossing) {
			m.crossing = i
		}
		for down, step := range [...]int{1, c.Stride} {
			if flags&(inRow<<down) != 0 {
				join(i - step)
				join(i + step)
				c.measureRun(&m, i, step)
			}
		}
		if flags&inSquare == 0 {
			continue
		}
		m.hasSquare = true
		for _, corner := range c.Square(i - c.Stride - 1) { // of the four squares that could hold i
			if c.IsSquare(corner) {
				for _, j := range c.Square(corner) {
					join(j)
				}
			}
		}
	}
	return m
}

// measureRun stores the run through cell i in m, if it starts at i and is m's longest.
func (c *cascade) measureRun(m *matchShape, i, step int) {
	if c.Color(i-step) == m.color {
		return
	}
	length := 3
	for c.Color(i+length*step) == m.color {
		length++
	}
	if length > m.longest || length == m.longest && i < m.start {
		m.longest, m.start, m.step, m.middle = length, i, step, i+(length-1)/2*step
	}
}

// createSpecial decides which special a match leaves, if any, and on which cell.
func (c *cascade) createSpecial(m matchShape) {
	if c.Extras != nil && slices.ContainsFunc(m.cells, func(i int32) bool { return c.Codes[i].IsLocked() }) {
		return
	}
	special, at := c.specialFor(m), m.middle
	switch {
	case slices.Contains(m.cells, int32(c.to)):
		at = c.to
	case slices.Contains(m.cells, int32(c.from)):
		at = c.from
	case special.WithoutColor() == board.Flyer:
		at = int(slices.Min(m.cells))
	case m.crossing != 0:
		at = m.crossing
	}
	if hooks := c.hooks(); hooks != nil {
		if special != board.Empty || c.play.hasMakeHook {
			// Passing m.cells itself to an interface would move every match's memory to the heap.
			c.play.matchCells = append(c.play.matchCells[:0], m.cells...)
			hooks.queueMatch(c.play.matchCells, int(m.color), m.longest, at, Tile(special))
		}
	} else if special != board.Empty {
		c.marks[at].created, c.HasSpecials = special, true
	}
}

// specialFor returns the special that a match creates, or Empty.
func (c *cascade) specialFor(m matchShape) board.Code {
	color := m.color
	if c.PowerUps {
		color = 0
	}
	switch specials := c.makesSpecials; {
	case specials && m.longest >= 5:
		return board.Rainbow
	case specials && m.crossing != 0:
		return board.Bomb | color
	case specials && m.longest == 4 && m.step == 1:
		return board.ColumnStripe | color
	case specials && m.longest == 4:
		return board.RowStripe | color
	case m.hasSquare:
		return board.Flyer | color
	}
	return board.Empty
}
