package match3ref

import (
	"errors"
	"fmt"
	"slices"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/match3"
)

// Replay is [Animate] on a board.
func Replay(b *match3.Board, res match3.Result) error {
	cells := Cells(b)
	defer store(cells, b)
	return animate(&stage{Game: Game{Cells: cells}, tilesOnly: true}, res)
}

// Animate plays a Result as a client does, with one sprite for each tile and no
// knowledge of the rules. It returns an error if the report names a sprite that
// is not there, rests two in one cell, or leads one through terrain.
func Animate(cells *grid.Grid[match3.Cell], res match3.Result) error {
	return animate(&stage{Game: Game{Cells: cells}}, res)
}

func animate(s *stage, res match3.Result) error {
	if res.Move.From != res.Move.To {
		s.relocate([]grid.Move{res.Move, {From: res.Move.To, To: res.Move.From}})
	}
	for _, step := range res.Steps {
		s.play(step)
	}
	s.relocate(res.Shuffled)
	s.replace(res.Recolored)
	return errors.Join(s.faults...)
}

type stage struct {
	Game      // for its cells
	tilesOnly bool
	faults    []error
}

func (s *stage) expect(ok bool, format string, args ...any) bool {
	if !ok {
		s.faults = append(s.faults, fmt.Errorf(format, args...))
	}
	return ok
}

func sprite(t match3.Tile) bool { return t.Movable() || t.Kind() == match3.KindPiece }

func (s *stage) lift(p grid.Pos) match3.Cell {
	c := s.cell(p)
	if s.expect(sprite(c.Tile) && (c.Lock == 0 || s.tilesOnly), "no free sprite at %v", p) {
		s.put(p, match3.Cell{})
	}
	return c
}

func (s *stage) land(p grid.Pos, c match3.Cell) {
	if s.expect(s.at(p) == match3.Empty && c.Tile != match3.Empty, "%v cannot rest at %v", c, p) {
		s.put(p, c)
	}
}

func (s *stage) replace(tiles []match3.Spawn) {
	for _, t := range tiles {
		s.land(t.Pos, match3.Cell{Tile: t.Tile, Tag: s.lift(t.Pos).Tag})
	}
}

func (s *stage) relocate(moves []grid.Move) {
	lifted := make([]match3.Cell, len(moves))
	for i, m := range moves {
		lifted[i] = s.lift(m.From)
	}
	for i, m := range moves {
		s.land(m.To, lifted[i])
	}
}

// thin takes a layer from a part of each of the cells.
func (s *stage) thin(cells []grid.Pos, part func(*match3.Cell) *uint8) {
	for _, p := range cells {
		if c := s.cell(p); !s.tilesOnly && s.expect(*part(&c) > 0, "no layer to take at %v", p) {
			*part(&c)--
			s.Cells.Set(p, c)
		}
	}
}

func layers(t match3.Tile) int {
	_, n := t.Piece()
	return n + t.Layers()
}

func (s *stage) play(step match3.Step) {
	s.replace(step.Transformed)
	for _, c := range step.Changed {
		if c.Moves == nil {
			c.Cell.Floor = s.cell(c.Pos).Floor
			s.Cells.Set(c.Pos, c.Cell)
			continue
		}
		moved := s.Cells.Clone()
		moved.Relocate(c.Moves)
		for p, cell := range moved.All() {
			s.put(p, cell)
		}
	}
	for _, f := range step.Floors {
		c := s.cell(f.Pos)
		s.expect(c.Tile != match3.Hole && c.Floor != f.Floor, "no floor to change at %v", f.Pos)
		c.Floor = f.Floor
		s.Cells.Set(f.Pos, c)
	}
	for _, h := range slices.Concat(step.Collected, step.Cleared) {
		s.expect(s.lift(h.Pos).Tile == h.Tile, "no %v to take at %v", h.Tile, h.Pos)
	}
	s.thin(step.Jelly, func(c *match3.Cell) *uint8 { return &c.Jelly })
	s.thin(step.Peeled, func(c *match3.Cell) *uint8 { return &c.Lock })
	for _, left := range step.Cracked {
		if c := s.cell(left.Pos); s.expect(layers(c.Tile) == layers(left.Tile)+1, "nothing to leave %v at %v", left.Tile, left.Pos) {
			c.Tile = left.Tile
			s.put(left.Pos, tidy(c))
		}
	}
	for _, made := range step.Created {
		s.land(made.Pos, match3.Cell{Tile: made.Tile, Lock: made.Lock, Tag: made.Tag})
	}
	moves := make([]grid.Move, len(step.Moved))
	for i, d := range step.Moved {
		moves[i] = grid.Move{From: d.From, To: d.To}
		if s.follow(d.Path, d.Jumps, d.To) {
			s.expect(len(d.Path) > 1 && d.Path[0] == d.From, "path %v does not start at %v", d.Path, d.From)
		}
	}
	s.relocate(moves)
	queued := map[grid.Pos]bool{}
	for _, spawn := range step.Spawned {
		if s.follow(spawn.Path, spawn.Jumps, spawn.Pos) {
			start := spawn.Path[0]
			_, inner := s.beyondHoles(start, grid.Up)
			s.expect(inner || start.Row < 0 && !queued[start], "path %v has no start of its own above the board", spawn.Path)
			queued[start] = true
		}
		s.land(spawn.Pos, match3.Cell{Tile: spawn.Tile, Tag: spawn.Tag})
	}
}

// follow checks a path's legs, and reports whether it leads to end.
func (s *stage) follow(path []grid.Pos, jumps []int, end grid.Pos) bool {
	if !s.expect(len(path) > 0 && path[len(path)-1] == end, "path %v does not lead to %v", path, end) {
		return false
	}
	for i, to := range path[1:] {
		from := path[i]
		if slices.Contains(jumps, i+1) {
			from = to.Step(grid.Up)
		}
		falls, slides := to.Col == from.Col && to.Row > from.Row, to.Row == from.Row+1 && (to.Col == from.Col-1 || to.Col == from.Col+1)
		s.expect((falls || slides) && s.at(to) != match3.Hole, "path %v has a bad leg to %v", path, to)
		for p := to; p.Row > from.Row; p.Row-- {
			s.expect(s.at(p) != match3.Wall && s.at(p).Layers() == 0 && (s.tilesOnly || s.cell(p).Lock == 0), "path %v crosses terrain at %v", path, p)
		}
	}
	return true
}
