package match3

import (
	"slices"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/engine"
	"github.com/tilekit/tilekit/match3/internal/board"
)

// A hookCaller calls the hooks of a level's mechanics. For each hook, a method calls that hook
// on all the mechanics, and then deals with what they have done through the Turn.
type hookCaller struct {
	Turn
	mechanics  mechanicList
	hasHitHook bool

	matches    []pendingMatch // of this round
	matchCells []grid.Pos     // the memory of their Cells
}

// open prepares h for an action of a Game.
func (h *hookCaller) open(c *cascade, mechanics mechanicList, hasHitHook bool) {
	h.cascade, h.play, h.mechanics, h.hasHitHook = c, c.play, mechanics, hasHitHook
	h.matches, h.matchCells = h.matches[:0], h.matchCells[:0]
}

// prepare prepares the Turn for a hook of m.
func (h *hookCaller) prepare(m *mechanic, p hookPhase) *Turn {
	h.name, h.phase, h.by, h.strikes, h.changed = m.name, p, 0, h.strikes[:0], false
	return &h.Turn
}

func (h *hookCaller) callStart() {
	for i := range h.mechanics {
		if m := &h.mechanics[i]; m.Start != nil {
			m.Start(h.prepare(m, betweenRounds))
		}
	}
}

func (h *hookCaller) callRest() {
	for i := range h.mechanics {
		m := &h.mechanics[i]
		h.callUnlessWon(m, m.Rest)
	}
}

func (h *hookCaller) callSettled() {
	for i := range h.mechanics {
		m := &h.mechanics[i]
		h.callUnlessWon(m, m.Settled)
	}
}

// callUnlessWon calls m's Rest or Settled, and plays the cascade that follows.
func (h *hookCaller) callUnlessWon(m *mechanic, hook func(*Turn)) {
	if hook != nil && !h.won() {
		hook(h.prepare(m, betweenRounds))
		h.playCascade()
	}
}

// won reports whether the action has won the game so far.
func (h *hookCaller) won() bool {
	progress := h.play.Progress(h.cascade.currentPosition())
	return progress == engine.Won || progress == engine.GoalMet && h.play.movesLeft == tilekit.None
}

func (h *hookCaller) callWin() {
	for i := range h.mechanics {
		if m := &h.mechanics[i]; m.Win != nil {
			m.Win(h.prepare(m, betweenRounds))
			h.playCascade()
		}
	}
}

// callUse plays a booster that the level has.
func (h *hookCaller) callUse(name string, move grid.Move) error {
	m := h.mechanics.booster(name)
	if err := m.Use(h.prepare(m, betweenRounds), move); err != nil {
		return err
	}
	h.cascade.from, h.cascade.to = h.cascade.Index(move.From), h.cascade.Index(move.To)
	h.playCascade()
	h.cascade.from, h.cascade.to = 0, 0
	return nil
}

// playCascade plays the cascade that a hook has caused between rounds, if any. After a
// strike or a booster, the first round comes before anything falls.
func (h *hookCaller) playCascade() {
	c, src := h.cascade, &h.play.position.Rand
	for _, i := range h.strikes {
		h.strike(i)
	}
	c.scanEnd = c.End
	if c.struck > 0 || h.changed && c.to != 0 {
		c.strikeExitsAndMatches()
	}
	switch {
	case c.struck == 0 && h.changed:
		c.fallAndRefill(src)
	case c.log != nil:
		c.log.endStep()
	}
	c.playRounds(src, h.play.res)
}

// A pendingMatch waits for Make, and then for its cell to be cleared.
type pendingMatch struct {
	Match
	at   int
	made Cell
}

func (h *hookCaller) queueMatch(cells []int32, color, longest, at int, made Tile) {
	slices.Sort(cells)
	start := len(h.matchCells)
	h.matchCells = h.cascade.appendPositions(h.matchCells, cells)
	h.matches = append(h.matches, pendingMatch{Match{color, slices.Clip(h.matchCells[start:]), longest}, at, Cell{Tile: made}})
}

// callMake asks what each of the round's matches leaves, in reading order.
func (h *hookCaller) callMake() {
	if !h.play.hasMakeHook {
		return
	}
	slices.SortFunc(h.matches, func(a, b pendingMatch) int { return readingOrder(a.Cells[0], b.Cells[0]) })
	for k := range h.matches {
		match := &h.matches[k]
		for i := range h.mechanics {
			m := &h.mechanics[i]
			if m.Make == nil {
				continue
			}
			if made := m.Make(h.prepare(m, inRound), match.Match, match.made); made != match.made && h.canPlace(made.Tile) && made.Tile != Wall {
				made.Jelly, made.Floor = 0, 0
				match.made = made.normalized()
			}
		}
	}
}

// placeMade puts what the matches leave on their cells, if those are empty.
func (h *hookCaller) placeMade() {
	c := h.cascade
	for _, m := range h.matches {
		if m.made.Tile == Empty || c.Codes[m.at] != board.Empty {
			continue
		}
		c.put(m.at, m.made)
		if c.log != nil {
			c.log.step.Created = append(c.log.step.Created, Spawn{Pos: c.Pos(m.at), Tile: m.made.Tile, Lock: m.made.Lock, Tag: m.made.Tag})
		}
	}
	h.matches, h.matchCells = h.matches[:0], h.matchCells[:0]
}

// callHit tells the mechanics about the cascade's hits[first:end].
func (h *hookCaller) callHit(first, end int) {
	if !h.hasHitHook {
		return
	}
	c := h.cascade
	for _, cell := range c.hits[first:end] {
		for i := range h.mechanics {
			if m := &h.mechanics[i]; m.Hit != nil && c.marks[cell].flags&cancelled == 0 {
				h.prepare(m, inRound).by = int(cell)
				m.Hit(&h.Turn, c.hit(int(cell)))
			}
		}
	}
}

func (h *hookCaller) callScore(cleared int, points int64) int64 {
	for i := range h.mechanics {
		if m := &h.mechanics[i]; m.Score != nil {
			points = m.Score(h.prepare(m, tilesMoving), h.play.res.Rounds, cleared, points)
		}
	}
	return points
}

func (h *hookCaller) beginRefill() { h.tileCounts.valid = false }

// callEnter lets the mechanics replace the tile that was drawn for a source.
func (h *hookCaller) callEnter(source int) {
	c := h.cascade
	for i := range h.mechanics {
		m := &h.mechanics[i]
		if m.Enter == nil {
			continue
		}
		drawn := cellOf(c.Codes[source], c.Extras[source])
		cell := m.Enter(h.prepare(m, tilesMoving), c.Pos(source), drawn)
		if cell == drawn {
			continue
		}
		if cell = cell.normalized(); h.play.allowsTile(cell.Tile) && c.codeOf(cell).CanMove() {
			c.put(source, cell)
		}
	}
	if h.tileCounts.valid {
		h.tileCounts.add(cellOf(c.Codes[source], c.Extras[source]))
	}
}
