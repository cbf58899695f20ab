package match3

import (
	"cmp"
	"slices"

	"github.com/tilekit/tilekit/grid"
)

// A journal writes down what a cascade does, as Steps. It decides nothing.
// Its lists are used again by the next action, so a Result gets a copy.
type journal struct {
	*cascade
	steps  []draft
	step   *draft     // the last of them, which is in progress
	points []grid.Pos // from which the matches' cells are cut

	stops  []waypoint // of all the paths
	trips  []trip     // of the tiles that are moving
	order  []uint64   // for each: the cell that it left, and then its index
	riding []int32    // by cell: 1 + the index in trips of the tile that is here, or 0
	column []int      // the cells of the tiles that are about to fall
}

// A draft is a Step with trips in place of its Moved and its Spawned.
type draft struct {
	Step
	moved, spawned []trip
}

func (j *journal) open(c *cascade) {
	j.cascade, j.steps, j.points, j.stops = c, j.steps[:0], j.points[:0], j.stops[:0]
	j.riding = zeroed(j.riding, c.end)
	j.beginStep()
}

// beginStep keeps the memory of the lists that publish copies, and no other.
func (j *journal) beginStep() {
	j.steps = slices.Grow(j.steps, 1)[:len(j.steps)+1]
	s := &j.steps[len(j.steps)-1]
	s.Round, s.Score, s.Transformed, s.Changed, s.Flights, s.Collected = 0, 0, nil, nil, nil, nil
	s.Matches, s.Cleared, s.Jelly, s.Peeled = s.Matches[:0], s.Cleared[:0], s.Jelly[:0], s.Peeled[:0]
	s.Cracked, s.Created, s.moved, s.spawned = s.Cracked[:0], s.Created[:0], s.moved[:0], s.spawned[:0]
	j.step = s
}

func readingOrder(p, q grid.Pos) int { return cmp.Or(p.Row-q.Row, p.Col-q.Col) }

// endStep begins another Step, unless nothing has happened in this one.
func (j *journal) endStep() {
	s := j.step
	if s.Round == 0 && s.Score == 0 && len(s.Matches)+len(s.Changed)+len(s.Collected)+len(s.moved)+len(s.spawned) == 0 {
		return
	}
	byPos := func(a, b Spawn) int { return readingOrder(a.Pos, b.Pos) }
	slices.SortFunc(s.Cracked, byPos)
	slices.SortFunc(s.Created, byPos)
	slices.SortFunc(s.Peeled, readingOrder)
	j.beginStep()
}

func (j *journal) match(m shape) {
	slices.Sort(m.cells)
	start := len(j.points)
	j.points = j.appendCells(j.points, m.cells)
	found := Match{int(m.color), slices.Clip(j.points[start:]), m.longest}
	// A match is found by its first cell, unless another was struck before.
	at := len(j.step.Matches)
	for at > 0 && readingOrder(j.step.Matches[at-1].Cells[0], found.Cells[0]) > 0 {
		at--
	}
	j.step.Matches = slices.Insert(j.step.Matches, at, found)
}

// clear reports the tiles of the struck cells, just before they go.
func (j *journal) clear(hits []int32) {
	s := j.step
	for _, i := range hits {
		h := j.hit(int(i))
		s.Cleared = append(s.Cleared, h)
		if made := j.marks[i].leaves; made != Empty {
			s.Created = append(s.Created, Spawn{Pos: h.Pos, Tile: made})
		}
	}
}
