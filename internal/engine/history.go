package engine

import (
	"fmt"
	"slices"

	"github.com/tilekit/tilekit"
)

// history is what has been done in a game.
type history[S any] struct {
	undo    []undoEntry[S]   // oldest first
	redo    []tilekit.Action // the next one last
	actions []tilekit.Action
	partial bool // the actions do not lead from the deal to the present position
	revived bool // one of the actions was done on a dead board
	trimmed bool // a save has dropped the oldest undo positions
}

// An undoEntry is an action that changed the board, and the position before that
// action.
type undoEntry[S any] struct {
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

// pushUndo adds the present position to the undo list, before a replaces that
// position.
func (g *Game[L, S, R]) pushUndo(a tilekit.Action, redo []tilekit.Action) {
	if g.Left().Undos > 0 {
		g.undo = append(g.undo[max(len(g.undo)+1-tilekit.MaxUndo, 0):], undoEntry[S]{g.now, a})
	}
	g.redo, g.revived = redo, g.revived || g.now.dead
}

// CanUndo reports whether an Undo would succeed.
func (g *Game[L, S, R]) CanUndo() bool { return g.checkUndo() == nil }

func (g *Game[L, S, R]) checkUndo() error {
	if err := checkPlaying(g.Status(), tilekit.Stuck, tilekit.OutOfMoves, tilekit.Lost); err != nil {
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

// undoLast is Undo. A position holds the generator, so Redo needs only the action to
// arrive at the same position again.
func (g *Game[L, S, R]) undoLast() error {
	if err := g.checkUndo(); err != nil {
		return err
	}
	last := g.undo[len(g.undo)-1]
	g.undo, g.redo = g.undo[:len(g.undo)-1], append(g.redo, last.action)
	increment(&g.spent.Undos)
	g.now, g.marks = g.copyOf(last.before, nil), marks{}
	g.revision++
	return nil
}

// CanRedo reports whether a Redo would succeed. It tries the action, because Load
// does not check the actions to redo.
func (g *Game[L, S, R]) CanRedo() bool {
	return len(g.redo) > 0 && g.tryAction(g.now, g.redo[len(g.redo)-1]) == nil
}

// redoNext is Redo.
func (g *Game[L, S, R]) redoNext(quiet bool) (r R, err error) {
	if last := len(g.redo) - 1; last >= 0 {
		return g.changeBoard(g.redo[last], g.redo[:last], quiet)
	}
	if err := checkPlaying(g.Status()); err != nil {
		return r, err
	}
	return r, fmt.Errorf("%w: there is nothing to redo", tilekit.ErrAction)
}
