package match3

// fly sends a flyer from cell i to a target, where what it carries fires.
func (c *cascade) fly(i int, carries Tile) {
	target := c.drawTarget()
	if target == 0 {
		return
	}
	if c.log != nil {
		c.log.step.Flights = append(c.log.step.Flights, Flight{c.pos(i), c.pos(target), carries})
	}
	c.strike(target, CauseFlyer, i)
	c.blast(target, blastOf(carries), i)
}

// drawTarget picks a cell that is not yet struck: one whose hit serves an unmet
// goal, or else any tile. It returns 0 if there is none.
func (c *cascade) drawTarget() int {
	g := c.game
	pieces, jelly := g.wantedPieces(), g.jellyLeft(c.jellyLayers) > 0
	useful, tiles := g.useful[:0], g.others[:0]
	for i := c.first; i < c.end; i++ {
		face := c.tiles[i]
		if c.marks[i].state&struck != 0 || !face.free() && !c.yieldsToBlast(i) {
			continue
		}
		switch {
		case jelly && c.jelly[i] > 0,
			g.at.State.quotas[face&colorBits] > 0,
			face.isCrate() && g.at.State.crates > 0,
			face.isPiece() && pieces.has(c.tile(i)):
			useful = append(useful, i)
		case face.isTile():
			tiles = append(tiles, i)
		}
	}
	g.useful, g.others = useful, tiles
	if len(useful) == 0 {
		useful = tiles
	}
	if len(useful) == 0 {
		return 0
	}
	return useful[g.at.Rand.IntN(len(useful))]
}
