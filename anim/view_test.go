package anim_test

import (
	"math"
	"slices"
	"testing"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/anim"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/link"
	"github.com/tilekit/tilekit/match3"
	"github.com/tilekit/tilekit/merge"
	"github.com/tilekit/tilekit/merge/slide"
)

var undo = tilekit.Action{Verb: tilekit.Undo}

func TestTheClockStopsOnlyForAMatch3Move(t *testing.T) {
	tb, g := startMatch3(t, oneMatch+`, "time_limit": "1m"`)
	tb.Update(time.Second)
	tb.drag(goodSwap)
	took := tb.finish(time.Millisecond, nil)
	if d := g.Elapsed() - time.Second; took < tb.Timing.Move || d < 0 || d >= time.Millisecond {
		t.Errorf("%v passed in the game during a move of %v", d, took)
	}
	before := g.Elapsed()
	tiletest.OK(t, tb.Do(undo))
	took = tb.finish(time.Millisecond, nil)
	tiletest.Equal(t, "the time of an undo", took, g.Elapsed()-before)

	tb.drag(goodSwap)
	tb.Sync()
	before = g.Elapsed()
	tb.Update(time.Millisecond)
	tiletest.Equal(t, "the time after a skipped move", time.Millisecond, g.Elapsed()-before)

	links, lg := startLink(t, ``)
	tiletest.OK(t, links.Do(play(lg.AppendMoves(nil)[0])))
	took = links.finish(time.Millisecond, nil)
	tiletest.Equal(t, "the time of a move in link", took, lg.Elapsed())
}

func TestOddFrameTimes(t *testing.T) {
	tb, g := startMatch3(t, oneMatch)
	tb.drag(goodSwap)
	tb.Update(time.Second / 10)
	before := snapshot(tb)
	tb.Update(-time.Hour)
	tb.Update(math.MinInt64)
	tiletest.Equal(t, "the screen after a negative dt", before, snapshot(tb))
	for range 3 {
		tb.Update(math.MaxInt64)
		checkAtRest(t, tb)
		tiletest.OK(t, tb.Do(play(g.AppendMoves(nil)[0])))
		tiletest.Equal(t, "busy", true, tb.Busy())
	}
}

func TestOddTimings(t *testing.T) {
	for _, d := range []time.Duration{0, -time.Second, math.MaxInt64} {
		tb, _ := startMatch3(t, oneMatch)
		tb.Timing = anim.Timing{Move: d, Fall: d, Grow: d, Await: d, Effect: d}
		tb.drag(goodSwap)
		tiletest.Equal(t, "busy", d > 0, tb.Busy())
		tb.Update(1000 * time.Hour)
		checkAtRest(t, tb)
		tiletest.Equal(t, "the first effect", "swap[(1,2) (2,2)] 0", appendStarted(nil, tb.View)[0])
	}
}

func TestTimingIsObeyed(t *testing.T) {
	tb, _ := startSlide(t, `"rules": {"layout": ["2 . . . ."]}`)
	tb.Timing = anim.Timing{Move: time.Second, Ease: func(t float64) float64 { return t * t }}
	tiletest.OK(t, tb.Do(play(slide.Move(grid.Right))))
	tb.Update(time.Second) // half of the time for four cells
	tiletest.Equal(t, "x", 1.5, slices.Collect(tb.Sprites())[0].X)
}

func TestDoIsNowAndSkipsTheRunningAnimation(t *testing.T) {
	tb, g := startLink(t, `"layout": ["1 1 2 2"]`)
	tb.Update(time.Second)
	for col := 0; col < 4; col += 2 {
		tiletest.OK(t, tb.Do(tilekit.Action{At: time.Hour, Move: tiletest.Move(0, col, 0, col+1)}))
	}
	tiletest.Equal(t, "the game's clock", time.Second, g.Elapsed())
	tiletest.Equal(t, "the game's status", tilekit.Won, g.Status())
	tiletest.Refused(t, tb.Do(undo), tilekit.ErrOver)

	type shown struct {
		Sprites int
		Cell    link.Tile
		Score   int64
		Status  tilekit.Status
	}
	for _, want := range []shown{{2, 0, 10, tilekit.Playing}, {0, 0, 20, tilekit.Won}} {
		tiletest.Equal(t, "the screen", want, shown{len(slices.Collect(tb.Sprites())), tb.At(at(0, 0)), tb.Score(), tb.Status()})
		tb.Update(tb.Timing.Await)
	}
	tiletest.Equal(t, "a cell outside", link.Empty, tb.At(at(-1, 9)))
}

func TestAddedMovesReviveTheScreen(t *testing.T) {
	tb, g := startMatch3(t, oneMatch+`, "move_limit": 1, "extra_moves": 2`)
	tb.drag(goodSwap)
	tb.Update(time.Hour)
	tiletest.Equal(t, "status", tilekit.OutOfMoves, tb.Status())
	tiletest.OK(t, tb.Do(tilekit.Action{Verb: tilekit.AddMoves, Moves: 1}))
	checkAtRest(t, tb)
	tiletest.OK(t, tb.Do(play(g.AppendMoves(nil)[0])))
	tb.Update(time.Hour)
	tiletest.OK(t, g.AddMoves(1))
	tiletest.OK(t, tb.Do(play(g.AppendMoves(nil)[0])))
	tb.Update(tb.Timing.Move)
	tiletest.Equal(t, "the status during the last move", tilekit.Playing, tb.Status())
}

