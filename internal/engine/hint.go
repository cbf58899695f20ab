package engine

import (
	"fmt"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
)

func (g *Game[L, S, R]) hasHint() bool { return g.hinted && g.Status() == tilekit.Playing }

// Hinted returns the hint that was paid for on this board, unless the game is over.
func (g *Game[L, S, R]) Hinted() (grid.Move, bool) {
	switch {
	case !g.hasHint():
		return grid.Move{}, false
	case g.hint != nil:
		return *g.hint, true
	}
	return g.level.Hint(g.now)
}

// isHint reports whether m is the hint that is showing.
func (g *Game[L, S, R]) isHint(m grid.Move) bool {
	hint, ok := g.Hinted()
	return ok && (hint == m || g.settings.Unordered && hint == grid.Move{From: m.To, To: m.From})
}

// accepts reports whether m could be played in p at the given time, if the time limit
// is ignored.
func (g *Game[L, S, R]) accepts(p *Position[S], m grid.Move, at time.Duration) bool {
	inTime := &Game[L, S, R]{level: g.level, settings: g.settings, spent: g.spent}
	inTime.spent.Time = 0
	return inTime.tryAction(p, tilekit.Action{Verb: tilekit.Play, At: at, Move: m}) == nil
}

// showHint spends a hint on m. If m is nil, the level chooses the move.
func (g *Game[L, S, R]) showHint(m *grid.Move) error {
	if err := checkPlaying(g.Status()); err != nil {
		return err
	}
	if g.Left().Hints == tilekit.None {
		return fmt.Errorf("%w: no hints are left", tilekit.ErrLimit)
	}
	if m != nil {
		if err := g.CheckMove(*m); err != nil {
			return err
		}
	}
	increment(&g.spent.Hints)
	g.hinted, g.hint = true, m
	return nil
}
