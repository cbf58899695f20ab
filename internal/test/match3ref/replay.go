package match3ref

import (
	"errors"
	"fmt"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/match3"
)

// Replay plays a Result on b as a client does, with one sprite for each tile and
// no knowledge of the rules. It returns an error if the report names a sprite
// that is not there, rests two in one cell, or leads one through terrain.
func Replay(b *match3.Board, res match3.Result) error {
	s := stage{board: b}
	if res.Move != (grid.Move{}) {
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
	board  *match3.Board
	faults []error
}

func (s *stage) expect(ok bool, format string, args ...any) bool {
	if !ok {
		s.faults = append(s.faults, fmt.Errorf(format, args...))
	}
	return ok
}

func (s *stage) lift(p grid.Pos) match3.Tile {
	t := at(s.board, p)
	if s.expect(t.Movable(), "no sprite at %v", p) {
		s.board.Set(p, match3.Empty)
	}
	return t
}

func (s *stage) put(p grid.Pos, t match3.Tile) {
	if s.expect(at(s.board, p) == match3.Empty && t.Movable(), "%v cannot rest at %v", t, p) {
		s.board.Set(p, t)
	}
}

func (s *stage) replace(tiles []match3.Spawn) {
	for _, t := range tiles {
		s.lift(t.Pos)
		s.put(t.Pos, t.Tile)
	}
}

func (s *stage) relocate(moves []grid.Move) {
	lifted := make([]match3.Tile, len(moves))
	for i, m := range moves {
		lifted[i] = s.lift(m.From)
	}
	for i, m := range moves {
		s.put(m.To, lifted[i])
	}
}

func (s *stage) play(step match3.Step) {
	s.replace(step.Transformed)
	for _, h := range step.Cleared {
		s.expect(s.lift(h.Pos) == h.Tile, "no %v to clear at %v", h.Tile, h.Pos)
	}
	for _, crate := range step.Cracked {
		if s.expect(at(s.board, crate.Pos).Layers() == crate.Tile.Layers()+1, "no crate to leave %v at %v", crate.Tile, crate.Pos) {
			s.board.Set(crate.Pos, crate.Tile)
		}
	}
	for _, created := range step.Created {
		s.put(created.Pos, created.Tile)
	}
	moves := make([]grid.Move, len(step.Moved))
	for i, d := range step.Moved {
		moves[i] = grid.Move{From: d.From, To: d.To}
		if s.follow(d.Path, d.To) {
			s.expect(d.Path[0] == d.From, "path %v does not start at %v", d.Path, d.From)
		}
	}
	s.relocate(moves)
	starts := map[grid.Pos]bool{}
	for _, spawn := range step.Spawned {
		if s.follow(spawn.Path, spawn.Pos) {
			start := spawn.Path[0]
			s.expect(start.Row < 0 && !starts[start], "path %v has no start of its own above the board", spawn.Path)
			starts[start] = true
		}
		s.put(spawn.Pos, spawn.Tile)
	}
}

// follow checks a path's legs, and reports whether it leads to end.
func (s *stage) follow(path []grid.Pos, end grid.Pos) bool {
	if !s.expect(len(path) > 1 && path[len(path)-1] == end, "path %v does not lead to %v", path, end) {
		return false
	}
	for i, to := range path[1:] {
		from := path[i]
		falls, slides := to.Col == from.Col && to.Row > from.Row, to.Row == from.Row+1 && (to.Col == from.Col-1 || to.Col == from.Col+1)
		s.expect((falls || slides) && at(s.board, to) != match3.Hole, "path %v has a bad leg to %v", path, to)
		for p := to; p.Row > from.Row; p.Row-- {
			s.expect(!blocks(at(s.board, p)), "path %v crosses terrain at %v", path, p)
		}
	}
	return true
}
