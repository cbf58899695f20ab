package gravity

import (
	"slices"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/buffer"
	"github.com/tilekit/tilekit/match3/internal/board"
)

// Paths records where the tiles go during one action. Its lists hold no pointers, so
// they cost the garbage collector nothing.
type Paths struct {
	// Each Fall appends the tiles that it moved, in the reading order of their first cells.
	Moved []Path
	// Each Refill appends its tiles, in the order in which they entered.
	Entered []Path

	points []point  // of all the paths
	moving []Path   // the paths of the tiles that have not come to rest
	order  []uint64 // for each of moving: the cell that the tile left, and then its index
	pathAt []int32  // by cell: 1 + the index in moving of the tile that is there, or 0
	column []int    // the cells of the tiles that are about to drop
}

// A Path is the way that one tile took. [Paths.Read] returns its cells.
type Path struct {
	start, end int32 // the path is points[start:end]

	// What a new tile is.
	Code   board.Code
	Extras board.Extras
}

// Len returns the number of points of the path.
func (p Path) Len() int { return int(p.end - p.start) }

// A point is a cell at which a path begins, turns or ends.
type point struct {
	row, col int32
	jump     bool // the tile came here through a portal
}

func pointAt(b *board.Board, i int) point {
	p := b.Pos(i)
	return point{row: int32(p.Row), col: int32(p.Col)}
}

func (p point) pos() grid.Pos { return grid.Pos{Row: int(p.row), Col: int(p.col)} }

// Reset forgets all paths, and prepares r for an action on b.
func (r *Paths) Reset(b *board.Board) {
	r.Moved, r.Entered, r.points = r.Moved[:0], r.Entered[:0], r.points[:0]
	r.pathAt = buffer.Zeroed(r.pathAt, b.End)
}

// Read writes the points of a path to dst, which has the path's Len. It returns each k
// for which the tile went from dst[k-1] to dst[k] through a portal.
func (r *Paths) Read(dst []grid.Pos, path Path) (jumps []int) {
	for k, p := range r.points[path.start:path.end] {
		dst[k] = p.pos()
		if p.jump {
			jumps = append(jumps, k)
		}
	}
	return jumps
}

// begin starts a path for the tile that is now in cell i.
func (r *Paths) begin(i int, points ...point) {
	start := len(r.points)
	r.points = append(r.points, points...)
	r.moving = append(r.moving, Path{start: int32(start), end: int32(len(r.points))})
	r.pathAt[i] = int32(len(r.moving))
}

// move adds a fall, a slide or a jump to the path of a tile.
func (r *Paths) move(b *board.Board, from, to int, jump bool) {
	next := pointAt(b, to)
	next.jump = jump
	n := r.pathAt[from]
	if n == 0 {
		r.order = append(r.order, uint64(from)<<32|uint64(len(r.moving)))
		r.begin(to, pointAt(b, from), next)
		return
	}
	r.pathAt[from], r.pathAt[to] = 0, n
	path := &r.moving[n-1]
	points := r.points[path.start:path.end]
	if last := len(points) - 1; last > 0 && !jump && !points[last].jump && points[last-1].col == next.col && points[last].col == next.col {
		points[last] = next // two falls make one straight line
		return
	}
	if int(path.end) < len(r.points) { // only the last path has room to grow
		path.start, r.points = int32(len(r.points)), append(r.points, points...)
	}
	r.points = append(r.points, next)
	path.end = int32(len(r.points))
}

// beforeDrop notes the cells of a column's tiles, from cell i upward.
func (r *Paths) beforeDrop(b *board.Board, i int) {
	for r.column = r.column[:0]; i >= b.First; i -= b.Stride {
		if b.Codes[i].CanMove() {
			r.column = append(r.column, i)
		}
	}
}

// afterDrop finds the tiles of beforeDrop again. They are still in the same order.
func (r *Paths) afterDrop(b *board.Board, i int) {
	for _, from := range r.column {
		for !b.Codes[i].CanMove() {
			i -= b.Stride
		}
		if i != from {
			r.move(b, from, i, false)
		}
		i -= b.Stride
	}
}

// endFall adds the paths of the tiles that have moved to Moved.
func (r *Paths) endFall(b *board.Board) {
	slices.Sort(r.order)
	for _, key := range r.order {
		path := r.moving[uint32(key)]
		to := b.Index(r.points[path.end-1].pos())
		r.pathAt[to] = 0
		if to != int(key>>32) { // a portal can bring a tile back to where it was
			r.Moved = append(r.Moved, path)
		}
	}
	r.moving, r.order = r.moving[:0], r.order[:0]
}

// beginNewTile starts the path of the nth new tile of a source, which is in cell i.
// A tile that comes from above the board starts in row -nth.
func (r *Paths) beginNewTile(b *board.Board, i, nth int, fromAbove bool) {
	if here := pointAt(b, i); fromAbove {
		r.begin(i, point{row: int32(-nth), col: here.col}, here)
	} else {
		r.begin(i, here)
	}
}

// endNewTile adds the path of the new tile that rests in cell i to Entered. It forgets
// the path if the tile has found no colour.
func (r *Paths) endNewTile(b *board.Board, i int) {
	if path := r.moving[0]; b.Codes[i] != board.Empty {
		path.Code = b.Codes[i]
		if b.Extras != nil {
			path.Extras = b.Extras[i]
		}
		r.Entered = append(r.Entered, path)
	}
	r.pathAt[i], r.moving = 0, r.moving[:0]
}
