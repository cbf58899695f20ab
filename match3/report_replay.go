package match3

import (
	"cmp"

	"github.com/tilekit/tilekit/grid"
)

// Replay turns the cells from before an action into those after it, by the
// report alone. It is what a client does with its sprites, and knows no rule.
// If the report names a position that is not on the grid, the error wraps
// [grid.ErrOutside] and the cells are as they were.
func (r Result) Replay(cells *grid.Grid[Cell]) error {
	s := stage{cells: cells.Clone()}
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

// A stage is the cells during a replay.
type stage struct {
	cells *grid.Grid[Cell]
	err   error
}

func (s *stage) play(step Step) {
	s.replace(step.Transformed)
	for _, change := range step.Changed {
		if len(change.Moves) > 0 {
			s.relocate(change.Moves)
		} else {
			*s.at(change.Pos) = change.Cell
		}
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

// at returns the cell at p, or notes the error and returns one that is nowhere.
func (s *stage) at(p grid.Pos) *Cell {
	if err := s.cells.Check(p); err != nil {
		s.err = cmp.Or(s.err, err)
		return new(Cell)
	}
	return &s.cells.Cells()[s.cells.Index(p)]
}

// put sets all of a cell but its jelly.
func (s *stage) put(p grid.Pos, c Cell) {
	c.Jelly = s.at(p).Jelly
	*s.at(p) = c
}

func (s *stage) spawn(tiles []Spawn) {
	for _, t := range tiles {
		s.put(t.Pos, Cell{Tile: t.Tile, Lock: t.Lock, Tag: t.Tag})
	}
}

// replace changes tiles where they stand.
func (s *stage) replace(tiles []Spawn) {
	for _, t := range tiles {
		c := s.at(t.Pos)
		c.Tile = t.Tile
		*c = c.tidy()
	}
}

func (s *stage) relocate(moves []grid.Move) {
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
