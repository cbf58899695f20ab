package anim

import (
	"slices"

	"github.com/tilekit/tilekit/grid"
)

// A Path is the route of one sprite in [Script.FallAlong]. Time is counted in ticks.
// A sprite travels one cell a tick, and a jump takes one tick too.
type Path[T any] struct {
	// Cells lists the start, each turn and the end. The sprite moves straight between them.
	Cells []grid.Pos
	// Jumps lists indexes into Cells. The sprite reaches each of those cells through
	// a portal: it shrinks into one end, and grows out of the other.
	Jumps []int
	// Start is how many ticks the sprite waits before it moves.
	Start int
	// New, unless it is zero, is a tile that enters the board along this path.
	// Its first cell may lie outside the board.
	New T
}

// Fall is like [Script.Move], but the sprites start together and speed up together.
// So a shorter fall ends sooner, and sprites in a line keep their distance. To let new
// tiles fall in as well, use [Script.FallAlong].
func (s *Script[T]) Fall(moves ...grid.Move) {
	paths := make([]Path[T], len(moves))
	for i, m := range moves {
		paths[i].Cells = []grid.Pos{m.From, m.To}
	}
	s.FallAlong(paths...)
}

// FallAlong is [Script.Fall] for sprites that wait, turn, jump or enter the board.
// Only the sprites of one call keep pace, so pass the old and the new tiles together.
// If a column gets n new tiles, each starts n rows above its cell:
//
//	above := grid.Pos{Row: p.Row - n, Col: p.Col}
//	paths = append(paths, anim.Path[int]{Cells: []grid.Pos{above, p}, New: tile})
func (s *Script[T]) FallAlong(paths ...Path[T]) {
	var (
		empty  T
		actors []*actor[T]
		falls  []*fall
	)
	start, ticks := s.start, 0.0
	for _, p := range paths {
		if len(p.Cells) == 0 || !s.cells.Contains(p.Cells[len(p.Cells)-1]) {
			continue
		}
		f := &fall{cells: slices.Clone(p.Cells), start: float64(max(p.Start, 0)), enters: p.New != empty}
		var a *actor[T]
		if f.enters {
			a = s.newActor(p.New, p.Cells[0])
		} else if a = cellAt(s.actors, p.Cells[0]); a != nil && a.corner == p.Cells[0] {
			s.lift(a.corner)
		} else {
			continue
		}
		if a != nil {
			start, ticks = max(start, a.busyUntil), max(ticks, f.measure(p.Jumps, s.cells.Rows(), s.cells.Cols()))
			actors, falls = append(actors, a), append(falls, f)
		}
	}
	timing := &s.view.Timing
	when := span{start, start + timeFor(ticks, timing.Fall)}
	for i, a := range actors {
		f := falls[i]
		f.ticks = ticks
		s.addTween(a, tween[T]{span: when, kind: falling, ease: timing.FallEase, fall: f})
		s.putDown(a, f.cells[len(f.cells)-1], when.end)
	}
}

// A fall is one sprite's part in a FallAlong.
type fall struct {
	cells    []grid.Pos
	arrivals []float64 // for each of cells, the tick at which the sprite is there
	jumps    []bool    // for each of cells, whether a jump leads there
	start    float64
	ticks    float64 // of the whole fall, which all its sprites share
	enters   bool    // the sprite is new
	appears  float64 // the tick from which a new sprite grows, for one tick
}

// measure works out the fall's times, and returns the tick at which it ends.
func (f *fall) measure(jumps []int, rows, cols int) float64 {
	f.arrivals, f.jumps = make([]float64, len(f.cells)), make([]bool, len(f.cells))
	for _, k := range jumps {
		if k > 0 && k < len(f.cells) {
			f.jumps[k] = true
		}
	}
	tick := f.start
	for k, p := range f.cells {
		if f.jumps[k] {
			tick++
		} else {
			tick += distance(f.cells[max(k-1, 0)], p)
		}
		f.arrivals[k] = tick
	}
	if !f.enters {
		return tick
	}
	// A new sprite that queues outside the board appears on its last step in.
	first := f.cells[0]
	nearest := grid.Pos{Row: min(max(first.Row, 0), rows-1), Col: min(max(first.Col, 0), cols-1)}
	f.appears = f.start + max(distance(first, nearest)-1, 0)
	return max(tick, f.appears+1)
}

// at returns the sprite's place and scale when a share of the whole fall has passed.
func (f *fall) at(progress float64) (row, col, scale float64) {
	tick := clamp(progress) * f.ticks
	scale = 1
	if f.enters {
		scale = clamp(tick - f.appears)
	}
	k := 0 // the cell that the sprite is heading for
	for k < len(f.cells) && f.arrivals[k] <= tick {
		k++
	}
	if k == 0 || k == len(f.cells) {
		p := f.cells[max(k-1, 0)]
		return float64(p.Row), float64(p.Col), scale
	}
	from, to := f.cells[k-1], f.cells[k]
	share := (tick - f.arrivals[k-1]) / (f.arrivals[k] - f.arrivals[k-1])
	switch {
	case !f.jumps[k]:
		row, col = between(from, to, share)
		return row, col, scale
	case share < 0.5: // it shrinks into the bottom edge of one cell
		return float64(from.Row) + share, float64(from.Col), min(scale, 1-2*share)
	default: // and grows out of the top edge of the other
		return float64(to.Row) + share - 1, float64(to.Col), min(scale, 2*share-1)
	}
}
