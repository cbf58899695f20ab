package match3

import (
	"github.com/tilekit/tilekit/match3/internal/board"
	"github.com/tilekit/tilekit/match3/internal/gravity"
	"github.com/tilekit/tilekit/rng"
)

// A cascade is a field in the middle of an action. To strike a cell means to add it to
// the cells that the current round hits. A swap, a tap, the hammer or a mechanic strikes
// the first cells (round_swap_tap_hammer.go). Then finish repeats two phases:
//
//	clear    the struck cells strike more cells, and then all the hits take effect
//	settle   tiles fall and enter, and the pieces on exits or else the matches are struck
//
// The rule functions and a Game share this code.
type cascade struct {
	field
	gravity       gravity.State
	palette       board.Palette
	makesSpecials bool      // Rules.Specials
	game          *action   // the level's goals and mechanics; nil in a rule function
	log           *recorder // nil if nobody wants the Steps

	marks    []mark  // by cell
	hits     []int32 // hits[:struck] are the struck cells
	struck   int
	by       []int32 // by struck cell: its Hit.By; nil if nobody will ask
	from, to int     // the swapped cells in round 1, and 0 after that
	clears   int     // how many rounds and collections of pieces there have been
	scanEnd  int     // every match starts before this cell, which spares scanning the rest
}

// A mark is what the current round knows about a cell.
type mark struct {
	flags   markFlags
	cause   Cause      // of a struck cell
	created board.Code // the special that a match leaves on a struck cell
}

type markFlags uint16

const (
	struck      markFlags = 1 << iota // the cell is in hits
	inRow                             // it lies in a horizontal run
	inColumn                          // it lies in a vertical run
	inSquare                          // it lies in a square
	grouped                           // it has been counted into a match
	cancelled                         // a mechanic has set it, so its hit does nothing
	rowSwept                          // a blast has struck its whole row
	columnSwept                       // a blast has struck its whole column

	crossed = inRow | inColumn
	matched = inRow | inColumn | inSquare
)

// maxHits returns the length that hits needs: one for each cell, and one for strikeLine.
func (c *cascade) maxHits() int { return c.Rows*c.Cols + 1 }

// start prepares a cascade that has its field and its memory.
func (c *cascade) start() {
	c.scanEnd = c.End
	c.gravity.Start(&c.Field)
}

// maxFreeRounds is how many rounds and collections of an action can start further ones.
// After that many, new tiles avoid matches and the mechanics' hooks are not called.
const maxFreeRounds = 100

// hooks returns the Turn if the mechanics still take part in the rounds, or else nil.
//
// The Turn is two pointers away on purpose. If it were a field of the cascade, the calls
// of the hooks would move every cascade's memory to the heap, even in Rules.Simulate.
func (c *cascade) hooks() *Turn {
	if c.game == nil || c.clears >= maxFreeRounds {
		return nil
	}
	return c.game.turn
}

// finish plays the round whose first cells are struck, and all the rounds that follow.
func (c *cascade) finish(src rng.Source, res *Result) {
	for c.struck > 0 {
		c.clear(res)
		c.settle(src)
	}
}

// clear plays a round up to the fall, and counts it in res. No cell changes until all
// the cells are struck, so a round decides on the board as it found it.
func (c *cascade) clear(res *Result) {
	turn := c.hooks()
	mayCreate := c.struck > 3 && (c.makesSpecials || c.Squares)
	if mayCreate || c.log != nil || turn != nil && turn.game.hasMakeHook {
		c.groupMatches()
	}
	if turn != nil {
		turn.callMake()
	}
	isRound := true
	if c.HasSpecials || c.HasTerrain {
		c.spreadHits()
		isRound = c.Extras == nil || !c.onlyExits()
	}
	c.gravity.Emptied(&c.Field, c.hits[:c.struck])
	if c.HasTerrain {
		c.damageObstacles(res)
	}

	cleared := c.struck
	if c.log != nil {
		c.log.addCleared(c.hits[:cleared])
	}
	if c.game != nil {
		c.countTowardGoals()
	}
	c.removeTiles(&res.ByColor)
	if turn != nil {
		turn.placeMade()
	}
	c.clears++
	if isRound {
		c.score(res, cleared)
	}
}

// strike adds cell i to the cells that the round hits, unless it is among them already.
func (c *cascade) strike(i int, cause Cause, by int) {
	if c.marks[i].flags&struck != 0 {
		return
	}
	c.marks[i].flags |= struck
	c.marks[i].cause = cause
	c.hits[c.struck] = int32(i)
	c.struck++
	if c.by != nil {
		c.by[i] = int32(by)
	}
}

// hit describes the hit on a struck cell.
func (c *cascade) hit(i int) Hit {
	h := Hit{Pos: c.Pos(i), Tile: c.tile(i), Cause: c.marks[i].cause}
	h.By = h.Pos
	if h.Cause != CauseMatch {
		h.By = c.Pos(int(c.by[i]))
	}
	if code := c.Codes[i]; !code.IsFreeTile() && h.Cause != CauseExit {
		h.Stays = code.IsLocked() || h.Tile.thinner() != Empty || c.isEndless(i)
	}
	return h
}

// spreadHits lets the struck cells strike all that they reach, one wave at a time. The
// list of hits grows on the way. It holds no cell twice, so each cell acts once.
func (c *cascade) spreadHits() {
	turn := c.hooks()
	rainbowFired := false // a second rainbow would take the same colour
	for done := 0; done < c.struck; {
		wave := c.hits[done:c.struck]
		if turn != nil {
			turn.callHit(done, c.struck)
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

// willClear reports whether a struck cell holds a tile that the round will clear.
func (c *cascade) willClear(i int) bool {
	return c.Codes[i].IsFreeTile() && c.marks[i].flags&cancelled == 0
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
	if c.game != nil {
		points = c.game.scoreRound(cleared, points)
	}
	res.Score += points
	if c.log != nil {
		c.log.step.Round = res.Rounds
		c.log.step.Score += points
	}
}

// settle fills the gaps, and strikes the first cells of the next round.
func (c *cascade) settle(src rng.Source) {
	c.from, c.to = 0, 0
	c.scanEnd = max(c.scanEnd, c.gravity.Fall(&c.Field)) // a new match holds a cell that has changed
	avoidMatches := c.clears > maxFreeRounds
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
	if turn := c.hooks(); turn != nil {
		entered = turn.callEnter
	}
	c.gravity.Refill(&c.Field, &c.palette, src, avoidMatches, entered)
}
