package main

import (
	"image"
	"image/color"
	"math"

	"gioui.org/f32"
	"gioui.org/font"
	"gioui.org/font/gofont"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/clip"
	"gioui.org/op/paint"
	"gioui.org/text"
	"gioui.org/unit"
	"gioui.org/widget"
)

// A canvas draws shapes around its origin, in its own unit of length. It is the
// only drawing code that knows Gio.
type canvas struct {
	ops         *op.Ops
	x, y, scale float64 // the origin and the unit, in pixels
}

type point struct{ x, y float64 }

var (
	white, ink, gold, panel = rgb(0xffffff), rgb(0x17143a), rgb(0xffd04d), rgb(0x261d5c)
	red                     = rgb(0xff4d5e)
	shaper                  = text.NewShaper(text.NoSystemFonts(), text.WithCollection(gofont.Collection()))
)

// newCanvas returns a canvas that fills the window, and its size in its own units.
func newCanvas(gtx layout.Context) (c canvas, width, height float64) {
	width, height = float64(max(gtx.Constraints.Max.X, 1)), float64(max(gtx.Constraints.Max.Y, 1))
	scale := min(width/screenWidth, height/screenHeight)
	return canvas{ops: gtx.Ops, scale: scale}, width / scale, height / scale
}

// at returns a canvas whose origin is at x, y.
func (c canvas) at(x, y float64) canvas {
	return canvas{c.ops, c.x + x*c.scale, c.y + y*c.scale, c.scale}
}

// scaled returns a canvas on which everything is so many times as large.
func (c canvas) scaled(factor float64) canvas { return canvas{c.ops, c.x, c.y, c.scale * factor} }

func (c canvas) pixel(p point) f32.Point {
	return f32.Pt(float32(c.x+p.x*c.scale), float32(c.y+p.y*c.scale))
}

func (c canvas) background(height float64, top, bottom color.NRGBA) {
	paint.LinearGradientOp{Color1: top, Color2: bottom, Stop2: c.pixel(point{0, height})}.Add(c.ops)
	paint.PaintOp{}.Add(c.ops)
}

// outline returns a polygon whose corners are rounded by a radius.
func (c canvas) outline(radius float64, corners []point) clip.PathSpec {
	toward := func(from, to point) f32.Point {
		share := min(radius/max(math.Hypot(to.x-from.x, to.y-from.y), 1e-9), 0.5)
		return c.pixel(point{from.x + (to.x-from.x)*share, from.y + (to.y-from.y)*share})
	}
	var path clip.Path
	path.Begin(c.ops)
	n := len(corners)
	path.MoveTo(toward(corners[n-1], corners[0]))
	for i, p := range corners {
		path.LineTo(toward(p, corners[(i+n-1)%n]))
		path.QuadTo(c.pixel(p), toward(p, corners[(i+1)%n]))
	}
	path.Close()
	return path.End()
}

func (c canvas) polygon(radius float64, fill color.NRGBA, corners ...point) {
	paint.FillShape(c.ops, fill, clip.Outline{Path: c.outline(radius, corners)}.Op())
}

func (c canvas) box(width, height, radius float64, fill color.NRGBA) {
	c.polygon(radius, fill, rectangle(width, height)...)
}

func (c canvas) circle(radius float64, fill color.NRGBA) {
	c.polygon(radius, fill, star(6, radius*1.04, radius*1.04, 0)...)
}

// frame draws the edge of a rounded square.
func (c canvas) frame(side, thickness float64, stroke color.NRGBA) {
	path := c.outline(side/5, rectangle(side, side))
	paint.FillShape(c.ops, stroke, clip.Stroke{Path: path, Width: float32(thickness * c.scale)}.Op())
}

func (c canvas) line(thickness float64, stroke color.NRGBA, points ...point) {
	var path clip.Path
	path.Begin(c.ops)
	path.MoveTo(c.pixel(points[0]))
	for _, p := range points[1:] {
		path.LineTo(c.pixel(p))
	}
	paint.FillShape(c.ops, stroke, clip.Stroke{Path: path.End(), Width: float32(thickness * c.scale)}.Op())
}

// image draws a picture with its centre on the origin. Make the picture once, with
// paint.NewImageOp.
//
//nolint:unused // it is here for your own tiles
func (c canvas) image(picture paint.ImageOp, width, height float64) {
	size := layout.FPt(picture.Size())
	factor := f32.Pt(float32(width*c.scale)/size.X, float32(height*c.scale)/size.Y)
	defer op.Affine(f32.AffineId().Scale(f32.Point{}, factor).Offset(c.pixel(point{-width / 2, -height / 2}))).Push(c.ops).Pop()
	defer clip.Rect{Max: picture.Size()}.Push(c.ops).Pop()
	picture.Add(c.ops)
	paint.PaintOp{}.Add(c.ops)
}

// text draws one line of text with its centre on the origin.
func (c canvas) text(s string, size float64, fill color.NRGBA) {
	const shapedSize = 48 // all text is shaped at one size and then scaled, so the shaper's cache works
	gtx := layout.Context{Ops: c.ops, Constraints: layout.Constraints{Max: image.Pt(1e5, 1e5)}}
	recording := op.Record(c.ops)
	paint.ColorOp{Color: fill}.Add(c.ops)
	material := recording.Stop()
	recording = op.Record(c.ops)
	extent := widget.Label{MaxLines: 1}.Layout(gtx, shaper, font.Font{Weight: font.Bold}, unit.Sp(shapedSize), s, material).Size
	label := recording.Stop()

	factor := float32(size * c.scale / shapedSize)
	place := f32.AffineId().Offset(layout.FPt(extent).Mul(-0.5)).Scale(f32.Point{}, f32.Pt(factor, factor)).Offset(c.pixel(point{}))
	defer op.Affine(place).Push(c.ops).Pop()
	label.Add(c.ops)
}

func rectangle(width, height float64) []point {
	x, y := width/2, height/2
	return []point{{-x, -y}, {x, -y}, {x, y}, {-x, y}}
}

// star returns the corners of a star with one tip up, turned by a share of a full
// turn. With an inner radius of 0 it returns only the tips: a regular polygon.
func star(tips int, outer, inner, turn float64) (corners []point) {
	for i := range 2 * tips {
		sin, cos := math.Sincos(2 * math.Pi * (turn + float64(i)/float64(2*tips)))
		if radius := []float64{outer, inner}[i%2]; i%2 == 0 || inner > 0 {
			corners = append(corners, point{radius * sin, -radius * cos})
		}
	}
	return corners
}

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 255}
}

func faded(c color.NRGBA, opacity float64) color.NRGBA {
	c.A = uint8(float64(c.A) * min(max(opacity, 0), 1))
	return c
}

// mixed returns the colour at a share of the way from a to b.
func mixed(a, b color.NRGBA, share float64) color.NRGBA {
	mix := func(x, y uint8) uint8 { return uint8(float64(x) + (float64(y)-float64(x))*share) }
	return color.NRGBA{R: mix(a.R, b.R), G: mix(a.G, b.G), B: mix(a.B, b.B), A: a.A}
}
