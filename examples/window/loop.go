package main

import (
	"slices"
	"time"

	"gioui.org/app"
	"gioui.org/io/event"
	"gioui.org/io/key"
	"gioui.org/io/pointer"
	"gioui.org/layout"
	"gioui.org/op"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/anim"
	"github.com/tilekit/tilekit/grid"
)

// A screen is one game in the window. T is the type of the game's cells.
type screen[T comparable] struct {
	level level
	view  *anim.View[T]
	game  interface {
		Left() tilekit.Allowance
		Elapsed() time.Duration
		CanUndo() bool
	}
	granted tilekit.Allowance // what the game had left at its start

	// What differs between the games. Only tile is required.
	title, help string
	lost        string  // the ending of a game that is Lost
	stars       []int64 // the score for each star
	boosters    []booster
	tile        func(c canvas, s anim.Sprite[T])
	hole        func(cell T) bool
	ground      func(c canvas, p grid.Pos)           // draws what lies under the tiles
	hint        func(c canvas, m grid.Move)          // draws a hint, in place of two frames
	goalIcon    func(goal tilekit.Goal) func(canvas) // returns nil for a goal without an icon
	notice      func() string                        // announces the next tick
	key         func(name key.Name)

	// Where the last frame put things, for the pointer.
	viewport anim.Viewport
	buttons  []button

	updated      time.Time     // when the view was last updated
	sleep        time.Duration // how long the last frame stays correct
	timeWon      time.Duration // what an action last added to the clock
	timeWonUntil time.Duration // the game time until which the clock shows timeWon
	pointer      pointer.ID    // the mouse or the finger that pressed last
	next         level         // the level that the player has asked for
}

// start notes what the level grants. The rest gets no button.
func (s *screen[T]) start(l level) {
	s.level, s.granted = l, s.game.Left()
	s.boosters = slices.DeleteFunc(s.boosters, func(b booster) bool { return b.left().Count() == 0 })
}

// run is the frame loop. It returns the next level, or the zero level to quit.
func (s *screen[T]) run(w *app.Window) (next level, err error) {
	var ops op.Ops
	for s.next.game == "" {
		switch e := w.Event().(type) {
		case app.DestroyEvent:
			return level{}, e.Err
		case app.ConfigEvent:
			s.setFocus(time.Now(), e.Config.Focused)
		case app.FrameEvent:
			gtx := app.NewContext(&ops, e)
			s.frame(gtx)
			e.Frame(gtx.Ops)
		}
	}
	return s.next, nil
}

// update gives the view all the time since the last update, however long the window slept.
func (s *screen[T]) update(now time.Time) {
	if !s.updated.IsZero() {
		s.view.Update(now.Sub(s.updated))
		// This is the place to play sounds; see the godoc of anim.View.Effects.
	}
	s.updated = now
}

// setFocus pauses the game while the window does not have the focus.
func (s *screen[T]) setFocus(now time.Time, focused bool) {
	s.update(now) // the time before a pause counts, and the time of the pause does not
	s.view.Paused = !focused
}

// frame plays the input, draws the window and schedules the next frame. Input also causes a frame.
func (s *screen[T]) frame(gtx layout.Context) {
	c, width, height := newCanvas(gtx)
	s.update(gtx.Now) // before the input, so that a move is made at the right game time
	before := s.game.Left().Time
	s.readInput(gtx, c.scale)
	if won := s.game.Left().Time - before; won > 0 {
		s.timeWon, s.timeWonUntil = won, s.game.Elapsed()+time.Second
	}
	idle := s.view.Idle()
	s.sleep = idle
	s.draw(c, width, height) // each countdown may shorten s.sleep
	if s.next.game != "" {
		gtx.Execute(op.InvalidateCmd{})
	} else if idle != tilekit.Forever { // otherwise no countdown is running
		gtx.Execute(op.InvalidateCmd{At: gtx.Now.Add(s.sleep)})
	}
}

