package match3

import (
	"sync"

	"github.com/tilekit/tilekit/internal/buffer"
	"github.com/tilekit/tilekit/match3/internal/board"
)

// A workspace owns the memory of one action, and connects the parts that play it. A pool keeps
// the memory from one action to the next. Each part uses only the parts to its right:
//
//	workspace -> hookCaller -> Turn -> cascade -> recorder -> playContext
//
// A cascade reaches the mechanics only through the interface roundHooks.
type workspace struct {
	cascade
	recorder recorder
	context  playContext // of a Game
	caller   hookCaller  // of a Game with mechanics

	// The memory of the slices that a cascade does not always have.
	spare struct {
		codes  []board.Code
		by     []int32
		passed []uint64
	}
}

var workspaces = sync.Pool{New: func() any { return new(workspace) }}

func getWorkspace() *workspace { return workspaces.Get().(*workspace) }

// reset prepares a workspace that has been given its board.
func (w *workspace) reset(r *Rules) {
	w.marks, w.hits = buffer.Zeroed(w.marks, w.End), buffer.Resized(w.hits, w.maxHits())
	w.palette, w.makesSpecials = r.palette(), r.Specials
	w.play, w.log, w.by = nil, nil, nil
	w.struck, w.from, w.to, w.roundsAndCollections = 0, 0, 0, 0
	g := &w.gravity
	g.Graph, g.Paths, g.Passed, g.Sheltered = nil, nil, nil, buffer.Zeroed(g.Sheltered, w.Padded())
	w.start()
}

// workspaceFor returns a workspace that plays on a copy of b, and records the Steps.
func workspaceFor(b *Board, r Rules) *workspace {
	w := getWorkspace()
	w.spare.codes = buffer.Zeroed(w.spare.codes, board.Size(b.Rows(), b.Cols()))
	w.workingBoard = workingBoard{Board: board.Board{Codes: w.spare.codes}}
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
	w.log.open(&w.workingBoard, w.play)
}

// release ends the use of w, and appends its Steps to dst.
func (w *workspace) release(dst []Step) []Step {
	if w.log != nil {
		dst = w.log.appendSteps(dst)
	}
	workspaces.Put(w)
	return dst
}

// releaseTo is release for a workspace from workspaceFor. It copies the board back to b.
func (w *workspace) releaseTo(b *Board) []Step {
	w.store(b)
	return w.release(nil)
}
