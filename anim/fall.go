package anim

import (
	"slices"

	"github.com/tilekit/tilekit/grid"
)

// A Path is the route of one sprite in [Script.FallAlong]. Time is counted in beats.
// A sprite travels one cell a beat, and a jump takes one beat too.
type Path[T any] struct {
	// Cells lists the start, each turn and the end. The sprite moves straight between them.
	Cells []grid.Pos
	// Jumps lists indexes into Cells. The sprite reaches each of those cells through
	// a portal: it shrinks into one end, and grows out of the other.
	Jumps []int
	// Start is how many beats the sprite waits before it moves.
	Start int
	// New, unless it is zero, is a tile that enters the board along this path.
	// Its first cell may lie outside the board.
	New T
}

// Fall is like [Script.Move], but the sprites start together and speed up together.
// So a shorter fall ends sooner, and sprites in a line keep their distance. To let new
// tiles fall in as well, use [Script.Refill].
func (s *Script[T]) Fall(moves ...grid.Move) { s.Refill(moves, nil) }

// Refill is [Script.Fall] with new tiles that follow the old ones in. Pass it the lists
// from [grid.Pack] and [grid.Refill], or lists of your own. The tiles may move in any
// direction, so Refill can also show a row that rises from below.
func (s *Script[T]) Refill(fell []grid.Move, added []grid.Spawn[T]) {
	var empty T
	paths := make([]Path[T], 0, len(fell)+len(added))
	for _, m := range fell {
		paths = append(paths, Path[T]{Cells: []grid.Pos{m.From, m.To}})
	}
	for _, n := range added {
		if n.Tile != empty {
			paths = append(paths, Path[T]{Cells: []grid.Pos{n.From, n.Pos}, New: n.Tile})
		}
	}
	s.FallAlong(paths...)
}

// FallAlong is [Script.Refill] for sprites that wait, turn or jump. Only the sprites of
// one call move at the same speed, so pass the old and the new tiles together.
func (s *Script[T]) FallAlong(paths ...Path[T]) {
	var empty T
	fall := s.newMotion(s.view.Timing.FallEase)
	for _, p := range paths {
		if len(p.Cells) == 0 || !s.state.cells.Contains(p.Cells[len(p.Cells)-1]) {
			continue
		}
		var a *actor[T]
		if first := p.Cells[0]; p.New != empty {
			a = s.newActor(p.New, first)
		} else if old := cellAt(s.actors, first); old != nil && old.corner == first {
			a = s.lift(first)
		}
		if a != nil {
			fall.beats = max(fall.beats, s.addPath(fall, a, p))
			s.moved = append(s.moved, landing[T]{a, p.Cells[len(p.Cells)-1]})
		}
	}
	s.land(fall, timeFor(fall.beats, s.view.Timing.Fall))
}

// addPath adds the tweens of one sprite to a fall, and returns the beat at which they end.
func (s *Script[T]) addPath(fall *motion[T], a *actor[T], p Path[T]) (end float64) {
	var empty T
	tweens, first, start := &s.view.tweens, pointAt(p.Cells[0]), float64(max(p.Start, 0))
	t := tween[T]{motion: fall, actor: a, kind: falling, from: first, to: first}
	if start > 0 || len(p.Cells) == 1 { // the sprite waits
		tweens.add(t)
	}
	end = start
	for k := 1; k < len(p.Cells); k++ {
		t.kind, t.from, t.to, t.beat = falling, t.to, pointAt(p.Cells[k]), float32(end)
		if slices.Contains(p.Jumps, k) {
			t.kind = jumping
		}
		tweens.add(t)
		end += t.length()
	}
	if p.New == empty {
		return end
	}
	// A new sprite that queues outside the board appears on its last step in.
	nearest := grid.Pos{Row: index(float64(first.row), s.state.cells.Rows()), Col: index(float64(first.col), s.state.cells.Cols())}
	appears := start + max(distance(first, pointAt(nearest))-1, 0)
	tweens.add(tween[T]{motion: fall, actor: a, kind: entering, beat: float32(appears)})
	return max(end, appears+1)
}
