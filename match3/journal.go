package match3

import (
	"cmp"
	"slices"

	"github.com/tilekit/tilekit/grid"
)

// A journal writes down what a cascade does, as Steps. It decides nothing.
type journal struct {
	*field
	steps []Step
	step  Step // the one in progress

	notes  []note       // by cell
	paths  [][]grid.Pos // of the tiles that are moving
	points []grid.Pos   // from which new paths are cut
	column []int        // the cells of the tiles that are about to fall
}

type note struct {
	cause Cause
	by    int32 // the cell whose blast struck this one, or 0
	path  int32 // 1 + the index in paths of the tile that is here, or 0
}

func newJournal(f *field) *journal {
	return &journal{field: f, notes: make([]note, f.end), paths: make([][]grid.Pos, 0, f.cols), column: make([]int, 0, f.rows)}
}

func readingOrder(p, q grid.Pos) int { return cmp.Or(p.Row-q.Row, p.Col-q.Col) }

func (j *journal) endStep() { j.steps, j.step = append(j.steps, j.step), Step{} }

func (j *journal) transform(i int, t Tile) {
	j.step.Transformed = append(j.step.Transformed, Spawn{Pos: j.pos(i), Tile: t})
}

func (j *journal) match(m shape) {
	cells := make([]grid.Pos, len(m.cells))
	for k, i := range m.cells {
		cells[k] = j.pos(int(i))
	}
	slices.SortFunc(cells, readingOrder)
	j.step.Matches = append(j.step.Matches, Match{int(j.color(int(m.cells[0]))), cells, m.longest})
}

func (j *journal) strike(i int, cause Cause, by int) { j.notes[i] = note{cause: cause, by: int32(by)} }

// clear reports the struck cells, just before they change.
func (j *journal) clear(round int, score int64, hits []int32, marks []mark) {
	s := &j.step
	s.Round, s.Score = round, score
	s.Cleared = make([]Hit, 0, len(hits))
	for _, i := range hits {
		p, t, n := j.pos(int(i)), j.tiles[i], j.notes[i]
		j.notes[i] = note{}
		left := Spawn{Pos: p, Tile: marks[i].leaves}
		if t.blocks() {
			s.Cracked = append(s.Cracked, left)
			continue
		}
		s.Cleared = append(s.Cleared, Hit{Pos: p, Tile: t, Cause: n.cause, By: j.pos(int(cmp.Or(n.by, i)))})
		if left.Tile != Empty {
			s.Created = append(s.Created, left)
		}
	}
	byPos := func(a, b Spawn) int { return readingOrder(a.Pos, b.Pos) }
	slices.SortFunc(s.Cracked, byPos)
	slices.SortFunc(s.Created, byPos)
	slices.SortFunc(s.Matches, func(a, b Match) int { return readingOrder(a.Cells[0], b.Cells[0]) })
}

// begin starts a path that leads from start to cell i.
func (j *journal) begin(start grid.Pos, i int) {
	if len(j.points) == 0 {
		j.points = make([]grid.Pos, 32)
	}
	j.points[0], j.points[1] = start, j.pos(i)
	j.paths, j.points = append(j.paths, j.points[:2:2]), j.points[2:]
	j.notes[i].path = int32(len(j.paths))
}

// move adds a leg to the path of the tile at from.
func (j *journal) move(from, to int) {
	if from == to {
		return
	}
	n := j.notes[from].path
	if n == 0 {
		j.begin(j.pos(from), to)
		return
	}
	j.notes[from].path, j.notes[to].path = 0, n
	path, p := j.paths[n-1], j.pos(to)
	if last := len(path) - 1; path[last-1].Col == p.Col && path[last].Col == p.Col {
		path = path[:last] // two falls are one leg
	}
	j.paths[n-1] = append(path, p)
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
		j.move(from, i)
		i -= j.stride
	}
}

// endFall reports the tiles that have moved.
func (j *journal) endFall() {
	j.step.Moved = slices.Grow(j.step.Moved, len(j.paths))
	for _, path := range j.paths {
		to := path[len(path)-1]
		j.notes[j.index(to)].path = 0
		j.step.Moved = append(j.step.Moved, Drop{From: path[0], To: to, Path: path})
	}
	j.paths = j.paths[:0]
	slices.SortFunc(j.step.Moved, func(a, b Drop) int { return readingOrder(a.From, b.From) })
}

// enter starts the path of a column's nth new tile, which falls to cell i.
func (j *journal) enter(i, nth int) { j.begin(grid.Pos{Row: -nth, Col: j.pos(i).Col}, i) }

// spawn reports that the tile which has entered rests at i, or forgets it if t
// is Empty.
func (j *journal) spawn(i int, t Tile) {
	if t != Empty {
		if j.step.Spawned == nil {
			j.step.Spawned = make([]Spawn, 0, len(j.step.Cleared))
		}
		j.step.Spawned = append(j.step.Spawned, Spawn{Pos: j.pos(i), Tile: t, Path: j.paths[0]})
	}
	j.notes[i].path, j.paths = 0, j.paths[:0]
}
