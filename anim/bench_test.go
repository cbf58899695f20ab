package anim_test

import (
	"testing"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/anim"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/link"
	"github.com/tilekit/tilekit/match3"
	"github.com/tilekit/tilekit/merge"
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
	drawn += float64(len(v.Goals())+len(v.Chain())) + v.Idle().Seconds()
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
		checkNoAllocation(t, name, func() table[match3.Cell] { return first(match3Table(t, cfg)) })
	}
	checkNoAllocation(t, "link", func() table[link.Tile] { return first(startLink(t, `"rules": {"shift": "inward"}`)) })
	checkNoAllocation(t, "merge", func() table[merge.Tile] { return first(startMerge(t, ``)) })
	checkNoAllocation(t, "2048", func() table[merge.Tile] { return first(startSlide(t, ``)) })
	checkNoAllocation(t, "a tick to come", func() table[int] { return first(dotsTable(t, dripping(time.Minute))) })
}

// checkNoAllocation plays the same frames up to five times, because a count includes what
// the runtime allocates meanwhile. What a frame allocates shows in every count.
func checkNoAllocation[T comparable](t *testing.T, name string, start func() table[T]) {
	t.Helper()
	var counts []float64
	for range 5 {
		count := frameAllocations(t, start())
		if count == 0 {
			return
		}
		counts = append(counts, count)
	}
	t.Errorf("%s: ten seconds of frames allocate %v times", name, counts)
}

// frameAllocations plays three moves, and counts the allocations of the next ten seconds.
func frameAllocations[T comparable](t *testing.T, tb table[T]) float64 {
	t.Helper()
	for range 3 {
		tiletest.OK(t, tb.Do(play(tb.game.AppendMoves(nil)[0])))
	}
	// AllocsPerRun makes one run that it does not count, and rounds its average down.
	frames := 1
	return testing.AllocsPerRun(1, func() {
		for range frames {
			frame(tb.View, time.Second/60)
		}
		frames = 600
	})
}

// longCascade returns a 32x32 game with three colours, and a move that starts a cascade of
// at least 100 rounds.
func longCascade(t tiletest.TB) (*match3.Game, tilekit.Action) {
	_, g := startMatch3(t, `"seed": 1, "rows": 32, "cols": 32, "rules": {"colors": 3, "specials": true}`)
	for _, m := range g.AppendMoves(nil) {
		if report, _ := g.Clone().Play(m); len(report.Steps) >= 100 {
			return g, play(m)
		}
	}
	t.Fatalf("no move starts a long cascade")
	return nil, tilekit.Action{}
}

// BenchmarkLongCascade measures the move of longCascade: in the game alone, and through
// View.Do. "frame" is one frame near the start of the cascade.
func BenchmarkLongCascade(b *testing.B) {
	start, move := longCascade(b)
	b.Run("game", func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			report, err := start.Clone().Apply(move)
			tiletest.OK(b, err)
			b.ReportMetric(float64(len(report.Steps)), "steps")
		}
	})
	b.Run("do", func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			tiletest.OK(b, anim.Match3(start.Clone()).Do(move))
		}
	})
	b.Run("frame", func(b *testing.B) {
		v := anim.Match3(start.Clone())
		tiletest.OK(b, v.Do(move))
		v.Update(time.Second)
		b.ReportAllocs()
		for b.Loop() {
			frame(v, time.Microsecond)
		}
	})
}
