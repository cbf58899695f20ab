package main

import (
	"fmt"

	"github.com/tilekit/tilekit/anim"
	"github.com/tilekit/tilekit/examples/dropmerge"
	"github.com/tilekit/tilekit/merge"
	"github.com/tilekit/tilekit/puzzle"
)

// newDrop deals the drop-merge game, whose rules are an example of package puzzle.
func newDrop(level []byte) (*screen[int], error) {
	cfg, err := puzzle.ParseConfig[dropmerge.Rules](level)
	if err != nil {
		return nil, err
	}
	cfg.Seed = seed(cfg.Seed)
	game, err := puzzle.New(cfg)
	if err != nil {
		return nil, err
	}
	s := &screen[int]{
		view: dropmerge.NewView(game), game: game, title: cfg.Title, stars: cfg.Stars,
		help: "Pick a column for the top tile. Equal neighbours merge.", lost: "The column is full",
		tile: func(c canvas, s anim.Sprite[int]) { drawNumber(c, anim.Sprite[merge.Tile]{Tile: merge.Tile(s.Tile)}) },
	}
	s.notice = func() string {
		return fmt.Sprintf("The tile drops in %d s", s.countdown(game.Peek().DropAt-game.Elapsed()))
	}
	return s, nil
}
