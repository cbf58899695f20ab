// 2248 is a whole game in a window, with Gio. Drag through equal numbers to merge them.
// The rules and the animation come from package chainmerge, so this program only draws.
package main

import (
	"fmt"
	"image"
	"image/color"
	"log"
	"math/bits"
	"math/rand/v2"
	"os"
	"time"

	"gioui.org/app"
	"gioui.org/f32"
	"gioui.org/io/event"
	"gioui.org/io/pointer"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/clip"
	"gioui.org/op/paint"
	"gioui.org/widget/material"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/anim"
	"github.com/tilekit/tilekit/examples/chainmerge"
	"github.com/tilekit/tilekit/puzzle"
)

var (
	theme    = material.NewTheme()
	colors   = []color.NRGBA{{255, 223, 158, 255}, {255, 160, 94, 255}, {255, 130, 170, 255}, {190, 155, 255, 255}, {121, 190, 255, 255}, {111, 224, 138, 255}, {200, 205, 215, 255}}
	messages = map[tilekit.Status]string{
		tilekit.Playing: "Drag from a pair through equal or doubled tiles.", tilekit.Won: "You win! Click to play again.",
		tilekit.Stuck: "No chain is left. Click to play again.", tilekit.OutOfMoves: "Out of moves. Click to play again.",
	}
)

func main() {
	go func() {
		w := new(app.Window)
		w.Option(app.Title("2248"), app.Size(400, 640))
		for {
			play(w)
		}
	}()
	app.Main()
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

// play deals a game and runs the frame loop. It returns when the player wants a new game.
func play(w *app.Window) {
	cfg, err := puzzle.ParseConfig[chainmerge.Rules](chainmerge.Level)
	check(err)
	cfg.Seed = rand.Uint64()
	game, err := puzzle.New(cfg)
	check(err)
	view, ops, last := chainmerge.NewView(game), new(op.Ops), time.Now()
	for again := false; !again; {
		switch e := w.Event().(type) {
		case app.DestroyEvent:
			check(e.Err)
			os.Exit(0)
		case app.FrameEvent:
			view.Update(e.Now.Sub(last)) // before the input, so that a move is made at the right game time
			last = e.Now
			gtx := app.NewContext(ops, e)
			viewport := view.Fit(0, float64(e.Size.Y)/8, float64(e.Size.X), float64(e.Size.Y)*7/8)
			again = readPointer(gtx, view, viewport)
			draw(gtx, view, viewport, game.Left().Moves.Count())
			if again || view.Idle() == 0 { // otherwise sleep until there is input, because this level has no clock
				gtx.Execute(op.InvalidateCmd{})
			}
			e.Frame(gtx.Ops)
		}
	}
}

// readPointer passes the pointer to the view. It reports whether the player wants a new game.
func readPointer(gtx layout.Context, view *anim.View[int], viewport anim.Viewport) (again bool) {
	event.Op(gtx.Ops, view) // the whole window takes input
	for {
		next, _ := gtx.Event(pointer.Filter{Target: view, Kinds: pointer.Press | pointer.Drag | pointer.Release | pointer.Cancel})
		e, ok := next.(pointer.Event)
		switch x, y := viewport.ToCells(float64(e.Position.X), float64(e.Position.Y)); {
		case !ok:
			return again
		case e.Kind == pointer.Press && len(view.Chain()) == 0 && (e.Source == pointer.Touch || e.Buttons == pointer.ButtonPrimary):
			again = view.Status() != tilekit.Playing
			view.Press(x, y)
		case e.Kind == pointer.Drag:
			view.Drag(x, y)
		case e.Kind == pointer.Release:
			view.Release(x, y)
		default: // another button, a second finger, or the system has taken the pointer
			view.Cancel()
		}
	}
}

func draw(gtx layout.Context, view *anim.View[int], viewport anim.Viewport, movesLeft int) {
	pixel := func(x, y float64) f32.Point {
		x, y = viewport.ToPixels(x, y)
		return f32.Pt(float32(x), float32(y))
	}
	text := func(s string, x, y, size float64) { // all in cells; x and y are the text's centre
		gtx := gtx
		gtx.Constraints = layout.Exact(image.Pt(2000, 2000))
		scale := float32(size*viewport.CellSize) / float32(gtx.Sp(32))
		defer op.Affine(f32.AffineId().Offset(f32.Pt(-1000, -1000)).Scale(f32.Point{}, f32.Pt(scale, scale)).Offset(pixel(x, y))).Push(gtx.Ops).Pop()
		layout.Center.Layout(gtx, material.Label(theme, 32, s).Layout)
	}
	for i, chain := 1, view.Chain(); i < len(chain); i++ {
		var link clip.Path
		link.Begin(gtx.Ops)
		link.MoveTo(pixel(anim.Center(chain[i-1])))
		link.LineTo(pixel(anim.Center(chain[i])))
		paint.FillShape(gtx.Ops, theme.Fg, clip.Stroke{Path: link.End(), Width: float32(viewport.CellSize / 6)}.Op())
	}
	for s := range view.Sprites() {
		r := 0.39 * s.Scale
		box := image.Rectangle{Min: pixel(s.X-r, s.Y-r).Round(), Max: pixel(s.X+r, s.Y+r).Round()}
		paint.FillShape(gtx.Ops, colors[bits.Len(uint(s.Tile))%len(colors)], clip.UniformRRect(box, box.Dx()/5).Op(gtx.Ops))
		text(fmt.Sprint(s.Tile), s.X, s.Y, 0.28*s.Scale)
	}
	_, cols := view.Size()
	text(fmt.Sprintf("Score %d    Goal %d    Moves %d", view.Score(), view.Goals()[0].Total, movesLeft), float64(cols)/2, -0.65, 0.27)
	text(messages[view.Status()], float64(cols)/2, -0.22, 0.19)
}