// countdown returns d in seconds, rounded up. The window wakes when that number changes.
func (s *screen[T]) countdown(d time.Duration) (seconds int64) {
	if d <= 0 {
		return 0
	}
	s.sleep = min(s.sleep, (d-1)%time.Second+1)
	return int64((d-1)/time.Second) + 1
}

// drawBoard draws any of the games: the ground, the sprites and then the effects.
func (s *screen[T]) drawBoard(c canvas) {
	c = c.at(s.viewport.X, s.viewport.Y).scaled(s.viewport.CellSize) // from here on, a cell is 1 wide
	rows, cols := s.view.Size()
	for _, draw := range []func(canvas, grid.Pos){drawRim, drawCell, s.ground} {
		for i := 0; i < rows*cols && draw != nil; i++ {
			if p := (grid.Pos{Row: i / cols, Col: i % cols}); s.hole == nil || !s.hole(s.view.At(p)) {
				draw(c.at(anim.Center(p)), p)
			}
		}
	}
	for sprite := range s.view.Sprites() {
		s.tile(c.at(sprite.X, sprite.Y).scaled(sprite.Scale), sprite)
	}
	if p, ok := s.view.Selection(); ok {
		c.at(anim.Center(p)).frame(0.95, 0.16, ink)
		c.at(anim.Center(p)).frame(0.95, 0.08, white)
	}
	if m, ok := s.view.Hinted(); ok && s.hint != nil {
		s.hint(c, m)
	} else if ok {
		c.at(anim.Center(m.From)).frame(0.95, 0.07, gold)
		c.at(anim.Center(m.To)).frame(0.95, 0.07, gold)
	}
	for effect := range s.view.Effects() {
		drawEffect(c, effect)
	}
}

// readInput hands the primary mouse button, the latest finger and the keys to the
// view and the buttons. scale is the number of pixels in one unit of the canvas.
func (s *screen[T]) readInput(gtx layout.Context, scale float64) {
	event.Op(gtx.Ops, s)
	// Gio wakes the window for a change of focus only if something has the keyboard focus.
	if !gtx.Focused(s) {
		gtx.Execute(key.FocusCmd{Tag: s})
	}
	pointers := pointer.Filter{Target: s, Kinds: pointer.Press | pointer.Drag | pointer.Release | pointer.Cancel}
	for {
		e, ok := gtx.Event(pointers, key.Filter{}, key.FocusFilter{Target: s})
		if !ok {
			return
		}
		switch e := e.(type) {
		case pointer.Event:
			if e.Kind == pointer.Press {
				if e.Source == pointer.Mouse && e.Buttons != pointer.ButtonPrimary {
					continue
				}
				if s.pointer = e.PointerID; s.view.Paused {
					s.view.Paused = false // some desktops never give a window the focus
					continue
				}
			}
			if e.Kind == pointer.Release && e.Source == pointer.Mouse && e.Buttons.Contain(pointer.ButtonPrimary) {
				continue // another button went up
			}
			if e.PointerID == s.pointer || e.Kind == pointer.Cancel {
				s.point(e.Kind, float64(e.Position.X)/scale, float64(e.Position.Y)/scale)
			}
		case key.Event:
			if e.Name == key.NameEscape {
				s.view.Cancel()
			} else if e.State == key.Press && s.key != nil && !s.view.Paused {
				s.key(e.Name)
			}
		}
	}
}

func (s *screen[T]) point(kind pointer.Kind, x, y float64) {
	switch kind {
	case pointer.Press:
		for _, b := range s.buttons {
			if b.contains(x, y) {
				if !b.disabled {
					b.press()
				}
				return
			}
		}
		s.view.Press(s.viewport.ToCells(x, y))
	case pointer.Drag:
		s.view.Drag(s.viewport.ToCells(x, y))
	case pointer.Release:
		s.view.Release(s.viewport.ToCells(x, y))
	case pointer.Cancel:
		s.view.Cancel()
	}
}
