package main

import (
	"github.com/tilekit/tilekit/anim"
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
	return &screen[link.Tile]{
		view: anim.Link(game), game: game, help: "Pick two equal tiles that a line with at most two turns can join.",
		tile: drawLinkTile,
	}, nil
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
