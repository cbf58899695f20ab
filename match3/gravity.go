package match3

import "github.com/tilekit/tilekit/rng"

// Fall is the second phase of a round. It lets every tile fall as far as it
// can, and returns those that moved, in the reading order of their first cells.
//
// Tiles fall straight down, through holes, and rest on walls and crates. When
// none can, the first empty cell, bottom up and left to right, that has a wall
// or a crate somewhere above it and a tile at its upper left or else its upper
// right takes that tile. Then straight falls come first again.
func Fall(b *Board) []Drop {
	c := newCascade(b, Rules{})
	c.fall()
	c.store(b)
	return c.log.step.Moved
}

// Refill refills b with so many colours; see [Rules.Refill].
func Refill(b *Board, colors int, src rng.Source) ([]Spawn, error) {
	return Rules{Colors: colors}.Refill(b, src)
}

// Refill is the last phase of a round, after [Fall]. New tiles enter at the top
// of each column, from the left, until that column is full. Each comes to rest
// before the next enters: it falls, and wherever it lands it slides on to an
// empty cell that a wall or a crate cuts off, at its lower left or else its
// lower right. A cell that no tile can reach stays empty.
//
// Each tile makes one draw for its colour: 1 + src.IntN(colours), or
// 1 + [rng.Weighted] with r.Weights. So on a board without terrain the draws
// fill each column from its lowest empty cell up.
//
// The only error is that of [Rules.Validate].
func (r Rules) Refill(b *Board, src rng.Source) ([]Spawn, error) {
	if err := r.Validate(); err != nil {
		return nil, err
	}
	c := newCascade(b, r)
	c.findCaves()
	c.refill(src, false)
	c.store(b)
	return c.log.step.Spawned, nil
}

func (c *cascade) fall() {
	for col := c.left; col <= c.right; col++ {
		c.drop(c.floor + col)
	}
	if c.terrain && c.findCaves() {
		c.left, c.right = 0, c.cols-1
		for row := c.floor; row > c.first; row -= c.stride {
			for i := row; i < row+c.cols; i++ {
				c.feed(i)
			}
		}
	}
	if c.log != nil {
		c.log.endFall()
	}
}

// drop makes the straight falls in a column, from cell i up.
func (c *cascade) drop(i int) {
	if c.log == nil {
		c.pack(i)
		return
	}
	c.log.lift(i)
	c.pack(i)
	c.log.land(i)
}

// pack takes each cell of a column in turn, from cell i up, to the lowest cell
// that is free. An empty cell goes there too, but leaves it free: where the gaps
// are is hard to predict, and that saves a branch on it.
func (f *field) pack(i int) {
	tiles, stride := f.tiles, f.stride
	for free, top := i, f.first; i >= top; i -= stride {
		t := tiles[i]
		if t >= Hole {
			if t.blocks() || free == i {
				free = i - stride
			}
			continue
		}
		tiles[i], tiles[free] = Empty, t
		free -= stride & (-int(t) >> 8) // 0 for Empty
		for tiles[free] == Hole && free > i {
			free -= stride
		}
	}
}

// findCaves marks the sheltered cells, and reports whether one is empty.
func (c *cascade) findCaves() bool {
	c.caves = false
	for col := range c.cols {
		var shelter state
		for i := c.first + col; i <= c.floor+col; i += c.stride {
			c.marks[i].state = shelter
			if c.tiles[i].blocks() {
				shelter = sheltered
			} else if c.cave(i) {
				c.caves = true
			}
		}
	}
	return c.caves
}

// cave reports whether cell i is empty and can be filled only from the side.
func (c *cascade) cave(i int) bool { return c.tiles[i] == Empty && c.marks[i].state&sheltered != 0 }

// feed slides tiles into cell i for as long as it is a cave and has any to
// take. The cells below it have taken all that they can, so only the tile that
// has just come in can go further, and the search need not start again.
func (c *cascade) feed(i int) {
	for c.cave(i) {
		from := i - c.stride - 1
		if !c.tiles[from].loose() {
			if from += 2; !c.tiles[from].loose() {
				return
			}
		}
		to := c.roll(from, i)
		c.tiles[to], c.tiles[from] = c.tiles[from], Empty
		c.drop(from)
	}
}

// caveBelow returns the cell to which a tile at i slides, or 0 if it stays.
func (c *cascade) caveBelow(i int) int {
	for _, j := range [...]int{i + c.stride - 1, i + c.stride + 1} {
		if c.cave(j) {
			return j
		}
	}
	return 0
}

// roll returns where a tile comes to rest that slides from cell i to a cave.
func (c *cascade) roll(i, cave int) int {
	for ; cave != 0; cave = c.caveBelow(i) {
		landing := cave
		for j := cave + c.stride; j < c.end && c.tiles[j].passable(); j += c.stride {
			if c.tiles[j] == Empty {
				landing = j
			}
		}
		if c.log != nil {
			c.log.move(i, cave)
			c.log.move(cave, landing)
		}
		i = landing
	}
	return i
}

// refill lets new tiles in. If calm is set, they complete no run.
func (c *cascade) refill(src rng.Source, calm bool) {
	for col := c.left; col <= c.right; col++ {
		c.refillColumn(col, src, calm)
	}
	if !c.caves {
		c.left, c.right, c.floor = c.cols, -1, 0
	}
}

func (c *cascade) refillColumn(col int, src rng.Source, calm bool) {
	tiles, stride, i := c.tiles[:c.end], c.stride, c.first+col
	for uint(i) < uint(len(tiles)) && tiles[i].passable() {
		i += stride
	}
	// In the usual round a new tile only has to be drawn.
	usual := c.log == nil && !c.caves && !calm && len(c.rules.Weights) == 0
	entered := 0
	for i -= stride; i >= c.first; i -= stride {
		if usual && tiles[i] == Empty {
			tiles[i] = Tile(1 + src.IntN(c.rules.colors()))
			continue
		}
		for c.tiles[i] == Empty {
			entered++
			if c.log != nil {
				c.log.enter(i, entered)
			}
			to := i
			if c.caves {
				to = c.roll(i, c.caveBelow(i))
			}
			if calm {
				c.tiles[to] = c.rules.drawExcept(c.completing(to), src)
			} else {
				c.tiles[to] = c.rules.draw(src)
			}
			if c.log != nil {
				c.log.spawn(to, c.tiles[to])
			}
			if c.tiles[to] == Empty {
				return
			}
		}
	}
}