func TestAHintWaitsForTheAnimation(t *testing.T) {
	tb, g := startMatch3(t, oneMatch)
	tb.drag(goodSwap)
	tiletest.OK(t, tb.Do(tilekit.Action{Verb: tilekit.UseHint}))
	if m, ok := tb.Hinted(); ok {
		t.Errorf("the hint %v shows on the board from before the move", m)
	}
	tb.Update(time.Hour)
	want, _ := g.Hinted()
	if m, ok := tb.Hinted(); !ok || m != want {
		t.Errorf("the hint is %v, %v; want %v", m, ok, want)
	}
}

func TestAfterAnUndoTheChangedTilesShrinkAndGrow(t *testing.T) {
	tb, _ := startMerge(t, `"layout": ["16 64 16"]`)
	tiletest.OK(t, tb.Do(play(tiletest.Move(0, 0, 0, 2))))
	tb.Sync()
	before := slices.Collect(tb.Sprites())
	tiletest.OK(t, tb.Do(undo))
	for _, kept := range []bool{true, false} { // the old sprites shrink, and then new ones grow
		tb.Update(tb.Timing.Grow / 2)
		sprites := slices.Collect(tb.Sprites())
		tiletest.Equal(t, "the number of sprites", 3, len(sprites))
		for _, s := range sprites {
			old := slices.ContainsFunc(before, func(b anim.Sprite[merge.Tile]) bool { return b.ID == s.ID })
			if changed := s.Tile != 64; changed && (s.Scale != 0.5 || old != kept) || !changed && (s.Scale != 1 || !old) {
				t.Errorf("wrong sprite: %+v", s)
			}
		}
		tb.Update(tb.Timing.Grow / 2)
	}
	checkAtRest(t, tb)
}

func TestSyncSkipsToTheSameSprites(t *testing.T) {
	watched, _ := startMatch3(t, oneMatch)
	skipped, _ := startMatch3(t, oneMatch)
	watched.drag(goodSwap)
	watched.Update(time.Hour)
	skipped.drag(goodSwap)
	skipped.Update(200 * time.Millisecond)
	skipped.Sync()
	checkAtRest(t, skipped)
	tiletest.Equal(t, "sprites", slices.Collect(watched.Sprites()), slices.Collect(skipped.Sprites()))
	tiletest.Equal(t, "effects", nil, slices.Collect(skipped.Effects()))
}

func TestLoadingAnotherGameBehindTheView(t *testing.T) {
	for _, level := range []string{
		`"rows": 3, "cols": 4, "goals": {"score": 50}`,
		`"rows": 3, "cols": 3`,
		`"rows": 7, "cols": 9`,
		`"pieces": [{"name": "box", "rows": 2, "cols": 2}], "layout": ["box box ? ? / box box ? ? / ? ? ? ?"]`,
	} {
		_, other := startMatch3(t, level)
		save, err := other.MarshalJSON()
		tiletest.OK(t, err)
		for _, next := range []func(table[match3.Cell]){
			func(tb table[match3.Cell]) { tb.Sync() },
			func(tb table[match3.Cell]) { tb.Update(time.Hour) },
			func(tb table[match3.Cell]) { tb.Release(3.5, 2.5); tb.click(at(2, 3)); tb.Update(time.Hour) },
		} {
			tb, g := startMatch3(t, oneMatch)
			tb.drag(goodSwap)
			tiletest.OK(t, g.UnmarshalJSON(save))
			next(tb)
			checkAtRest(t, tb)
		}
	}
}

func TestAnEffectIsStartedInOneFrame(t *testing.T) {
	tb, _ := startMatch3(t, oneMatch)
	tb.drag(badSwap)
	tiletest.Equal(t, "effects before an Update", nil, slices.Collect(tb.Effects()))
	want := anim.Effect{Name: "refused", Cells: []grid.Pos{badSwap.From, badSwap.To}}
	for i := range 3 {
		tb.Update(tb.Timing.Effect / 4)
		want.Progress, want.Started = float64(i+1)/4, i == 0
		tiletest.Equal(t, "effects", []anim.Effect{want}, slices.Collect(tb.Effects()))
	}
	tiletest.Equal(t, "busy", false, tb.Busy())
	tb.Update(tb.Timing.Effect / 4)
	tiletest.Equal(t, "effects at the end", nil, slices.Collect(tb.Effects()))
}

func TestALoopMayStopOrUseTheView(t *testing.T) {
	tb, _ := startMatch3(t, oneMatch)
	tb.drag(goodSwap)
	tb.Update(200 * time.Millisecond)
	for range tb.Effects() {
		break
	}
	for range tb.Sprites() {
		break
	}
	for range tb.Effects() {
		for range tb.Sprites() {
			tb.Sync()
		}
	}
	checkAtRest(t, tb)
}

func TestFitLeavesRoomForLinkPaths(t *testing.T) {
	tb, _ := startLink(t, `"rows": 2, "cols": 4, "kinds": 2`)
	tiletest.Equal(t, "a wide board", anim.Viewport{X: 85, Y: 420, CellSize: 100}, tb.Fit(10, 20, 550, 1000))
	tiletest.Equal(t, "the cell size without room", 0, tb.Fit(0, 0, -5, 100).CellSize)
	tb.Press(tb.Fit(0, 0, 0, 0).ToCells(0, 0))
	expectSelection(t, tb)
}

func TestLoadingALevelWhosePieceHasAnotherSize(t *testing.T) {
	const layout = `"layout": ["box box ? ? ? / ? ? ? ? ? / ? ? ? ? ?"], `
	tb, g := startMatch3(t, layout+`"pieces": [{"name": "box"}]`)
	_, other := startMatch3(t, layout+`"pieces": [{"name": "box", "cols": 2}]`)
	other.ForkInto(g, 1)
	_, err := g.UseHint()
	tiletest.OK(t, err)
	if m, ok := tb.Hinted(); ok {
		t.Errorf("the hint %v shows on the old board", m)
	}
	tb.Update(time.Hour)
	checkAtRest(t, tb)
}
