package match3

// Clear clears the runs on b, and creates no special; see [Rules.Clear].
func Clear(b *Board) Step { return Rules{}.Clear(b) }

// Clear is the first phase of a round. It clears every run on b at once, fires
// the specials among them, cracks crates and, with r.Specials, creates specials.
// Nothing falls. It reports this as round 1, or returns the zero Step if there
// is no run.
//
// Clear knows no swap: it puts no special on a swapped cell, and plays no
// combination. So the phases make up [Rules.Cascade], but not [Rules.Swap]. To
// change what a move does, give a [Game] a [Mechanic].
func (r Rules) Clear(b *Board) Step {
	w := borrowFor(b, r)
	w.markMatches()
	if w.struck > 0 {
		w.clear(&Result{})
	}
	return onlyStep(w.giveBackTo(b))
}

// pointsPerTile is multiplied by the number of the round.
const pointsPerTile = 10

// clear plays a round up to the fall, and counts it in res. Nothing goes until
// all the cells are struck, so a round decides on the board as it found it.
func (c *cascade) clear(res *Result) {
	turn := c.hooks()
	mayCreate := c.struck > 3 && (c.rules.Specials || c.squares)
	if mayCreate || c.log != nil || turn != nil && turn.makes {
		c.groupMatches()
	}
	if turn != nil {
		turn.make()
	}
	isRound := true
	if c.specials || c.terrain {
		c.chain()
		isRound = c.course == nil || !c.onlyExits()
	}
	if c.terrain {
		c.wear(res)
	}

	cleared := c.struck
	if c.log != nil {
		c.log.clear(c.hits[:cleared])
	}
	if c.game != nil {
		c.tally()
	}
	c.remove(&res.ByColor)
	if turn != nil {
		turn.placeMade()
	}
	c.clears++
	if isRound {
		c.score(res, cleared)
	}
}

// score counts a round that has cleared so many tiles.
func (c *cascade) score(res *Result, cleared int) {
	res.Rounds++
	res.Cleared += cleared
	points := pointsPerTile * int64(cleared) * int64(res.Rounds)
	if c.game != nil {
		points = c.game.scoreRound(cleared, points)
	}
	res.Score += points
	if c.log != nil {
		c.log.step.Round = res.Rounds
		c.log.step.Score += points
	}
}

// strike adds a cell to those that the round hits, unless it is one of them.
func (c *cascade) strike(i int, cause Cause, by int) {
	if c.marks[i].state&struck != 0 {
		return
	}
	c.marks[i].state |= struck
	c.marks[i].cause = cause
	c.hits[c.struck] = int32(i)
	c.struck++
	if c.by != nil {
		c.by[i] = int32(by)
	}
}

// hit describes the blow on a struck cell.
func (c *cascade) hit(i int) Hit {
	h := Hit{Pos: c.pos(i), Tile: c.tile(i), Cause: c.marks[i].cause}
	h.By = h.Pos
	if h.Cause != CauseMatch {
		h.By = c.pos(int(c.by[i]))
	}
	if face := c.tiles[i]; !face.free() && h.Cause != CauseExit {
		h.Stays = face.isLocked() || h.Tile.thinner() != Empty
	}
	return h
}

// chain follows the struck cells to all that they reach, a wave at a time. The
// list of them grows as it goes, and holds no cell twice, so each acts once.
func (c *cascade) chain() {
	turn := c.hooks()
	rainbowFired := false // a second would take the same colour
	for done := 0; done < c.struck; {
		wave := c.hits[done:c.struck]
		if turn != nil {
			turn.hit(done, c.struck)
		}
		done += len(wave)
		if c.terrain {
			c.shake(wave)
		}
		for _, hit := range wave {
			switch i := int(hit); {
			case !c.fires(i):
			case c.tiles[i] != Rainbow:
				c.fire(i)
			case !rainbowFired:
				c.strikeColor(i, c.commonest())
				rainbowFired = true
			}
		}
	}
}

// goes reports whether a struck cell holds a tile that the round will clear.
func (c *cascade) goes(i int) bool { return c.tiles[i].free() && c.marks[i].state&replaced == 0 }

// remove gives each struck cell what it leaves, and counts what it held.
func (c *cascade) remove(byColor *[MaxColors + 1]int) {
	tiles, marks, left, right, floor := c.tiles, c.marks, c.left, c.right, c.floor
	for _, hit := range c.hits[:c.struck] {
		i := int(hit)
		byColor[tiles[i]&colorBits]++
		tiles[i], marks[i] = marks[i].leaves, mark{}
		col := c.pos(i).Col
		left, right, floor = min(left, col), max(right, col), max(floor, i-col)
	}
	c.left, c.right, c.floor, c.struck = left, right, floor, 0
}
