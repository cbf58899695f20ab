package match3

import "slices"

// create settles what a match leaves, and on which cell.
func (c *cascade) create(m shape) {
	if c.course != nil && slices.ContainsFunc(m.cells, func(i int32) bool { return c.tiles[i].isLocked() }) {
		return
	}
	made, at := c.earned(m), m.middle
	switch {
	case slices.Contains(m.cells, int32(c.to)):
		at = c.to
	case slices.Contains(m.cells, int32(c.from)):
		at = c.from
	case made.sort() == flyer:
		at = int(slices.Min(m.cells))
	case m.crossing != 0:
		at = m.crossing
	}
	if turn := c.hooks(); turn != nil {
		turn.noteMatch(m, at, made)
	} else if made != Empty {
		c.marks[at].leaves, c.specials = made, true
	}
}

// earned returns the special that a match creates, or Empty.
func (c *cascade) earned(m shape) Tile {
	switch specials := c.rules.Specials; {
	case specials && m.longest >= 5:
		return Rainbow
	case specials && m.crossing != 0:
		return bomb | m.color
	case specials && m.longest == 4 && m.step == 1:
		return columnStripe | m.color
	case specials && m.longest == 4:
		return rowStripe | m.color
	case m.square:
		return flyer | m.color
	}
	return Empty
}

// fires reports whether a struck cell holds a special that goes off by itself.
func (c *cascade) fires(i int) bool {
	return c.tiles[i].special() && c.marks[i].cause != CauseCombo && c.goes(i)
}

// fire sets off a stripe, a bomb or a flyer.
func (c *cascade) fire(i int) {
	sort, state := c.tiles[i].sort(), c.marks[i].state
	if sort == rowStripe && state&rowSwept != 0 || sort == columnStripe && state&columnSwept != 0 {
		return
	}
	c.blast(i, blastOf(sort), i)
	if sort == flyer {
		c.fly(i, Empty)
	}
}

// blast strikes all that yields in the areas around a center.
func (c *cascade) blast(center int, areas []area, by int) {
	for _, a := range areas {
		// Of many stripes in a long line only one need sweep it, unless a
		// mechanic can put something there in between.
		var swept state
		switch {
		case c.hooks() != nil:
		case a.cause == CauseRow:
			swept = rowSwept
		case a.cause == CauseColumn:
			swept = columnSwept
		}
		first, last := a.corners(c.pos(center), c.rows, c.cols)
		for row := first.Row; row <= last.Row; row++ {
			for col := first.Col; col <= last.Col; col++ {
				if i := c.first + row*c.stride + col; c.tiles[i].free() || c.yieldsToBlast(i) {
					c.strike(i, a.cause, by)
					c.marks[i].state |= swept
				}
			}
		}
	}
}

func (c *cascade) strikeColor(rainbow int, color Tile) {
	c.strikeEach(rainbow, func(t Tile) bool { return t&colorBits == color })
}

func (c *cascade) strikeEach(rainbow int, wanted func(Tile) bool) {
	for i := c.first; i < c.end; i++ {
		if wanted(c.tiles[i]) {
			c.strike(i, CauseRainbow, rainbow)
		}
	}
}

// commonest returns the colour that most tiles have, or the lowest such colour.
func (f *field) commonest() Tile {
	var count [colorBits + 1]int
	for _, t := range f.tiles {
		count[t&colorBits]++
	}
	return Tile(1 + slices.Index(count[1:], slices.Max(count[1:])))
}
