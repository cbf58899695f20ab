package match3

import (
	"cmp"
	"slices"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/match3/internal/gravity"
)

// A recorder writes down what a cascade does, as Steps. A recorder decides nothing.
// The next action reuses the recorder's lists, so a Result gets copies of them.
type recorder struct {
	*workingBoard
	play *playContext // nil in a rule function

	drafts []stepDraft
	step   *stepDraft // the last draft, which is in progress
	points []grid.Pos // the memory of the matches' cells
	paths  gravity.Paths

	// In a Game, the blasts of this Step, and memory to compare them with the usual ones.
	blasts, usualBlasts []Blast

	// How many of the paths belong to the drafts that have ended.
	moved, entered int
}

// A stepDraft is a Step whose Moved and Spawned are still gravity's paths.
type stepDraft struct {
	Step
	moved, entered []int32 // indexes in Paths.All
}

func (r *recorder) open(b *workingBoard, play *playContext) {
	r.play = play
	r.workingBoard, r.drafts, r.points, r.moved, r.entered = b, r.drafts[:0], r.points[:0], 0, 0
	r.paths.Reset(&b.Board)
	r.beginStep()
}

// beginStep adds a draft. It reuses the memory of the lists that appendSteps copies. The
// other lists are rare, and a Result takes them as they are.
func (r *recorder) beginStep() {
	r.drafts = slices.Grow(r.drafts, 1)[:len(r.drafts)+1]
	s := &r.drafts[len(r.drafts)-1]
	s.Round, s.Score, s.Crates = 0, 0, 0
	s.Transformed, s.Changed, s.Flights, s.Collected = nil, nil, nil, nil
	s.Floors, s.Swept, s.Events, s.Counts = nil, nil, nil, nil
	s.Matches, s.Cleared, s.Jelly, s.Peeled = s.Matches[:0], s.Cleared[:0], s.Jelly[:0], s.Peeled[:0]
	s.Cracked, s.Created, s.Goals = s.Cracked[:0], s.Created[:0], s.Goals[:0]
	r.step, r.blasts = s, r.blasts[:0]
}

// endStep begins another Step, unless nothing has happened in this one. A change of the
// counts alone waits for the next Step.
func (r *recorder) endStep() {
	s := r.step
	s.moved, s.entered = r.paths.Moved[r.moved:], r.paths.Entered[r.entered:]
	if s.Round == 0 && s.Score == 0 && len(s.Matches)+len(s.Changed)+len(s.Floors)+len(s.Events)+len(s.Collected)+len(s.moved)+len(s.entered) == 0 {
		return
	}
	r.moved, r.entered = len(r.paths.Moved), len(r.paths.Entered)
	if r.play != nil {
		s.Goals = r.appendGoals(s.Goals)
	}
	if len(r.blasts) > 0 {
		if r.usualBlasts = s.appendUsualBlasts(r.usualBlasts[:0], r.Rows, r.Cols); !slices.Equal(r.blasts, r.usualBlasts) {
			s.Swept = slices.Clone(r.blasts)
		}
	}
	byPos := func(a, b Spawn) int { return readingOrder(a.Pos, b.Pos) }
	slices.SortFunc(s.Cracked, byPos)
	slices.SortFunc(s.Created, byPos)
	slices.SortFunc(s.Peeled, readingOrder)
	r.beginStep()
}

// appendGoals appends the goals as they are now. Only a Game has goals.
func (r *recorder) appendGoals(dst []tilekit.Goal) []tilekit.Goal {
	return r.play.appendGoals(dst, r.play.position, r.workingBoard)
}

func (r *recorder) addMatch(cells []int32, color, longest int) {
	slices.Sort(cells)
	start := len(r.points)
	r.points = r.appendPositions(r.points, cells)
	found := Match{color, slices.Clip(r.points[start:]), longest}
	// Matches are found in reading order, unless one has a cell that was struck earlier.
	at := len(r.step.Matches)
	for at > 0 && readingOrder(r.step.Matches[at-1].Cells[0], found.Cells[0]) > 0 {
		at--
	}
	r.step.Matches = slices.Insert(r.step.Matches, at, found)
}

// addCount reports that the count of a name has changed by n.
func (r *recorder) addCount(name string, n int64) { r.step.addCount(CountChange{name, n}) }

