package match3

import "github.com/tilekit/tilekit/grid"

// The two ways to open round 1 on a single cell.

// tap fires the special at p.
func (c *cascade) tap(p grid.Pos) error {
	i := c.index(p)
	switch face := c.tiles[i]; {
	case !face.loose():
		return immovable(face, face)
	case !face.special():
		return ErrNoMatch
	}
	c.strike(i, CauseTap, i)
	c.markAll()
	return nil
}

// hammer strikes whatever is at p, and reports whether it yields.
func (c *cascade) hammer(p grid.Pos) bool {
	i := c.index(p)
	if !c.yieldsToBlast(i) {
		return false
	}
	c.strike(i, CauseHammer, i)
	c.markAll()
	return true
}
