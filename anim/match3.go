package anim

import (
	"errors"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/match3"
)

// Match3 returns a view of a game of match-3. The player drags a tile to its
// neighbour, or clicks both. A swap without a match goes there and back. In a level
// with taps, a second click on a selected special fires it.
//
// A sprite's Tile is a [match3.Cell], with the lock and the tag. So the tile itself is
// sprite.Tile.Tile.
func Match3(g *match3.Game) *View[match3.Cell] {
	level := &match3Level{game: g}
	goals := &goalCounter{level: level}
	v := New(g, Adapter[match3.Cell, match3.Result]{
		Board:    level.load,
		Animate:  func(s *Script[match3.Cell], r match3.Result) { match3Script{s, level, goals}.result(r) },
		Gesture:  Swap,
		Blocking: true,
		Refused: func(s *Script[match3.Cell], m grid.Move, err error) {
			if errors.Is(err, match3.ErrNoMatch) {
				swap(s, m)
				swap(s, m)
			}
		},
		End: goals.reset,
		Place: func(tile, cell match3.Cell) match3.Cell {
			tile.Jelly, tile.Floor = cell.Jelly, cell.Floor
			return tile
		},
		TileSize: level.size,
	})
	v.goals = goals
	return v
}

// A match3Level is what a script needs to know about a game's level.
type match3Level struct {
	game       *match3.Game
	config     match3.Config
	rows, cols int
}

// load returns the game's cells. It also reads the level again, because a save of
// another level may have been loaded into the game.
func (l *match3Level) load() *grid.Grid[match3.Cell] {
	cells := l.game.Cells()
	l.config, l.rows, l.cols = l.game.Config(), cells.Rows(), cells.Cols()
	return cells
}

func (l *match3Level) size(c match3.Cell) (rows, cols int) {
	if c.Tile == match3.Hole {
		return 0, 0
	}
	if kind, _ := c.Tile.Piece(); kind > 0 {
		piece := l.config.Pieces[kind-1]
		return max(piece.Rows, 1), max(piece.Cols, 1)
	}
	return 1, 1
}

func swap(s *Script[match3.Cell], m grid.Move) {
	s.Move(m, grid.Move{From: m.To, To: m.From})
	s.Then()
}

// A match3Script describes a match3 report, in the order of [match3.Result.Replay].
type match3Script struct {
	*Script[match3.Cell]
	level *match3Level
	goals *goalCounter
}

func (s match3Script) result(r match3.Result) {
	if r.Move.From != r.Move.To {
		s.Effect(Effect{Name: "swap", Cells: []grid.Pos{r.Move.From, r.Move.To}})
		swap(s.Script, r.Move)
	}
	for _, step := range r.Steps {
		s.replace(step.Transformed)
		s.Then()
		s.changes(step.Changed)
		s.Then()
		s.round(step)
		s.goals.count(s.Script, step)
		s.Then()
		s.fall(step)
	}
	shuffle(s.Script, r.Shuffled)
	s.replace(r.Recolored)
}

// replace changes tiles where they stand.
func (s match3Script) replace(tiles []match3.Spawn) {
	for _, t := range tiles {
		cell := s.At(t.Pos)
		if cell.Tile = t.Tile; t.Tile == match3.Empty {
			s.Remove(t.Pos)
		} else {
			s.Set(t.Pos, cell)
		}
	}
}

// changes shows what mechanics have set or moved.
func (s match3Script) changes(changes []match3.Change) {
	for _, c := range changes {
		if len(c.Moves) > 0 {
			s.Move(c.Moves...)
			continue
		}
		if !c.KeepsTile {
			s.Add(c.Pos, c.Cell)
		}
		s.Set(c.Pos, c.Cell)
	}
}

func (s match3Script) fall(step match3.Step) {
	moved, spawned := step.Starts()
	paths := make([]Path[match3.Cell], 0, len(moved)+len(spawned))
	for i, d := range step.Moved {
		paths = append(paths, Path[match3.Cell]{Cells: d.Path, Jumps: d.Jumps, Start: moved[i]})
	}
	for i, n := range step.Spawned {
		paths = append(paths, Path[match3.Cell]{Cells: n.Path, Jumps: n.Jumps, Start: spawned[i], New: spawnedCell(n)})
	}
	if len(paths) > 0 {
		s.FallAlong(paths...)
		s.Then()
		s.Effect(Effect{Name: "land"})
	}
}

func spawnedCell(n match3.Spawn) match3.Cell {
	return match3.Cell{Tile: n.Tile, Lock: n.Lock, Tag: n.Tag}
}
