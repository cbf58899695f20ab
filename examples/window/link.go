package main

import (
	"fmt"
	"strconv"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/anim"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/link"
)

func newLink(level []byte) (*screen[link.Tile], error) {
	cfg, err := link.ParseConfig(level)
	if err != nil {
		return nil, err
	}
	cfg.Seed = seed(cfg.Seed)
	game, err := link.NewGame(cfg)
	if err != nil {
		return nil, err
	}
	s := &screen[link.Tile]{
		view: anim.Link(game), game: game, title: cfg.Title, stars: cfg.Stars,
		help: "Pick two equal tiles that a line with at most two turns can join.", lost: "A bomb exploded",
		goalIcon: linkGoalIcon,
		boosters: []booster{
			namedBooster(game.BoosterLeft, "pair", "Any pair", anim.Pair, "Pick two equal tiles. They need no line."),
			namedBooster(game.BoosterLeft, "kind", "All alike", anim.Tap, "Pick a tile to remove all tiles of its kind."),
		},
	}
	s.tile = func(c canvas, sprite anim.Sprite[link.Tile]) {
		drawLinkTile(c, sprite.Tile)
		if sprite.Bomb > 0 {
			drawBomb(c, s.countdown(sprite.Bomb-game.Elapsed()))
		}
	}
	s.hint = func(c canvas, m grid.Move) { // a frame alone is hard to find among many small tiles
		for sprite := range s.view.Sprites() {
			if x, y := sprite.X, sprite.Y; m.From == (grid.Pos{Row: int(y), Col: int(x)}) || m.To == (grid.Pos{Row: int(y), Col: int(x)}) {
				c.at(x, y).frame(1, 0.12, gold)
			} else if sprite.Bomb == 0 {
				c.at(x, y).box(0.97, 0.97, 0.14, faded(ink, 0.75))
			}
		}
	}
	if len(cfg.Bombs) > 0 {
		s.help = "Join equal tiles. Remove each bomb before its seconds run out."
	}
	if every := cfg.NewPairs.Every; every > 0 {
		s.notice = func() string { return fmt.Sprintf("New pairs in %d s", s.countdown(every-game.Elapsed()%every)) }
	}
	return s, nil
}

func linkGoalIcon(goal tilekit.Goal) func(canvas) {
	kind, err := strconv.Atoi(goal.Name)
	if err != nil { // the goal is to clear the board
		return nil
	}
	return func(c canvas) { drawLinkTile(c, link.Tile(kind)) }
}

func drawLinkTile(c canvas, tile link.Tile) {
	switch {
	case tile == link.Wall:
		drawWall(c)
	case int(tile) <= len(gems):
		drawBlock(c, 1.03, 1.06, rgb(0xfff6e3))
		drawGem(c.at(0, -0.03).scaled(0.85), int(tile))
	default: // no shape is left, so the tile shows its number
		drawBlock(c, 1.03, 1.06, mixed(colorOf(int(tile)), white, 0.45))
		c.at(0, -0.02).text(tile.String(), min(0.6, 1.4/float64(len(tile.String()))), ink)
	}
}

// drawBomb marks a tile with the seconds that are left before its bomb explodes.
func drawBomb(c canvas, seconds int64) {
	c.frame(0.9, 0.14, red)
	label, text := c.at(0, -0.42), fmt.Sprint(seconds)
	width := 0.24 + 0.24*float64(len(text))
	label.box(width+0.1, 0.54, 0.25, red)
	label.box(width, 0.44, 0.2, ink)
	label.text(text, 0.4, white)
}
