package match3

import (
	"slices"

	"github.com/tilekit/tilekit/grid"
)

// The part of the journal that follows tiles as they fall and enter. It holds no
// pointers until it is published, which spares the collector most of a move.

// A trip is a Drop or a Spawn in the making.
type trip struct {
	start, end int32 // its path is in the journal's stops
	tile       Tile  // of a Spawn
	tag        uint8
}

// A waypoint is a cell of a path.
type waypoint struct {
	row, col int32
	jump     bool // the leg to it is one
}

func (w waypoint) pos() grid.Pos { return grid.Pos{Row: int(w.row), Col: int(w.col)} }

func (j *journal) waypoint(i int) waypoint {
	p := j.pos(i)
	return waypoint{row: int32(p.Row), col: int32(p.Col)}
}

// depart starts a trip, for the tile that is in cell i.
func (j *journal) depart(i int, path ...waypoint) {
	start := len(j.stops)
	j.stops = append(j.stops, path...)
	j.trips = append(j.trips, trip{start: int32(start), end: int32(len(j.stops))})
	j.riding[i] = int32(len(j.trips))
}

// move adds a fall, a slide or a jump to the path of a tile.
func (j *journal) move(from, to int, jump bool) {
	next := j.waypoint(to)
	next.jump = jump
	n := j.riding[from]
	if n == 0 {
		j.order = append(j.order, uint64(from)<<32|uint64(len(j.trips)))
		j.depart(to, j.waypoint(from), next)
		return
	}
	j.riding[from], j.riding[to] = 0, n
	t := &j.trips[n-1]
	path := j.stops[t.start:t.end]
	if last := len(path) - 1; last > 0 && !jump && !path[last].jump && path[last-1].col == next.col && path[last].col == next.col {
		path[last] = next // two falls are one leg
		return
	}
	if int(t.end) < len(j.stops) { // only the last path has room to grow
		t.start, j.stops = int32(len(j.stops)), append(j.stops, path...)
	}
	j.stops = append(j.stops, next)
	t.end = int32(len(j.stops))
}

// lift notes the cells of a column's tiles, from cell i up, before they fall.
func (j *journal) lift(i int) {
	for j.column = j.column[:0]; i >= j.first; i -= j.stride {
		if j.tiles[i].loose() {
			j.column = append(j.column, i)
		}
	}
}

// land finds those tiles again. They are in the same order.
func (j *journal) land(i int) {
	for _, from := range j.column {
		for !j.tiles[i].loose() {
			i -= j.stride
		}
		if i != from {
			j.move(from, i, false)
		}
		i -= j.stride
	}
}

// endFall files the trips of the tiles that have moved.
func (j *journal) endFall() {
	slices.Sort(j.order)
	for _, key := range j.order {
		t := j.trips[uint32(key)]
		to := j.index(j.stops[t.end-1].pos())
		j.riding[to] = 0
		if to != int(key>>32) { // a portal can bring a tile back to where it was
			j.step.moved = append(j.step.moved, t)
		}
	}
	j.trips, j.order = j.trips[:0], j.order[:0]
}

// enter starts the path of a queue's nth new tile, which has come to cell i.
func (j *journal) enter(i, nth int) {
	here := j.waypoint(i)
	if j.course != nil && !j.course.links[i].top {
		j.depart(i, here)
		return
	}
	j.depart(i, waypoint{row: int32(-nth), col: here.col}, here)
}

// spawn files the trip of the tile that has entered and rests at i, or forgets it
// if it has found no colour.
func (j *journal) spawn(i int) {
	if c, t := j.cell(i), j.trips[0]; c.Tile != Empty {
		t.tile, t.tag = c.Tile, c.Tag
		j.step.spawned = append(j.step.spawned, t)
	}
	j.riding[i], j.trips = 0, j.trips[:0]
}

// route returns a trip's Path, cut from a block, and its Jumps.
func (j *journal) route(t trip, points *block[grid.Pos]) (path []grid.Pos, jumps []int) {
	path = points.cut(int(t.end - t.start))
	for k, w := range j.stops[t.start:t.end] {
		path[k] = w.pos()
		if w.jump {
			jumps = append(jumps, k)
		}
	}
	return path, jumps
}
