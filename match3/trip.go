package match3

import (
	"slices"

	"github.com/tilekit/tilekit/grid"
)

// The part of the journal that follows tiles as they fall and enter.

// depart starts a trip from a place, for the tile that is in cell i.
func (j *journal) depart(from grid.Pos, i int) {
	n := len(j.points)
	j.points = append(j.points, from, from) // most paths have two cells
	j.trips = append(j.trips, Drop{From: from, To: from, Path: j.points[n : n+1 : n+2]})
	j.riding[i] = int32(len(j.trips))
}

// travel returns the trip of the tile that has gone from one cell to another.
func (j *journal) travel(from, to int) *Drop {
	if j.riding[from] == 0 {
		j.depart(j.pos(from), from)
	}
	n := j.riding[from]
	j.riding[from], j.riding[to] = 0, n
	trip := &j.trips[n-1]
	trip.To = j.pos(to)
	return trip
}

// move adds a fall or a slide to the path of a tile.
func (j *journal) move(from, to int) {
	trip := j.travel(from, to)
	path, col := trip.Path, trip.To.Col
	if last := len(path) - 1; last > 0 && path[last-1].Col == col && path[last].Col == col && !slices.Contains(trip.Jumps, last) {
		trip.Path = path[:last] // two falls are one leg
	}
	trip.Path = append(trip.Path, trip.To)
}

func (j *journal) jump(from, to int) {
	trip := j.travel(from, to)
	trip.Jumps = append(trip.Jumps, len(trip.Path))
	trip.Path = append(trip.Path, trip.To)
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
			j.move(from, i)
		}
		i -= j.stride
	}
}

// endFall reports the tiles that have moved.
func (j *journal) endFall() {
	// Numbers sort faster than Drops: a trip's first cell, and then its index.
	j.order = j.order[:0]
	for n := range j.trips {
		j.riding[j.index(j.trips[n].To)] = 0
		j.order = append(j.order, uint64(j.index(j.trips[n].From))<<32|uint64(n))
	}
	slices.Sort(j.order)
	for _, key := range j.order {
		j.step.Moved = append(j.step.Moved, j.trips[uint32(key)])
	}
	j.trips = j.trips[:0]
}

// enter starts the path of a queue's nth new tile, which has come to cell i.
func (j *journal) enter(i, nth int) {
	p := j.pos(i)
	if j.course != nil && !j.course.links[i].top {
		j.depart(p, i)
		return
	}
	j.depart(grid.Pos{Row: -nth, Col: p.Col}, i)
	j.trips[0].Path = append(j.trips[0].Path, p)
}

// spawn reports that the tile which has entered rests at i, or forgets it if it
// has found no colour.
func (j *journal) spawn(i int) {
	if c, trip := j.cell(i), &j.trips[0]; c.Tile != Empty {
		j.step.Spawned = append(j.step.Spawned, Spawn{Pos: j.pos(i), Tile: c.Tile, Tag: c.Tag, Path: trip.Path, Jumps: trip.Jumps})
	}
	j.riding[i], j.trips = 0, j.trips[:0]
}
