package main

import (
	"image"
	"io/fs"
	"slices"
	"testing"
	"time"

	"gioui.org/f32"
	"gioui.org/io/input"
	"gioui.org/io/key"
	"gioui.org/io/pointer"
	"gioui.org/layout"
	"gioui.org/op"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/anim"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/link"
)

// A fakeWindow shows a game of link without a display, on a clock that the test moves.
type fakeWindow struct {
	*screen[link.Tile]
	t      *testing.T
	router input.Router
	now    time.Time
}

func openLink(t *testing.T, data string) *fakeWindow {
	t.Helper()
	s, err := newLink([]byte(data))
	if err != nil {
		t.Fatal(err)
	}
	s.start(level{game: "link"})
	w := &fakeWindow{screen: s, t: t, now: time.Now()}
	w.wait(0)
	return w
}

// wait draws a frame after d. It returns the time to the next frame that the screen has asked for.
func (w *fakeWindow) wait(d time.Duration) time.Duration {
	w.now = w.now.Add(d)
	gtx := layout.Context{Ops: new(op.Ops), Now: w.now, Source: w.router.Source(), Constraints: layout.Exact(image.Pt(screenWidth, screenHeight))}
	w.frame(gtx)
	w.router.Frame(gtx.Ops)
	if at, ok := w.router.WakeupTime(); ok {
		return max(at.Sub(w.now), 0)
	}
	return tilekit.Forever
}

func (w *fakeWindow) click(buttons pointer.Buttons, x, y float64) {
	at := f32.Pt(float32(x), float32(y))
	w.router.Queue(pointer.Event{Kind: pointer.Press, Buttons: buttons, Position: at}, pointer.Event{Kind: pointer.Release, Position: at})
	w.wait(0)
}

func (w *fakeWindow) clickCells(cols ...int) {
	for _, col := range cols {
		x, y := w.viewport.ToPixels(anim.Center(grid.Pos{Col: col}))
		w.click(pointer.ButtonPrimary, x, y)
	}
}

func (w *fakeWindow) clickButton(buttons pointer.Buttons, label string) {
	w.t.Helper()
	i := slices.IndexFunc(w.buttons, func(b button) bool { return b.label == label })
	if i < 0 {
		w.t.Fatalf("no button says %q", label)
	}
	w.click(buttons, w.buttons[i].x, w.buttons[i].y)
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func TestSleepsUntilSomethingChanges(t *testing.T) {
	for data, want := range map[string]time.Duration{
		`{"time_limit": "unlimited"}`:                    tilekit.Forever,
		`{"time_limit": "60s"}`:                          700 * time.Millisecond,
		`{"time_limit": "60s", "bombs": ["20.5s"]}`:      200 * time.Millisecond,
		`{"new_pairs": {"every": "5400ms", "count": 1}}`: 100 * time.Millisecond,
	} {
		equal(t, "the sleep of "+data, openLink(t, data).wait(300*time.Millisecond), want)
	}
}

func TestPausesWithoutFocus(t *testing.T) {
	w := openLink(t, `{"time_limit": "60s"}`)
	w.setFocus(w.now.Add(time.Second), false)
	equal(t, "the sleep in a pause", w.wait(time.Minute), tilekit.Forever)
	w.setFocus(w.now.Add(time.Hour), true)
	w.wait(time.Hour + time.Second)
	equal(t, "the game time", w.game.Elapsed(), 2*time.Second)
}

func TestClickOnlyEndsPause(t *testing.T) {
	w := openLink(t, `{"layout": ["1 1"]}`)
	w.setFocus(w.now, false)
	w.clickCells(0)
	_, selected := w.view.Selection()
	equal(t, "whether the game is paused or has a selection", w.view.Paused || selected, false)
}

func TestChangeOfFocusWakesWindow(t *testing.T) {
	w := openLink(t, `{"time_limit": "unlimited"}`)
	equal(t, "the sleep", w.wait(time.Second), tilekit.Forever)
	w.router.Queue(key.FocusEvent{Focus: true})
	_, wakes := w.router.WakeupTime()
	equal(t, "whether the window wakes", wakes, true)
}

func TestOnlyPrimaryButtonActs(t *testing.T) {
	w := openLink(t, `{}`)
	w.clickButton(pointer.ButtonSecondary, "New game")
	equal(t, "the next level after a right click", w.next, level{})
	w.clickButton(pointer.ButtonPrimary, "New game")
	equal(t, "the next level after a left click", w.next, w.level)
}

func TestButtonsSpendWhatLevelGrants(t *testing.T) {
	w := openLink(t, `{"hints": 1, "shuffles": 2, "extra_time": "45s", "move_limit": 9, "extra_moves": 3}`)
	for _, label := range []string{"Hint ×1", "Hint ×0", "Shuffle ×2", "Shuffle ×1", "+30 s ×2", "+15 s ×1", "+1 move ×3", "+1 move ×2"} {
		w.clickButton(pointer.ButtonPrimary, label)
	}
	equal(t, "the time left", w.game.Left().Time, 135*time.Second)
	equal(t, "the moves left", w.game.Left().Moves, 11)
}

func TestWinWithBoosterOffersNextLevel(t *testing.T) {
	w := openLink(t, `{"layout": ["1 1 2 2 2 2"], "time_per_move": "2s", "boosters": {"kind": 1}}`)
	w.clickCells(0, 1)
	equal(t, "the clock's label", w.counters()[1].label, "+2 s")
	w.wait(900 * time.Millisecond)
	equal(t, "the pairs left", w.counters()[2].value, "2")
	w.clickButton(pointer.ButtonPrimary, "All alike ×1")
	w.clickCells(3)
	w.wait(time.Minute)
	equal(t, "the clock's label after the win", w.counters()[1].label, "TIME")
	w.clickButton(pointer.ButtonPrimary, "Next level")
	equal(t, "the next level", w.next, level{"link", 1})
}

// The stars of an effect have no size at its start or its end, and a polygon needs corners.
func TestStarWithoutSizeHasCorners(t *testing.T) {
	equal(t, "the number of corners", len(star(4, 0, 0, 0)), 4)
}

func TestEveryLinkLevelCanBeReached(t *testing.T) {
	files, _ := fs.Glob(levels, "levels/link/*")
	for i := range files {
		_, data, err := level{"link", i}.read()
		if err != nil {
			t.Fatal(err)
		}
		equal(t, "the status", openLink(t, string(data)).view.Status(), tilekit.Playing)
	}
}
