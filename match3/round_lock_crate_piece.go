package match3

import (
	"slices"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/match3/internal/board"
)

// Locks, crates and pieces are the obstacles. A hit takes one layer from an obstacle,
// and scores nothing.

// canBlast reports whether a blast, the hammer or a mechanic's strike can hit cell i.
func (c *cascade) canBlast(i int) bool {
	code := c.Codes[i]
	return code.IsTile() || code.IsCrate() || code.IsPiece() && c.game.byBlast.has(c.tile(i))
}

// strikeWhole is strike for a cell that may be part of a large piece. The top left cell
// of such a piece takes the hits on all its cells.
func (c *cascade) strikeWhole(i int, cause Cause, by int) {
	corner := c.topLeft(i)
	if by == i {
		by = corner
	}
	c.strike(corner, cause, by)
}

// hitAdjacentObstacles strikes the crates and pieces next to those of the cells whose
// tile is cleared in a match.
func (c *cascade) hitAdjacentObstacles(cells []int32) {
	for _, cell := range cells {
		i := int(cell)
		if c.marks[i].flags&matched == 0 || !c.willClear(i) {
			continue
		}
		for _, j := range [...]int{i - c.Stride, i - 1, i + 1, i + c.Stride} {
			if code := c.Codes[j]; code.IsCrate() || code.IsPiece() && c.game.matchHits(c.tile(j), c.Color(i)) {
				c.strikeWhole(j, CauseMatch, j)
			}
		}
	}
}

// matchHits reports whether a match of a colour hits a piece next to it.
func (l *level) matchHits(piece Tile, color board.Code) bool {
	only := l.definition(piece).Color
	return l.byMatch.has(piece) && (only == 0 || only == int(color))
}

// definition returns the level's entry for a tile that is a piece.
func (l *level) definition(piece Tile) *Piece { return &l.Pieces[piece&colorBits-1] }

// isEndless reports whether cell i holds a piece that never loses a layer.
func (c *cascade) isEndless(i int) bool {
	return c.Codes[i].IsPiece() && c.game.definition(c.tile(i)).Endless
}

// strikeExits strikes the pieces that have reached an exit.
func (c *cascade) strikeExits() {
	for _, i := range c.gravity.Graph.ExitCells() {
		if c.Extras[i].Exits {
			c.strike(i, CauseExit, i)
		}
	}
}

// onlyExits reports whether the struck cells are all pieces on exits. Their leaving is
// then a collection, which does not count as a round.
func (c *cascade) onlyExits() bool {
	return !slices.ContainsFunc(c.hits[:c.struck], func(i int32) bool { return c.marks[i].cause != CauseExit })
}

// damageObstacles plays the hits that clear no tile. Only the other cells stay struck.
func (c *cascade) damageObstacles(res *Result) {
	hits := c.hits[:c.struck]
	c.struck = 0
	for _, hit := range hits {
		i := int(hit)
		switch {
		case c.willClear(i):
			c.hits[c.struck] = hit
			c.struck++
			continue
		case c.marks[i].flags&cancelled != 0:
		case c.Codes[i].IsLocked():
			c.removeLockLayer(i)
		case c.Codes[i].IsCrate():
			c.removeCrateLayer(i, res)
		case c.marks[i].cause == CauseExit:
			c.collectPiece(i, res)
		case c.isEndless(i):
			c.countEndlessHit(i)
		default:
			c.removePieceLayer(i, res)
		}
		c.marks[i] = mark{}
	}
}

func (c *cascade) removeLockLayer(i int) {
	cell := c.cell(i)
	cell.Lock--
	c.put(i, cell)
	s := &c.game.at.State
	s.locks = max(s.locks-1, 0)
	if c.log != nil {
		c.log.step.Peeled = append(c.log.step.Peeled, c.Pos(i))
	}
}

func (c *cascade) removeCrateLayer(i int, res *Result) {
	if c.crack(i) != Empty {
		return
	}
	res.Crates++
	if c.log != nil {
		c.log.step.Crates++
	}
	if c.game != nil {
		s := &c.game.at.State
		s.crates = max(s.crates-1, 0)
	}
}

