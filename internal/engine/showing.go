package engine

import (
	"fmt"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
)

// showing is what is marked on the board until it changes. What its pointers
// point to is never written.
type showing struct {
	hinted    bool
	hint      *grid.Move // if it is not the level's own
	selection *grid.Pos
}

// Select handles a click on p.
func (g *Game[L, S, R]) Select(p grid.Pos) (click tilekit.Click, r R, err error) {
	selectable, err := g.selectable(p)
	if !selectable {
		return tilekit.Ignored, r, err
	}
	first := g.selection
	if first == nil {
		g.selection = &p
		return tilekit.Selected, r, nil
	}
	// A second click on the selection is a move too, in a game that has taps.
	if r, err = g.Do(tilekit.Action{Verb: tilekit.Play, Move: grid.Move{From: *first, To: p}}); err == nil {
		return tilekit.Played, r, nil
	}
	g.selection = nil
	if *first == p {
		return tilekit.Deselected, r, nil
	}
	if g.terms.Reselect {
		g.selection = &p
	}
	return tilekit.Refused, r, nil
}

func (g *Game[L, S, R]) selectable(p grid.Pos) (bool, error) {
	if err := goingOn(g.Status()); err != nil {
		return false, err
	}
	return g.level.Selectable(g.now, p)
}

// Selection returns the selected cell, if there is one.
func (g *Game[L, S, R]) Selection() (grid.Pos, bool) {
	if g.selection == nil {
		return grid.Pos{}, false
	}
	return *g.selection, true
}

// Deselect clears the selection.
func (g *Game[L, S, R]) Deselect() { g.selection = nil }

func (g *Game[L, S, R]) hintShowing() bool { return g.hinted && g.Status() == tilekit.Playing }

// Hinted returns the hint that was paid for on this board, if the game goes on.
func (g *Game[L, S, R]) Hinted() (grid.Move, bool) {
	switch {
	case !g.hintShowing():
		return grid.Move{}, false
	case g.hint != nil:
		return *g.hint, true
	}
	return g.level.Hint(g.now)
}

// shows reports whether m is the hint that is showing.
func (g *Game[L, S, R]) shows(m grid.Move) bool {
	hint, ok := g.Hinted()
	return ok && (hint == m || g.terms.Unordered && hint == grid.Move{From: m.To, To: m.From})
}

// accepts reports whether m could be played at p, however late it is.
func (g *Game[L, S, R]) accepts(p *Position[S], m grid.Move) bool {
	_, err := g.early().rehearse(p, tilekit.Action{Verb: tilekit.Play, At: g.spent.Time, Move: m})
	return err == nil
}

// showHint spends a hint on m, or on the level's own if m is nil.
func (g *Game[L, S, R]) showHint(m *grid.Move) error {
	if err := goingOn(g.Status()); err != nil {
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
	count(&g.spent.Hints)
	g.hinted, g.hint = true, m
	return nil
}
