package puzzle_test

import (
	"bytes"
	"context"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/puzzle"
)

func startRain(t tiletest.TB, cfg puzzle.Config[rain]) *rainGame {
	t.Helper()
	g, err := puzzle.New(cfg)
	tiletest.OK(t, err)
	return g
}

func rainSave(t tiletest.TB, g *rainGame) []byte {
	t.Helper()
	save, err := g.MarshalJSON()
	tiletest.OK(t, err)
	return save
}

func nextTick(g *rainGame) time.Duration {
	at, _ := g.NextTick()
	return at
}

func TestOneLongAdvanceEqualsManyShortOnes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		short := startRain(t, puzzle.Config[rain]{
			Rules:     rain{Cols: 50, Every: time.Duration(rapid.IntRange(0, 3_000_000).Draw(t, "every")), Flood: rapid.Bool().Draw(t, "flood")},
			TimeLimit: time.Duration(rapid.IntRange(0, 30).Draw(t, "limit")) * time.Millisecond,
		})
		if every := short.Config().Rules.Every; 0 < every && every < 100_000 {
			t.Skip("too many ticks")
		}
		long, sum := short.Clone(), time.Duration(0)
		for _, d := range rapid.SliceOfN(rapid.IntRange(0, 2_000_000), 0, 20).Draw(t, "waits") {
			short.Advance(time.Duration(d))
			sum += time.Duration(d)
		}
		long.Advance(sum)
		tiletest.Equal(t, "save", string(rainSave(t, short)), string(rainSave(t, long)))
	})
}

func TestTimeLimitComesBeforeATick(t *testing.T) {
	g := startRain(t, puzzle.Config[rain]{Rules: rain{Cols: 3, Every: time.Second}, TimeLimit: time.Second, ExtraTime: time.Minute})
	_, err := g.Apply(tilekit.Action{Verb: tilekit.Tick, At: time.Second})
	tiletest.Refused(t, err, tilekit.ErrAction)
	_, err = g.UseHint()
	tiletest.Refused(t, err, tilekit.ErrAction, "no move before the next tick")
	g.Advance(time.Hour)
	tiletest.Equal(t, "out of time without a tick", true, g.Status() == tilekit.OutOfTime && len(g.Actions()) == 0 && nextTick(g) == 0)
	tiletest.OK(t, g.AddTime(time.Second))
	tiletest.Equal(t, "the late tick", 1001*time.Millisecond, nextTick(g))
}

func TestUndoCannotTakeBackTimeThatIsSpent(t *testing.T) {
	g := startRain(t, puzzle.Config[rain]{Rules: rain{Cols: 1, Every: 9 * time.Second}, TimeLimit: 10 * time.Second})
	g.Advance(9 * time.Second)
	_, err := g.Play(grid.Move{}) // which earns a second
	tiletest.OK(t, err)
	g.Advance(time.Second - 1)
	tiletest.Equal(t, "CanUndo just before the old limit", true, g.CanUndo())
	g.Advance(1)
	tiletest.Refused(t, g.Undo(), tilekit.ErrLimit, "the time is up")
	tiletest.Equal(t, "time left", time.Second, g.Left().Time)
}

func TestOneCallDoesAtMostMaxActionsTicks(t *testing.T) {
	g := startRain(t, puzzle.Config[rain]{Rules: rain{Cols: 1}}) // its ticks stand still
	const last = tilekit.MaxActions * time.Millisecond
	before := rainSave(t, g)
	_, err := g.Apply(tilekit.Action{At: last + time.Millisecond})
	tiletest.Refused(t, err, tilekit.ErrLimit, "ticks")
	tiletest.Equal(t, "after the refusal", string(before), string(rainSave(t, g)))
	tiletest.Equal(t, "revision", 0, g.Revision())

	g.Advance(tilekit.Forever)
	tiletest.Equal(t, "clock", last, g.Elapsed())
	_, err = puzzle.Verify(t.Context(), g.Config(), rainSave(t, g))
	tiletest.OK(t, err)
}

func TestClockAndEarnedTimeStopShortOfForever(t *testing.T) {
	g := startRain(t, puzzle.Config[rain]{Rules: rain{Cols: 1, Every: tilekit.Forever - 5}})
	g.Advance(tilekit.Forever - 5) // the next tick's time overflows
	tiletest.Equal(t, "ticks", true, len(g.Actions()) == 1 && nextTick(g) == 0)

	g = startRain(t, puzzle.Config[rain]{Rules: rain{Cols: 1, Every: 1}, TimeLimit: time.Second, TimePerMove: tilekit.Forever - 1, ExtraTime: time.Hour})
	for range 2 {
		g.Advance(1)
		_, err := g.Play(grid.Move{})
		tiletest.OK(t, err)
		tiletest.OK(t, g.AddTime(time.Minute))
		tiletest.Equal(t, "time left", tilekit.Forever-1-g.Elapsed(), g.Left().Time)
	}
	reopen(t, g.Config(), g)
}

func TestEditedSaveCannotChangeTheTicks(t *testing.T) {
	g := startRain(t, puzzle.Config[rain]{Rules: rain{Cols: 1, Every: time.Second}, TimeLimit: time.Minute})
	g.Advance(2500 * time.Millisecond)
	_, err := g.Play(grid.Move{})
	tiletest.OK(t, err)
	save := rainSave(t, g)
	for _, c := range []struct{ old, with, says string }{
		{"1s tick;2s tick", "1s tick", "leaves out the tick at 2s"},
		{"1s tick;2s tick", "2s tick", "leaves out the tick at 1s"},
		{"2s tick", "1.5s tick", "no tick comes at 1.5s"},
		{"2s tick", "2.1s tick", "leaves out the tick at 2s"},
		{"2s tick", "2s tick;2s tick", "no tick comes at 2s"},
		{`"time":"2.5s"`, `"time":"3s"`, "leaves out the tick at 3s"},
		{`"earned_time":"1s"`, `"earned_time":"2s"`, "another clock"},
		{`"earned_time":"1s"`, `"earned_time":"-1s"`, "earned_time"},
		{`"time":"2.5s"`, `"time":"62s"`, "spent.time"},
		{`"redo":[]`, `"redo":["1s tick"]`, "cannot be undone or redone"},
		{`"version":4`, `"version":3`, "keys of version 4"},
	} {
		_, err := puzzle.Verify(t.Context(), g.Config(), bytes.Replace(save, []byte(c.old), []byte(c.with), 1))
		tiletest.Refused(t, err, tilekit.ErrSave, c.says)
	}
	_, plain := start(t, puzzle.Config[mines]{Rules: small})
	_, err = puzzle.Load[mines](bytes.Replace([]byte(plain), []byte(`"actions":""`), []byte(`"actions":"0s tick"`), 1))
	tiletest.Refused(t, err, tilekit.ErrSave, "has no ticks")
}

// BenchmarkTicks plays and verifies 100,000 ticks.
func BenchmarkTicks(b *testing.B) {
	start := startRain(b, puzzle.Config[rain]{Rules: rain{Cols: 64, Every: time.Second}})
	var g *rainGame
	advance := func() {
		g = start.Clone()
		g.Advance(tilekit.MaxActions * time.Second)
	}
	advance()
	save := rainSave(b, g)
	b.Run("Advance", func(b *testing.B) {
		for b.Loop() {
			advance()
		}
	})
	b.Run("Verify", func(b *testing.B) {
		for b.Loop() {
			_, err := puzzle.Verify(context.Background(), start.Config(), save)
			tiletest.OK(b, err)
		}
	})
}
