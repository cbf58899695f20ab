package anim

import (
	"errors"
	"slices"
	"strconv"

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
	v := New(g, Adapter[match3.Cell, match3.Result]{
		Board:    level.load,
		Animate:  func(s *Script[match3.Cell], r match3.Result) { match3Script{s, level}.result(r) },
		Gesture:  Swap,
		Blocking: true,
		Refused: func(s *Script[match3.Cell], m grid.Move, err error) {
			if errors.Is(err, match3.ErrNoMatch) {
				swap(s, m)
				swap(s, m)
			}
		},
		Place: func(tile, cell match3.Cell) match3.Cell {
			tile.Jelly, tile.Floor = cell.Jelly, cell.Floor
			return tile
		},
		TileSize: level.size,
	})
	v.fromMatch3 = true
	return v
}

// Goals returns [View.Goals] in the form of a match-3 game's Goals method. For a view
// that did not come from [Match3], it returns no goals.
func Goals(v *View[match3.Cell]) (left match3.Goals) {
	if !v.fromMatch3 {
		return left
	}
	for _, goal := range v.shown.goals {
		switch n := int(goal.Left); goal.Kind {
		case "score":
			left.Score = goal.Left
		case "tiles":
			color, _ := strconv.Atoi(goal.Name)
			left.Tiles = append(left.Tiles, match3.Quota{Color: color, Count: n})
		case "crates":
			left.Crates = n
		case "jelly":
			left.Jelly = n
		case "locks":
			left.Locks = n
		case "count":
			left.Counts = append(left.Counts, match3.Tally{Name: goal.Name, Count: n})
		case "clear":
			if n > 0 {
				left.Clear = append(left.Clear, goal.Name)
			}
		}
	}
	return left
}

// A match3Level is what a script needs to know about a game's level.
type match3Level struct {
	game       *match3.Game
	config     match3.Config
	rows, cols int
	paths      []Path[match3.Cell] // memory that each fall uses again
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
		s.state.goals = step.Goals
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
	paths := s.level.paths[:0]
	for _, d := range step.Moved {
		paths = append(paths, Path[match3.Cell]{Cells: d.Path, Jumps: d.Jumps})
	}
	for _, n := range step.Spawned {
		paths = append(paths, Path[match3.Cell]{Cells: n.Path, Jumps: n.Jumps, New: spawnedCell(n)})
	}
	if !fallsStraight(step) {
		moved, spawned := step.Starts()
		for i, start := range slices.Concat(moved, spawned) {
			paths[i].Start = start
		}
	}
	if len(paths) > 0 {
		s.FallAlong(paths...)
		s.Then()
		s.Effect(Effect{Name: "land"})
	}
	clear(paths) // they must not keep the report alive
	s.level.paths = paths
}

// fallsStraight reports whether all tiles of a step fall straight down, and all new tiles
// come from above the board. Then no tile has to wait for another.
func fallsStraight(step match3.Step) bool {
	turns := func(path []grid.Pos, jumps []int) bool {
		return len(path) != 2 || len(jumps) > 0 || path[0].Col != path[1].Col
	}
	return !slices.ContainsFunc(step.Moved, func(d match3.Drop) bool { return turns(d.Path, d.Jumps) }) &&
		!slices.ContainsFunc(step.Spawned, func(n match3.Spawn) bool { return turns(n.Path, n.Jumps) || n.Path[0].Row >= 0 })
}

func spawnedCell(n match3.Spawn) match3.Cell {
	return match3.Cell{Tile: n.Tile, Lock: n.Lock, Tag: n.Tag}
}
