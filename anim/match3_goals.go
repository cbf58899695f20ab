package anim

import (
	"slices"

	"github.com/tilekit/tilekit/match3"
)

// Goals returns what is left of a match-3 game's goals, as far as the animation
// has shown it. So the goals count down with each round of a cascade. For a view
// that did not come from [Match3], it returns no goals.
func Goals(v *View[match3.Cell]) match3.Goals {
	if v.goals == nil {
		return match3.Goals{}
	}
	return cloneGoals(v.goals.shown)
}

// A goalCounter follows a game's goals through the steps of a report.
type goalCounter struct {
	game       *match3.Game
	rows, cols int
	left       match3.Goals // at the end of the script so far
	shown      match3.Goals
}

// reset ends a script on the game's own goals.
func (c *goalCounter) reset(s *Script[match3.Cell]) {
	board := c.game.Board()
	c.left, c.rows, c.cols = c.game.Goals(), board.Rows(), board.Cols()
	c.show(s)
}

// count takes what a step has achieved off the goals.
func (c *goalCounter) count(s *Script[match3.Cell], step match3.Step) {
	c.left.Score = max(c.left.Score-step.Score, 0)
	c.left.Jelly = max(c.left.Jelly-len(step.Jelly), 0)
	for _, h := range step.Cleared {
		for i, q := range c.left.Tiles {
			if q.Color == h.Tile.Color() {
				c.left.Tiles[i].Count = max(q.Count-1, 0)
			}
		}
	}
	c.show(s)
}

func (c *goalCounter) show(s *Script[match3.Cell]) {
	left := cloneGoals(c.left)
	s.After(func() { c.shown = left })
}

func cloneGoals(g match3.Goals) match3.Goals {
	g.Tiles, g.Counts = slices.Clone(g.Tiles), slices.Clone(g.Counts)
	return g
}
