package match3

import (
	"cmp"
	"iter"
	"slices"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/buffer"
	"github.com/tilekit/tilekit/match3/internal/board"
	"github.com/tilekit/tilekit/rng"
)

// A Turn is a [Mechanic]'s view of the game during an action. It is valid only until
// the hook returns.
//
// No method panics or fails. An invalid change, such as a lock on a wall, is ignored.
// The hooks Score and Enter are called while tiles are moving, so Set, Strike and Relocate
// are ignored in those two hooks as well.
type Turn struct {
	cascade *cascade
	play    *playContext

	// These fields describe the hook that is running.
	name    string
	phase   hookPhase
	by      int   // the cell whose hit the hook was called for, or 0
	strikes []int // the cells to strike when the hook has returned
	changed bool  // the hook has changed the board

	tileCounts tileCounts     // of this refill
	lifted     []Cell         // the cells that Relocate is moving
	roles      []relocateRole // by cell: its part in a Relocate
}

// Rows returns the height of the board.
func (t *Turn) Rows() int { return t.cascade.Rows }

// Cols returns the width of the board.
func (t *Turn) Cols() int { return t.cascade.Cols }

// Cell returns the cell at p. If p is outside the board, it returns a hole.
func (t *Turn) Cell(p grid.Pos) (cell Cell) {
	if t.cascade.Contains(p) {
		t.cascade.readCell(t.cascade.Index(p), &cell)
	} else {
		cell.Tile = Hole
	}
	return cell
}

// noFloors is a row of the floors of a level that has none.
var noFloors [maxSide]uint8

// All yields every position with its cell, in reading order.
func (t *Turn) All() iter.Seq2[grid.Pos, Cell] {
	return func(yield func(grid.Pos, Cell) bool) {
		c := t.cascade
		for row := range c.Rows {
			first := c.Index(grid.Pos{Row: row})
			codes, extras, jelly := c.Row(row), c.Extras[first:][:c.Cols], c.jelly[first:][:c.Cols]
			floors := noFloors[:c.Cols]
			if len(c.floors) > 0 {
				floors = c.floors[first:][:c.Cols]
			}
			for col := range codes {
				e := extras[col]
				if !yield(grid.Pos{Row: row, Col: col}, Cell{Tile(codes[col]) ^ Tile(e.Diff), jelly[col], e.Lock, e.Tag, floors[col]}) {
					return
				}
			}
		}
	}
}

// CanMove reports whether p holds something that swaps and falls: a tile without
// a lock, or a piece that falls.
func (t *Turn) CanMove(p grid.Pos) bool {
	return t.cascade.Contains(p) && t.cascade.Codes[t.cascade.Index(p)].CanMove()
}

// Set replaces the tile, the jelly, the lock and the tag at p. It leaves out the parts
// that the new tile cannot have (see [Cell]), and never changes the floor. The old tile
// does not score or count toward a goal. If it is a special, it does not fire.
//
// If the current round has hit p, Set cancels that hit. The only exception is a Set that
// changes the jelly and nothing else.
//
// On a large piece, a Set of the same piece with other layers changes all its cells. A Set
// of any other tile empties its other cells. Set cannot put a large piece on the board.
//
// Set ignores a cell outside the board, and a tile that the level does not have. Holes
// are the shape of the board, so Set neither makes nor fills a hole.
func (t *Turn) Set(p grid.Pos, cell Cell) {
	was := t.Cell(p)
	keepsTile := sameTile(was.Tile, cell.Tile)
	if t.phase == tilesMoving || was.Tile == Hole || !keepsTile && !t.canPlace(cell.Tile) {
		return
	}
	c := t.cascade
	cell.Floor = was.Floor
	cell = cell.normalized()
	first, last := t.play.extent(&c.workingBoard, c.Index(p))
	if onlyJelly := cell.Jelly != was.Jelly && cell.Tile == was.Tile && cell.Lock == was.Lock && cell.Tag == was.Tag; !onlyJelly {
		t.cancelHit(c.Index(first))
	}
	for row := first.Row; row <= last.Row; row++ {
		for col := first.Col; col <= last.Col; col++ {
			q, part := grid.Pos{Row: row, Col: col}, cell
			if q != p { // another cell of a large piece
				part = t.Cell(q)
				part.Tile = Empty
				if keepsTile {
					part.Tile = cell.Tile
				}
			}
			t.setCell(q, part.normalized(), keepsTile)
		}
	}
}

