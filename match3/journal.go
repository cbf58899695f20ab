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
	steps []Step
	step  *Step // the last of them, which is in progress

	trips  []Drop     // of the tiles that are moving
	riding []int32    // by cell: 1 + the index in trips of the tile that is here, or 0
	points []grid.Pos // from which paths and matches are cut
	column []int      // the cells of the tiles that are about to fall
	order  []uint64   // for sorting the trips
}

func (j *journal) open(c *cascade) {
	j.cascade, j.steps, j.points = c, j.steps[:0], j.points[:0]
	j.riding = zeroed(j.riding, c.end)
	j.beginStep()
}

func (j *journal) beginStep() {
	j.steps = slices.Grow(j.steps, 1)[:len(j.steps)+1]
	s := &j.steps[len(j.steps)-1]
	*s = Step{
		Matches: s.Matches[:0], Cleared: s.Cleared[:0], Jelly: s.Jelly[:0], Peeled: s.Peeled[:0],
		Cracked: s.Cracked[:0], Created: s.Created[:0], Moved: s.Moved[:0], Spawned: s.Spawned[:0],
	}
	j.step = s
}

func readingOrder(p, q grid.Pos) int { return cmp.Or(p.Row-q.Row, p.Col-q.Col) }

// endStep begins another Step, unless nothing has happened in this one.
func (j *journal) endStep() {
	s := j.step
	if s.Round == 0 && s.Score == 0 && len(s.Matches)+len(s.Changed)+len(s.Collected)+len(s.Moved)+len(s.Spawned) == 0 {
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

// publish appends a copy of the Steps to dst. All their lists of one type are
// cut from one block of memory.
func (j *journal) publish(dst []Step) []Step {
	j.endStep()
	steps := j.steps[:len(j.steps)-1]
	var points, matches, hits, spawns, drops int
	for i := range steps {
		s := &steps[i]
		points += len(s.Jelly) + len(s.Peeled)
		matches, hits, drops = matches+len(s.Matches), hits+len(s.Cleared), drops+len(s.Moved)
		spawns += len(s.Cracked) + len(s.Created) + len(s.Spawned)
		s.eachPath(func(path *[]grid.Pos) { points += len(*path) })
	}
	pointBlock, matchBlock := make(block[grid.Pos], points), make(block[Match], matches)
	hitBlock, spawnBlock, dropBlock := make(block[Hit], hits), make(block[Spawn], spawns), make(block[Drop], drops)
	dst = append(dst, steps...)
	for i := len(dst) - len(steps); i < len(dst); i++ {
		s := &dst[i]
		s.Jelly, s.Peeled = pointBlock.cut(s.Jelly), pointBlock.cut(s.Peeled)
		s.Matches, s.Cleared, s.Moved = matchBlock.cut(s.Matches), hitBlock.cut(s.Cleared), dropBlock.cut(s.Moved)
		s.Cracked, s.Created, s.Spawned = spawnBlock.cut(s.Cracked), spawnBlock.cut(s.Created), spawnBlock.cut(s.Spawned)
		s.eachPath(func(path *[]grid.Pos) { *path = pointBlock.cut(*path) })
	}
	return dst
}

// eachPath visits the lists of cells that lie within the Step's lists.
func (s *Step) eachPath(visit func(*[]grid.Pos)) {
	for i := range s.Matches {
		visit(&s.Matches[i].Cells)
	}
	for i := range s.Moved {
		visit(&s.Moved[i].Path)
	}
	for i := range s.Spawned {
		visit(&s.Spawned[i].Path)
	}
}

type block[T any] []T

// cut returns a copy of list, or nil if it is empty.
func (b *block[T]) cut(list []T) []T {
	if len(list) == 0 {
		return nil
	}
	n := copy(*b, list)
	list, *b = (*b)[:n:n], (*b)[n:]
	return list
}

// onlyStep returns the Step of one phase, which is zero if nothing happened.
func onlyStep(steps []Step) Step {
	if len(steps) == 0 {
		return Step{}
	}
	return steps[0]
}
