package match3

import (
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/match3/internal/board"
)

// The ways in which a player starts round 1: a swap, which may combine two specials, a
// tap, and the hammer. After an error, the cascade cannot be used any more.

// swap starts round 1 with a swap.
func (c *cascade) swap(m grid.Move) error {
	c.from, c.to = c.Index(m.From), c.Index(m.To)
	// One test serves both directions, so there is no branch to mispredict.
	if rows, cols := m.To.Row-m.From.Row, m.To.Col-m.From.Col; rows*rows+cols*cols != 1 {
		return ErrNotAdjacent
	}
	from, to := c.Codes[c.from], c.Codes[c.to]
	if !from.CanMove() || !to.CanMove() {
		return whyImmovable(from, to)
	}
	c.Exchange(c.from, c.to)
	switch {
	case !c.HasSpecials:
	case combines(from, to):
		c.combine()
		return nil
	case c.PowerUps && from.IsSpecial():
		c.fireFirst(c.to, CauseSwap)
		return nil
	case c.PowerUps && to.IsSpecial():
		c.fireFirst(c.from, CauseSwap)
		return nil
	}
	c.strikeExitsAndMatches()
	if (c.marks[c.from].flags|c.marks[c.to].flags)&matched == 0 {
		return ErrNoMatch
	}
	return nil
}

// whyImmovable returns the error for a swap of two cells of which one cannot move.
func whyImmovable(a, b board.Code) error {
	if a.IsLocked() || b.IsLocked() {
		return ErrLocked
	}
	return ErrNoTile
}

// tap starts round 1 by firing the special at p.
func (c *cascade) tap(p grid.Pos) error {
	i := c.Index(p)
	switch code := c.Codes[i]; {
	case !code.CanMove():
		return whyImmovable(code, code)
	case !code.IsSpecial():
		return ErrNoMatch
	}
	c.fireFirst(i, CauseTap)
	return nil
}

// fireFirst starts round 1 with the special in cell i, together with any matches.
func (c *cascade) fireFirst(i int, cause Cause) {
	c.strike(i, cause, i)
	c.strikeExitsAndMatches()
}

// hammer starts round 1 by striking the cell at p. It returns false if that cell holds
// nothing that the hammer can hit.
func (c *cascade) hammer(p grid.Pos) bool {
	i := c.Index(p)
	if !c.canBlast(i) {
		return false
	}
	c.strikeWhole(i, CauseHammer, i)
	c.strikeExitsAndMatches()
	return true
}

// strikeExitsAndMatches strikes the pieces on exits and the matched tiles, in a round
// that comes before any fall.
func (c *cascade) strikeExitsAndMatches() {
	if c.gravity.Graph != nil {
		c.strikeExits()
	}
	c.strikeMatches()
}

// combines reports whether a swap of a and b is a combination.
func combines(a, b board.Code) bool {
	return a.IsSpecial() && b.IsSpecial() || a == board.Rainbow && b.IsFreeTile() || b == board.Rainbow && a.IsFreeTile()
}

// combine starts round 1 with the combination of the two swapped tiles.
func (c *cascade) combine() {
	c.strike(c.to, CauseCombo, c.to)
	c.strike(c.from, CauseCombo, c.to)
	c.strikeExitsAndMatches()

	// The lead is the tile that decides what happens to its partner.
	lead, partner := c.Codes[c.to], c.Codes[c.from]
	if partner == board.Rainbow || partner.WithoutColor() == board.Flyer && lead != board.Rainbow {
		lead, partner = partner, lead
	}
	c.blast(c.to, blastOfPair(Tile(lead), Tile(partner)), c.to)
	switch {
	case partner == board.Rainbow:
		c.strikeEach(c.to, board.Code.IsTile)
	case lead == board.Rainbow && partner.Color() == 0:
		c.transform(c.CommonestColor(), partner)
	case lead == board.Rainbow && partner.IsSpecial():
		c.transform(partner.Color(), partner.WithoutColor())
	case lead == board.Rainbow:
		c.strikeColor(c.to, partner)
	case partner.WithoutColor() == board.Flyer:
		for range 3 {
			c.fly(c.to, Empty)
		}
	case lead.WithoutColor() == board.Flyer:
		c.fly(c.to, Tile(partner))
	}
}

// transform turns the plain tiles of a colour into specials, and strikes them. Stripes
// alternate between row and column. A locked tile is only struck.
func (c *cascade) transform(color, special board.Code) {
	if special == board.ColumnStripe {
		special = board.RowStripe
	}
	for i := c.First; i < c.End; i++ {
		if c.tile(i) != Tile(color) {
			continue
		}
		c.strike(i, CauseRainbow, c.to)
		if c.Codes[i].IsLocked() {
			continue
		}
		c.Codes[i] |= special
		if c.log != nil {
			c.log.step.Transformed = append(c.log.step.Transformed, Spawn{Pos: c.Pos(i), Tile: c.tile(i)})
		}
		switch special {
		case board.RowStripe:
			special = board.ColumnStripe
		case board.ColumnStripe:
			special = board.RowStripe
		}
	}
}
