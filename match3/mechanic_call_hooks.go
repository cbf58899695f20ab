package match3

import (
	"cmp"
	"slices"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/engine"
	"github.com/tilekit/tilekit/match3/internal/board"
)

// This file is the side of a Turn that the cascade uses. For each hook there is a method
// that calls the hook on all the level's mechanics, and deals with what they have done.

// A phase says what happens to a hook's changes to the board.
type phase uint8

const (
	betweenRounds phase = iota // strikes wait until the hook has returned
	inRound                    // strikes join the round
	tilesMoving                // all changes are ignored
)

func (t *Turn) open(c *cascade, movesLeft tilekit.Limit) {
	t.c, t.game = c, c.game
	t.movesLeft, t.move, t.isMove = movesLeft, grid.Move{}, false
	t.matches, t.matchCells = t.matches[:0], t.matchCells[:0]
}

// prepare prepares t for a hook of m.
func (t *Turn) prepare(m *mechanic, p phase) *Turn {
	t.name, t.phase, t.by, t.strikes, t.changed = m.name, p, 0, t.strikes[:0], false
	return t
}

func (t *Turn) strike(i int) {
	if t.c.canBlast(i) {
		t.c.strikeWhole(i, CauseStrike, cmp.Or(t.by, i))
	}
}

func (t *Turn) callStart() {
	for i := range t.game.mechanics {
		if m := &t.game.mechanics[i]; m.Start != nil {
			m.Start(t.prepare(m, betweenRounds))
		}
	}
}

func (t *Turn) callRest() {
	for i := range t.game.mechanics {
		m := &t.game.mechanics[i]
		t.callUnlessWon(m, m.Rest)
	}
}

func (t *Turn) callSettled() {
	for i := range t.game.mechanics {
		m := &t.game.mechanics[i]
		t.callUnlessWon(m, m.Settled)
	}
}

// callUnlessWon calls m's Rest or Settled, and plays the cascade that follows.
func (t *Turn) callUnlessWon(m *mechanic, hook func(*Turn)) {
	if hook != nil && !t.won() {
		hook(t.prepare(m, betweenRounds))
		t.playCascade()
	}
}

// won reports whether the action has won the game so far.
func (t *Turn) won() bool {
	progress := t.game.Progress(t.position())
	return progress == engine.Won || progress == engine.Passed && t.movesLeft == tilekit.None
}

func (t *Turn) callWin() {
	for i := range t.game.mechanics {
		if m := &t.game.mechanics[i]; m.Win != nil {
			m.Win(t.prepare(m, betweenRounds))
			t.playCascade()
		}
	}
}

// callUse plays a booster that the level has.
func (t *Turn) callUse(name string, move grid.Move) error {
	m := t.game.booster(name)
	if err := m.Use(t.prepare(m, betweenRounds), move); err != nil {
		return err
	}
	t.c.from, t.c.to = t.c.Index(move.From), t.c.Index(move.To)
	t.playCascade()
	t.c.from, t.c.to = 0, 0
	return nil
}

// playCascade plays the cascade that a hook has caused between rounds, if any. After a
// strike or a booster, the first round comes before anything falls.
func (t *Turn) playCascade() {
	c, src := t.c, &t.game.at.Rand
	for _, i := range t.strikes {
		t.strike(i)
	}
	c.scanEnd = c.End
	if c.struck > 0 || t.changed && c.to != 0 {
		c.strikeExitsAndMatches()
	}
	switch {
	case c.struck == 0 && t.changed:
		c.settle(src)
	case c.log != nil:
		c.log.endStep()
	}
	c.finish(src, t.game.res)
}

// A pendingMatch waits for Make, and then for its cell to be cleared.
type pendingMatch struct {
	Match
	at   int
	made Cell
}

func (t *Turn) queueMatch(m matchShape, at int, made Tile) {
	if made == Empty && !t.game.hasMakeHook {
		return
	}
	slices.Sort(m.cells)
	start := len(t.matchCells)
	t.matchCells = t.c.appendPositions(t.matchCells, m.cells)
	t.matches = append(t.matches, pendingMatch{Match{int(m.color), slices.Clip(t.matchCells[start:]), m.longest}, at, Cell{Tile: made}})
}

// callMake asks what each of the round's matches leaves, in reading order.
func (t *Turn) callMake() {
	if !t.game.hasMakeHook {
		return
	}
	slices.SortFunc(t.matches, func(a, b pendingMatch) int { return readingOrder(a.Cells[0], b.Cells[0]) })
	for k := range t.matches {
		match := &t.matches[k]
		for i := range t.game.mechanics {
			m := &t.game.mechanics[i]
			if m.Make == nil {
				continue
			}
			if made := m.Make(t.prepare(m, inRound), match.Match, match.made); made != match.made && t.canPlace(made.Tile) && made.Tile != Wall {
				made.Jelly, made.Floor = 0, 0
				match.made = made.tidy()
			}
		}
	}
}

// placeMade puts what the matches leave on their cells, if those are empty.
func (t *Turn) placeMade() {
	c := t.c
	for _, m := range t.matches {
		if m.made.Tile == Empty || c.Codes[m.at] != board.Empty {
			continue
		}
		c.put(m.at, m.made)
		if c.log != nil {
			c.log.step.Created = append(c.log.step.Created, Spawn{Pos: c.Pos(m.at), Tile: m.made.Tile, Lock: m.made.Lock, Tag: m.made.Tag})
		}
	}
	t.matches, t.matchCells = t.matches[:0], t.matchCells[:0]
}

// callHit tells the mechanics about the cascade's hits[first:end].
func (t *Turn) callHit(first, end int) {
	if !t.game.hasHitHook {
		return
	}
	c := t.c
	for _, cell := range c.hits[first:end] {
		for i := range t.game.mechanics {
			if m := &t.game.mechanics[i]; m.Hit != nil && c.marks[cell].flags&cancelled == 0 {
				t.prepare(m, inRound).by = int(cell)
				m.Hit(t, c.hit(int(cell)))
			}
		}
	}
}

func (t *Turn) callScore(cleared int, points int64) int64 {
	for i := range t.game.mechanics {
		if m := &t.game.mechanics[i]; m.Score != nil {
			points = m.Score(t.prepare(m, tilesMoving), t.game.res.Rounds, cleared, points)
		}
	}
	return points
}

// callEnter lets the mechanics replace the tile that was drawn for a source.
func (t *Turn) callEnter(source int) {
	c := t.c
	for i := range t.game.mechanics {
		m := &t.game.mechanics[i]
		if m.Enter == nil {
			continue
		}
		drawn := cellOf(c.Codes[source], c.Extras[source])
		cell := m.Enter(t.prepare(m, tilesMoving), c.Pos(source), drawn)
		if cell == drawn {
			continue
		}
		if cell = cell.tidy(); t.game.knows(cell.Tile) && c.codeOf(cell).CanMove() {
			c.put(source, cell)
		}
	}
}
