package match3

import (
	"cmp"

	"github.com/tilekit/tilekit/grid"
)

// Replay applies the report to cells, which must hold the board as it was before the
// action. It knows no rule, just like a client that moves its sprites.
//
//	cells := game.Cells()
//	res, _ := game.Play(move)
//	err := res.Replay(cells) // cells now equals game.Cells()
//
// If the report names a position that is not on the grid, the error wraps
// [grid.ErrOutside] and the cells are unchanged.
func (r Result) Replay(cells *grid.Grid[Cell]) error {
	s := replay{cells: cells.Clone()}
	s.relocate([]grid.Move{r.Move, {From: r.Move.To, To: r.Move.From}})
	for _, step := range r.Steps {
		s.play(step)
	}
	s.relocate(r.Shuffled)
	s.replace(r.Recolored)
	if s.err == nil {
		cells.CopyFrom(s.cells)
	}
	return prefixed(s.err)
}

// Replay is [Result.Replay] for one Step.
func (s Step) Replay(cells *grid.Grid[Cell]) error { return Result{Steps: []Step{s}}.Replay(cells) }

// A replay holds the cells while a report is played on them.
type replay struct {
	cells *grid.Grid[Cell]
	err   error
}

func (s *replay) play(step Step) {
	s.replace(step.Transformed)
	for _, change := range step.Changed {
		if len(change.Moves) > 0 {
			s.relocate(change.Moves)
		} else {
			*s.at(change.Pos) = change.Cell
		}
	}
	for _, change := range step.Floors {
		s.at(change.Pos).Floor = change.Floor
	}
	for _, h := range step.Collected {
		s.put(h.Pos, Cell{})
	}
	for _, h := range step.Cleared {
		s.put(h.Pos, Cell{})
	}
	for _, p := range step.Jelly {
		s.at(p).Jelly = max(s.at(p).Jelly, 1) - 1
	}
	for _, p := range step.Peeled {
		s.at(p).Lock = max(s.at(p).Lock, 1) - 1
	}
	s.replace(step.Cracked)
	s.spawn(step.Created)
	drops := make([]grid.Move, len(step.Moved))
	for i, d := range step.Moved {
		drops[i] = grid.Move{From: d.From, To: d.To}
	}
	s.relocate(drops)
	s.spawn(step.Spawned)
}

// at returns the cell at p, or stores the error and returns a spare cell.
func (s *replay) at(p grid.Pos) *Cell {
	if err := s.cells.Check(p); err != nil {
		s.err = cmp.Or(s.err, err)
		return new(Cell)
	}
	return &s.cells.Cells()[s.cells.Index(p)]
}

// put sets the parts of a cell that move: the tile, the lock and the tag.
func (s *replay) put(p grid.Pos, c Cell) {
	c.Jelly, c.Floor = s.at(p).Jelly, s.at(p).Floor
	*s.at(p) = c
}

func (s *replay) spawn(tiles []Spawn) {
	for _, t := range tiles {
		s.put(t.Pos, Cell{Tile: t.Tile, Lock: t.Lock, Tag: t.Tag})
	}
}

// replace changes tiles where they stand.
func (s *replay) replace(tiles []Spawn) {
	for _, t := range tiles {
		c := s.at(t.Pos)
		c.Tile = t.Tile
		*c = c.normalized()
	}
}

func (s *replay) relocate(moves []grid.Move) {
	lifted := make([]Cell, len(moves))
	for i, m := range moves {
		lifted[i] = *s.at(m.From)
	}
	for _, m := range moves {
		s.put(m.From, Cell{})
	}
	for i, m := range moves {
		s.put(m.To, lifted[i])
	}
}
