package anim

import (
	"iter"
	"slices"

	"github.com/tilekit/tilekit/grid"
)

// An Effect is something to draw over the sprites, or a sound to play. Ignore the
// names that you do not know. The built-in views have these:
//
//	Name       Games          Cells                       N
//	"points"   all            where they were scored      the points
//	"refused"  all            the two cells of the move
//	"shuffle"  match3, link
//	"clear"    match3, link   the tile that goes          its colour or its kind
//	"path"     link           ends and corners, in order  the combo
//	"merge"    merge, 2048    the tile that was made      its number
//	"reached"  2048
//	"match"    match3         all of its tiles            the round, from 1
//	"blast"    match3         top left, bottom right      its match3.Cause
//	"ray"      match3         a rainbow, a tile it takes
//	"flight"   match3         a flyer, its target
//	"crack"    match3         a cell that loses a layer   the layers that are left
//	"collect"  match3         a piece that leaves         its kind
//
// "reached" says that the target has been made in a game that plays on.
// The corners of a "path" may lie just outside the board, and so may the second
// cell of a "refused" swipe.
type Effect struct {
	Name     string     // "path", "blast", "flight", "points", "refused" and so on, or a mechanic's event
	Cells    []grid.Pos // its place: a cell, a path, or two corners; do not change them
	N        int64      // points, or the event's number
	Progress float64    // from 0 to 1
	Started  bool       // from the Update in which it begins until the next: the moment for a sound
	Event    bool       // it is a mechanic's event, even if a built-in effect has the same name
}

// Effects yields the effects that are running, the oldest first. Each effect is
// Started in exactly one frame, even if that frame is longer than the effect.
// Ranging over them does not allocate.
func (v *View[T]) Effects() iter.Seq[Effect] {
	return func(yield func(Effect) bool) { v.eachEffect(yield) }
}

func (v *View[T]) eachEffect(yield func(Effect) bool) {
	for i := 0; i < len(v.effects) && v.effects[i].begun; i++ {
		if !yield(v.effects[i].Effect) {
			return
		}
	}
}

// A timedEffect is an effect on the timeline. A view keeps them in order of start.
type timedEffect struct {
	Effect
	span
	begun bool
}

func (v *View[T]) updateEffects() {
	for i := 0; i < len(v.effects) && v.effects[i].start <= v.now; i++ {
		e := &v.effects[i]
		e.Started, e.begun, e.Progress = !e.begun, true, e.progress(v.now)
	}
	v.effects = slices.DeleteFunc(v.effects, func(e timedEffect) bool { return e.end <= v.now && !e.Started })
}
