package main

import (
	"fmt"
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
	name string
	view *anim.View[T]
	game interface {
		Left() tilekit.Allowance
		CanUndo() bool
	}

	// What differs between the games. Only tile is required.
	help   string
	tile   func(c canvas, s anim.Sprite[T])
	hole   func(cell T) bool
	ground func(c canvas, p grid.Pos)  // draws what lies under the tiles
	hint   func(c canvas, m grid.Move) // draws a hint, in place of two frames
	goals  func() []counter
	key    func(name key.Name)

	// Where the last frame put things, for the pointer.
	viewport anim.Viewport
	buttons  []button

	pointer pointer.ID // the mouse or the finger that pressed last
	next    string     // the game that the player has asked for
}

// run is the frame loop. It returns the name of the next game, or "" to quit.
func (s *screen[T]) run(w *app.Window) (next string, err error) {
	var (
		ops       op.Ops
		lastFrame time.Time
		lastTitle string
	)
	for s.next == "" {
		switch e := w.Event().(type) {
		case app.DestroyEvent:
			return "", e.Err
		case app.FrameEvent:
			gtx := app.NewContext(&ops, e)
			c, width, height := newCanvas(gtx)
			// A hidden window gets no frames. The limit on dt pauses the game meanwhile.
			s.view.Update(min(gtx.Now.Sub(lastFrame), time.Second/4))
			lastFrame = gtx.Now
			// This is the place to play sounds; see the godoc of anim.View.Effects.
			s.readInput(gtx, c.scale)
			s.draw(c, width, height)
			gtx.Execute(op.InvalidateCmd{})
			e.Frame(gtx.Ops)
			if title := fmt.Sprintf("tilekit %s: %d points", s.name, s.view.Score()); title != lastTitle {
				w.Option(app.Title(title))
				lastTitle = title
			}
		}
	}
	return s.next, nil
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
		c.at(anim.Center(p)).frame(0.95, 0.07, white)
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

// readInput hands the mouse, the latest finger and the keys to the view and the
// buttons. scale is the number of pixels in one unit of the canvas.
func (s *screen[T]) readInput(gtx layout.Context, scale float64) {
	event.Op(gtx.Ops, s)
	pointers := pointer.Filter{Target: s, Kinds: pointer.Press | pointer.Drag | pointer.Release | pointer.Cancel}
	for {
		e, ok := gtx.Event(pointers, key.Filter{})
		if !ok {
			return
		}
		switch e := e.(type) {
		case pointer.Event:
			if e.Kind == pointer.Press {
				s.pointer = e.PointerID
			}
			if e.PointerID == s.pointer || e.Kind == pointer.Cancel {
				s.point(e.Kind, float64(e.Position.X)/scale, float64(e.Position.Y)/scale)
			}
		case key.Event:
			if e.Name == key.NameEscape {
				s.view.Cancel()
			} else if e.State == key.Press && s.key != nil {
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
