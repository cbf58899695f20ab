package link

import (
	"context"
	"fmt"
	"time"

	"github.com/tilekit/tilekit/grid"
)

// A workBudget stops a search when its work is used up or its context ends.
type workBudget struct {
	ctx       context.Context
	left      int64 // the work that may still be done, in cells
	nextCheck int64 // spend calls check when left falls below this
	err       error // why the search has to stop, or nil
}

func newWorkBudget(ctx context.Context, work int64) workBudget {
	return workBudget{ctx: ctx, left: max(work, 0)}
}

// spend subtracts work from the budget, and reports whether the search has to stop.
func (w *workBudget) spend(work int) bool {
	if w.left -= int64(work); w.left < w.nextCheck {
		w.check()
	}
	return w.err != nil
}

// check sets w.err if the context has ended or the work is used up.
func (w *workBudget) check() {
	if w.err != nil {
		return
	}
	w.nextCheck, w.err = max(w.left-1<<16, 0), w.ctx.Err()
	switch deadline, ok := w.ctx.Deadline(); {
	case w.err != nil:
	case w.left < 0:
		w.err = fmt.Errorf("link: %w", ErrUndecided)
	case ok && !time.Now().Before(deadline):
		// With a single thread, the context's timer cannot fire until Solve returns.
		w.err = context.DeadlineExceeded
	}
}

// joined calls the function [joined] and counts the work. It returns false once the
// search has to stop.
func (w *workBudget) joined(b *Board, m grid.Move) bool {
	return !w.spend(b.Rows()+b.Cols()) && joined(b, m.From, m.To)
}
