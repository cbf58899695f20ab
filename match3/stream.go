package match3

// Gravity on a course. Its cells form streams, in which each is fed by the one
// before, and these take the place of the columns.

func (c *cascade) fallAlongCourse() {
	c.unscanned = c.end
	clear(c.passed)
	c.caves = false
	for n := range c.course.streams {
		c.flow(&c.course.streams[n])
	}
	// A portal can lead a tile back up, so the search for a slide starts again
	// from the bottom after each one.
	for c.caves {
		from, cave := c.nextSlide()
		if from == 0 {
			return
		}
		c.move(from, cave)
		c.sinkAlongCourse(cave)
		c.flow(&c.course.streams[c.course.links[from].stream])
	}
}

// flow makes the straight falls in a stream, marks its sheltered cells, and notes
// whether one is empty. The cells past its last gap need neither.
func (c *cascade) flow(s *stream) {
	tiles, cells := c.tiles, s.cells
	for len(cells) > 0 && tiles[cells[len(cells)-1]] != Empty {
		cells = cells[:len(cells)-1]
	}
	for k := len(cells) - 2; k >= 0; k-- {
		if tiles[cells[k]].loose() && tiles[cells[k+1]] == Empty {
			c.sinkAlongCourse(int(cells[k]))
		}
	}
	shelter := sheltered
	if s.fed {
		shelter = 0
	}
	for _, i := range cells {
		c.marks[i].state = shelter
		if tiles[i].blocks() {
			shelter = sheltered
		} else if shelter != 0 && tiles[i] == Empty {
			c.caves = true
		}
	}
}

// nextSlide returns the first cave, bottom up and left to right, that has a tile
// to take, and the cell of that tile.
func (c *cascade) nextSlide() (from, cave int) {
	for row := c.end - c.cols; row > c.first; row -= c.stride {
		for col, t := range c.tiles[row : row+c.cols] {
			if t != Empty || !c.cave(row+col) {
				continue
			}
			if from := c.slider(row + col); from != 0 {
				return from, row + col
			}
		}
	}
	return 0, 0
}

// parked reports whether cell i holds a piece that has come to rest on an exit.
func (c *cascade) parked(i int) bool { return c.leaver(i) && c.course.links[i].exit }

func (c *cascade) sinkAlongCourse(i int) int {
	links, leaver, landing := c.course.links, c.leaver(i), i
	for {
		link := links[landing]
		next := int(link.next)
		if next == 0 || c.tiles[next] != Empty || leaver && link.exit {
			break
		}
		if link.portal != 0 {
			portal := uint64(1) << (link.portal - 1)
			if c.passed[i]&portal != 0 {
				break
			}
			c.passed[i] |= portal
			c.move(i, landing)
			c.jump(landing, next)
			i = next
		}
		landing = next
	}
	c.move(i, landing)
	return landing
}

// jump takes a tile through a portal.
func (c *cascade) jump(from, to int) {
	c.carry(from, to)
	if c.log != nil {
		c.log.move(from, to, true)
	}
}
