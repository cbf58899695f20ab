package match3ref

import (
	"math"
	"slices"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/match3"
	"github.com/tilekit/tilekit/rng"
)

// A Turn is a *match3.Turn or the reference's own, so one hook can serve both.
type Turn interface {
	Rows() int
	Cols() int
	Cell(grid.Pos) match3.Cell
	CanMove(grid.Pos) bool
	Set(grid.Pos, match3.Cell)
	Strike(grid.Pos)
	Relocate([]grid.Move)
	Count(name string) int
	Add(name string, n int)
	Score() int64
	AddScore(points int64)
	Lose()
	Rand() rng.Source
	Move() (grid.Move, bool)
	MovesPlayed() int
	MovesLeft() tilekit.Limit
	Result() match3.Result
}

// A Mechanic is a [match3.Mechanic] on any Turn.
type Mechanic struct {
	Name      string
	Make      func(Turn, match3.Match, match3.Cell) match3.Cell
	Hit       func(Turn, match3.Hit)
	Score     func(t Turn, round, cleared int, points int64) int64
	Enter     func(Turn, grid.Pos, match3.Cell) match3.Cell
	Rest, Win func(Turn)
	Use       func(Turn, grid.Move) error
}

// A turn is one call of a hook.
type turn struct {
	game     *Game
	name     string
	readOnly bool
	round    *round    // in Make and Hit
	by       *grid.Pos // in Hit
	strikes  []grid.Pos
	changed  bool
}

func (t *turn) Rows() int                   { return t.game.Cells.Rows() }
func (t *turn) Cols() int                   { return t.game.Cells.Cols() }
func (t *turn) Cell(p grid.Pos) match3.Cell { return t.game.cell(p) }
func (t *turn) CanMove(p grid.Pos) bool     { return t.game.canMove(p) }
func (t *turn) Count(name string) int       { return t.game.Counts[name] }
func (t *turn) Add(name string, n int)      { t.game.add(name, n) }
func (t *turn) Score() int64                { return t.game.Score }
func (t *turn) AddScore(points int64)       { t.game.addScore(points) }
func (t *turn) Rand() rng.Source            { return t.game.Rand }
func (t *turn) MovesPlayed() int            { return t.game.played }
func (t *turn) MovesLeft() tilekit.Limit    { return t.game.movesLeft }

func (t *turn) Move() (grid.Move, bool) {
	if !t.game.isMove {
		return grid.Move{}, false
	}
	return t.game.res.Move, true
}

func (t *turn) Result() match3.Result {
	res := t.game.res
	res.Steps = nil
	return res
}

func (t *turn) Lose() {
	if t.game.Status != tilekit.Won {
		t.game.Status = tilekit.Lost
	}
}

func (g *Game) add(name string, n int) {
	g.Counts[name] = int(min(max(int64(g.Counts[name])+int64(n), -math.MaxInt32), math.MaxInt32))
}

// allows reports whether a mechanic may put a tile on the board.
func (g *Game) allows(t match3.Tile) bool {
	_, err := t.MarshalText()
	kind, _ := t.Piece()
	return err == nil && t != match3.Hole && kind <= len(g.Config.Pieces)
}

func tidy(c match3.Cell) match3.Cell {
	c.Jelly, c.Lock = min(c.Jelly, 9), min(c.Lock, 9)
	if c.Tile.Color() == 0 {
		c.Lock = 0
	}
	if c.Tile == match3.Empty || c.Tile == match3.Wall {
		c.Tag = 0
	}
	if c.Tile == match3.Wall {
		c.Jelly = 0
	}
	return c
}

func (t *turn) touch(p grid.Pos) {
	if t.round != nil && t.round.reached[p] {
		t.round.replaced[p] = true
	}
}

func (t *turn) report(c match3.Change) {
	c.Mechanic, t.changed = t.name, true
	t.game.step.Changed = append(t.game.step.Changed, c)
}

func (t *turn) Set(p grid.Pos, c match3.Cell) {
	if t.readOnly || t.game.at(p) == match3.Hole || !t.game.allows(c.Tile) {
		return
	}
	c, was := tidy(c), t.Cell(p)
	if c.Jelly == was.Jelly || c.Tile != was.Tile || c.Lock != was.Lock || c.Tag != was.Tag {
		t.touch(p)
	}
	if c != was {
		t.game.Cells.Set(p, c)
		t.report(match3.Change{Pos: p, Cell: c})
	}
}

func (t *turn) Strike(p grid.Pos) {
	switch {
	case t.by != nil:
		t.round.blow(p, match3.CauseStrike, *t.by)
	case t.round != nil:
		t.round.blow(p, match3.CauseStrike, p)
	default:
		t.strikes = append(t.strikes, p)
	}
}

func (t *turn) Relocate(moves []grid.Move) {
	fixed := func(p grid.Pos) bool { return t.game.at(p) == match3.Hole || t.game.at(p) == match3.Wall }
	for i, m := range moves {
		if fixed(m.From) || fixed(m.To) || slices.ContainsFunc(moves[:i], func(n grid.Move) bool { return n.From == m.From || n.To == m.To }) {
			return
		}
	}
	if t.readOnly || len(moves) == 0 {
		return
	}
	moved := t.game.Cells.Clone()
	moved.Relocate(moves)
	for _, m := range moves {
		for _, p := range []grid.Pos{m.From, m.To} {
			t.game.put(p, moved.At(p))
			t.touch(p)
		}
	}
	t.report(match3.Change{Moves: slices.Clone(moves)})
}
