package anim

import (
	"iter"
	"slices"

	"github.com/tilekit/tilekit/grid"
)

// An Effect is something to draw over the sprites, or a sound to play. Ignore the
// names that you do not know. The built-in views have these:
//
//	Name       Games   Cells                                N
//	"points"   all     where they were scored               the points
//	"refused"  all     the move's two cells, or the chain;
//	                   none in 2048
//	"hammer"   match3  the cell that it hits
//	"booster"  any     the two cells of the action's Move
//	"swap"     match3  the two cells of an accepted swap
//	"match"    match3  all tiles of the match               the round, from 1
//	"blast"    match3  top left, bottom right               the match3.Cause
//	"ray"      match3  a rainbow, one tile that it clears
//	"flight"   match3  a flyer, its target
//	"clear"    match3  the removed tile                     its colour, or 0
//	"crack"    match3  top left, bottom right of an         the layers that are left
//	                   obstacle or a lock that is hit
//	"jelly"    match3  a cell that loses a layer of jelly   the layers that are left
//	"collect"  match3  a piece that leaves by an exit       its kind, as in Tile.Piece
//	"create"   match3  a special, or what a piece became    its match3.Kind
//	"land"     match3  none; a fall has ended
//	"shuffle"  match3  none
//	"shuffle"  link    none
//	"path"     link    the start, each turn and the end     the combo count
//	"clear"    link    the removed tile                     its kind
//	"add"      link    a tile of a new pair                 its kind
//	"explode"  link    a bomb whose time has come
//	"merge"    merge   the tile that was made               its number
//	"merge"    2048    the tile that was made               its number
//	"reached"  2048    none; the target is made, and play goes on
//
// The turns of a "path" may lie just outside the board.
type Effect struct {
	Name     string     // "path", "blast", "flight", "points", "refused" and so on, or a mechanic's event
	Cells    []grid.Pos // where it happens; see the table, and do not modify the slice
	N        int64      // see the table; for a mechanic's event, the event's number
	Progress float64    // from 0 to 1, and it can be exactly 0 or 1
	Started  bool       // true from the Update in which it begins until the next Update
	Event    bool       // true for a match3.Event, which may have the name of a built-in effect
}

// Effects yields the effects that are running, the oldest first. Ranging over them
// does not allocate.
//
// An effect is Started after exactly one Update. A long dt skips no effect, except those of
// very many ticks; see [View.Update]. So play sounds right after Update, and not while you
// draw. One frame can start many effects of one name, so play each name once:
//
//	view.Update(dt)
//	clear(played)
//	for e := range view.Effects() {
//		if e.Started && !played[e.Name] {
//			played[e.Name] = true
//			playSound(e.Name)
//		}
//	}
func (v *View[T]) Effects() iter.Seq[Effect] {
	return func(yield func(Effect) bool) { v.eachEffect(yield) }
}

func (v *View[T]) eachEffect(yield func(Effect) bool) {
	for n := v.effects.first; n != nil && n.item.begun; n = n.next {
		if !yield(n.item.Effect) {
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
	v.effects.sweep(func(e *timedEffect) bool { return e.start <= v.now }, func(e *timedEffect) bool {
		e.Started, e.begun, e.Progress = !e.begun, true, e.progress(v.now)
		return e.Started || v.now < e.end
	})
}

// clone returns a copy of e that has not begun.
func (e Effect) clone() Effect {
	e.Cells, e.Progress, e.Started = slices.Clone(e.Cells), 0, false
	return e
}
