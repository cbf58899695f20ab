package anim

import (
	"math"
	"time"
)

// Timing says how fast a [View] animates. A duration of 0 means at once, so the
// zero Timing turns animation off. No single motion takes more than an hour.
//
//	view.Timing.Fall = 200 * time.Millisecond
//
// The defaults, in milliseconds, are:
//
//	        Move  Fall  Grow  Await  Effect
//	link    120   140   300   300    600
//	2048    80    140   110   300    600
//	others  150   140   180   300    600
type Timing struct {
	// Move is the time of a swap or a slide over one cell, and Fall is the time of a
	// fall by one row. The time grows with the square root of the distance: four cells
	// take twice as long as one.
	Move, Fall time.Duration
	// Grow is the time in which a tile grows, shrinks or changes.
	Grow time.Duration
	// Await is the length of an effect that the sprites wait for, such as "path"
	// and "flight". Effect is the length of any other effect.
	Await, Effect time.Duration

	// An easing function maps elapsed time to distance covered, both from 0 to 1.
	// nil is a constant speed. Ease is for moving, growing and shrinking. All sprites
	// of a fall share one value of FallEase, so they keep their distance.
	Ease, FallEase func(t float64) float64
}

var defaultTiming = Timing{
	Move:     150 * time.Millisecond,
	Fall:     140 * time.Millisecond,
	Grow:     180 * time.Millisecond,
	Await:    300 * time.Millisecond,
	Effect:   600 * time.Millisecond,
	Ease:     func(t float64) float64 { return t * t * (3 - 2*t) },
	FallEase: func(t float64) float64 { return t * (0.3 + 0.7*t) },
}

// timeFor returns the time for a distance in cells, given the time for one cell.
func timeFor(distance float64, oneCell time.Duration) time.Duration {
	return time.Duration(min(max(float64(oneCell)*math.Sqrt(distance), 0), float64(time.Hour)))
}

// A span is a stretch of a view's timeline.
type span struct{ start, end time.Duration }

// progress returns the share of the span that has passed at a time, from 0 to 1.
func (s span) progress(now time.Duration) float64 {
	if now >= s.end {
		return 1
	}
	return float64(now-s.start) / float64(s.end-s.start)
}

func clamp(x float64) float64 { return min(max(x, 0), 1) }
