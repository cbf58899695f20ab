package engine

import (
	"cmp"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
)

// Select handles a click on p.
func (g *Game[L, T, X, R]) Select(p grid.Pos) (click tilekit.Click, r R, err error) {
	if err := cmp.Or(g.goingOn(), g.now.Board.Check(p)); err != nil {
		return tilekit.Ignored, r, err
	}
	kind := g.level.Kind()
	switch {
	case !kind.Selectable(g.now.Board.At(p)):
		return tilekit.Ignored, r, nil
	case g.selection == nil:
		g.selection = &p
		return tilekit.Selected, r, nil
	case *g.selection == p:
		g.selection = nil
		return tilekit.Deselected, r, nil
	}
	if r, err = g.Do(tilekit.Action{Verb: tilekit.Play, Move: grid.Move{From: *g.selection, To: p}}); err == nil {
		return tilekit.Played, r, nil
	}
	if g.selection = nil; kind.Reselect {
		g.selection = &p
	}
	return tilekit.Refused, r, nil
}

// Selection returns the selected cell, if there is one.
func (g *Game[L, T, X, R]) Selection() (grid.Pos, bool) {
	if g.selection == nil {
		return grid.Pos{}, false
	}
	return *g.selection, true
}

func (g *Game[L, T, X, R]) hintShowing() bool { return g.hinted && g.Status() == tilekit.Playing }

// Hinted returns the hint that was paid for on this board, if the game goes on.
func (g *Game[L, T, X, R]) Hinted() (grid.Move, bool) {
	if !g.hintShowing() {
		return grid.Move{}, false
	}
	return g.level.Moves().Hint(g.now.Board)
}
