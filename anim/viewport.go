package anim

import "github.com/tilekit/tilekit/grid"

// A Viewport places a board in a window. It converts between pixels and cells:
//
//	viewport := view.Fit(0, 0, width, height)
//	view.Press(viewport.ToCells(mouseX, mouseY))
//	x, y := viewport.ToPixels(sprite.X, sprite.Y)
type Viewport struct {
	X, Y     float64 // the board's top left corner, in pixels
	CellSize float64 // the side of a cell, in pixels
}

// Fit returns the viewport that shows the whole board as large as possible, in the middle
// of a rectangle of pixels. x and y are the rectangle's top left corner. For link,
// Fit leaves room for the paths that go around the board.
func (v *View[T]) Fit(x, y, width, height float64) Viewport {
	rows, cols, margins := float64(v.shown.cells.Rows()), float64(v.shown.cells.Cols()), 2*v.game.margin
	size := max(min(width/max(cols+margins, 1), height/max(rows+margins, 1)), 0)
	return Viewport{X: x + (width-cols*size)/2, Y: y + (height-rows*size)/2, CellSize: size}
}

// ToPixels converts a position in cells to pixels.
func (v Viewport) ToPixels(x, y float64) (px, py float64) {
	return v.X + x*v.CellSize, v.Y + y*v.CellSize
}

// ToCells converts a position in pixels to cells.
func (v Viewport) ToCells(px, py float64) (x, y float64) {
	return (px - v.X) / v.CellSize, (py - v.Y) / v.CellSize
}

// Center returns the centre of a cell, as a position in cells.
func Center(p grid.Pos) (x, y float64) { return float64(p.Col) + 0.5, float64(p.Row) + 0.5 }