// addCount adds a change to s.Counts, which stays sorted and has no item that is 0.
func (s *Step) addCount(c CountChange) {
	i, ok := slices.BinarySearchFunc(s.Counts, c, func(a, b CountChange) int { return cmp.Compare(a.Name, b.Name) })
	if !ok {
		s.Counts = slices.Insert(s.Counts, i, CountChange{Name: c.Name})
	}
	if s.Counts[i].N += c.N; s.Counts[i].N == 0 {
		s.Counts = slices.Delete(s.Counts, i, i+1)
	}
	if len(s.Counts) == 0 {
		s.Counts = nil
	}
}

// appendSteps appends the recorded Steps to dst. They share no memory with r.
func (r *recorder) appendSteps(dst []Step) []Step {
	r.endStep()
	drafts := r.drafts[:len(r.drafts)-1]
	var b blocks
	b.allocate(drafts, &r.paths)
	dst = slices.Grow(dst, len(drafts))
	for i := range drafts {
		dst = dst[:len(dst)+1]
		s := &dst[len(dst)-1]
		*s = drafts[i].Step
		s.Matches, s.Cleared = b.matches.clone(s.Matches), b.hits.clone(s.Cleared)
		for k := range s.Matches {
			s.Matches[k].Cells = b.points.clone(s.Matches[k].Cells)
		}
		s.Goals = b.goals.clone(s.Goals)
		s.Jelly, s.Peeled = b.points.clone(s.Jelly), b.points.clone(s.Peeled)
		s.Cracked, s.Created = b.spawns.clone(s.Cracked), b.spawns.clone(s.Created)
		s.Moved, s.Spawned = b.drops.cut(len(drafts[i].moved)), b.spawns.cut(len(drafts[i].entered))
		for k, index := range drafts[i].moved {
			d, path := &s.Moved[k], &r.paths.All[index]
			d.Path = b.points.cut(path.Len())
			d.Jumps = r.paths.Read(d.Path, &r.Board, path)
			d.From, d.To = d.Path[0], d.Path[len(d.Path)-1]
		}
		for k, index := range drafts[i].entered {
			n, path := &s.Spawned[k], &r.paths.All[index]
			cell := cellOf(path.Code, path.Extras)
			n.Path = b.points.cut(path.Len())
			n.Jumps = r.paths.Read(n.Path, &r.Board, path)
			n.Pos, n.Tile, n.Tag = n.Path[len(n.Path)-1], cell.Tile, cell.Tag
		}
	}
	for _, change := range r.step.Counts { // no Step has followed these changes
		if len(dst) == 0 {
			dst = append(dst, Step{})
		}
		dst[len(dst)-1].addCount(change)
	}
	if len(r.step.Counts) > 0 {
		last := &dst[len(dst)-1]
		last.Goals = r.appendGoals(last.Goals[:0])
	}
	return dst
}

// A block is memory from which the lists of a Result are cut. So a move allocates once
// for each type of list, however long its cascade is.
type block[T any] struct {
	items []T
	used  int
}

func (b *block[T]) allocate(n int) {
	if n > 0 { // even an empty make takes time
		b.items = make([]T, n)
	}
}

// cut returns n zero values, or nil if n is 0.
func (b *block[T]) cut(n int) []T {
	if n == 0 {
		return nil
	}
	b.used += n
	return b.items[b.used-n : b.used : b.used]
}

func (b *block[T]) clone(list []T) []T {
	if len(list) == 0 {
		return nil
	}
	return append(b.cut(len(list))[:0], list...)
}

type blocks struct {
	points  block[grid.Pos]
	matches block[Match]
	hits    block[Hit]
	spawns  block[Spawn]
	drops   block[Drop]
	goals   block[tilekit.Goal]
}

// allocate makes the blocks that the drafts and their paths need.
func (b *blocks) allocate(drafts []stepDraft, paths *gravity.Paths) {
	points, matches, hits, spawns, goals := paths.Points, 0, 0, len(paths.Entered), 0
	for i := range drafts {
		s := &drafts[i]
		points += len(s.Jelly) + len(s.Peeled)
		for _, m := range s.Matches {
			points += len(m.Cells)
		}
		matches, hits, goals = matches+len(s.Matches), hits+len(s.Cleared), goals+len(s.Goals)
		spawns += len(s.Cracked) + len(s.Created)
	}
	b.points.allocate(points)
	b.matches.allocate(matches)
	b.hits.allocate(hits)
	b.spawns.allocate(spawns)
	b.drops.allocate(len(paths.Moved))
	b.goals.allocate(goals)
}
