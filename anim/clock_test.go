package anim_test

import (
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/anim"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/link"
	"github.com/tilekit/tilekit/merge/slide"
	"github.com/tilekit/tilekit/puzzle"
)

// drip is Dots in which each tick replaces the top left tile. The new tile's number is the
// time of the next tick.
type drip struct {
	Dots
	Every time.Duration
}

func (d drip) NextTick(b *Board) (time.Duration, bool) {
	return max(time.Duration(b.Cells()[0])*time.Millisecond, d.Every), true
}

func (d drip) Tick(b *Board, t *puzzle.Turn, r *Report) {
	b.Cells()[0] = int((t.Elapsed + d.Every) / time.Millisecond)
	r.Removed = []grid.Pos{{}}
	r.Added = []grid.Spawn[int]{{From: at(-1, 0), Tile: b.Cells()[0]}}
}

func dripping(every time.Duration) puzzle.Config[drip] {
	return puzzle.Config[drip]{Rules: drip{oneColor.Rules, every}}
}

func blocking(a *anim.Adapter[int, Report]) { a.Blocking = true }

func TestATickIsAnimatedAndNeverStopsTheClock(t *testing.T) {
	tb, g := dotsTable(t, dripping(time.Second), blocking)
	tb.Update(time.Second + tb.Timing.Grow/2)
	tiletest.Equal(t, "effects", []string{"removed[(0,0)] 0"}, appendStarted(nil, tb.View))
	tiletest.Equal(t, "the scale of the old tile", 0.5, slices.Collect(tb.Sprites())[0].Scale)
	tiletest.Equal(t, "the clock", time.Second+tb.Timing.Grow/2, g.Elapsed())
	tb.Press(2.5, 2.5)
	expectChain(t, tb, at(2, 2))
}

func TestNewPairsGrowBeforeTheShift(t *testing.T) {
	tb, g := startLink(t, `"layout": ["1 1 2 2 3 3"], "rules": {"shift": "left"}, "new_pairs": {"every": "10s", "count": 1}`)
	tb.drag(tiletest.Move(0, 0, 0, 1))
	tb.Update(time.Second)
	tb.click(at(0, 0))
	tb.Update(9*time.Second + tb.Timing.Grow/2)
	growing := slices.DeleteFunc(slices.Collect(tb.Sprites()), func(s anim.Sprite[link.Tile]) bool { return s.Scale != 0.5 })
	tiletest.Equal(t, "growing tiles", 2, len(growing))
	tiletest.Equal(t, "the tiles", g.Board().Cells()[4], growing[0].Tile)
	expectSelection(t, tb, at(0, 0))
}

func TestOneLongUpdateEqualsManyShortOnesWithTicks(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		seed, cfg := rapid.Uint64().Draw(t, "input"), dripping(time.Duration(rapid.IntRange(20, 900).Draw(t, "every"))*time.Millisecond)
		cfg.TimeLimit = time.Duration(rapid.IntRange(1, 4).Draw(t, "limit")) * time.Second
		blocks := rapid.Bool().Draw(t, "blocking")
		session(t, seed, 8, func() table[int] {
			tb, _ := dotsTable(t, cfg, func(a *anim.Adapter[int, Report]) { a.Blocking = blocks })
			return tb
		})
		links := drawLink(t)
		links.NewPairs = link.NewPairs{Every: 700 * time.Millisecond, Count: 1}
		session(t, seed, 8, func() table[link.Tile] { return first(linkTable(t, links)) })
	})
}

func TestALongSleepAnimatesOnlyTheFirstAndTheLastTicks(t *testing.T) {
	animated := 0
	long, g := dotsTable(t, dripping(2*time.Millisecond), func(a *anim.Adapter[int, Report]) {
		a.End = func(*anim.Script[int]) { animated++ }
	})
	short, _ := dotsTable(t, dripping(2*time.Millisecond))
	long.Update(10*time.Second + time.Millisecond)
	for range 100 {
		short.Update(time.Second / 10)
	}
	short.Update(time.Millisecond)
	want, got := snapshot(short), snapshot(long)
	for i := range min(len(want.Sprites), len(got.Sprites)) {
		want.Sprites[i].ID, got.Sprites[i].ID = 0, 0
	}
	tiletest.Equal(t, "the screen", want, got)
	tiletest.Equal(t, "ticks", 5000, len(g.Actions()))
	if animated > 1000 {
		t.Errorf("%d ticks were animated", animated)
	}
	long.Update(math.MaxInt64)
	if g.Elapsed() > 5*time.Minute {
		t.Errorf("an endless sleep did ticks until %v", g.Elapsed())
	}
}

// BenchmarkLongSleep measures a minute in which a tick comes each millisecond.
func BenchmarkLongSleep(b *testing.B) {
	b.Run("game", func(b *testing.B) {
		for b.Loop() {
			_, g := dotsTable(b, dripping(time.Millisecond))
			g.Advance(time.Minute)
		}
	})
	b.Run("view", func(b *testing.B) {
		for b.Loop() {
			tb, _ := dotsTable(b, dripping(time.Millisecond))
			tb.Update(time.Minute)
		}
	})
}

