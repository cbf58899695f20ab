package anim

import (
	"math"
	"time"

	"github.com/tilekit/tilekit/grid"
)

// A motion is what the tweens of one call of a Script have in common.
type motion[T comparable] struct {
	span
	stageStart time.Duration
	ease       func(float64) float64
	beats      float64 // the length of a fall
	tile       T       // for a change
}

// A tween is one sprite's part in a motion. In a fall, a sprite has one tween for each
// straight part of its path. The motions of one sprite do not overlap.
type tween[T comparable] struct {
	*motion[T]
	actor    *actor[T]
	from, to point
	beat     float32 // in a fall, the beat at which this tween takes over
	kind     tweenKind
}

type tweenKind uint8

const (
	growing tweenKind = iota
	shrinking
	changing
	sliding

	// The parts of a fall.
	falling
	jumping  // through a portal
	entering // a new sprite grows for one beat
)

// play poses the tween's sprite for a time, and reports whether the tween goes on.
func (t *tween[T]) play(now time.Duration) bool {
	switch {
	case now < t.start:
	case now >= t.end:
		t.pose(1, math.Inf(1))
		t.actor.layer, t.actor.gone = resting, t.kind == shrinking
		return false
	default:
		progress := t.progress(now)
		if t.ease != nil {
			progress = t.ease(progress)
		}
		t.pose(progress, clamp(progress)*t.beats-float64(t.beat))
	}
	return true
}

// pose sets the sprite's place and scale. beats is the time since a part of a fall took
// over, and is negative before that.
func (t *tween[T]) pose(progress, beats float64) {
	switch a := t.actor; t.kind {
	case growing:
		a.Scale = progress
	case shrinking:
		a.layer, a.Scale = leaving, 1-progress
	case changing: // the tile is squeezed a little, and springs back
		a.Tile, a.Scale = t.tile, 1-0.8*progress*(1-progress)
	case sliding:
		a.layer = moving
		a.moveTo(between(t.from, t.to, progress))
	case entering:
		a.Scale = min(a.Scale, clamp(beats))
	default:
		if beats >= 0 {
			row, col, scale := t.fallen(beats)
			a.layer, a.Scale = moving, scale
			a.moveTo(row, col)
		}
	}
}

// fallen returns the sprite's place and scale after some beats of falling or jumping.
func (t *tween[T]) fallen(beats float64) (row, col, scale float64) {
	switch length := t.length(); {
	case beats >= length:
		return float64(t.to.row), float64(t.to.col), 1
	case t.kind == falling:
		row, col = between(t.from, t.to, beats/length)
		return row, col, 1
	case beats < 0.5: // the sprite shrinks into the bottom edge of one cell
		return float64(t.from.row) + beats, float64(t.from.col), 1 - 2*beats
	default: // and grows out of the top edge of the other
		return float64(t.to.row) + beats - 1, float64(t.to.col), 2*beats - 1
	}
}

// length returns how many beats a part of a fall takes.
func (t *tween[T]) length() float64 {
	if t.kind == falling {
		return distance(t.from, t.to)
	}
	return 1
}

// A point is a grid.Pos in half of the memory.
type point struct{ row, col float32 }

func pointAt(p grid.Pos) point { return point{float32(p.Row), float32(p.Col)} }

// between returns the place at a share of the way from one cell to another.
func between(from, to point, share float64) (row, col float64) {
	return float64(from.row) + float64(to.row-from.row)*share, float64(from.col) + float64(to.col-from.col)*share
}

// distance returns the number of rows or columns from one cell to another,
// whichever is greater.
func distance(from, to point) float64 {
	return max(math.Abs(float64(to.row-from.row)), math.Abs(float64(to.col-from.col)))
}
