package main

import (
	"image/color"
	"math/bits"
	"strconv"

	"github.com/tilekit/tilekit/anim"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/link"
	"github.com/tilekit/tilekit/match3"
	"github.com/tilekit/tilekit/merge"
)

// The functions of this file draw around the canvas's origin, and a cell is 1 wide.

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

func drawMatch3Ground(c canvas, p grid.Pos, cell match3.Cell, portals []grid.Move) {
	if cell.Floor > 0 {
		c.box(0.97, 0.97, 0.14, mixed(colorOf(int(cell.Floor)), ink, 0.5))
	}
	if cell.Jelly > 0 {
		drawJelly(c, int(cell.Jelly))
	}
	for i, portal := range portals {
		if portal.From == p {
			c.at(0, 0.5).box(0.9, 0.1, 0.05, colorOf(7+i))
		}
		if portal.To == p {
			c.at(0, -0.5).box(0.9, 0.1, 0.05, colorOf(7+i))
		}
	}
}

func drawJelly(c canvas, layers int) {
	fill := mixed(rgb(0x5f74d6), rgb(0xe6f3ff), 1-1/(0.55+0.45*float64(layers)))
	c.box(0.97, 0.97, 0.14, mixed(fill, white, 0.3))
	c.box(0.89, 0.89, 0.11, fill)
}

func drawMatch3Sprite(c canvas, s anim.Sprite[match3.Cell], pieces []match3.Piece) {
	tile := s.Tile.Tile
	if tile.Color() > 0 {
		drawGem(c, tile.Color())
	} else if tile.Movable() { // a rainbow or a power-up
		c.circle(0.43, white)
		c.circle(0.37, rgb(0x7a6fe0))
	}
	switch tile.Kind() {
	case match3.KindRowStripe, match3.KindColumnStripe:
		turn := map[match3.Kind]float64{match3.KindRowStripe: 0.25}[tile.Kind()]
		c.polygon(0.03, ink, star(2, 0.56, 0.17, turn)...)
		c.polygon(0.03, white, star(2, 0.47, 0.115, turn)...)
	case match3.KindBomb:
		c.circle(0.24, ink)
		c.polygon(0, white, star(8, 0.22, 0.1, 0)...)
	case match3.KindFlyer:
		drawPlane(c)
	case match3.KindRainbow:
		c.circle(0.4, white)
		for i, p := range star(6, 0.25, 0, 0) {
			c.at(p.x, p.y).circle(0.125, colorOf([]int{1, 6, 4, 3, 2, 5}[i]))
		}
	case match3.KindWall:
		drawWall(c)
	case match3.KindCrate:
		drawCrate(c, tile.Layers())
	case match3.KindPiece:
		kind, layers := tile.Piece()
		name := pieces[kind-1].Name
		drawBlock(c, float64(s.Cols), float64(s.Rows), mixed(colorOf(kind+7), white, 0.5))
		if color := pieces[kind-1].Color; color > 0 {
			drawGem(c.at(0, 0.22-float64(s.Rows)/2).scaled(0.3), color)
		}
		c.at(0, -0.03).text(name, min(0.24, 1.4/float64(len(name)))*float64(s.Cols), ink)
		drawPips(c.at(0, float64(s.Rows)/2-0.26), layers, ink)
	}
	if s.Tile.Lock > 0 {
		drawLock(c, int(s.Tile.Lock))
	}
	if s.Tile.Tag > 0 {
		c.at(0.27, 0.27).circle(0.21, ink)
		c.at(0.27, 0.27).text(strconv.Itoa(int(s.Tile.Tag)), 0.27, white)
	}
}

func drawLock(c canvas, layers int) {
	steel := rgb(0xd5dae8)
	c.at(-0.15, 0).box(0.06, 0.86, 0, steel)
	c.at(0.15, 0).box(0.06, 0.86, 0, steel)
	c.frame(0.86, 0.07, steel)
	drawPips(c.at(0, 0.43), layers, ink)
}

func drawPlane(c canvas) {
	corners := []point{{0.28, -0.26}, {0.1, 0.28}, {-0.02, 0.04}, {-0.28, -0.06}}
	c.scaled(1.35).polygon(0.02, ink, corners...)
	c.polygon(0.02, white, corners...)
}

func drawCrate(c canvas, layers int) {
	wood := mixed(rgb(0xe0a566), rgb(0x7a4520), 0.35*float64(layers-1))
	drawBlock(c, 1.02, 1.04, wood)
	c.at(0, -0.025).box(0.66, 0.62, 0.04, mixed(wood, ink, 0.25))
	c.line(0.12, wood, point{-0.31, 0.27}, point{0.31, -0.32})
	if layers > 1 {
		c.line(0.12, wood, point{-0.31, -0.32}, point{0.31, 0.27})
	}
	drawPips(c.at(0, 0.35), layers, white)
}

// drawPips shows a number of layers as dots, if there is more than one layer.
func drawPips(c canvas, layers int, fill color.NRGBA) {
	for i := 0; i < layers && layers > 1; i++ {
		c.at(0.1*(float64(i)-float64(layers-1)/2), 0).circle(0.035, fill)
	}
}

func drawLinkTile(c canvas, s anim.Sprite[link.Tile]) {
	if s.Tile == link.Wall {
		drawWall(c)
		return
	}
	drawBlock(c, 1.03, 1.06, rgb(0xfff6e3))
	drawGem(c.at(0, -0.03).scaled(0.8), int(s.Tile))
	if int(s.Tile) > len(gems) { // its shape is used twice
		c.at(0, -0.02).text(s.Tile.String(), 0.26, ink)
	}
}

func drawNumber(c canvas, s anim.Sprite[merge.Tile]) {
	fills := []uint32{0xfff3dc, 0xffdf9e, 0xffb45e, 0xff8c5a, 0xff6b7d, 0xf078d0, 0xb98cff, 0x79b0ff, 0x4fd8d2, 0x6fe08a, 0xffd83d}
	drawBlock(c, 1, 1.02, rgb(fills[max(bits.Len32(uint32(s.Tile))-2, 0)%len(fills)]))
	number := s.Tile.String()
	c.at(0, -0.025).text(number, min(0.44, 1.25/float64(len(number))), ink)
}
