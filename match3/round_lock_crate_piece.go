package match3

import "slices"

// Locks, crates and pieces are the obstacles. A hit takes one layer from an obstacle,
// and scores nothing.

// hitAdjacentObstacles looks at each of the cells whose tile is cleared in a match, and
// strikes the crates and pieces next to that cell.
func (c *cascade) hitAdjacentObstacles(cells []int32) {
	for _, cell := range cells {
		i := int(cell)
		if c.marks[i].flags&matched == 0 || !c.willClear(i) {
			continue
		}
		for _, j := range [...]int{i - c.Stride, i - 1, i + 1, i + c.Stride} {
			if code := c.Codes[j]; code.IsCrate() || code.IsPiece() && c.play.matchHits(c.tile(j), c.Color(i)) {
				c.strikeWhole(j, CauseMatch, j)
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
		case c.Codes[i].IsCrate():
			c.removeCrateLayer(i, res)
		case c.marks[i].cause == CauseExit:
			c.collectPiece(i, res)
		case c.isEndless(i):
			c.countEndlessHit(i)
		default:
			c.removePieceLayer(i, res)
		}
		c.marks[i] = mark{}
	}
}

func (c *cascade) removeLockLayer(i int) {
	cell := c.cell(i)
	cell.Lock--
	c.put(i, cell)
	s := &c.play.position.State
	s.locks = max(s.locks-1, 0)
	if c.log != nil {
		c.log.step.Peeled = append(c.log.step.Peeled, c.Pos(i))
	}
}

func (c *cascade) removeCrateLayer(i int, res *Result) {
	if c.removeLayer(i) != Empty {
		return
	}
	res.Crates++
	if c.log != nil {
		c.log.step.Crates++
	}
	if c.play != nil {
		s := &c.play.position.State
		s.crates = max(s.crates-1, 0)
	}
}

// removeLayer takes a layer from the crate or the piece in cell i, and returns what is left.
func (c *cascade) removeLayer(i int) Tile {
	cell := c.cell(i)
	cell.Tile = cell.Tile.withoutLayer()
	c.put(i, cell.normalized())
	if c.log != nil {
		c.log.step.Cracked = append(c.log.step.Cracked, Spawn{Pos: c.Pos(i), Tile: cell.Tile})
	}
	return cell.Tile
}

// removePieceLayer takes a layer from all the cells of the piece whose top left cell is i.
func (c *cascade) removePieceLayer(i int, res *Result) {
	piece := c.tile(i)
	rows, cols := c.play.definition(piece).size()
	for n := range rows * cols {
		if j := i + n/cols*c.Stride + n%cols; c.removeLayer(j) == Empty {
			c.replacePiece(j, piece)
		}
	}
	if piece.withoutLayer() == Empty {
		res.Pieces[piece&colorBits]++
		c.countPiece(piece)
	}
}

// replacePiece draws what a piece becomes in cell i, and puts the result there.
func (c *cascade) replacePiece(i int, piece Tile) {
	tokens, src := c.play.becomes[piece&colorBits], &c.play.position.Rand
	if len(tokens) == 0 {
		return
	}
	k := tokens[0]
	if len(tokens) > 1 {
		k = tokens[src.IntN(len(tokens))]
	}
	t := c.play.tokenTile(k, src)
	c.put(i, Cell{Tile: t})
	if c.log != nil && t != Empty {
		c.log.step.Created = append(c.log.step.Created, Spawn{Pos: c.Pos(i), Tile: t})
	}
}

// collectPiece takes the piece in cell i out by its exit.
func (c *cascade) collectPiece(i int, res *Result) {
	if c.log != nil {
		c.log.step.Collected = append(c.log.step.Collected, c.hit(i))
	}
	piece := c.tile(i)
	c.put(i, Cell{})
	res.Pieces[piece&colorBits]++
	c.countPiece(piece)
}

func (c *cascade) countEndlessHit(i int) {
	piece := c.tile(i)
	c.countPiece(piece)
	if c.log != nil {
		c.log.step.Events = append(c.log.step.Events, Event{c.play.definition(piece).Name, c.Pos(i), 1})
	}
}

// countPiece adds 1 to the count of a piece's name.
func (c *cascade) countPiece(piece Tile) {
	count := &c.play.position.State.pieces[piece&colorBits]
	before := *count
	*count = saturatingAdd(before, 1)
	if c.log != nil {
		c.log.addCount(c.play.definition(piece).Name, int64(*count-before))
	}
}
