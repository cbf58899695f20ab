package match3

import (
	"cmp"
	"slices"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/engine"
)

// The side of a Turn that the cascade sees: a method for each hook, which calls
// it on the level's mechanics and deals with what they have done.

// A phase says what becomes of a hook's changes to the board.
type phase uint8

const (
	resting   phase = iota // strikes wait until it has returned
	clearing               // they join the round
	answering              // all changes are ignored
)

func (t *Turn) open(c *cascade, movesLeft tilekit.Limit) {
	t.c, t.game, t.makes = c, c.game, c.game.makes
	t.movesLeft, t.move, t.isMove = movesLeft, grid.Move{}, false
	t.matches, t.points = t.matches[:0], t.points[:0]
}

// call readies t for a hook of m.
func (t *Turn) call(m *mechanic, p phase) *Turn {
	t.name, t.phase, t.by, t.strikes, t.changed = m.name, p, 0, t.strikes[:0], false
	return t
}

func (t *Turn) strike(i int) {
	if t.c.yieldsToBlast(i) {
		t.c.strike(i, CauseStrike, cmp.Or(t.by, i))
	}
}

func (t *Turn) start() {
	for i := range t.game.mechanics {
		if m := &t.game.mechanics[i]; m.Start != nil {
			m.Start(t.call(m, resting))
		}
	}
}

func (t *Turn) rest() {
	for i := range t.game.mechanics {
		if m := &t.game.mechanics[i]; m.Rest != nil && !t.won() {
			m.Rest(t.call(m, resting))
			t.follow()
		}
	}
}

func (t *Turn) won() bool {
	g := t.game
	g.at.State.board.jellyLayers = t.c.jellyLayers
	progress := g.Progress(g.at)
	return progress == engine.Won || progress == engine.Passed && t.movesLeft == tilekit.None
}

func (t *Turn) win() {
	for i := range t.game.mechanics {
		if m := &t.game.mechanics[i]; m.Win != nil {
			m.Win(t.call(m, resting))
			t.follow()
		}
	}
}

// use plays a booster that the level has.
func (t *Turn) use(name string, move grid.Move) error {
	m := t.game.booster(name)
	if err := m.Use(t.call(m, resting), move); err != nil {
		return err
	}
	t.c.from, t.c.to = t.c.index(move.From), t.c.index(move.To)
	t.follow()
	return nil
}

// follow plays the cascade that a resting hook has caused, if any. After a strike
// or a booster, its first round comes before anything falls.
func (t *Turn) follow() {
	c, src := t.c, &t.game.at.Rand
	for _, i := range t.strikes {
		t.strike(i)
	}
	c.unscanned = c.end
	if c.struck > 0 || t.changed && c.to != 0 {
		c.markAll()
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

func (t *Turn) noteMatch(m shape, at int, made Tile) {
	if made == Empty && !t.makes {
		return
	}
	slices.Sort(m.cells)
	start := len(t.points)
	t.points = t.c.appendCells(t.points, m.cells)
	t.matches = append(t.matches, pendingMatch{Match{int(m.color), slices.Clip(t.points[start:]), m.longest}, at, Cell{Tile: made}})
}

// make asks what each of the round's matches leaves, in reading order.
func (t *Turn) make() {
	if !t.makes {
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
			if made := m.Make(t.call(m, clearing), match.Match, match.made); t.game.knows(made.Tile) && made.Tile != Hole && made.Tile != Wall {
				made.Jelly = 0
				match.made = made.tidy()
			}
		}
	}
}

// placeMade puts what the matches leave on their cells, if those are empty.
func (t *Turn) placeMade() {
	c := t.c
	for _, m := range t.matches {
		if m.made.Tile == Empty || c.tiles[m.at] != Empty {
			continue
		}
		c.put(m.at, m.made)
		if c.log != nil {
			c.log.step.Created = append(c.log.step.Created, Spawn{Pos: c.pos(m.at), Tile: m.made.Tile, Lock: m.made.Lock, Tag: m.made.Tag})
		}
	}
	t.matches, t.points = t.matches[:0], t.points[:0]
}

// hit tells of the cascade's hits[first:end].
func (t *Turn) hit(first, end int) {
	if !t.game.hears {
		return
	}
	c := t.c
	for _, cell := range c.hits[first:end] {
		for i := range t.game.mechanics {
			if m := &t.game.mechanics[i]; m.Hit != nil && c.marks[cell].state&replaced == 0 {
				t.call(m, clearing).by = int(cell)
				m.Hit(t, c.hit(int(cell)))
			}
		}
	}
}

func (t *Turn) score(cleared int, points int64) int64 {
	for i := range t.game.mechanics {
		if m := &t.game.mechanics[i]; m.Score != nil {
			points = m.Score(t.call(m, answering), t.game.res.Rounds, cleared, points)
		}
	}
	return points
}

// enter lets the mechanics replace the tile that was drawn for a source.
func (t *Turn) enter(source int) {
	c := t.c
	for i := range t.game.mechanics {
		m := &t.game.mechanics[i]
		if m.Enter == nil {
			continue
		}
		drawn := c.cell(source)
		drawn.Jelly = 0
		cell := m.Enter(t.call(m, answering), c.pos(source), drawn).tidy()
		if t.game.knows(cell.Tile) && c.faceOf(cell).loose() {
			c.put(source, cell)
		}
	}
}
