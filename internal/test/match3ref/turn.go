package match3ref

import (
	"maps"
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
	SetFloor(grid.Pos, uint8)
	Emit(name string, p grid.Pos, n int)
	Strike(grid.Pos)
	IsHit(grid.Pos) bool
	Goals() match3.Goals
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
	Name               string
	Make               func(Turn, match3.Match, match3.Cell) match3.Cell
	Hit                func(Turn, match3.Hit)
	Score              func(t Turn, round, cleared int, points int64) int64
	Enter              func(Turn, grid.Pos, match3.Cell) match3.Cell
	Rest, Settled, Win func(Turn)
	Use                func(Turn, grid.Move) error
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

func (t *turn) Goals() match3.Goals { return t.game.Goals() }

func (t *turn) IsHit(p grid.Pos) bool { return t.round != nil && t.round.reached[t.game.Whole(p)[0]] }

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
	before := int64(g.Counts[name])
	after := min(max(before+int64(n), -math.MaxInt32), math.MaxInt32)
	g.Counts[name] = int(after)
	g.step.Counts = summed(append(g.step.Counts, match3.CountChange{Name: name, N: after - before}))
}

// summed returns one change for each name whose changes do not add up to 0, sorted by name.
func summed(changes []match3.CountChange) (all []match3.CountChange) {
	sums := map[string]int64{}
	for _, c := range changes {
		sums[c.Name] += c.N
	}
	for _, name := range slices.Sorted(maps.Keys(sums)) {
		if sums[name] != 0 {
			all = append(all, match3.CountChange{Name: name, N: sums[name]})
		}
	}
	return all
}

// allows reports whether a mechanic may put a tile on the board.
func (g *Game) allows(t match3.Tile) bool {
	_, err := t.MarshalText()
	kind, _ := t.Piece()
	powerUp := special(t) && t != match3.Rainbow && t.Color() == 0
	return err == nil && t != match3.Hole && kind <= len(g.Config.Pieces) && !isLarge(g.piece(t)) && (g.Config.PowerUps || !powerUp)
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

// cancelHit cancels the round's hit on p, if there is one.
func (t *turn) cancelHit(p grid.Pos) {
	if t.round != nil && t.round.reached[p] {
		t.round.cancelled[p] = true
	}
}

func (t *turn) report(c match3.Change) {
	c.Mechanic, t.changed = t.name, true
	t.game.step.Changed = append(t.game.step.Changed, c)
}

func (t *turn) Set(p grid.Pos, c match3.Cell) {
	was := t.Cell(p)
	kind, _ := c.Tile.Piece()
	oldKind, _ := was.Tile.Piece()
	keeps := c.Tile == was.Tile || kind > 0 && kind == oldKind || c.Tile.Layers() > 0 && was.Tile.Layers() > 0
	if t.readOnly || was.Tile == match3.Hole || !keeps && !t.game.allows(c.Tile) {
		return
	}
	c.Floor = was.Floor
	c = tidy(c)
	cells := t.game.Whole(p)
	if c.Jelly == was.Jelly || c.Tile != was.Tile || c.Lock != was.Lock || c.Tag != was.Tag {
		t.cancelHit(cells[0])
	}
	for _, q := range cells {
		part := t.Cell(q)
		switch {
		case q == p:
			part = c
		case keeps:
			part.Tile = c.Tile
		default:
			part.Tile, part.Tag = match3.Empty, 0
		}
		if part != t.Cell(q) {
			t.game.Cells.Set(q, part)
			t.report(match3.Change{Pos: q, Cell: part, KeepsTile: keeps})
		}
	}
}

func (t *turn) SetFloor(p grid.Pos, n uint8) {
	if g, c := t.game, t.Cell(p); len(g.Config.Floors) > 0 && c.Tile != match3.Hole && c.Floor != n {
		c.Floor = n
		g.Cells.Set(p, c)
		g.step.Floors = append(g.step.Floors, match3.FloorChange{Pos: p, Floor: n})
	}
}

func (t *turn) Emit(name string, p grid.Pos, n int) {
	if g := t.game; g.Cells.Contains(p) {
		g.step.Events = append(g.step.Events, match3.Event{Name: name, Pos: p, N: n})
	}
}

func (t *turn) Strike(p grid.Pos) {
	switch {
	case t.by != nil:
		t.round.strike(p, match3.CauseStrike, *t.by)
	case t.round != nil:
		t.round.strike(p, match3.CauseStrike, p)
	default:
		t.strikes = append(t.strikes, p)
	}
}

func (t *turn) Relocate(moves []grid.Move) {
	fixed := func(p grid.Pos) bool {
		return t.game.at(p) == match3.Hole || t.game.at(p) == match3.Wall || isLarge(t.game.piece(t.game.at(p)))
	}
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
			t.cancelHit(p)
		}
	}
	t.report(match3.Change{Moves: slices.Clone(moves)})
}
