package engine

import (
	"fmt"
	"slices"

	"github.com/tilekit/tilekit"
)

// history is what has been done in a game.
type history[S any] struct {
	undo    []past[S]        // oldest first
	redo    []tilekit.Action // the next one last
	actions []tilekit.Action
	partial bool // the actions do not lead from the deal to now
	revived bool // one of them was done on a dead board
}

// A past is an action that changed the board, and the position before it.
type past[S any] struct {
	before *Position[S]
	action tilekit.Action
}

// Actions returns a copy of the recorded actions.
func (g *Game[L, S, R]) Actions() []tilekit.Action { return slices.Clone(g.actions) }

func (h *history[S]) record(a tilekit.Action) {
	if len(h.actions) < tilekit.MaxActions {
		h.actions = append(h.actions, a)
	} else {
		h.partial = true
	}
}

// remember gives the present position to the history, as a is about to leave it.
func (g *Game[L, S, R]) remember(a tilekit.Action, redo []tilekit.Action) {
	if g.Left().Undos > 0 {
		g.undo = append(g.undo[max(len(g.undo)+1-tilekit.MaxUndo, 0):], past[S]{g.now, a})
	}
	g.redo, g.revived = redo, g.revived || g.now.dead
}

// CanUndo reports whether an Undo would succeed.
func (g *Game[L, S, R]) CanUndo() bool { return g.checkUndo() == nil }

func (g *Game[L, S, R]) checkUndo() error {
	if err := goingOn(g.Status(), tilekit.Stuck, tilekit.OutOfMoves, tilekit.Lost); err != nil {
		return err
	}
	if g.Left().Undos == tilekit.None {
		return fmt.Errorf("%w: no undos are left", tilekit.ErrLimit)
	}
	if len(g.undo) == 0 {
		return fmt.Errorf("%w: there is nothing to undo", tilekit.ErrAction)
	}
	return nil
}

// takeBack is Undo. The position holds the generator, so Redo needs only the
// action to arrive at the same place again.
func (g *Game[L, S, R]) takeBack() error {
	if err := g.checkUndo(); err != nil {
		return err
	}
	last := g.undo[len(g.undo)-1]
	g.undo, g.redo = g.undo[:len(g.undo)-1], append(g.redo, last.action)
	count(&g.spent.Undos)
	g.now, g.showing = g.copyOf(last.before, nil), showing{}
	return nil
}

// CanRedo reports whether a Redo would succeed. It tries, because a loaded
// history can hold anything.
func (g *Game[L, S, R]) CanRedo() bool {
	if len(g.redo) == 0 {
		return false
	}
	_, err := g.rehearse(g.now, g.redo[len(g.redo)-1])
	return err == nil
}

// doAgain is Redo.
func (g *Game[L, S, R]) doAgain() (r R, err error) {
	if last := len(g.redo) - 1; last >= 0 {
		return g.change(g.redo[last], g.redo[:last])
	}
	if err := goingOn(g.Status()); err != nil {
		return r, err
	}
	return r, fmt.Errorf("%w: there is nothing to redo", tilekit.ErrAction)
}
