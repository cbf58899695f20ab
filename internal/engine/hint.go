package engine

import (
	"fmt"
	"sync"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
)

// A hint is a move that the player has paid to see. Copies of a game share it.
//
// Unless UseHintAt has given the move, the level chooses it from the position. That can
// take a search, so it happens only once, and only when somebody asks for the move.
type hint struct {
	given  bool
	choose sync.Once
	move   grid.Move
	found  bool
}

func givenHint(m grid.Move) *hint { return &hint{given: true, move: m, found: true} }

// givenMove returns the move from UseHintAt, or nil if h is nil or the level's own hint.
func (h *hint) givenMove() *grid.Move {
	if h == nil || !h.given {
		return nil
	}
	return &h.move
}

func (g *Game[L, S, R]) hasHint() bool { return g.hint != nil && g.Status() == tilekit.Playing }

// Hinted returns the hint that was paid for on this board, unless the game is over.
func (g *Game[L, S, R]) Hinted() (grid.Move, bool) {
	if !g.hasHint() {
		return grid.Move{}, false
	}
	h := g.hint
	if !h.given {
		h.choose.Do(func() { h.move, h.found = g.level.Hint(g.now, g.canAutoShuffle(g.now)) })
	}
	return h.move, h.found
}

// isHintShowing reports whether the hint that a asks for is showing, and so is free.
func (g *Game[L, S, R]) isHintShowing(a tilekit.Action) bool {
	switch {
	case !g.hasHint() || a.Verb == tilekit.UseHint:
		return g.hasHint()
	case g.verifying != 0 && !g.hint.given:
		return false // a save lists only the hints that were paid for, so no search is needed
	}
	m, ok := g.Hinted()
	return ok && (m == a.Move || g.settings.Unordered && m == grid.Move{From: a.Move.To, To: a.Move.From})
}

// accepts reports whether m could be played in p at the given time, if the time limit
// is ignored.
func (g *Game[L, S, R]) accepts(p *Position[S], m grid.Move, at time.Duration) bool {
	inTime := &Game[L, S, R]{level: g.level, settings: g.settings}
	inTime.spent.ExtraMoves = g.spent.ExtraMoves
	return inTime.tryAction(p, tilekit.Action{Verb: tilekit.Play, At: at, Move: m}) == nil
}

// showHint does a UseHint or a UseHintAt that is not free.
func (g *Game[L, S, R]) showHint(a tilekit.Action) error {
	if err := checkPlaying(g.Status()); err != nil {
		return err
	}
	h := new(hint)
	switch {
	case g.settings.limits.Hints.Add(-g.spent.Hints) == tilekit.None:
		return fmt.Errorf("%w: no hints are left", tilekit.ErrLimit)
	case a.Verb == tilekit.UseHintAt:
		if err := g.CheckMove(a.Move); err != nil {
			return err
		}
		h = givenHint(a.Move)
	case g.now.dead:
		return fmt.Errorf("%w: there is no move before the next tick", tilekit.ErrAction)
	}
	increment(&g.spent.Hints)
	g.hint = h
	return nil
}

// forkHint returns the hint of a fork whose position p is no longer the same as g's.
func (g *Game[L, S, R]) forkHint(p *Position[S]) *hint {
	switch {
	case !g.hint.given && !g.settings.SecretHints:
		return new(hint)
	case !g.hint.given:
		if m, ok := g.Hinted(); ok {
			return givenHint(m)
		}
		return new(hint)
	case g.accepts(p, g.hint.move, g.spent.Time):
		return g.hint
	}
	return nil
}
