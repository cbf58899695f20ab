package match3

import "slices"

// Locks, crates and pieces are the obstacles. A hit takes one layer from an obstacle,
// and scores nothing.

// canBlast reports whether a blast, the hammer or a mechanic's strike can hit cell i.
func (c *cascade) canBlast(i int) bool {
	code := c.Codes[i]
	return code.IsTile() || code.IsCrate() || code.IsPiece() && c.game.byBlast.has(c.tile(i))
}

// hitAdjacentObstacles strikes the crates and pieces next to those of the cells whose
// tile is cleared in a match.
func (c *cascade) hitAdjacentObstacles(cells []int32) {
	for _, cell := range cells {
		i := int(cell)
		if c.marks[i].flags&matched == 0 || !c.willClear(i) {
			continue
		}
		for _, j := range [...]int{i - c.Stride, i - 1, i + 1, i + c.Stride} {
			if code := c.Codes[j]; code.IsCrate() || code.IsPiece() && c.game.byMatch.has(c.tile(j)) {
				c.strike(j, CauseMatch, j)
			}
		}
	}
}

// strikeExits strikes the pieces that have reached an exit.
func (c *cascade) strikeExits() {
	for _, i := range c.gravity.Graph.ExitCells() {
		if c.Extras[i].Exits {
			c.strike(i, CauseExit, i)
		}
	}
}

// onlyExits reports whether the struck cells are all pieces on exits. Their leaving is
// then a collection, which does not count as a round.
func (c *cascade) onlyExits() bool {
	return !slices.ContainsFunc(c.hits[:c.struck], func(i int32) bool { return c.marks[i].cause != CauseExit })
}

// damageObstacles plays the hits that clear no tile. Only the other cells stay struck.
func (c *cascade) damageObstacles(res *Result) {
	hits := c.hits[:c.struck]
	c.struck = 0
	for _, hit := range hits {
		i := int(hit)
		switch {
		case c.willClear(i):
			c.hits[c.struck] = hit
			c.struck++
			continue
		case c.marks[i].flags&cancelled != 0:
		case c.Codes[i].IsLocked():
			c.removeLockLayer(i)
		default:
			c.crack(i, res)
		}
		c.marks[i] = mark{}
	}
}

func (c *cascade) removeLockLayer(i int) {
	cell := c.cell(i)
	cell.Lock--
	c.put(i, cell)
	if c.log != nil {
		c.log.step.Peeled = append(c.log.step.Peeled, c.Pos(i))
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
		c.log.step.Cracked = append(c.log.step.Cracked, Spawn{Pos: c.Pos(i), Tile: cell.Tile})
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
