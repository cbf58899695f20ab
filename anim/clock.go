package anim

import (
	"time"

	"github.com/tilekit/tilekit"
)

// One Update animates its first firstTicks ticks, and about as many at its end. It animates
// no more than mostTicks, however fast the ticks come.
const (
	firstTicks = 250
	mostTicks  = 2000
)

// Update advances the animation and the game's clock by dt. Call it once in each frame.
// A negative dt counts as 0. In match3, and in any view whose Adapter is Blocking, the
// clock stops while a move is animated.
//
// Update does each tick of the game that falls due, and animates the tick's report. A tick
// skips the running animation, and never stops the clock. A selection or a chain lasts
// through a tick if its cells still hold the same tiles.
//
// One long dt ends in the same state as many short ones. But if dt holds more than 250
// ticks, only the first and the last ticks are animated. The ticks between them start no
// effects, and the sprites may get other IDs. Like the game's Advance, Update stops the
// clock after about [tilekit.MaxActions] ticks.
//
// If you change the game directly, the next Update shrinks the old tiles and grows
// the new ones. Update allocates only in that case, and for a tick.
func (v *View[T]) Update(dt time.Duration) {
	if v.checkPaused() {
		for n := v.effects.first; n != nil && n.item.begun; n = n.next {
			n.item.Started = false
		}
		return
	}
	v.catchUp()
	dt = max(dt, 0)
	stopped := min(dt, max(v.lockedUntil-v.now, 0))
	v.pass(stopped)
	v.runClock(dt - stopped)
	v.show()
	v.updateEffects()
}

// Idle returns how long a renderer may sleep before the board needs another frame. It is 0
// while a sprite or an effect is animated. It is [tilekit.Forever] while the view is Paused,
// and when the game is over. Otherwise it is the time to the game's next tick or to its time
// limit, or Forever if there is neither. If you draw the clock, wake up for that too.
//
// Input ends the sleep. Call [View.Update] with the whole time slept before you pass on the
// input, so that the move is made at the right game time. After a pause, call Update before
// you set Paused to false, so that the time of the pause does not count.
func (v *View[T]) Idle() time.Duration {
	switch {
	case v.checkPaused():
		return tilekit.Forever
	case !v.showsGame() || v.effects.first != nil || v.shown.status != v.game.Status():
		return 0
	case v.shown.status != tilekit.Playing:
		return tilekit.Forever
	}
	idle := tilekit.Forever
	if v.game.limits != nil {
		idle = v.game.limits.Left().Time
	}
	if wait, ok := v.game.untilTick(); ok {
		idle = min(idle, wait)
	}
	return idle
}

// runClock advances the game's clock and the timeline by dt, and does the ticks on the way.
func (v *View[T]) runClock(dt time.Duration) {
	left := dt
	for ticks := 1; ticks <= mostTicks; ticks++ {
		wait, ok := v.game.untilTick()
		if !ok || wait > left {
			break
		}
		describe, err := v.game.apply(tilekit.Action{Verb: tilekit.Tick, At: v.game.Elapsed() + wait})
		if err != nil { // the time limit comes first
			break
		}
		left -= wait
		v.pass(wait)
		v.animateTick(describe)
		if ticks == firstTicks {
			// Leave the time of as many ticks again, and of the effects that can still be seen.
			seen := timeFor(1, max(v.Timing.Effect, v.Timing.Await))
			unseen := max(max(left-seen, 0)-(dt-left), 0)
			v.advance(unseen)
			left -= unseen
		}
	}
	v.advance(left)
}

// advance is runClock without the reports of the ticks.
func (v *View[T]) advance(dt time.Duration) {
	v.game.Advance(dt)
	v.pass(dt)
	if v.revision != v.game.Revision() {
		v.animateTick(nil)
	}
}

// pass moves the timeline on by dt, but not beyond the end of all that there is to show.
func (v *View[T]) pass(dt time.Duration) {
	v.now += min(dt, max(v.script.end, v.effectsEnd, v.now)-v.now)
}

// animateTick is animate for a tick. The player's gesture goes on, unless the tick has
// changed one of its cells.
func (v *View[T]) animateTick(describe func(*Script[T])) {
	v.skip()
	before, in := v.shown.cells, v.input
	v.animate(describe)
	switch v.game.Status() {
	case tilekit.Playing:
		v.resume(in, before)
	case tilekit.Lost: // a tick cannot be undone, so the game stays lost
		v.input = input{}
	}
}
