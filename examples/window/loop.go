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
	"github.com/tilekit/tilekit/merge/slide"
)

// A screen is one game in the window. T is the type of the game's cells.
type screen[T comparable] struct {
	name string
	view *anim.View[T]
	game interface {
		Left() tilekit.Allowance
		CanUndo() bool
	}

	// What differs between the games; see games.go.
	help   string
	tile   func(c canvas, s anim.Sprite[T])
	goals  func() []counter
	hole   func(cell T) bool          // nil if the board is a rectangle
	ground func(c canvas, p grid.Pos) // nil if nothing lies under the tiles

	// Where the last frame put things, for the pointer.
	layout  anim.Layout
	buttons []button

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
	c = c.at(s.layout.X, s.layout.Y).scaled(s.layout.CellSize) // from here on, a cell is 1 wide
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
	if m, ok := s.view.Hint(); ok && s.name == "slide" {
		drawArrow(c.at(float64(cols)/2, float64(rows)/2), m)
	} else if ok {
		c.at(anim.Center(m.From)).frame(0.95, 0.07, gold)
		c.at(anim.Center(m.To)).frame(0.95, 0.07, gold)
	}
	for effect := range s.view.Effects() {
		if s.name != "slide" || effect.Name != "refused" { // a blocked slide is about no cell
			drawEffect(c, effect)
		}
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
			if e.State == key.Press {
				s.pressKey(e.Name)
			}
		}
	}
}

func (s *screen[T]) point(kind pointer.Kind, x, y float64) {
	switch kind {
	case pointer.Press:
		for _, b := range s.buttons {
			if b.contains(x, y) {
				b.press()
				return
			}
		}
		s.view.Press(s.layout.ToCells(x, y))
	case pointer.Drag:
		s.view.Drag(s.layout.ToCells(x, y))
	case pointer.Release:
		s.view.Release(s.layout.ToCells(x, y))
	case pointer.Cancel:
		s.view.Cancel()
	}
}

var arrows = map[key.Name]grid.Dir{
	key.NameUpArrow: grid.Up, key.NameDownArrow: grid.Down, key.NameLeftArrow: grid.Left, key.NameRightArrow: grid.Right,
}

func (s *screen[T]) pressKey(name key.Name) {
	if dir, ok := arrows[name]; ok && s.name == "slide" {
		if s.view.Busy() {
			s.view.Sync() // do not keep a fast player waiting
		}
		_ = s.view.Do(tilekit.Action{Verb: tilekit.Play, Move: slide.Move(dir)}) // a blocked slide does nothing
	}
	if name == key.NameEscape {
		s.view.Cancel()
	}
}
