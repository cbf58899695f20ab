package match3

import "github.com/tilekit/tilekit/match3/internal/board"

// What a special does when it fires. report_blast.go has the shapes of the blasts.

// fires reports whether a struck cell holds a special that fires by itself.
func (c *cascade) fires(i int) bool {
	return c.Codes[i].IsSpecial() && c.marks[i].cause != CauseCombo && c.willClear(i)
}

// fire fires a stripe, a bomb or a flyer.
func (c *cascade) fire(i int) {
	special, flags := c.Codes[i].WithoutColor(), c.marks[i].flags
	if special == board.RowStripe && flags&rowSwept != 0 || special == board.ColumnStripe && flags&columnSwept != 0 {
		return
	}
	c.blast(i, blastOf(Tile(special)), i)
	if special == board.Flyer {
		c.fly(i, Empty)
	}
}

// strikeColor lets the rainbow in a cell strike every tile of a colour.
func (c *cascade) strikeColor(rainbow int, color board.Code) {
	c.strikeEach(rainbow, func(code board.Code) bool { return code.Color() == color })
}

// strikeEach lets the rainbow in a cell strike every wanted tile.
func (c *cascade) strikeEach(rainbow int, wanted func(board.Code) bool) {
	for i := c.First; i < c.End; i++ {
		if wanted(c.Codes[i]) {
			c.strike(i, CauseRainbow, rainbow)
		}
	}
}

// fly sends a flyer from cell i to a target. The special that it carries fires there.
func (c *cascade) fly(i int, carries Tile) {
	target := c.drawFlyerTarget()
	if target == 0 {
		return
	}
	if c.log != nil {
		c.log.step.Flights = append(c.log.step.Flights, Flight{c.Pos(i), c.Pos(target), carries})
	}
	c.strikeWhole(target, CauseFlyer, i)
	c.blast(target, blastOf(carries), i)
}

// drawFlyerTarget draws one of the cells that are not yet struck and whose hit helps an
// unmet goal. Each cell of a large piece counts. If there are no such cells, it draws any
// tile. It returns 0 if there is no tile either.
func (c *cascade) drawFlyerTarget() int {
	play := c.play
	s := &play.position.State
	pieces, jelly := play.wantedPieces(s), play.jellyLeft(c.jellyLayers) > 0
	useful, tiles := play.usefulTargets[:0], play.otherTargets[:0]
	for i := c.First; i < c.End; i++ {
		code := c.Codes[i]
		if c.marks[i].flags&struck != 0 || !code.IsFreeTile() && (!c.canBlast(i) || c.marks[c.topLeft(i)].flags&struck != 0) {
			continue
		}
		switch {
		case jelly && c.jelly[i] > 0 && !c.isEndless(i),
			s.quotas[code.Color()] > 0,
			code.IsLocked() && s.locks > 0,
			code.IsCrate() && s.crates > 0,
			code.IsPiece() && pieces.has(c.tile(i)):
			useful = append(useful, i)
		case code.IsTile():
			tiles = append(tiles, i)
		}
	}
	play.usefulTargets, play.otherTargets = useful, tiles
	if len(useful) == 0 {
		useful = tiles
	}
	if len(useful) == 0 {
		return 0
	}
	return useful[play.position.Rand.IntN(len(useful))]
}
