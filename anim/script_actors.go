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
	a := v.actors.add(actor[T]{Sprite: Sprite[T]{ID: v.lastID, Tile: tile, Rows: rows, Cols: cols}, born: s.start, layer: resting, tile: tile})
	a.moveTo(float64(p.Row), float64(p.Col))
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
		s.state.cells.Set(q, s.view.game.place(empty, s.state.cells.At(q)))
	}
	return a
}

// put puts a sprite on the board with its top left corner at p. Any sprite under
// it shrinks from the time of arrival. If the sprite does not fit on the board, put
// reports false.
func (s *Script[T]) put(a *actor[T], p grid.Pos, arrival time.Duration) bool {
	if !s.fits(p, a.Rows, a.Cols) {
		return false
	}
	a.corner = p
	for q := range a.cells() {
		s.shrink(s.lift(q), arrival)
		s.actors.Set(q, a)
		s.state.cells.Set(q, s.view.game.place(a.tile, s.state.cells.At(q)))
	}
	return true
}

// A landing is a lifted sprite and the cell that it moves to. Without a sprite, an empty
// cell has moved there.
type landing[T comparable] struct {
	actor *actor[T]
	to    grid.Pos
}

// land starts m when all sprites in s.moved are free, and puts them down at m's end. A
// sprite that does not fit on the board shrinks.
func (s *Script[T]) land(m *motion[T], length time.Duration) {
	for _, l := range s.moved {
		if l.actor != nil {
			m.start = max(m.start, l.actor.busyUntil)
		}
	}
	m.end = m.start + length
	for _, l := range s.moved {
		if l.actor == nil {
			s.Remove(l.to)
			continue
		}
		l.actor.busyUntil, s.end = m.end, max(s.end, m.end)
		if !s.put(l.actor, l.to, m.end) {
			s.shrink(l.actor, m.end)
		}
	}
	s.moved = s.moved[:0]
}

func (s *Script[T]) fits(p grid.Pos, rows, cols int) bool {
	return s.state.cells.Contains(p) && rows <= s.state.cells.Rows()-p.Row && cols <= s.state.cells.Cols()-p.Col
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
	start = max(start, a.busyUntil)
	m := s.scaling
	if m == nil || m.start != start || kind == changing {
		m = s.newMotion(s.view.Timing.Ease)
		m.span, m.tile, s.scaling = span{start, start + timeFor(1, s.view.Timing.Grow)}, a.tile, m
	}
	s.view.tweens.add(tween[T]{motion: m, actor: a, kind: kind})
	a.busyUntil, s.end = m.end, max(s.end, m.end)
}

// newMotion returns a motion that starts with this stage, and has no end yet.
func (s *Script[T]) newMotion(ease func(float64) float64) *motion[T] {
	return &motion[T]{span: span{start: s.start}, stageStart: s.start, ease: ease}
}