// sameTile reports whether a and b are equal, or differ only in their layers.
func sameTile(a, b Tile) bool {
	return a == b || a.Layers() > 0 && b.Layers() > 0 || a.isPiece() && b.isPiece() && a&colorBits == b&colorBits
}

// canPlace reports whether a mechanic may put a tile on the board.
func (t *Turn) canPlace(tile Tile) bool {
	return tile != Hole && t.play.allowsTile(tile) && !t.play.isLarge(tile)
}

// setCell changes one cell for Set, and reports the change if there is one.
func (t *Turn) setCell(p grid.Pos, cell Cell, keepsTile bool) {
	c, i := t.cascade, t.cascade.Index(p)
	if cell == c.cell(i) {
		return
	}
	c.put(i, cell)
	c.setJelly(i, cell.Jelly)
	t.changed = true
	if c.log != nil {
		c.log.step.Changed = append(c.log.step.Changed, Change{Mechanic: t.name, Pos: p, Cell: cell, KeepsTile: keepsTile})
	}
}

// SetFloor sets the floor of the cell at p. It works in every hook, cancels no hit and
// starts no cascade. It ignores a hole and a cell outside the board.
//
// SetFloor does nothing in a level without [Config.Floors]. If your mechanic needs floors,
// let its function in the [Kit] return an error when len(cfg.Floors) is 0.
func (t *Turn) SetFloor(p grid.Pos, n uint8) {
	c := t.cascade
	if len(c.floors) == 0 || !c.Contains(p) {
		return
	}
	if i := c.Index(p); c.floors[i] != n && c.Codes[i] != board.Hole {
		c.floors[i] = n
		if c.log != nil {
			c.log.step.Floors = append(c.log.step.Floors, FloorChange{p, n})
		}
	}
}

// Emit tells the client what a mechanic did. It adds an [Event] to the current [Step], or
// to a new Step if nothing else happens. The name and n mean whatever the mechanic wants.
// Events keep their order, so a row of events can describe something with several cells:
//
//	t.Emit("launch", from, 0)
//	t.Emit("land", to, 0)
//
// Emit changes nothing in the game, and costs nothing in [Game.Simulate]. It ignores a
// cell outside the board. The deal has no report, so an event in Start is lost.
func (t *Turn) Emit(name string, p grid.Pos, n int) {
	if c := t.cascade; c.log != nil && c.Contains(p) {
		c.log.step.Events = append(c.log.step.Events, Event{name, p, n})
	}
}

// cancelHit makes the round's hit on cell i do nothing, if there is one.
func (t *Turn) cancelHit(i int) {
	if mark := &t.cascade.marks[i]; mark.flags&struck != 0 {
		mark.flags |= cancelled
	}
}

// Strike hits the cell at p as a blast does. In the hooks Make and Hit, the strike joins
// the current round, which hits no cell twice. In other hooks, the strikes start a round
// when the hook has returned. Strike ignores a cell outside the board.
func (t *Turn) Strike(p grid.Pos) {
	if !t.cascade.Contains(p) {
		return
	}
	switch i := t.cascade.Index(p); t.phase {
	case inRound:
		t.strike(i)
	case betweenRounds:
		t.strikes = append(t.strikes, i)
	}
}

// IsHit reports whether the current round has hit the cell at p so far, so that another
// Strike would do nothing. It is false outside the hooks Make and Hit.
func (t *Turn) IsHit(p grid.Pos) bool {
	c := t.cascade
	return t.phase == inRound && c.Contains(p) && c.marks[c.topLeft(c.Index(p))].flags&struck != 0
}

// A relocateRole is a cell's part in a Relocate.
type relocateRole struct{ from, to bool }

