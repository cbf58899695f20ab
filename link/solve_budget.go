package link

import (
	"context"
	"fmt"
	"time"

	"github.com/tilekit/tilekit/grid"
)

// A watch ends a search when its work is used up or its context ends.
type watch struct {
	ctx      context.Context
	left     int64 // the work that may still be done, in cells
	nextLook int64 // what will be left when the context is asked again
	err      error
}

func newWatch(ctx context.Context, work int64) watch { return watch{ctx: ctx, left: max(work, 0)} }

// spent counts work and reports whether the search has to end.
func (w *watch) spent(work int) bool {
	if w.left -= int64(work); w.left < w.nextLook {
		w.look()
	}
	return w.err != nil
}

func (w *watch) look() {
	if w.err != nil {
		return
	}
	w.nextLook, w.err = max(w.left-1<<16, 0), w.ctx.Err()
	switch deadline, ok := w.ctx.Deadline(); {
	case w.err != nil:
	case w.left < 0:
		w.err = fmt.Errorf("link: %w", ErrUndecided)
	case ok && !time.Now().Before(deadline):
		// With a single thread, the context's timer cannot fire until Solve returns.
		w.err = context.DeadlineExceeded
	}
}

// joined is [joined], counted as work. It is false once the search has to end.
func (w *watch) joined(b *Board, m grid.Move) bool {
	return !w.spent(b.Rows()+b.Cols()) && joined(b, m.From, m.To)
}
