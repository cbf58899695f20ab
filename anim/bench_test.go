package anim_test

import (
	"testing"
	"time"

	"github.com/tilekit/tilekit/anim"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/match3"
)

const nineByNine = `"seed": 1, "rows": 9, "cols": 9, "rules": {"colors": 5, "specials": true}`

var drawn float64

// frame does all that a client asks of a view in one frame.
func frame[T comparable](v *anim.View[T], dt time.Duration) {
	v.Update(dt)
	for s := range v.Sprites() {
		drawn += s.X + s.Y + s.Scale
	}
	for e := range v.Effects() {
		drawn += e.Progress
	}
}

// BenchmarkFrame measures the frames of 9x9 cascades, at 60 frames a second. The
// view is busy in each of them. Compare it with BenchmarkSimulatedMove.
func BenchmarkFrame(b *testing.B) {
	tb, g := startMatch3(b, nineByNine)
	b.ReportAllocs()
	for b.Loop() {
		if !tb.Busy() {
			b.StopTimer()
			tiletest.OK(b, tb.Do(play(g.AppendMoves(nil)[0])))
			b.StartTimer()
		}
		frame(tb.View, time.Second/60)
	}
}

// BenchmarkSimulatedMove plays the same moves as BenchmarkFrame, as a bot does.
func BenchmarkSimulatedMove(b *testing.B) {
	_, start := startMatch3(b, nineByNine)
	g := start.Clone()
	moves := g.AppendMoves(nil)[:0]
	for range 1000 {
		moves = append(moves, g.AppendMoves(nil)[0])
		_, err := g.Simulate(moves[len(moves)-1])
		tiletest.OK(b, err)
	}
	var err error
	for i := 0; b.Loop(); i++ {
		if i%len(moves) == 0 {
			g = start.Clone()
		}
		if _, err = g.Simulate(moves[i%len(moves)]); err != nil {
			b.Fatal(err)
		}
	}
}

func TestFramesDoNotAllocate(t *testing.T) {
	for name, cfg := range builtIn(t, "match3", match3.ParseConfig) {
		checkNoAllocation(t, name, first(match3Table(t, cfg)))
	}
	checkNoAllocation(t, "link", first(startLink(t, `"rules": {"shift": "inward"}`)))
	checkNoAllocation(t, "merge", first(startMerge(t, ``)))
	checkNoAllocation(t, "2048", first(startSlide(t, ``)))
}

func checkNoAllocation[T comparable](t *testing.T, name string, tb table[T]) {
	t.Helper()
	for range 3 {
		tiletest.OK(t, tb.Do(play(tb.game.AppendMoves(nil)[0])))
	}
	// AllocsPerRun makes one run that it does not count, and rounds its average down.
	frames := 1
	allocations := testing.AllocsPerRun(1, func() {
		for range frames {
			frame(tb.View, time.Second/60)
		}
		frames = 600
	})
	if allocations != 0 {
		t.Errorf("%s: ten seconds of frames allocate %v times", name, allocations)
	}
}
