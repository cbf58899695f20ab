package engine

import (
	"fmt"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
)

// A Ticker is a [Level] in which the clock causes changes, called ticks. A level says so
// with Settings.Ticks, and its Act then also does a Tick, which must not fail.
type Ticker[S any] interface {
	// NextTick returns the game time of p's next tick. That time may have passed.
	NextTick(p *Position[S]) (at time.Duration, ok bool)
	// WaitsForTick reports whether p, which has no move but has a tick to come, may get a
	// move from a tick. If not, the game is Stuck.
	WaitsForTick(p *Position[S]) bool
	// SameTile reports whether a cell holds the same tile before and after a tick.
	SameTile(before, after *Position[S], cell grid.Pos) bool
}

func (g *Game[L, S, R]) ticker() Ticker[S] { return any(g.level).(Ticker[S]) }

// Elapsed returns the time on the game's clock.
func (g *Game[L, S, R]) Elapsed() time.Duration { return g.spent.Time }

// timeLimit returns the time at which the game runs out of time in p, or Forever.
func (g *Game[L, S, R]) timeLimit(p *Position[S]) time.Duration {
	limit := g.settings.limits.Time
	if limit == tilekit.Forever {
		return limit
	}
	limit += g.spent.ExtraTime
	return limit + min(p.earned, tilekit.Forever-1-limit)
}

func (g *Game[L, S, R]) timeLeft(p *Position[S]) time.Duration {
	return durationLeft(g.timeLimit(p), g.spent.Time)
}

func durationLeft(limit, used time.Duration) time.Duration {
	if limit == tilekit.Forever {
		return limit
	}
	return limit - used
}

// NextTick returns the time of the next tick, which is always later than Elapsed.
func (g *Game[L, S, R]) NextTick() (at time.Duration, ok bool) {
	if !g.now.hasTick || g.Status() != tilekit.Playing {
		return 0, false
	}
	if at = g.now.tickAt; at <= g.spent.Time {
		at = g.spent.Time.Truncate(time.Millisecond) + time.Millisecond
	}
	if at <= g.spent.Time { // the sum has overflowed
		return 0, false
	}
	return at, true
}

// Advance moves the clock forward by d, and does the ticks on the way.
func (g *Game[L, S, R]) Advance(d time.Duration) {
	if d > 0 {
		g.runClock(g.spent.Time + min(d, tilekit.Forever-g.spent.Time))
	}
}

// runClock moves the clock forward to end, unless the game is over before. It does the
// ticks on the way. If more than MaxActions fall due, it stops the clock at the last tick
// that it has done, and returns false.
func (g *Game[L, S, R]) runClock(end time.Duration) bool {
	for ticks := 0; g.isTickDue(end); ticks++ {
		if ticks == tilekit.MaxActions {
			return false
		}
		g.tick(true)
	}
	if g.Status() == tilekit.Playing {
		g.spent.Time = max(g.spent.Time, min(end, g.timeLimit(g.now)))
		if g.timeLeft(g.now) == 0 {
			g.selection = nil
		}
	}
	return true
}

// latestTickBefore returns the latest game time at which a tick still comes before a.
func latestTickBefore(a tilekit.Action) time.Duration {
	if a.Verb == tilekit.Tick {
		return a.At - 1
	}
	return a.At
}

// isTickDue reports whether the next tick comes no later than end, and before the time
// limit.
func (g *Game[L, S, R]) isTickDue(end time.Duration) bool {
	at, ok := g.NextTick()
	return ok && at <= end && at < g.timeLimit(g.now)
}

// tick moves the clock to the next tick, and does that tick.
func (g *Game[L, S, R]) tick(quiet bool) (r R) {
	g.spent.Time, _ = g.NextTick()
	a, p := tilekit.Action{Verb: tilekit.Tick, At: g.spent.Time}, g.copyOf(g.now, nil)
	g.action = a
	t := g.turn(p, a.At, quiet)
	if err := g.level.Act(p, &g.action, t, &r); err != nil {
		panic(fmt.Errorf("tilekit: the tick at %v failed: %w", a.At, err))
	}
	g.finishAction(p, t, &r)
	selection := g.selection
	if selection != nil && (g.status(p) != tilekit.Playing || !g.ticker().SameTile(g.now, p, *selection)) {
		selection = nil
	}
	g.moveTo(p)
	g.selection, g.undo, g.redo = selection, nil, nil
	g.record(a)
	return r
}
