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
	// Bomb is the game time at which the tile's bomb explodes, in link, and otherwise 0.
	// For a countdown, subtract the game's Elapsed.
	Bomb time.Duration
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
		for n := v.actors.first; n != nil && n.item.born <= v.now; n = n.next {
			if a := &n.item; a.layer == layer && a.Scale > 0 && !yield(a.Sprite) {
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

// An actor is a sprite on the timeline.
type actor[T comparable] struct {
	Sprite[T]
	born  time.Duration // the start of the stage that added it
	layer layer
	gone  bool // it has shrunk to nothing

	// Its state at the end of the timeline.
	tile      T
	corner    grid.Pos      // its top left cell
	busyUntil time.Duration // the end of its last tween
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
		for row := range rows {
			for col := range cols {
				if !yield(grid.Pos{Row: corner.Row + row, Col: corner.Col + col}) {
					return
				}
			}
		}
	}
}
