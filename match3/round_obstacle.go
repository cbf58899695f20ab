package match3

import "slices"

// Crates, locks and pieces are the obstacles: a hit takes a layer from them, and
// scores nothing.

// yieldsToBlast reports whether a blast or a strike does anything to cell i.
func (c *cascade) yieldsToBlast(i int) bool {
	face := c.tiles[i]
	return face.isTile() || face.isCrate() || face.isPiece() && c.game.byBlast.has(c.tile(i))
}

// shake strikes the obstacles around those of the cells that go in a match.
func (c *cascade) shake(cells []int32) {
	for _, cell := range cells {
		i := int(cell)
		if c.marks[i].state&matched == 0 || !c.goes(i) {
			continue
		}
		for _, j := range [...]int{i - c.stride, i - 1, i + 1, i + c.stride} {
			if face := c.tiles[j]; face.isCrate() || face.isPiece() && c.game.byMatch.has(c.tile(j)) {
				c.strike(j, CauseMatch, j)
			}
		}
	}
}

// leaver reports whether cell i holds a piece that leaves by an exit.
func (c *cascade) leaver(i int) bool { return c.tiles[i].isPiece() && c.game.leaves.has(c.tile(i)) }

// markExits strikes the pieces that have reached an exit.
func (c *cascade) markExits() {
	for _, i := range c.course.exits {
		if c.leaver(i) {
			c.strike(i, CauseExit, i)
		}
	}
}

// onlyExits reports whether the struck cells make a collection and no round.
func (c *cascade) onlyExits() bool {
	return !slices.ContainsFunc(c.hits[:c.struck], func(i int32) bool { return c.marks[i].cause != CauseExit })
}

// wear plays the hits that clear no tile, and leaves only the others struck.
func (c *cascade) wear(res *Result) {
	hits := c.hits[:c.struck]
	c.struck = 0
	for _, hit := range hits {
		i := int(hit)
		switch {
		case c.goes(i):
			c.hits[c.struck] = hit
			c.struck++
			continue
		case c.marks[i].state&replaced != 0:
		case c.tiles[i].isLocked():
			c.peel(i)
		default:
			c.crack(i, res)
		}
		c.marks[i] = mark{}
		col := c.pos(i).Col
		c.left, c.right, c.floor = min(c.left, col), max(c.right, col), max(c.floor, i-col)
	}
}

func (c *cascade) peel(i int) {
	cell := c.cell(i)
	cell.Lock--
	c.put(i, cell)
	if c.log != nil {
		c.log.step.Peeled = append(c.log.step.Peeled, c.pos(i))
	}
}

// crack takes a layer from a crate or a piece, or takes a piece out by its exit.
func (c *cascade) crack(i int, res *Result) {
	cell := c.cell(i)
	was, exits := cell.Tile, c.marks[i].cause == CauseExit
	cell.Tile = was.thinner()
	if exits {
		cell.Tile = Empty
	}
	switch {
	case c.log == nil:
	case exits:
		c.log.step.Collected = append(c.log.step.Collected, c.hit(i))
	default:
		c.log.step.Cracked = append(c.log.step.Cracked, Spawn{Pos: c.pos(i), Tile: cell.Tile})
	}
	c.put(i, cell.tidy())
	if cell.Tile != Empty {
		return
	}
	kind, _ := was.Piece()
	if kind == 0 {
		res.Crates++
	} else {
		res.Pieces[kind]++
	}
	if c.game != nil {
		c.game.removed(kind)
	}
}
