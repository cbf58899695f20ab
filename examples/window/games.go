package main

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/tilekit/tilekit/anim"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/link"
	"github.com/tilekit/tilekit/match3"
	"github.com/tilekit/tilekit/merge"
	"github.com/tilekit/tilekit/merge/slide"
)

// Each of these functions deals a game, and says how to draw it.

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
		goals:  func() []counter { return match3Goals(cfg, anim.Goals(view)) },
	}, nil
}

// match3Goals returns a counter for each goal that the level has.
func match3Goals(cfg match3.Config, left match3.Goals) (list []counter) {
	add := func(n int, icon func(canvas)) { list = append(list, counter{icon: icon, value: strconv.Itoa(n)}) }
	if cfg.Goals.Score > 0 {
		list = append(list, counter{label: "TO GO", value: fmt.Sprint(left.Score)})
	}
	for _, q := range left.Tiles {
		add(q.Count, func(c canvas) { drawGem(c, q.Color) })
	}
	if cfg.Goals.Crates > 0 {
		add(left.Crates, func(c canvas) { drawCrate(c, 1) })
	}
	if len(cfg.Jelly) > 0 && !cfg.Goals.IgnoreJelly {
		add(left.Jelly, func(c canvas) { drawJelly(c, 2) })
	}
	if cfg.Goals.Locks > 0 {
		add(left.Locks, func(c canvas) { drawLock(c, 1) })
	}
	for _, t := range left.Counts {
		list = append(list, counter{label: strings.ToUpper(t.Name), value: strconv.Itoa(t.Count)})
	}
	for _, name := range left.Clear {
		list = append(list, counter{label: strings.ToUpper(name), value: "all"})
	}
	return list
}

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
		tile: drawLinkTile, goals: func() []counter { return nil },
	}, nil
}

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
		tile: drawNumber, goals: target("TARGET SCORE", game.Config().Target),
	}, nil
}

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
	return &screen[merge.Tile]{
		view: anim.Slide(game), game: game, help: "Drag, or press an arrow key, to slide all tiles.",
		tile: drawNumber, goals: target("TARGET TILE", int64(cfg.Rules.Target)),
	}, nil
}

// target returns the goals of a game that has one fixed goal, or none if n is 0.
func target(label string, n int64) func() []counter {
	return func() []counter {
		if n == 0 {
			return nil
		}
		return []counter{{label: label, value: fmt.Sprint(n)}}
	}
}
