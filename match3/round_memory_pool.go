package match3

import (
	"sync"

	"github.com/tilekit/tilekit/internal/buffer"
	"github.com/tilekit/tilekit/match3/internal/board"
)

// A workspace is a cascade with all the memory that it can need. A pool keeps that
// memory from one action to the next.
type workspace struct {
	cascade
	recorder recorder
	action   action
	turn     Turn

	// The memory of the slices that a cascade does not always have.
	spare struct {
		codes  []board.Code
		by     []int32
		passed []uint64
	}
}

var workspaces = sync.Pool{New: func() any { return new(workspace) }}

// scratch returns n zero values. The compiler inlines scratch, and then takes the
// values from the caller's stack if there are no more than a 32x32 field has. The
// first cases spare the usual boards from zeroing that much memory.
func scratch[T any](n int) []T {
	const large = board.Size32x32
	switch {
	case n <= 84:
		return make([]T, n, 84)
	case n <= 128:
		return make([]T, n, 128)
	case n <= 256:
		return make([]T, n, 256)
	case n <= large:
		return make([]T, n, large)
	}
	return make([]T, n)
}

// zeroed returns n zero values, in the memory of s if they fit.
func zeroed[T any](s []T, n int) []T {
	s = buffer.Resized(s, n)
	clear(s)
	return s
}

func borrow() *workspace { return workspaces.Get().(*workspace) }

// reset prepares a workspace that has been given its field.
func (w *workspace) reset(r *Rules) {
	w.marks, w.hits = zeroed(w.marks, w.End), buffer.Resized(w.hits, w.maxHits())
	w.palette, w.makesSpecials = r.palette(), r.Specials
	w.game, w.log, w.by = nil, nil, nil
	w.struck, w.from, w.to, w.clears = 0, 0, 0, 0
	g := &w.gravity
	g.Graph, g.Paths, g.Passed, g.Sheltered = nil, nil, nil, zeroed(g.Sheltered, w.Padded())
	w.start()
}

// borrowFor returns a workspace that plays on a copy of b, and records the Steps.
func borrowFor(b *Board, r Rules) *workspace {
	w := borrow()
	w.spare.codes = zeroed(w.spare.codes, board.Size(b.Rows(), b.Cols()))
	w.field = field{Field: board.Field{Codes: w.spare.codes}}
	w.load(b)
	w.reset(&r)
	w.recordSteps()
	return w
}

// keepHitOrder makes the cascade strike matches in reading order, and remember which
// cell struck each cell.
func (w *workspace) keepHitOrder() {
	w.spare.by = buffer.Resized(w.spare.by, w.End)
	w.by = w.spare.by
}

func (w *workspace) recordSteps() {
	w.keepHitOrder()
	w.log, w.gravity.Paths = &w.recorder, &w.recorder.paths
	w.log.open(&w.cascade)
}

// giveBack ends the use of w, and appends its Steps to dst.
func (w *workspace) giveBack(dst []Step) []Step {
	if w.log != nil {
		dst = w.log.appendSteps(dst)
	}
	workspaces.Put(w)
	return dst
}

// giveBackTo is giveBack for a workspace from borrowFor. It copies the field back to b.
func (w *workspace) giveBackTo(b *Board) []Step {
	w.store(b)
	return w.giveBack(nil)
}
