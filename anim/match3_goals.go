package anim

import (
	"math"
	"slices"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/match3"
)

// Goals returns a match-3 game's remaining goals at the current point of the
// animation. So the goals count down with each round of a cascade. For a view
// that did not come from [Match3], it returns no goals.
func Goals(v *View[match3.Cell]) match3.Goals {
	if v.goals == nil {
		return match3.Goals{}
	}
	return cloneGoals(v.goals.shown)
}

// A goalCounter follows a game's goals through the steps of a report.
type goalCounter struct {
	level *match3Level
	shown match3.Goals

	// The state at the end of the script so far.
	left       match3.Goals
	score      int64
	counts     map[string]int64 // those that are goals
	spareJelly int              // the layers on the board that the goal does not ask for
}

// reset ends a script on the game's own goals.
func (c *goalCounter) reset(s *Script[match3.Cell]) {
	g := c.level.game
	c.left, c.score, c.counts = g.Goals(), g.Score(), map[string]int64{}
	for _, t := range c.left.Counts {
		c.counts[t.Name] = int64(g.Count(t.Name))
	}
	jelly, _ := c.readBoard(s)
	c.spareJelly = jelly - c.left.Jelly
	if c.left.Jelly == 0 { // the goal is met, so it does not tell how many layers are spare
		c.spareJelly = math.MaxInt
	}
	c.show(s)
}

// count takes a step off the goals. The script must have shown the step's hits.
func (c *goalCounter) count(s *Script[match3.Cell], step match3.Step) {
	cfg, left := &c.level.config, &c.left
	c.score += step.Score
	left.Score = max(cfg.Goals.Score-c.score, 0)
	left.Crates = max(left.Crates-step.Crates, 0)
	left.Locks = max(left.Locks-len(step.Peeled), 0)
	for _, h := range step.Cleared {
		for i, q := range left.Tiles {
			if q.Color == h.Tile.Color() {
				left.Tiles[i].Count = max(q.Count-1, 0)
			}
		}
	}
	for _, change := range step.Counts {
		c.counts[change.Name] += change.N
	}
	for i, t := range cfg.Goals.Counts {
		left.Counts[i].Count = int(max(int64(t.Count)-max(c.counts[t.Name], 0), 0))
	}
	jelly, onBoard := c.readBoard(s)
	left.Jelly, left.Clear = max(jelly-c.spareJelly, 0), nil
	for _, name := range cfg.Goals.Clear {
		piece, _ := cfg.Piece(name)
		if kind, _ := piece.Piece(); onBoard[kind] {
			left.Clear = append(left.Clear, name)
		}
	}
	c.show(s)
}

// readBoard returns the layers of jelly on the script's board, and which kinds of piece are on it.
func (c *goalCounter) readBoard(s *Script[match3.Cell]) (jelly int, onBoard [match3.MaxPieces + 1]bool) {
	for p := range rectangle(grid.Pos{}, c.level.rows, c.level.cols) {
		cell := s.At(p)
		kind, _ := cell.Tile.Piece()
		jelly, onBoard[kind] = jelly+int(cell.Jelly), true
	}
	return jelly, onBoard
}

func (c *goalCounter) show(s *Script[match3.Cell]) {
	left := cloneGoals(c.left)
	s.After(func() { c.shown = left })
}

func cloneGoals(g match3.Goals) match3.Goals {
	g.Tiles, g.Counts, g.Clear = slices.Clone(g.Tiles), slices.Clone(g.Counts), slices.Clone(g.Clear)
	return g
}
