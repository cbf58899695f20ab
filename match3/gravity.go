package match3

// Fall is the second phase of a round. It lets every tile fall as far as it
// can, and returns those that moved, in the reading order of their first cells.
//
// Tiles fall straight down, through holes, and rest on walls and crates. When
// none can, the first empty cell, bottom up and left to right, that has a wall
// or a crate somewhere above it and a tile at its upper left or else its upper
// right takes that tile. Then straight falls come first again.
func Fall(b *Board) []Drop {
	w := borrowFor(b, Rules{})
	w.fall()
	return onlyStep(w.giveBackTo(b)).Moved
}

// fall moves the tiles down their columns, or along the level's course if it
// has one (stream.go).
func (c *cascade) fall() {
	if c.course != nil {
		c.fallAlongCourse()
	} else {
		c.fallInColumns()
	}
	if c.log != nil {
		c.log.endFall()
	}
}

func (c *cascade) fallInColumns() {
	c.drop(c.floor+c.left, c.floor+c.right)
	if !c.terrain {
		return
	}
	c.findCaves()
	if !c.caves {
		return
	}
	c.left, c.right = 0, c.cols-1
	for row := c.floor; row > c.first; row -= c.stride {
		for i := row; i < row+c.cols; i++ {
			if c.cave(i) {
				c.feed(i)
			}
		}
	}
}

// drop makes the straight falls in some columns, from these cells of one row up.
func (c *cascade) drop(first, last int) {
	for i := first; i <= last; i++ {
		if c.log == nil {
			c.pack(i)
			continue
		}
		c.log.lift(i)
		c.pack(i)
		c.log.land(i)
	}
}

// pack takes each cell of a column in turn, from cell i up, to the lowest cell
// that is free. An empty cell goes there too, but leaves it free: where the gaps
// are is hard to predict, and that saves a branch on it.
func (f *field) pack(i int) {
	tiles, stride := f.tiles, f.stride
	for free, top := i, f.first; i >= top; i -= stride {
		t := tiles[i]
		if t.isTerrain() {
			if t.blocks() || free == i {
				free = i - stride
			}
			continue
		}
		tiles[i], tiles[free] = Empty, t
		// The negative of any byte but 0 has all its higher bits set, so this
		// steps up after a tile, and stays after an empty cell.
		free -= stride & (-int(t) >> 8)
		for tiles[free] == Hole && free > i {
			free -= stride
		}
	}
}

// findCaves marks the sheltered cells, and notes whether one is empty.
func (c *cascade) findCaves() {
	tiles, marks, stride, caves := c.tiles, c.marks, c.stride, false
	for col := range c.cols {
		var shelter state
		for i, last := c.first+col, c.floor+col; i <= last; i += stride {
			marks[i].state = shelter
			if tiles[i].blocks() {
				shelter = sheltered
			} else if shelter != 0 && tiles[i] == Empty {
				caves = true
			}
		}
	}
	c.caves = caves
}

// cave reports whether cell i is empty and can be filled only from the side.
func (c *cascade) cave(i int) bool { return c.tiles[i] == Empty && c.marks[i].state&sheltered != 0 }

// slider returns the cell from which a tile slides into a cave, or 0.
func (c *cascade) slider(cave int) int {
	for _, i := range [...]int{cave - c.stride - 1, cave - c.stride + 1} {
		if c.tiles[i].loose() && !c.parked(i) {
			return i
		}
	}
	return 0
}

// feed slides tiles into cell i for as long as it is a cave and has any to
// take. The cells below it have taken all that they can, so only the tile that
// has just come in can go further, and the search need not start again.
func (c *cascade) feed(i int) {
	for c.cave(i) {
		from := c.slider(i)
		if from == 0 {
			return
		}
		c.move(from, i)
		c.roll(i)
		c.drop(from, from)
	}
}

// roll lets the tile at i fall and slide until it rests, and returns where.
func (c *cascade) roll(i int) int {
	for {
		i = c.sink(i)
		cave := i + c.stride - 1
		if !c.cave(cave) {
			cave += 2
		}
		if !c.cave(cave) || c.parked(i) {
			return i
		}
		c.move(i, cave)
		i = cave
	}
}

// sink lets the tile at i fall without sliding, and returns where it lands.
func (c *cascade) sink(i int) int {
	if c.course != nil {
		return c.sinkAlongCourse(i)
	}
	landing := i
	for j := i + c.stride; j < c.end && c.tiles[j].passable(); j += c.stride {
		if c.tiles[j] == Empty {
			landing = j
		}
	}
	c.move(i, landing)
	return landing
}

// move takes a tile to an empty cell, by a fall or a slide.
func (c *cascade) move(from, to int) {
	if from == to {
		return
	}
	c.carry(from, to)
	if c.log != nil {
		c.log.move(from, to, false)
	}
}

func (c *cascade) carry(from, to int) {
	c.exchange(from, to)
	if c.passed != nil {
		c.passed[from], c.passed[to] = 0, c.passed[from]
	}
}
