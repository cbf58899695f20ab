package anim

import (
	"iter"
	"math"
	"time"

	"github.com/tilekit/tilekit/grid"
)

// A Sprite is a tile to draw in this frame. Every cell that is not empty or a hole
// has one, including walls and obstacles.
type Sprite[T any] struct {
	ID         int     // the same for as long as the tile is on the board, and never used again
	Tile       T       // the tile only; get jelly and floors from View.At
	X, Y       float64 // its centre, in cells
	Rows, Cols int     // 1, except for a large piece, which is one sprite
	Scale      float64 // 1 at rest; it grows from 0 and shrinks to 0
}

// Sprites yields the sprites in drawing order: tiles that are leaving, then tiles
// that stay in place, and then moving tiles. Ranging over them does not allocate.
//
// A sprite moves continuously, except through a portal or when an animation is
// skipped. A new tile grows as it falls in over the edge of the board. It is drawn
// up to half a cell outside the board, so leave that much room or clip it.
func (v *View[T]) Sprites() iter.Seq[Sprite[T]] {
	return func(yield func(Sprite[T]) bool) { v.eachSprite(yield) }
}

func (v *View[T]) eachSprite(yield func(Sprite[T]) bool) {
	for layer := leaving; layer <= moving; layer++ {
		// The length is read each time, because the loop's body may use the view.
		for i := 0; i < len(v.actors); i++ {
			if a := v.actors[i]; a.layer == layer && a.Scale > 0 && !yield(a.Sprite) {
				return
			}
		}
	}
}

// A layer is a sprite's place in the drawing order.
type layer uint8

const (
	leaving layer = iota
	resting
	moving
)

// An actor is a sprite and the tweens that it has yet to play.
type actor[T comparable] struct {
	Sprite[T]
	layer  layer
	tweens []tween[T] // in order, and they do not overlap
	gone   bool       // it has shrunk to nothing

	// Its state at the end of the timeline.
	corner    grid.Pos // its top left cell
	tile      T
	busyUntil time.Duration // the end of its last tween
}

// A tween is one motion of a sprite.
type tween[T comparable] struct {
	span
	kind     tweenKind
	ease     func(float64) float64
	tile     T        // for a change
	from, to grid.Pos // for a move
	fall     *fall
}

type tweenKind uint8

const (
	growing tweenKind = iota
	shrinking
	changing
	sliding
	falling
)

// advance brings the sprite to a time, which must not be earlier than the last one.
func (a *actor[T]) advance(now time.Duration) {
	for len(a.tweens) > 0 && a.tweens[0].start <= now {
		t := &a.tweens[0]
		if now < t.end {
			progress := t.progress(now)
			if t.ease != nil {
				progress = t.ease(progress)
			}
			a.pose(t, progress)
			return
		}
		a.pose(t, 1)
		a.layer, a.gone, a.tweens = resting, t.kind == shrinking, a.tweens[1:]
	}
}

func (a *actor[T]) pose(t *tween[T], progress float64) {
	switch t.kind {
	case growing:
		a.Scale = progress
	case shrinking:
		a.layer, a.Scale = leaving, 1-progress
	case changing: // the tile is squeezed a little, and springs back
		a.Tile, a.Scale = t.tile, 1-0.8*progress*(1-progress)
	case sliding:
		a.layer = moving
		a.moveTo(between(t.from, t.to, progress))
	case falling:
		row, col, scale := t.fall.at(progress)
		a.layer, a.Scale = moving, scale
		a.moveTo(row, col)
	}
}

// moveTo puts the sprite's top left corner at a row and a column.
func (a *actor[T]) moveTo(row, col float64) {
	a.X, a.Y = col+float64(a.Cols)/2, row+float64(a.Rows)/2
}

// covers reports whether the sprite is drawn at a point. A sprite that is growing
// or shrinking counts with its full size.
func (a *actor[T]) covers(x, y float64) bool {
	return a.Scale > 0 && math.Abs(x-a.X) <= float64(a.Cols)/2 && math.Abs(y-a.Y) <= float64(a.Rows)/2
}

// cells yields the cells that the sprite covers at the end of the timeline.
func (a *actor[T]) cells() iter.Seq[grid.Pos] { return rectangle(a.corner, a.Rows, a.Cols) }

func rectangle(corner grid.Pos, rows, cols int) iter.Seq[grid.Pos] {
	return func(yield func(grid.Pos) bool) {
		for i := range rows * cols {
			if !yield(grid.Pos{Row: corner.Row + i/cols, Col: corner.Col + i%cols}) {
				return
			}
		}
	}
}

// between returns the point at a share of the way from one cell to another.
func between(from, to grid.Pos, share float64) (row, col float64) {
	mix := func(a, b int) float64 { return float64(a) + (float64(b)-float64(a))*share }
	return mix(from.Row, to.Row), mix(from.Col, to.Col)
}

// distance returns the number of rows or columns from one cell to another,
// whichever is greater.
func distance(from, to grid.Pos) float64 {
	return max(math.Abs(float64(to.Row)-float64(from.Row)), math.Abs(float64(to.Col)-float64(from.Col)))
}
