package match3

import "slices"

// create settles the special that a match of more than three tiles leaves.
func (c *cascade) create(m shape) {
	at := m.middle
	switch {
	case slices.Contains(m.cells, int32(c.to)):
		at = c.to
	case slices.Contains(m.cells, int32(c.from)):
		at = c.from
	case m.crossing != 0:
		at = m.crossing
	}
	c.specials = true
	switch mark := &c.marks[at]; {
	case m.longest >= 5:
		mark.leaves = Rainbow
	case m.crossing != 0:
		mark.leaves = bomb | c.color(at)
	case mark.state&inRow != 0:
		mark.leaves = columnStripe | c.color(at)
	default:
		mark.leaves = rowStripe | c.color(at)
	}
}

// combines reports whether two loose tiles swap without a run.
func combines(a, b Tile) bool {
	return a == Rainbow || b == Rainbow || a.special() && b.special()
}

// combine opens round 1 with the combination of the two swapped tiles.
func (c *cascade) combine() {
	for _, i := range [...]int{c.to, c.from} {
		c.strike(i, CauseCombo, c.to)
		c.marks[i].state |= spent
	}
	c.markRuns()
	weak, strong := min(c.tiles[c.from], c.tiles[c.to]), max(c.tiles[c.from], c.tiles[c.to])
	switch {
	case weak == Rainbow:
		c.strikeEach(c.to, Tile.loose)
	case strong == Rainbow && weak.special():
		c.transform(weak)
	case strong == Rainbow:
		c.strikeColor(c.to, weak)
	case weak >= bomb:
		c.blast(c.to, 2, 2, CauseBomb)
	case strong >= bomb:
		c.blast(c.to, 1, c.cols, CauseRow)
		c.blast(c.to, c.rows, 1, CauseColumn)
	default:
		c.blast(c.to, 0, c.cols, CauseRow)
		c.blast(c.to, c.rows, 0, CauseColumn)
	}
}

// transform turns the plain tiles of a special's colour into specials of its
// sort, and strikes them.
func (c *cascade) transform(special Tile) {
	color, next := special&colorBits, bomb
	if special < bomb {
		next = rowStripe
	}
	for i := c.first; i < c.end; i++ {
		if c.tiles[i] != color {
			continue
		}
		c.tiles[i] |= next
		if next != bomb {
			next = rowStripe + columnStripe - next
		}
		if c.log != nil {
			c.log.transform(i, c.tiles[i])
		}
		c.strike(i, CauseRainbow, c.to)
	}
}

// fire sets off each struck special. The list of struck cells grows as it goes,
// and holds no cell twice, so it follows the whole chain and fires each once.
func (c *cascade) fire() {
	rainbowFired := false // a second would take the same colour
	for k := 0; k < c.struck; k++ {
		i := int(c.hits[k])
		switch kind, state := c.tiles[i]&^colorBits, c.marks[i].state; {
		case kind == Empty || state&spent != 0:
		case kind == rowStripe && state&rowSwept == 0:
			c.blast(i, 0, c.cols, CauseRow)
		case kind == columnStripe && state&columnSwept == 0:
			c.blast(i, c.rows, 0, CauseColumn)
		case kind == bomb:
			c.blast(i, 1, 1, CauseBomb)
		case kind == Rainbow && !rainbowFired:
			c.strikeColor(i, c.commonest())
			rainbowFired = true
		}
	}
}

// blast strikes the tiles and crates within so many rows and columns of center.
func (c *cascade) blast(center, rows, cols int, cause Cause) {
	var swept state
	switch cause {
	case CauseRow:
		swept = rowSwept
	case CauseColumn:
		swept = columnSwept
	}
	p := c.pos(center)
	for row := max(p.Row-rows, 0); row <= min(p.Row+rows, c.rows-1); row++ {
		for col := max(p.Col-cols, 0); col <= min(p.Col+cols, c.cols-1); col++ {
			if i := c.first + row*c.stride + col; c.tiles[i].loose() || c.tiles[i] > Wall {
				c.strike(i, cause, center)
				c.marks[i].state |= swept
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
