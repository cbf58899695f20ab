package anim

import (
	"slices"
	"time"

	"github.com/tilekit/tilekit"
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

	// The state at the end of the timeline.
	cells  *grid.Grid[T]
	actors *grid.Grid[*actor[T]]
	score  int64
	status tilekit.Status
	after  []func()
}

// Then starts the next stage, which plays when all of this stage has ended.
// [View.At] and [View.Score] change when a stage ends.
func (s *Script[T]) Then() {
	v := s.view
	if n := len(v.stages); n > 0 && v.stages[n-1].end == s.end { // this stage takes no time
		last := &v.stages[n-1]
		last.cells.CopyFrom(s.cells)
		last.score, last.status, last.after = s.score, s.status, append(last.after, s.after...)
	} else {
		v.stages = append(v.stages, stage[T]{s.end, s.cells.Clone(), s.score, s.status, s.after})
	}
	s.start, s.after = s.end, nil
}

// At returns the cell at p, as the script has left it so far.
func (s *Script[T]) At(p grid.Pos) T { return cellAt(s.cells, p) }

// Remove shrinks the sprites on these cells to nothing.
func (s *Script[T]) Remove(cells ...grid.Pos) {
	for _, p := range cells {
		s.shrink(s.lift(p), s.start)
	}
}

// Add grows a new sprite at p. Any sprite that was there shrinks.
func (s *Script[T]) Add(p grid.Pos, tile T) {
	s.Remove(p)
	if a := s.newActor(tile, p); a != nil && s.put(a, p, s.start) {
		s.scale(a, growing, s.start)
	}
}

// Set changes the whole cell at p. The sprite there keeps its ID. If its Tile
// changes, it shrinks a little and grows back. If the cell had no sprite, or one of
// another size, Set is like [Script.Add].
func (s *Script[T]) Set(p grid.Pos, cell T) {
	if !s.cells.Contains(p) {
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
	s.cells.Set(p, cell)
}

// Move slides sprites in straight lines. The moves of one call start together and
// end together. A move from a cell to itself does nothing.
//
// If the destination already has a sprite, that sprite shrinks and is removed. Several
// moves may share a destination, and the sprite of the last one stays.
func (s *Script[T]) Move(moves ...grid.Move) {
	moves = slices.DeleteFunc(slices.Clone(moves), func(m grid.Move) bool {
		return m.From == m.To || !s.cells.Contains(m.From) || !s.cells.Contains(m.To)
	})
	start, longest := s.start, 0.0
	lifted := make([]*actor[T], len(moves))
	for i, m := range moves {
		if a := s.lift(m.From); a != nil {
			lifted[i], start, longest = a, max(start, a.busyUntil), max(longest, distance(m.From, m.To))
		}
	}
	timing := &s.view.Timing
	when := span{start, start + timeFor(longest, timing.Move)}
	for i, a := range lifted {
		m := moves[i]
		if a == nil { // an empty cell has moved
			s.Remove(m.To)
			continue
		}
		to := grid.Pos{Row: a.corner.Row + m.To.Row - m.From.Row, Col: a.corner.Col + m.To.Col - m.From.Col}
		s.addTween(a, tween[T]{span: when, kind: sliding, ease: timing.Ease, from: a.corner, to: to})
		s.putDown(a, to, when.end)
	}
}

// AddScore adds points to the score. Unless points is 0, it starts a "points" effect
// at p. Points that the script leaves out are added when the script ends.
func (s *Script[T]) AddScore(points int64, p grid.Pos) {
	if points != 0 {
		s.score += points
		s.Effect(Effect{Name: "points", Cells: []grid.Pos{p}, N: points})
	}
}

// Effect starts an effect with this stage. The next stage does not wait for it.
// The view sets the effect's Progress and Started.
func (s *Script[T]) Effect(e Effect) { s.addEffect(e, s.view.Timing.Effect) }

// Await is like [Script.Effect], but the next stage waits until the effect ends.
func (s *Script[T]) Await(e Effect) { s.end = max(s.end, s.addEffect(e, s.view.Timing.Await)) }

// After calls f when this stage has been shown or skipped. f must not call the
// view's Update, Sync, Do or input methods.
func (s *Script[T]) After(f func()) { s.after = append(s.after, f) }

func (s *Script[T]) addEffect(e Effect, length time.Duration) (end time.Duration) {
	e.Cells, e.Progress, e.Started = slices.Clone(e.Cells), 0, false
	end = s.start + timeFor(1, length)
	s.view.effects = append(s.view.effects, timedEffect{Effect: e, span: span{s.start, end}})
	return end
}

// begin starts a script at the end of the timeline, or now if that is later.
func (s *Script[T]) begin() {
	s.end = max(s.end, s.view.now)
	s.start = s.end
}

// finish ends a script on the game's score and status.
func (s *Script[T]) finish() {
	g := &s.view.game
	s.end = max(s.end, s.last)
	s.score, s.status = g.Score(), g.Status()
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
			missing = append(missing, placed{p, tile})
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
	s.cells.CopyFrom(board)
}
