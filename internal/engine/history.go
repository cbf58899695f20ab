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
	counted int // how many actions count against MaxActions; a long chain counts as several

	partial  bool // the actions do not lead from the deal to the present position
	revived  bool // one of the actions was done on a dead board
	trimmed  bool // a save has dropped the oldest undo positions
	fallback bool // a shuffle has used a fallback; see Turn.Fallbacks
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
	const cellsPerAction = 8 // they take about as much room in a save as another action
	if h.counted < tilekit.MaxActions {
		if n := len(h.actions); n == cap(h.actions) {
			h.actions = slices.Grow(h.actions, min(n, tilekit.MaxActions-n)) // append would grow a long list by only a quarter
		}
		h.actions = append(h.actions, a)
		h.counted += max((a.Chain.Len()+cellsPerAction-1)/cellsPerAction, 1)
	} else {
		h.partial = true
	}
}

// undoAndRedoActions returns the actions of the lists to undo and to redo.
func (h *history[S]) undoAndRedoActions() []tilekit.Action {
	actions := slices.Clone(h.redo)
	for _, entry := range h.undo {
		actions = append(actions, entry.action)
	}
	return actions
}

// pushUndo adds the present position to the undo list, before a replaces that
// position.
func (g *Game[L, S, R]) pushUndo(a tilekit.Action, redo []tilekit.Action) {
	if g.undosLeft() > 0 {
		g.undo = append(g.undo[max(len(g.undo)+1-tilekit.MaxUndo, 0):], undoEntry[S]{g.now, a})
	}
	g.redo, g.revived = redo, g.revived || g.now.dead
}

func (g *Game[L, S, R]) undosLeft() tilekit.Limit { return g.settings.limits.Undos.Add(-g.spent.Undos) }

// CanUndo reports whether an Undo would succeed.
func (g *Game[L, S, R]) CanUndo() bool { return g.checkUndo() == nil }

func (g *Game[L, S, R]) checkUndo() error {
	if err := checkPlaying(g.Status(), tilekit.Stuck, tilekit.OutOfMoves, tilekit.Lost); err != nil {
		return err
	}
	if g.undosLeft() == tilekit.None {
		return fmt.Errorf("%w: no undos are left", tilekit.ErrLimit)
	}
	if len(g.undo) == 0 {
		return fmt.Errorf("%w: there is nothing to undo", tilekit.ErrAction)
	}
	switch p := g.undo[len(g.undo)-1].before; {
	case g.timeLeft(p) <= 0:
		return fmt.Errorf("%w: without the time that the move earned, the time is up", tilekit.ErrLimit)
	case p.hasTick && p.tickAt <= g.spent.Time:
		return fmt.Errorf("%w: without the move, a tick would have come at %v", tilekit.ErrLimit, p.tickAt)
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
	g.moveTo(g.copyOf(last.before, nil))
	return nil
}

// CanRedo reports whether a Redo would succeed. It tries the action, because Load
// does not check the actions to redo.
func (g *Game[L, S, R]) CanRedo() bool {
	return len(g.redo) > 0 && g.tryAction(g.now, g.redo[len(g.redo)-1]) == nil
}

// redoNext is Redo.
func (g *Game[L, S, R]) redoNext() (r R, err error) {
	if last := len(g.redo) - 1; last >= 0 {
		return g.changeBoard(g.redo[last], g.redo[:last])
	}
	if err := checkPlaying(g.Status()); err != nil {
		return r, err
	}
	return r, fmt.Errorf("%w: there is nothing to redo", tilekit.ErrAction)
}
