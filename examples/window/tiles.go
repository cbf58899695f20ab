package main

import (
	"image/color"

	"github.com/tilekit/tilekit/grid"
)

// This file has the shapes that the games share. Each is drawn around the canvas's origin, and a cell is 1 wide.

// Each colour has a shape of its own, so that players need not tell colours apart.
var gems = []struct {
	color   color.NRGBA
	radius  float64 // of its corners
	corners []point
}{
	{rgb(0xf5455c), 1, star(6, 0.4, 0.4, 0)},
	{rgb(0x3aa0ff), 0.1, star(4, 0.48, 0, 0)},
	{rgb(0x3ecf6e), 0.16, rectangle(0.68, 0.68)},
	{rgb(0xffc531), 0.09, star(5, 0.5, 0.25, 0)},
	{rgb(0xb469ff), 0.07, star(6, 0.42, 0, 0)},
	{rgb(0xff8a34), 0.16, []point{{0, -0.46}, {0.48, 0.34}, {-0.48, 0.34}}},
	{rgb(0x27d3cf), 0.12, star(4, 0.54, 0.24, 0.125)},
	{rgb(0xff7ac3), 0.3, []point{{0, -0.16}, {0.22, -0.44}, {0.52, -0.1}, {0.06, 0.4}, {-0.06, 0.4}, {-0.52, -0.1}, {-0.22, -0.44}, {0, -0.16}}},
	{rgb(0x8fa0bd), 0.04, star(8, 0.45, 0.3, 0)},
}

// colorOf returns the colour of a match-3 colour or a link kind. 0 is white.
func colorOf(n int) color.NRGBA {
	if n < 1 {
		return white
	}
	return gems[(n-1+(n-1)/len(gems)*4)%len(gems)].color
}

func drawGem(c canvas, n int) {
	gem, fill := gems[(n-1)%len(gems)], colorOf(n)
	c.at(0, 0.035).polygon(gem.radius, mixed(fill, ink, 0.45), gem.corners...)
	c.at(0, -0.015).polygon(gem.radius, fill, gem.corners...)
	c.at(0, -0.03).scaled(0.6).polygon(gem.radius, mixed(fill, white, 0.28), gem.corners...)
	c.at(-0.09, -0.12).circle(0.045, faded(white, 0.8))
}

// drawRim draws the board's edge. The cells then cover most of it.
func drawRim(c canvas, _ grid.Pos) { c.box(1.12, 1.12, 0.06, rgb(0x15113a)) }

func drawCell(c canvas, p grid.Pos) {
	c.box(0.97, 0.97, 0.14, []color.NRGBA{rgb(0x29235c), rgb(0x312a6b)}[(p.Row+p.Col)%2])
}

func drawBlock(c canvas, width, height float64, fill color.NRGBA) {
	c.at(0, 0.025).box(width-0.1, height-0.13, 0.16, mixed(fill, ink, 0.35))
	c.at(0, -0.025).box(width-0.1, height-0.15, 0.16, fill)
}

func drawWall(c canvas) { drawBlock(c, 1.04, 1.06, rgb(0x6b7089)) }

func drawPlane(c canvas) {
	corners := []point{{0.28, -0.26}, {0.1, 0.28}, {-0.02, 0.04}, {-0.28, -0.06}}
	c.scaled(1.35).polygon(0.02, ink, corners...)
	c.polygon(0.02, white, corners...)
}
