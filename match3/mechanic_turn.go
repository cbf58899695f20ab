package match3

import (
	"iter"
	"slices"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/rng"
)

// A Turn is a [Mechanic]'s view of the game during an action. It is good only
// until the hook returns.
//
// No method panics or fails: a change that the game cannot hold is ignored. Score
// and Enter are called while tiles are in motion, so there Set, Strike and
// Relocate are ignored too.
type Turn struct {
	c         *cascade
	game      *action
	movesLeft tilekit.Limit
	move      grid.Move
	isMove    bool

	// The hook that is running.
	name    string
	phase   phase
	by      int   // the cell whose hit it has been told of, or 0
	strikes []int // that wait for it to return
	changed bool  // it has changed the board

	matches []pendingMatch // of this round
	points  []grid.Pos     // their cells
	lifted  []Cell         // by Relocate
	roles   []role         // by cell, in Relocate
}

// Rows returns the height of the board.
func (t *Turn) Rows() int { return t.c.Rows }

// Cols returns the width of the board.
func (t *Turn) Cols() int { return t.c.Cols }

// Cell returns the cell at p. Outside the board that is a hole.
func (t *Turn) Cell(p grid.Pos) Cell {
	if !t.c.Contains(p) {
		return Cell{Tile: Hole}
	}
	return t.c.cell(t.c.Index(p))
}

// All yields every position with its cell, in reading order.
func (t *Turn) All() iter.Seq2[grid.Pos, Cell] {
	return func(yield func(grid.Pos, Cell) bool) {
		c := t.c
		for row := range c.Rows {
			first := c.Index(grid.Pos{Row: row})
			codes, extras, jelly := c.Row(row), c.Extras[first:][:c.Cols], c.jelly[first:][:c.Cols]
			for col := range codes {
				cell := cellOf(codes[col], extras[col])
				cell.Jelly = jelly[col]
				if !yield(grid.Pos{Row: row, Col: col}, cell) {
					return
				}
			}
		}
	}
}

// CanMove reports whether p holds something that swaps and falls: a tile without
// a lock, or a piece that falls.
func (t *Turn) CanMove(p grid.Pos) bool { return t.c.Contains(p) && t.c.Codes[t.c.Index(p)].CanMove() }

// Set replaces all of the cell at p, its jelly too, less what the tile cannot
// have: see [Cell]. What it replaces is not counted, and does not fire. In a
// round it replaces the hit on that cell, unless it changes the jelly alone.
//
// Set ignores a cell outside the board and a tile that the level does not know.
// Holes are the shape of the board, so it neither makes nor fills one.
func (t *Turn) Set(p grid.Pos, cell Cell) {
	was := t.Cell(p)
	if t.phase == tilesMoving || was.Tile == Hole || cell.Tile == Hole || !t.game.knows(cell.Tile) {
		return
	}
	c, i := t.c, t.c.Index(p)
	cell = cell.tidy()
	if onlyJelly := cell != was && cell == (Cell{was.Tile, cell.Jelly, was.Lock, was.Tag}); !onlyJelly {
		t.cancelHit(i)
	}
	if cell == was {
		return
	}
	c.put(i, cell)
	c.setJelly(i, cell.Jelly)
	t.changed = true
	if c.log != nil {
		c.log.step.Changed = append(c.log.step.Changed, Change{Mechanic: t.name, Pos: p, Cell: cell})
	}
}

// cancelHit makes the round's hit on cell i do nothing, if there is one.
func (t *Turn) cancelHit(i int) {
	if mark := &t.c.marks[i]; mark.flags&struck != 0 {
		mark.flags |= cancelled
	}
}

// Strike hits the cell at p as a blast does. In Make and Hit it joins the round,
// which hits no cell twice. Elsewhere a hook's strikes open a round when it has
// returned. Strike ignores a cell outside the board.
func (t *Turn) Strike(p grid.Pos) {
	if !t.c.Contains(p) {
		return
	}
	switch i := t.c.Index(p); t.phase {
	case inRound:
		t.strike(i)
	case betweenRounds:
		t.strikes = append(t.strikes, i)
	}
}

// A role is a cell's part in a Relocate.
type role struct{ from, to bool }

// Relocate makes all of moves at once, as [grid.Grid.Relocate] does: a cell that
// is left and not entered becomes empty, and one that is only entered loses what
// it held. It carries locks and tags, but not jelly. In a round it replaces the
// hits on its cells, as Set does.
//
// The whole call is ignored if a cell is a wall, a hole or outside the board, or
// if two moves have the same From or the same To.
func (t *Turn) Relocate(moves []grid.Move) {
	if t.phase == tilesMoving || len(moves) == 0 || !t.lift(moves) {
		return
	}
	c := t.c
	for _, m := range moves {
		c.put(c.Index(m.From), Cell{})
		t.cancelHit(c.Index(m.From))
	}
	for k, m := range moves {
		c.put(c.Index(m.To), t.lifted[k])
		t.cancelHit(c.Index(m.To))
	}
	t.changed = true
	if c.log != nil {
		c.log.step.Changed = append(c.log.step.Changed, Change{Mechanic: t.name, Moves: slices.Clone(moves)})
	}
}

// lift notes what each of moves carries, and reports whether they can be made.
func (t *Turn) lift(moves []grid.Move) bool {
	t.lifted, t.roles = t.lifted[:0], zeroed(t.roles, t.c.End)
	for _, m := range moves {
		cell, there := t.Cell(m.From), t.Cell(m.To).Tile
		if cell.Tile == Hole || cell.Tile == Wall || there == Hole || there == Wall {
			return false
		}
		source, target := &t.roles[t.c.Index(m.From)], &t.roles[t.c.Index(m.To)]
		if source.from || target.to {
			return false
		}
		source.from, target.to, t.lifted = true, true, append(t.lifted, cell)
	}
	return true
}

// Count is [Game.Count].
func (t *Turn) Count(name string) int { return t.game.count(&t.game.at.State, name) }

// Add adds n to the count of a name, which stays within ±(2³¹-1). Besides those
// of its pieces, a game holds up to 128 counts that are not 0, each with a name
// of 1 to 128 bytes of UTF-8.
func (t *Turn) Add(name string, n int) { t.game.add(&t.game.at.State, name, n) }

// Score returns the game's score so far.
func (t *Turn) Score() int64 { return t.game.at.Score }

// AddScore adds to the game's score, which stays from 0 to 2⁵³-1.
func (t *Turn) AddScore(points int64) {
	points = t.game.bounded(points)
	t.game.at.Score += points
	t.game.res.Score += points
	if t.c.log != nil {
		t.c.log.step.Score += points
	}
}

// Lose ends the game as Lost, unless this action wins it. The action is played
// to its end.
func (t *Turn) Lose() {
	if t.game.at.Status != tilekit.Won {
		t.game.at.Status = tilekit.Lost
	}
}

// Rand returns the game's generator.
func (t *Turn) Rand() rng.Source { return &t.game.at.Rand }

// Move returns the swap or the tap that is being played. There is none in the
// deal, in a booster's action and in Win.
func (t *Turn) Move() (grid.Move, bool) { return t.move, t.isMove }

// MovesPlayed returns the number of moves played, this one included.
func (t *Turn) MovesPlayed() int { return t.game.at.Moves() }

// MovesLeft returns the moves that are left after this one.
func (t *Turn) MovesLeft() tilekit.Limit { return t.movesLeft }

// Result returns the action's tallies so far, without any list.
func (t *Turn) Result() Result {
	res := *t.game.res
	res.Steps, res.Shuffled, res.Recolored = nil, nil, nil
	return res
}
