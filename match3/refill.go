package match3

import "github.com/tilekit/tilekit/rng"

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
	w := borrowFor(b, r)
	w.findCaves()
	w.refill(src, false)
	return onlyStep(w.giveBackTo(b)).Spawned, nil
}

// refill lets new tiles in. If calm is set, they complete no match.
func (c *cascade) refill(src rng.Source, calm bool) {
	if c.course != nil {
		for _, source := range c.course.sources {
			if c.tiles[source] == Empty {
				c.pour(source, 0, src, calm)
			}
		}
		return
	}
	for col := c.left; col <= c.right; col++ {
		c.refillColumn(col, src, calm)
	}
	if !c.caves {
		c.left, c.right, c.floor = c.cols, -1, 0
	}
}

// refillColumn lets each tile enter at the lowest cell that it would fall to.
func (c *cascade) refillColumn(col int, src rng.Source, calm bool) {
	tiles, stride, i := c.tiles[:c.end], c.stride, c.first+col
	for uint(i) < uint(len(tiles)) && tiles[i].passable() {
		i += stride
	}
	// In the usual round a new tile only has to be drawn.
	usual := c.log == nil && !c.caves && !calm && len(c.rules.Weights) == 0
	colors, entered := c.rules.colors(), 0
	for i -= stride; i >= c.first; i -= stride {
		if usual && tiles[i] == Empty {
			tiles[i] = Tile(1 + src.IntN(colors))
			continue
		}
		entered = c.pour(i, entered, src, calm)
		if tiles[i] == Empty {
			return
		}
	}
}

// pour lets tiles enter at cell i until one stays there, or a calm one finds no
// colour. It is told how many have come from the same queue, and adds its own.
func (c *cascade) pour(i, entered int, src rng.Source, calm bool) int {
	for c.tiles[i] == Empty {
		entered++
		c.tiles[i] = 1 // a calm tile takes its colour where it rests
		if !calm {
			c.tiles[i] = c.rules.draw(src)
		}
		if turn := c.hooks(); turn != nil {
			turn.enter(i)
		}
		if c.log != nil {
			c.log.enter(i, entered)
		}
		to := i
		if c.caves || c.course != nil {
			to = c.roll(i)
		}
		if calm {
			c.tiles[to] = c.rules.drawExcept(c.completing(to), src)
		}
		if c.log != nil {
			c.log.spawn(to)
		}
		if c.tiles[to] == Empty {
			break
		}
	}
	return entered
}