// Relocate makes all the moves at once, as [grid.Grid.Relocate] does. A cell that is
// only a From becomes empty. A cell that is only a To loses what it held. Locks and tags
// move with their tiles, but jelly and floors stay. Like Set, Relocate cancels the current
// round's hits on its cells.
//
// The whole call is ignored if a cell is a wall, a hole, part of a large piece or outside
// the board, or if two moves have the same From or the same To.
func (t *Turn) Relocate(moves []grid.Move) {
	if t.phase == tilesMoving || len(moves) == 0 || !t.prepareRelocate(moves) {
		return
	}
	c := t.cascade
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

// prepareRelocate stores what each move carries, and reports whether the moves can be made.
func (t *Turn) prepareRelocate(moves []grid.Move) bool {
	isFixed := func(tile Tile) bool { return tile == Hole || tile == Wall || t.play.isLarge(tile) }
	t.lifted, t.roles = t.lifted[:0], buffer.Zeroed(t.roles, t.cascade.End)
	for _, m := range moves {
		cell := t.Cell(m.From)
		if isFixed(cell.Tile) || isFixed(t.Cell(m.To).Tile) {
			return false
		}
		source, target := &t.roles[t.cascade.Index(m.From)], &t.roles[t.cascade.Index(m.To)]
		if source.from || target.to {
			return false
		}
		source.from, target.to, t.lifted = true, true, append(t.lifted, cell)
	}
	return true
}

// Count returns the count of a name, as [Game.Count] does.
func (t *Turn) Count(name string) int { return t.play.counts.get(&t.play.position.State, name) }

// Add adds n to the count of a name. A count stays within ±(2³¹-1).
//
// Besides the counts of its pieces and its standard mechanics, a game holds up to 128
// counts that are not 0. Their names are 1 to 128 bytes of UTF-8.
func (t *Turn) Add(name string, n int) {
	play := t.play
	if t.cascade.log == nil {
		play.counts.add(&play.position.State, name, n)
		return
	}
	before := t.Count(name)
	play.counts.add(&play.position.State, name, n)
	t.cascade.log.addCount(name, int64(t.Count(name))-int64(before))
}

// Goals returns what is left to do, as [Game.Goals] does. In the hooks Make and Hit, the
// hits of the current round are not counted yet.
func (t *Turn) Goals() Goals { return t.play.goalsLeft(t.cascade.currentPosition()) }

// Score returns the game's score so far.
func (t *Turn) Score() int64 { return t.play.position.Score }

// AddScore adds to the game's score, which stays from 0 to 2⁵³-1.
func (t *Turn) AddScore(points int64) {
	points = t.play.clampPoints(points)
	t.play.position.Score += points
	t.play.res.Score += points
	if t.cascade.log != nil {
		t.cascade.log.step.Score += points
	}
}

// Lose ends the game as Lost, unless the current action wins the game. The action is
// still played to its end.
func (t *Turn) Lose() {
	if t.play.position.Status != tilekit.Won {
		t.play.position.Status = tilekit.Lost
	}
}

// EarnTime adds d to the time that is left, and Undo takes it back. EarnTime does nothing
// if d is not positive, or if the level has no time limit.
func (t *Turn) EarnTime(d time.Duration) { t.play.position.EarnTime(d) }

// Rand returns the game's generator.
func (t *Turn) Rand() rng.Source { return &t.play.position.Rand }

// Move returns the swap or the tap that is being played. It returns false in the deal,
// after the hammer or another booster, and in Win.
func (t *Turn) Move() (grid.Move, bool) { return t.play.move, t.play.isMove }

// MovesPlayed returns the number of moves played, this one included.
func (t *Turn) MovesPlayed() int { return t.play.position.Moves() }

// MovesLeft returns the moves that are left after this one.
func (t *Turn) MovesLeft() tilekit.Limit { return t.play.movesLeft }

// Result returns the action's totals so far. Its lists are empty.
func (t *Turn) Result() Result {
	res := *t.play.res
	res.Steps, res.Shuffled, res.Recolored = nil, nil, nil
	return res
}

// countTiles counts the board without the tile that is entering at source. Call it only
// in an Enter hook.
func (t *Turn) countTiles(source grid.Pos) *tileCounts {
	n := &t.tileCounts
	if !n.valid {
		*n = tileCounts{valid: true}
		for p, c := range t.All() {
			if p != source {
				n.add(c)
			}
		}
	}
	return n
}

// A hookPhase says what happens to a hook's changes to the board.
type hookPhase uint8

const (
	betweenRounds hookPhase = iota // strikes wait until the hook has returned
	inRound                        // strikes join the round
	tilesMoving                    // all changes are ignored
)

func (t *Turn) strike(i int) {
	if t.cascade.canBlast(i) {
		t.cascade.strikeWhole(i, CauseStrike, cmp.Or(t.by, i))
	}
}
