package main

import (
	"math/bits"

	"github.com/tilekit/tilekit/anim"
	"github.com/tilekit/tilekit/merge"
)

func newMerge(level []byte) (*screen[merge.Tile], error) {
	cfg, err := merge.ParseConfig(level)
	if err != nil {
		return nil, err
	}
	cfg.Seed = seed(cfg.Seed)
	game, err := merge.NewGame(cfg)
	if err != nil {
		return nil, err
	}
	return &screen[merge.Tile]{
		view: anim.Merge(game), game: game, help: "Pick two equal numbers to add them up.",
		tile: drawNumber, title: cfg.Title, stars: cfg.Stars,
	}, nil
}

func drawNumber(c canvas, s anim.Sprite[merge.Tile]) {
	fills := []uint32{0xfff3dc, 0xffdf9e, 0xffb45e, 0xff8c5a, 0xff6b7d, 0xf078d0, 0xb98cff, 0x79b0ff, 0x4fd8d2, 0x6fe08a, 0xffd83d}
	drawBlock(c, 1, 1.02, rgb(fills[max(bits.Len32(uint32(s.Tile))-2, 0)%len(fills)]))
	number := s.Tile.String()
	c.at(0, -0.025).text(number, min(0.44, 1.25/float64(len(number))), ink)
}
