package main

import (
	"image/color"
	"strconv"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/anim"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/match3"
)

func newMatch3(level []byte) (*screen[match3.Cell], error) {
	cfg, err := match3.ParseConfig(level)
	if err != nil {
		return nil, err
	}
	cfg.Seed = seed(cfg.Seed)
	game, err := match3.NewGame(cfg)
	if err != nil {
		return nil, err
	}
	view := anim.Match3(game)
	return &screen[match3.Cell]{
		view: view, game: game, help: "Drag a tile onto its neighbour to line up three or more.",
		hole:   func(cell match3.Cell) bool { return cell.Tile == match3.Hole },
		ground: func(c canvas, p grid.Pos) { drawMatch3Ground(c, p, view.At(p), cfg.Portals) },
		tile:   func(c canvas, s anim.Sprite[match3.Cell]) { drawMatch3Sprite(c, s, cfg.Pieces) },
		title:  cfg.Title, stars: cfg.Stars, goalIcon: match3GoalIcon,
		boosters: []booster{
			{"Hammer", "Pick a cell to hit.", tilekit.Action{Verb: tilekit.Hammer}, anim.Tap, func() tilekit.Limit { return game.Left().Hammers }},
			namedBooster(game.BoosterLeft, "swap", "Swap", anim.Swap, "Swap two neighbours. They need no match."),
		},
	}, nil
}

func match3GoalIcon(goal tilekit.Goal) func(canvas) {
	switch goal.Kind {
	case "tiles":
		color, _ := strconv.Atoi(goal.Name) // the name of such a goal is always a number
		return func(c canvas) { drawGem(c, color) }
	case "crates":
		return func(c canvas) { drawCrate(c, 1) }
	case "jelly":
		return func(c canvas) { drawJelly(c, 2) }
	case "locks":
		return func(c canvas) { drawLock(c, 1) }
	}
	return nil
}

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
