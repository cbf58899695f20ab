package gravity

import (
	"math/bits"
	"slices"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/buffer"
	"github.com/tilekit/tilekit/match3/internal/board"
)

// Paths records where the tiles go during one action. Its lists hold no pointers, so
// they cost the garbage collector nothing.
type Paths struct {
	All []Path // in the order in which the paths began

	// Moved and Entered hold indexes in All. Each Fall appends the tiles that it moved, in
	// the reading order of their first cells. Each Refill appends its tiles, in the order in
	// which they entered.
	Moved, Entered []int32
	// Points is the sum of the lengths of the paths in Moved and Entered.
	Points int

	turns []point // of all the paths

	// These describe the tiles that have not come to rest.
	pathAt   []int32  // by cell: 1 + the index in All of the tile that is there, or 0
	pathFrom []int32  // by cell: the index in All of the tile that started there
	started  []uint64 // a bit for each cell in which a tile has started; it saves sorting

	column []int // the cells of the tiles that are about to drop
}

// A Path is the way that one tile took. [Paths.Read] returns its cells. Most paths
// are straight, and need no memory besides the Path itself.
type Path struct {
	first int32 // a cell, or -n for a new tile that starts n rows above the board
	turns int32 // the number of points between the first and the last
	last  point

	// What a new tile is.
	Code   board.Code
	Extras board.Extras
}

// Len returns the number of points of the path.
func (p *Path) Len() int {
	if p.last.by == stay {
		return 1
	}
	return int(p.turns) + 2
}

// A point is a cell at which a path turns or ends.
type point struct {
	cell     int32
	previous int32  // the index in Paths.turns of the turn before this point, if there is one
	by       motion // how the tile came here
}

// A motion is a way in which a tile goes from one cell to another.
type motion uint8

const (
	stay  motion = iota // a new tile is still on its source
	fall                // straight down
	slide               // diagonally down
	jump                // through a portal
)

// Reset forgets all paths, and prepares r for an action on b.
func (r *Paths) Reset(b *board.Board) {
	r.All, r.Moved, r.Entered, r.Points, r.turns = r.All[:0], r.Moved[:0], r.Entered[:0], 0, r.turns[:0]
	r.pathAt, r.pathFrom = buffer.Zeroed(r.pathAt, b.End), buffer.Resized(r.pathFrom, b.End)
	r.started = buffer.Zeroed(r.started, b.End/64+1)
}

// Read writes the points of a path to dst, which has the path's Len. It returns each k
// for which the tile went from dst[k-1] to dst[k] through a portal.
func (r *Paths) Read(dst []grid.Pos, b *board.Board, path *Path) (jumps []int) {
	for k, p := len(dst)-1, &path.last; k > 0; k-- {
		dst[k] = b.Pos(int(p.cell))
		if p.by == jump {
			jumps = slices.Insert(jumps, 0, k)
		}
		if k > 1 {
			p = &r.turns[p.previous]
		}
	}
	if path.first < 0 {
		dst[0] = grid.Pos{Row: int(path.first), Col: dst[1].Col}
	} else {
		dst[0] = b.Pos(int(path.first))
	}
	return jumps
}

// begin starts the path of a tile that has come from first to cell i.
func (r *Paths) begin(first, i int, by motion) {
	r.All = append(r.All, Path{})
	path := &r.All[len(r.All)-1]
	path.first, path.last.cell, path.last.by = int32(first), int32(i), by
	r.pathAt[i] = int32(len(r.All))
}

// move adds a fall, a slide or a jump to the path of a tile.
func (r *Paths) move(from, to int, by motion) {
	n := r.pathAt[from]
	if n == 0 {
		r.started[uint(from)/64] |= 1 << (uint(from) % 64)
		r.pathFrom[from] = int32(len(r.All))
		r.begin(from, to, by)
		return
	}
	r.pathAt[from], r.pathAt[to] = 0, n
	path := &r.All[n-1]
	if straight := path.last.by == stay || path.last.by == fall && by == fall; !straight {
		r.turns = append(r.turns, path.last)
		path.last.previous = int32(len(r.turns) - 1)
		path.turns++
	}
	path.last.cell, path.last.by = int32(to), by
}

// beforeDrop notes the cells of a column's tiles, from cell i upward.
func (r *Paths) beforeDrop(b *board.Board, i int) {
	codes, column := b.Codes, r.column[:0]
	for top, stride := b.First, b.Stride; i >= top; i -= stride {
		if codes[i].CanMove() {
			column = append(column, i)
		}
	}
	r.column = column
}

// afterDrop finds the tiles of beforeDrop again. They are still in the same order.
func (r *Paths) afterDrop(b *board.Board, i int) {
	for _, from := range r.column {
		for !b.Codes[i].CanMove() {
			i -= b.Stride
		}
		if i != from {
			r.move(from, i, fall)
		}
		i -= b.Stride
	}
}

// endFall adds the paths of the tiles that have moved to Moved.
func (r *Paths) endFall() {
	for k, cells := range r.started {
		for r.started[k] = 0; cells != 0; cells &= cells - 1 {
			n := r.pathFrom[64*k+bits.TrailingZeros64(cells)]
			path := &r.All[n]
			r.pathAt[path.last.cell] = 0
			if path.last.cell != path.first { // a portal can bring a tile back to where it was
				r.Moved = append(r.Moved, n)
				r.Points += path.Len()
			}
		}
	}
}

// beginNewTile starts the path of the nth new tile of a source, which is in cell i.
// A tile that comes from above the board starts in row -nth.
func (r *Paths) beginNewTile(i, nth int, fromAbove bool) {
	first, by := i, stay
	if fromAbove {
		first, by = -nth, fall
	}
	r.begin(first, i, by)
}

// endNewTile adds the path of the new tile that rests in cell i to Entered. It forgets
// the path if the tile has found no colour.
func (r *Paths) endNewTile(b *board.Board, i int) {
	n := r.pathAt[i] - 1
	r.pathAt[i] = 0
	if b.Codes[i] == board.Empty {
		return
	}
	path := &r.All[n]
	path.Code = b.Codes[i]
	if b.Extras != nil {
		path.Extras = b.Extras[i]
	}
	r.Entered = append(r.Entered, n)
	r.Points += path.Len()
}
