package anim

import (
	"time"

	"github.com/tilekit/tilekit/grid"
)

// A Script describes one action to a [View]; see [Adapter]. Calls play at the same
// time until [Script.Then] starts the next stage:
//
//	s.Remove(report.Removed...)
//	s.Then()
//	s.Fall(report.Fell...)
//
// Each call sees the board as the calls before it have left it. If two calls in one
// stage affect the same sprite, their animations play in order. A cell outside the
// board is ignored. A Script is valid only until the function that received it returns.
type Script[T comparable] struct {
	view *View[T]
	span               // of the stage that is being written
	last time.Duration // the end of the last tween that no stage waits for

	state  snapshot[T] // at the end of the timeline
	actors *grid.Grid[*actor[T]]
	after  []func()

	scaling *motion[T]   // the last motion of this stage that scales sprites, which others may share
	moved   []landing[T] // the sprites of the Move or the fall that is being written
}

// Then starts the next stage, which plays when all of this stage has ended.
// [View.At] and [View.Score] change when a stage ends.
func (s *Script[T]) Then() {
	v := s.view
	if n := len(v.stages); n == 0 || v.stages[n-1].end != s.end { // otherwise this stage takes no time
		v.stages = append(v.stages, stage[T]{snapshot: snapshot[T]{cells: new(grid.Grid[T])}, end: s.end})
	}
	last := &v.stages[len(v.stages)-1]
	last.cells.CopyFrom(s.state.cells)
	last.score, last.status, last.goals, last.after = s.state.score, s.state.status, s.state.goals, append(last.after, s.after...)
	s.start, s.after, s.scaling = s.end, nil, nil
}

// At returns the cell at p, as the script has left it so far.
func (s *Script[T]) At(p grid.Pos) T { return cellAt(s.state.cells, p) }

// Remove shrinks the sprites on these cells to nothing.
func (s *Script[T]) Remove(cells ...grid.Pos) {
	for _, p := range cells {
		s.shrink(s.lift(p), s.start)
	}
}

// Add grows a new sprite at p. Any sprite that was there shrinks.
func (s *Script[T]) Add(p grid.Pos, tile T) {
	s.Remove(p)
	if _, rows, cols := s.view.game.tileOf(tile); rows > 0 && s.fits(p, rows, cols) {
		a := s.newActor(tile, p)
		s.put(a, p, s.start)
		s.scale(a, growing, s.start)
	}
}

// Set changes the whole cell at p. The sprite there keeps its ID. If its Tile
// changes, it shrinks a little and grows back. If the cell had no sprite, or one of
// another size, Set is like [Script.Add].
func (s *Script[T]) Set(p grid.Pos, cell T) {
	if !s.state.cells.Contains(p) {
		return
	}
	tile, rows, cols := s.view.game.tileOf(cell)
	switch a := s.actors.At(p); {
	case a == nil || a.Rows != rows || a.Cols != cols:
		s.Add(p, cell)
	case a.corner == p && a.tile != tile:
		a.tile = tile
		s.scale(a, changing, s.start)
	}
	s.state.cells.Set(p, cell)
}

// Move slides sprites in straight lines. The moves of one call start together and
// end together. A move from a cell to itself does nothing.
//
// If the destination already has a sprite, that sprite shrinks and is removed. Several
// moves may share a destination, and the sprite of the last one stays.
func (s *Script[T]) Move(moves ...grid.Move) {
	slide, longest := s.newMotion(s.view.Timing.Ease), 0.0
	for _, m := range moves {
		if m.From == m.To || !s.state.cells.Contains(m.From) || !s.state.cells.Contains(m.To) {
			continue
		}
		a, to := s.lift(m.From), m.To
		if a != nil {
			to = grid.Pos{Row: a.corner.Row + m.To.Row - m.From.Row, Col: a.corner.Col + m.To.Col - m.From.Col}
			t := s.view.tweens.add(tween[T]{motion: slide, actor: a, kind: sliding, from: pointAt(a.corner), to: pointAt(to)})
			longest = max(longest, distance(t.from, t.to))
		}
		s.moved = append(s.moved, landing[T]{a, to})
	}
	s.land(slide, timeFor(longest, s.view.Timing.Move))
}

// AddScore adds points to the score. Unless points is 0, it starts a "points" effect
// at p. Points that the script leaves out are added when the script ends.
func (s *Script[T]) AddScore(points int64, p grid.Pos) {
	if points != 0 {
		s.state.score += points
		s.effectAt("points", p, points)
	}
}

// Effect starts an effect with this stage. The next stage does not wait for it.
// The view sets the effect's Progress and Started.
func (s *Script[T]) Effect(e Effect) { s.addEffect(e.clone(), s.view.Timing.Effect) }

// Await is like [Script.Effect], but the next stage waits until the effect ends.
func (s *Script[T]) Await(e Effect) {
	s.end = max(s.end, s.addEffect(e.clone(), s.view.Timing.Await))
}

// After calls f when this stage has been shown or skipped. f must not call the
// view's Update, Sync, Do or input methods.
func (s *Script[T]) After(f func()) { s.after = append(s.after, f) }

// effectAt starts an effect on one cell.
func (s *Script[T]) effectAt(name string, p grid.Pos, n int64) {
	s.addEffect(Effect{Name: name, Cells: []grid.Pos{p}, N: n}, s.view.Timing.Effect)
}

func (s *Script[T]) addEffect(e Effect, length time.Duration) (end time.Duration) {
	end = s.start + timeFor(1, length)
	s.view.effects.add(timedEffect{Effect: e, span: span{s.start, end}})
	s.view.effectsEnd = max(s.view.effectsEnd, end)
	return end
}

// begin starts a script at the end of the timeline, or now if that is later.
func (s *Script[T]) begin() {
	s.end = max(s.end, s.view.now)
	s.start = s.end
}

// finish ends a script on the game's score, status and goals.
func (s *Script[T]) finish() {
	g := &s.view.game
	s.end = max(s.end, s.last)
	s.state.score, s.state.status, s.state.goals = g.Score(), g.Status(), g.goals()
	if g.end != nil {
		g.end(s)
	}
	s.Then()
}

// changeTo shrinks the sprites that differ from board, and then grows the missing ones.
func (s *Script[T]) changeTo(board *grid.Grid[T]) {
	type placed struct {
		corner grid.Pos
		tile   T
	}
	var missing []placed
	s.Then()
	covered := grid.New[bool](board.Rows(), board.Cols())
	for p, cell := range board.All() {
		if covered.At(p) {
			continue
		}
		tile, rows, cols := s.view.game.tileOf(cell)
		if a := s.actors.At(p); a == nil || a.corner != p || a.tile != tile || a.Rows != rows || a.Cols != cols {
			s.Remove(p)
			if rows > 0 {
				missing = append(missing, placed{p, tile})
			}
		}
		if s.fits(p, rows, cols) {
			for q := range rectangle(p, rows, cols) {
				covered.Set(q, true)
				if a := s.actors.At(q); a != nil && a.corner != p {
					s.Remove(q)
				}
			}
		}
	}
	s.Then()
	for _, m := range missing {
		s.Add(m.corner, m.tile)
	}
	s.state.cells.CopyFrom(board)
}
