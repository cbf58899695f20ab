package main

import (
	"gioui.org/io/key"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/anim"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/merge"
	"github.com/tilekit/tilekit/merge/slide"
)

// newSlide deals 2048, whose tiles look like those of merge.go.
func newSlide(level []byte) (*screen[merge.Tile], error) {
	cfg, err := slide.ParseConfig(level)
	if err != nil {
		return nil, err
	}
	cfg.Seed = seed(cfg.Seed)
	game, err := slide.NewGame(cfg)
	if err != nil {
		return nil, err
	}
	view := anim.Slide(game)
	return &screen[merge.Tile]{
		view: view, game: game, help: "Drag, or press an arrow key, to slide all tiles.",
		tile: drawNumber, title: cfg.Title, stars: cfg.Stars,
		boosters: []booster{
			namedBooster(game.BoosterLeft, "hammer", "Hammer", anim.Tap, "Pick a tile to remove."),
			namedBooster(game.BoosterLeft, "swap", "Swap", anim.Pair, "Pick two different tiles to exchange."),
		},
		key: func(name key.Name) { slideByKey(view, name) },
		hint: func(c canvas, m grid.Move) {
			rows, cols := view.Size()
			drawArrow(c.at(float64(cols)/2, float64(rows)/2), m)
		},
	}, nil
}

var arrows = map[key.Name]grid.Dir{
	key.NameUpArrow: grid.Up, key.NameDownArrow: grid.Down, key.NameLeftArrow: grid.Left, key.NameRightArrow: grid.Right,
}

func slideByKey(view *anim.View[merge.Tile], name key.Name) {
	if dir, ok := arrows[name]; ok {
		_ = view.Do(tilekit.Action{Verb: tilekit.Play, Move: slide.Move(dir)}) // a blocked slide does nothing
	}
}

// drawArrow shows the hint of 2048, which is a direction.
func drawArrow(c canvas, m grid.Move) {
	dx, dy := float64(m.To.Col-m.From.Col), float64(m.To.Row-m.From.Row)
	c.circle(0.4, faded(ink, 0.9))
	c.line(0.09, gold, point{-0.2 * dx, -0.2 * dy}, point{0.2 * dx, 0.2 * dy})
	c.line(0.09, gold, point{0.18 * dy, 0.18 * dx}, point{0.2 * dx, 0.2 * dy}, point{-0.18 * dy, -0.18 * dx})
}
