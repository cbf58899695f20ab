package anim

import (
	"time"

	"github.com/tilekit/tilekit/grid"
)

// This file keeps a script's two grids in step: the cells, and the actor on each.

// newActor returns an invisible sprite at p that is not on the board yet. It
// returns nil if the tile has no sprite.
func (s *Script[T]) newActor(cell T, p grid.Pos) *actor[T] {
	v := s.view
	tile, rows, cols := v.game.tileOf(cell)
	if rows == 0 {
		return nil
	}
	v.lastID++
	a := &actor[T]{Sprite: Sprite[T]{ID: v.lastID, Tile: tile, Rows: rows, Cols: cols}, layer: resting, tile: tile}
	a.moveTo(float64(p.Row), float64(p.Col))
	v.actors = append(v.actors, a)
	return a
}

// lift takes the sprite at p off the board and returns it, or returns nil.
func (s *Script[T]) lift(p grid.Pos) *actor[T] {
	a := cellAt(s.actors, p)
	if a == nil {
		return nil
	}
	var empty T
	for q := range a.cells() {
		s.actors.Set(q, nil)
		s.cells.Set(q, s.view.game.place(empty, s.cells.At(q)))
	}
	return a
}

// put puts a sprite on the board with its top left corner at p. Any sprite under
// it shrinks from the time of arrival. If the sprite does not fit on the board, put
// reports false.
func (s *Script[T]) put(a *actor[T], p grid.Pos, arrival time.Duration) bool {
	if !s.fits(p, a.Rows, a.Cols) {
		a.gone = len(a.tweens) == 0
		return false
	}
	a.corner = p
	for q := range a.cells() {
		s.shrink(s.lift(q), arrival)
		s.actors.Set(q, a)
		s.cells.Set(q, s.view.game.place(a.tile, s.cells.At(q)))
	}
	return true
}

// putDown is put for a sprite that has moved. If it does not fit, it shrinks.
func (s *Script[T]) putDown(a *actor[T], p grid.Pos, arrival time.Duration) {
	if !s.put(a, p, arrival) {
		s.shrink(a, arrival)
	}
}

func (s *Script[T]) fits(p grid.Pos, rows, cols int) bool {
	return s.cells.Contains(p) && rows <= s.cells.Rows()-p.Row && cols <= s.cells.Cols()-p.Col
}

// shrink shrinks a lifted sprite to nothing. a may be nil.
func (s *Script[T]) shrink(a *actor[T], start time.Duration) {
	if a == nil {
		return
	}
	stageEnd := s.end
	s.scale(a, shrinking, start)
	if start > s.start { // it is under another sprite, so the next stage need not wait
		s.end, s.last = stageEnd, max(s.last, a.busyUntil)
	}
}

// scale grows, shrinks or changes a sprite, from start or after its last tween.
func (s *Script[T]) scale(a *actor[T], kind tweenKind, start time.Duration) {
	timing := &s.view.Timing
	start = max(start, a.busyUntil)
	s.addTween(a, tween[T]{span: span{start, start + timeFor(1, timing.Grow)}, kind: kind, ease: timing.Ease, tile: a.tile})
}

func (s *Script[T]) addTween(a *actor[T], t tween[T]) {
	a.tweens, a.busyUntil = append(a.tweens, t), t.end
	s.end = max(s.end, t.end)
}
