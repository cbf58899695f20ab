package match3

import (
	"github.com/tilekit/tilekit/match3/internal/board"
	"github.com/tilekit/tilekit/rng"
)

// playRounds plays the round whose first cells are struck, and all the rounds that follow.
func (c *cascade) playRounds(src rng.Source, res *Result) {
	for c.struck > 0 {
		c.clear(res)
		c.fallAndRefill(src)
	}
}

// clear plays a round up to the fall, and counts it in res. No cell changes until all
// the cells are struck, so a round decides on the board as it found it.
func (c *cascade) clear(res *Result) {
	hooks := c.hooks()
	mayCreate := c.struck > 3 && (c.makesSpecials || c.Squares)
	if mayCreate || c.log != nil || hooks != nil && c.play.hasMakeHook {
		c.groupMatches()
	}
	if hooks != nil {
		hooks.callMake()
	}
	isRound := true
	if c.HasSpecials || c.HasTerrain {
		c.spreadHits()
		isRound = c.Extras == nil || !c.onlyExits()
	}
	c.gravity.Emptied(&c.Board, c.hits[:c.struck])
	if c.HasTerrain {
		c.damageObstacles(res)
	}

	cleared := c.struck
	if c.log != nil {
		c.reportCleared()
	}
	if c.play != nil {
		c.countTowardQuotas()
		c.removeTags()
		c.removeJelly()
	}
	c.removeTiles(&res.ByColor)
	if hooks != nil {
		hooks.placeMade()
	}
	c.roundsAndCollections++
	if isRound {
		c.score(res, cleared)
	}
}

// spreadHits lets the struck cells strike all that they reach, one wave at a time. The
// list of hits grows on the way. It holds no cell twice, so each cell acts once.
func (c *cascade) spreadHits() {
	hooks := c.hooks()
	rainbowFired := false // a second rainbow would take the same colour
	for done := 0; done < c.struck; {
		wave := c.hits[done:c.struck]
		if hooks != nil {
			hooks.callHit(done, c.struck)
		}
		done += len(wave)
		if c.HasTerrain {
			c.hitAdjacentObstacles(wave)
		}
		for _, hit := range wave {
			switch i := int(hit); {
			case !c.fires(i):
			case c.Codes[i] != board.Rainbow:
				c.fire(i)
			case !rainbowFired:
				c.strikeColor(i, c.CommonestColor())
				rainbowFired = true
			}
		}
	}
}

// reportCleared reports the tiles of the struck cells, just before they are removed.
func (c *cascade) reportCleared() {
	s := c.log.step
	for _, i := range c.hits[:c.struck] {
		h := c.hit(int(i))
		s.Cleared = append(s.Cleared, h)
		if special := Tile(c.marks[i].created); special != Empty {
			s.Created = append(s.Created, Spawn{Pos: h.Pos, Tile: special})
		}
	}
}

// countTowardQuotas counts the tiles of the struck cells toward goals.tiles.
func (c *cascade) countTowardQuotas() {
	if len(c.play.Goals.Tiles) == 0 {
		return
	}
	quotas := &c.play.position.State.quotas
	for _, i := range c.hits[:c.struck] {
		left := &quotas[c.Color(int(i))]
		*left = max(*left-1, 0)
	}
}

// removeTags removes the tags of the struck cells.
func (c *cascade) removeTags() {
	if c.Extras == nil {
		return
	}
	for _, i := range c.hits[:c.struck] {
		c.Extras[i] = board.Extras{}
	}
}

// removeJelly removes one layer of jelly from each struck cell.
func (c *cascade) removeJelly() {
	if c.jellyLayers == 0 {
		return
	}
	for _, i := range c.hits[:c.struck] {
		layer := min(c.jelly[i], 1)
		c.setJelly(int(i), c.jelly[i]-layer)
		if c.log != nil && layer > 0 {
			c.log.step.Jelly = append(c.log.step.Jelly, c.Pos(int(i)))
		}
	}
}

// removeTiles counts the tiles of the struck cells. It replaces each tile with the
// special that was created on its cell, or with nothing.
func (c *cascade) removeTiles(byColor *[MaxColors + 1]int) {
	codes, marks := c.Codes, c.marks
	for _, i := range c.hits[:c.struck] {
		byColor[codes[i].Color()]++
		codes[i], marks[i] = marks[i].created, mark{}
	}
	c.struck = 0
}

// pointsPerTile is multiplied by the number of the round.
const pointsPerTile = 10

// score counts a round, given the number of tiles that it has cleared.
func (c *cascade) score(res *Result, cleared int) {
	res.Rounds++
	res.Cleared += cleared
	points := pointsPerTile * int64(cleared) * int64(res.Rounds)
	if c.play != nil {
		points = c.play.scoreRound(cleared, points)
	}
	res.Score += points
	if c.log != nil {
		c.log.step.Round = res.Rounds
		c.log.step.Score += points
	}
}

// fallAndRefill fills the gaps, and strikes the first cells of the next round.
func (c *cascade) fallAndRefill(src rng.Source) {
	c.from, c.to = 0, 0
	c.scanEnd = max(c.scanEnd, c.gravity.Fall(&c.Board)) // a new match holds a cell that has changed
	avoidMatches := c.roundsAndCollections > maxFreeRounds
	if !avoidMatches {
		c.refill(src, false)
	}
	if c.gravity.Graph != nil {
		c.strikeExits()
	}
	if c.struck == 0 {
		c.strikeMatches()
	}
	if avoidMatches && c.struck == 0 {
		c.refill(src, true)
	}
	c.HasGaps = c.gravity.HasShelteredGaps() || avoidMatches
	if c.log != nil {
		c.log.endStep()
	}
}

// refill lets new tiles enter, and lets the mechanics replace them.
func (c *cascade) refill(src rng.Source, avoidMatches bool) {
	var entered func(source int)
	if hooks := c.hooks(); hooks != nil {
		hooks.beginRefill()
		entered = hooks.callEnter
	}
	c.gravity.Refill(&c.Board, &c.palette, src, avoidMatches, entered)
}
