// Package ticks lets the bots and the playtest wait in a game of any type.
package ticks

import "time"

// A Clock has the methods of a game in which ticks can happen.
type Clock interface {
	NextTick() (at time.Duration, ok bool)
	Elapsed() time.Duration
	Advance(d time.Duration)
}

// Pending reports whether game is a [Clock] that has a tick to come.
func Pending[G any](game G) (ok bool) {
	if clock, isClock := any(game).(Clock); isClock {
		_, ok = clock.NextTick()
	}
	return ok
}

// Wait advances the clock of game to the next tick. It returns false if no tick is [Pending].
func Wait[G any](game G) bool {
	if !Pending(game) {
		return false
	}
	clock := any(game).(Clock)
	at, _ := clock.NextTick()
	clock.Advance(at - clock.Elapsed())
	return true
}