func TestAGestureLastsThroughATickThatLeavesItsCells(t *testing.T) {
	tb, g := dotsTable(t, dripping(time.Second))
	tb.Press(1.5, 0.5)
	tb.Drag(0.5, 0.5)
	tb.Update(time.Second)
	expectChain(t, tb)
	tb.Release(0.5, 0.5)

	tb.Press(1.5, 0.5)
	tb.Update(time.Second)
	tb.Drag(2.5, 0.5)
	tb.Release(2.5, 0.5)
	tiletest.Equal(t, "actions", "[1s tick 2s tick 2s chain 0,1 0,2]", fmt.Sprint(g.Actions()))

	tb, g = dotsTable(t, dripping(time.Second), func(a *anim.Adapter[int, Report]) { a.Gesture = anim.Pair })
	tb.click(at(0, 0))
	tb.Update(time.Second)
	expectSelection(t, tb)
	tb.Press(1.5, 0.5)
	tb.Update(time.Second)
	expectSelection(t, tb, at(0, 1))
	tb.Release(2.5, 0.5)
	tiletest.Equal(t, "moves", 1, g.MovesPlayed())
}

func TestIdle(t *testing.T) {
	cfg := dripping(10 * time.Second)
	cfg.TimeLimit = 15 * time.Second
	tb, _ := dotsTable(t, cfg)
	for i, step := range []struct{ sleep, idle time.Duration }{
		{time.Second, 9 * time.Second},
		{9 * time.Second, 0},        // the tick
		{500 * time.Millisecond, 0}, // only its effect is left
		{500 * time.Millisecond, 4 * time.Second},
		{4 * time.Second, tilekit.Forever},
	} {
		tb.Update(step.sleep)
		tiletest.Equal(t, fmt.Sprint("Idle after step ", i), step.idle, tb.Idle())
	}

	tb, g := dotsTable(t, oneColor)
	tiletest.Equal(t, "Idle without a clock", tilekit.Forever, tb.Idle())
	tb.play(g.AppendMoves(nil)[0])
	tiletest.Equal(t, "Idle after a direct move", 0, tb.Idle())
	tb.Paused = true
	tiletest.Equal(t, "Idle in a pause", tilekit.Forever, tb.Idle())
}

func TestPaused(t *testing.T) {
	tb, g := startLink(t, `"layout": ["1 1 2 2 3 3"]`)
	tb.drag(tiletest.Move(0, 0, 0, 1))
	tb.Update(time.Second)
	tb.Press(2.5, 0.5)
	before, log := snapshot(tb), listen(tb)
	tb.Paused = true
	tb.Update(time.Hour)
	tiletest.Equal(t, "started effects", nil, appendStarted(nil, tb.View))
	tb.Release(3.5, 0.5)
	tb.click(at(0, 3))
	log.expect(t, nil, tilekit.Ignored)
	tiletest.Equal(t, "the screen", before, snapshot(tb))

	tiletest.OK(t, tb.Do(play(tiletest.Move(0, 4, 0, 5))))
	tb.Paused = false
	tb.Update(0)
	tiletest.Equal(t, "the first effect", "path[(0,4) (0,5)] 0", appendStarted(nil, tb.View)[0])
	tiletest.Equal(t, "moves", 2, g.MovesPlayed())
}

func TestFastKeysDoNotLeaveTheScreenBehind(t *testing.T) {
	tb, g := startSlide(t, `"seed": 1`)
	merges := 0
	var started []string
	for range 40 {
		m := g.AppendMoves(nil)[0]
		report, _ := g.Clone().Play(m)
		merges += len(report.Merged)
		score := g.Score()
		tiletest.OK(t, tb.Do(play(m)))
		tiletest.Equal(t, "the score on screen", score, tb.Score())
		tiletest.OK(t, tb.Do(tilekit.Action{Verb: tilekit.UseHint}))
		tiletest.Refused(t, tb.Do(play(grid.Move{})), slide.ErrNotSwipe)
		tiletest.Equal(t, "the score after a hint and a refusal", score, tb.Score())
		tb.Update(time.Second / 20)
		started = appendStarted(started, tb.View)
	}
	tb.Update(300 * time.Millisecond)
	checkAtRest(t, tb)
	tiletest.Equal(t, "effects", 2*merges, len(appendStarted(started, tb.View)))
}

func TestThePlayerIsNotLockedOutWhileTheClockRuns(t *testing.T) {
	tb, _ := startMatch3(t, oneMatch)
	log := listen(tb)
	tb.drag(badSwap)
	tb.Update(time.Millisecond)
	tb.drag(goodSwap)
	log.expect(t, nil, tilekit.Selected, tilekit.Refused, tilekit.Selected, tilekit.Played)
	tb.Update(time.Hour)
	tiletest.OK(t, tb.Do(undo))
	tb.Update(time.Millisecond)
	tb.click(at(0, 0))
	log.expect(t, nil, tilekit.Selected)
	checkAtRest(t, tb)
}
