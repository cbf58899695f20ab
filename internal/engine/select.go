package engine

import (
	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
)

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
	if g.settings.Reselect {
		g.selection = &p
	}
	return tilekit.Refused, r, nil
}

func (g *Game[L, S, R]) selectable(p grid.Pos) (bool, error) {
	if err := checkPlaying(g.Status()); err != nil {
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
