package match3

import (
	"slices"
	"sync"
)

// A workspace is a cascade with all the memory that it can need, which is kept
// from one action to the next.
type workspace struct {
	cascade
	journal journal
	play    play
	turn    Turn

	// What the cascade points to, where it does not point into a Game.
	spare struct {
		rules  Rules
		tiles  []Tile
		by     []int32
		passed []uint64
	}
}

var workspaces = sync.Pool{New: func() any { return new(workspace) }}

// zeroed returns n zero values, in the memory of s if they fit.
func zeroed[T any](s []T, n int) []T {
	s = sized(s, n)
	clear(s)
	return s
}

// sized is zeroed for values that are written before they are read.
func sized[T any](s []T, n int) []T { return slices.Grow(s[:0], n)[:n] }

// borrow returns a workspace whose cascade lacks its field, and its rules.
func borrow(rows, cols int) *workspace {
	w := workspaces.Get().(*workspace)
	marks, hits := scratchSizes(rows, cols)
	w.marks, w.hits = zeroed(w.marks, marks), sized(w.hits, hits)
	w.game, w.log, w.by, w.passed = nil, nil, nil, nil
	w.struck, w.from, w.to, w.clears, w.floor, w.caves = 0, 0, 0, 0, 0, false
	return w
}

// borrowFor returns a workspace that plays on a copy of b, and keeps a journal.
func borrowFor(b *Board, r Rules) *workspace {
	w := borrow(b.Rows(), b.Cols())
	w.spare.rules, w.spare.tiles = r, zeroed(w.spare.tiles, fieldSize(b.Rows(), b.Cols()))
	w.rules, w.field = &w.spare.rules, field{tiles: w.spare.tiles}
	w.load(b)
	w.start()
	w.keepJournal()
	return w
}

// keepOrder makes the cascade strike matches in reading order, and note what
// struck each cell.
func (w *workspace) keepOrder() {
	w.spare.by = sized(w.spare.by, len(w.marks))
	w.by = w.spare.by
}

func (w *workspace) keepJournal() {
	w.keepOrder()
	w.log = &w.journal
	w.log.open(&w.cascade)
}

// giveBack ends the use of w, and appends its Steps to dst.
func (w *workspace) giveBack(dst []Step) []Step {
	if w.log != nil {
		dst = w.log.publish(dst)
	}
	workspaces.Put(w)
	return dst
}

// giveBackTo writes the outcome to the board that w was borrowed for.
func (w *workspace) giveBackTo(b *Board) []Step {
	w.store(b)
	return w.giveBack(nil)
}