// crack takes a layer from the crate or the piece in cell i, and returns what is left.
func (c *cascade) crack(i int) Tile {
	cell := c.cell(i)
	cell.Tile = cell.Tile.thinner()
	c.put(i, cell.tidy())
	if c.log != nil {
		c.log.step.Cracked = append(c.log.step.Cracked, Spawn{Pos: c.Pos(i), Tile: cell.Tile})
	}
	return cell.Tile
}

// removePieceLayer takes a layer from all the cells of the piece whose top left cell is i.
func (c *cascade) removePieceLayer(i int, res *Result) {
	piece := c.tile(i)
	rows, cols := c.game.definition(piece).size()
	for n := range rows * cols {
		if j := i + n/cols*c.Stride + n%cols; c.crack(j) == Empty {
			c.become(j, piece)
		}
	}
	if piece.thinner() == Empty {
		res.Pieces[piece&colorBits]++
		c.countPiece(piece)
	}
}

// become draws what a piece becomes in one of its cells, and puts it there.
func (c *cascade) become(i int, piece Tile) {
	tokens, src := c.game.becomes[piece&colorBits], &c.game.at.Rand
	if len(tokens) == 0 {
		return
	}
	k := tokens[0]
	if len(tokens) > 1 {
		k = tokens[src.IntN(len(tokens))]
	}
	t := c.game.tokenTile(k, src)
	c.put(i, Cell{Tile: t})
	if c.log != nil && t != Empty {
		c.log.step.Created = append(c.log.step.Created, Spawn{Pos: c.Pos(i), Tile: t})
	}
}

// collectPiece takes the piece in cell i out by its exit.
func (c *cascade) collectPiece(i int, res *Result) {
	if c.log != nil {
		c.log.step.Collected = append(c.log.step.Collected, c.hit(i))
	}
	piece := c.tile(i)
	c.put(i, Cell{})
	res.Pieces[piece&colorBits]++
	c.countPiece(piece)
}

func (c *cascade) countEndlessHit(i int) {
	piece := c.tile(i)
	c.countPiece(piece)
	if c.log != nil {
		c.log.step.Events = append(c.log.step.Events, Event{c.game.definition(piece).Name, c.Pos(i), 1})
	}
}

// countPiece adds 1 to the count of a piece's name.
func (c *cascade) countPiece(piece Tile) {
	count := &c.game.at.State.pieces[piece&colorBits]
	before := *count
	*count = added(before, 1)
	if c.log != nil {
		c.log.addCount(c.game.definition(piece).Name, int64(*count-before))
	}
}

// Extent returns the top left and the bottom right cell of the large piece at p. If p
// holds anything else, it returns p and p. It panics if p is outside the board.
func (g *Game) Extent(p grid.Pos) (first, last grid.Pos) {
	b := &g.state().board
	if err := b.check(p); err != nil {
		panic(err)
	}
	return g.core.Level().extent(b, b.Index(p))
}

// extent is Game.Extent for cell i of a field.
//
// A field does not store where its large pieces begin. The pieces of one kind have the
// same size, so an unbroken line of their cells crosses whole pieces. A cell's distance
// from the start of that line, modulo the size, is its place in its own piece.
func (l *level) extent(f *field, i int) (first, last grid.Pos) {
	first = f.Pos(i)
	if !f.isLarge(i) {
		return first, first
	}
	kind := f.tile(i) & colorBits
	cellsBefore := func(step int) (n int) {
		for j := i - step; f.Codes[j] == board.FixedPiece && f.tile(j)&colorBits == kind; j -= step {
			n++
		}
		return n
	}
	rows, cols := l.definition(f.tile(i)).size()
	first.Row -= cellsBefore(f.Stride) % rows
	first.Col -= cellsBefore(1) % cols
	return first, grid.Pos{Row: first.Row + rows - 1, Col: first.Col + cols - 1}
}

// topLeft returns the top left cell of the large piece in cell i, or else i.
func (c *cascade) topLeft(i int) int {
	if !c.isLarge(i) {
		return i
	}
	first, _ := c.game.extent(&c.field, i)
	return c.Index(first)
}
