package match3

// combines reports whether two loose faces swap without a match.
func combines(a, b Tile) bool {
	return a.special() && b.special() || a == Rainbow && b.free() || b == Rainbow && a.free()
}

// combine opens round 1 with the combination of the two swapped tiles.
func (c *cascade) combine() {
	c.strike(c.to, CauseCombo, c.to)
	c.strike(c.from, CauseCombo, c.to)
	c.markAll()

	// The lead is the tile that decides what happens to its partner.
	lead, partner := c.tiles[c.to], c.tiles[c.from]
	if partner == Rainbow || partner.sort() == flyer && lead != Rainbow {
		lead, partner = partner, lead
	}
	c.blast(c.to, blastOfPair(lead, partner), c.to)
	switch {
	case partner == Rainbow:
		c.strikeEach(c.to, Tile.isTile)
	case lead == Rainbow && partner.special():
		c.transform(partner)
	case lead == Rainbow:
		c.strikeColor(c.to, partner)
	case partner.sort() == flyer:
		for range 3 {
			c.fly(c.to, Empty)
		}
	case lead.sort() == flyer:
		c.fly(c.to, partner)
	}
}

// transform turns the plain tiles of a special's colour into specials of its
// sort, and strikes them. A locked one is only struck.
func (c *cascade) transform(special Tile) {
	color, next := special&colorBits, special.sort()
	if next == columnStripe {
		next = rowStripe
	}
	for i := c.first; i < c.end; i++ {
		if c.tile(i) != color {
			continue
		}
		c.strike(i, CauseRainbow, c.to)
		if c.tiles[i].isLocked() {
			continue
		}
		c.tiles[i] |= next
		if c.log != nil {
			c.log.step.Transformed = append(c.log.step.Transformed, Spawn{Pos: c.pos(i), Tile: c.tiles[i]})
		}
		switch next {
		case rowStripe:
			next = columnStripe
		case columnStripe:
			next = rowStripe
		}
	}
}
