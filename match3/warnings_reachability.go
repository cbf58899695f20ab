package match3

import (
	"slices"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/match3/internal/gravity"
)

// reachability says what can happen on a level's board, in any play without boosters.
// findReachability finds the cells that tiles reach, removes each obstacle that a match or a
// blast there could break, and repeats both steps until no more obstacles go. A doubtful case
// counts as possible. So whatever a reachability calls impossible is certainly impossible.
type reachability struct {
	*level
	supply    supply
	game      *Game                   // which has just been dealt
	cells     *grid.Grid[Cell]        // the game's cells
	fallPaths *gravity.Graph          // the level's graph, or the default one if the level needs none
	belts     map[grid.Pos][]grid.Pos // where conveyors take the content of a cell

	blocked *grid.Grid[bool] // by a wall or a hole, or by an obstacle or a lock that stays
	reached *grid.Grid[bool] // by a tile that is free to move
	matched *grid.Grid[bool] // a match can form there
	isExit  *grid.Grid[bool]

	// blasts is how many stripes, bombs and flyers can fire in a game, or unbounded. Each
	// is assumed to hit every cell. A rainbow hits only tiles and their locks.
	blasts   int
	rainbows bool
}

// newReachability returns a reachability in which every obstacle still blocks its cell.
func (g *Game) newReachability() *reachability {
	l := g.core.Level()
	s := &reachability{level: l, game: g, cells: g.Cells(), fallPaths: l.fallGraph(), belts: map[grid.Pos][]grid.Pos{}}
	s.supply = supply{&l.boardRules, l.mechanics.additions()}
	for i := range l.mechanics {
		for _, m := range l.mechanics[i].belt {
			s.belts[m.From] = append(s.belts[m.From], m.To)
		}
	}
	s.blocked, s.isExit = grid.New[bool](l.Rows, l.Cols), grid.New[bool](l.Rows, l.Cols)
	for p, c := range s.cells.All() {
		s.blocked.Set(p, (c.Lock > 0 || !s.falls(c.Tile) && c.Tile != Empty) && s.belts[p] == nil)
	}
	for _, p := range s.fallPaths.Exits() {
		s.isExit.Set(p, true)
	}
	return s
}

func (s *reachability) falls(t Tile) bool { return t.Movable() || s.pieceOf(t).Falls }

// findReachability returns the reachability of a game that has just been dealt. If withDealtTiles is false, it counts
// only on the tiles that enter at the sources.
func (g *Game) findReachability(withDealtTiles bool) *reachability {
	s := g.newReachability()
	starts, specials := s.fallPaths.Sources(), s.supply.addedWithin(unbounded, s.hittable())
	for p, c := range s.cells.All() {
		if withDealtTiles && (s.falls(c.Tile) || len(s.pieceOf(c.Tile).Becomes) > 0) {
			starts = append(starts, p)
			specials.add(1, token{tile: c.Tile})
		}
	}
	s.blasts, s.rainbows = int(specials[blastSlot]), specials[rainbowSlot] > 0
	for opened := true; opened; {
		s.reached = gravity.Reach(starts, s.blocked, s.appendNext)
		s.findMatches()
		opened = false
		for p, c := range s.cells.All() {
			if s.blocked.At(p) && !s.pieceOf(c.Tile).Endless && s.breaksInPlace(p, c) {
				s.blocked.Set(p, false)
				opened = true
			}
		}
	}
	return s
}

// appendNext appends the cells to which a tile at p can fall, slide or be carried.
func (s *reachability) appendNext(dst []grid.Pos, p grid.Pos) []grid.Pos {
	return append(s.fallPaths.AppendNext(dst, p), s.belts[p]...)
}

// reachedByNewTiles returns the cells that new tiles can reach.
func (s *reachability) reachedByNewTiles() *grid.Grid[bool] {
	return gravity.Reach(s.fallPaths.Sources(), s.blocked, s.appendNext)
}

func (s *reachability) findMatches() {
	s.matched = grid.New[bool](s.Rows, s.Cols)
	for p, c := range s.cells.All() {
		// A free tile can have any colour, but a locked tile keeps its own.
		fits := func(q grid.Pos) bool {
			return s.cells.Contains(q) && (s.reached.At(q) ||
				s.cells.At(q).Lock > 0 && (s.reached.At(p) || s.cells.At(q).Tile.Color() == c.Tile.Color()))
		}
		if !s.inShape(p, fits) {
			continue
		}
		s.matched.Set(p, true)
		if s.Rules.Specials || s.Flyers {
			s.blasts = unbounded
		}
	}
}

func (s *reachability) hasSpecials() bool { return s.blasts > 0 || s.rainbows }

// canClearTile reports whether a tile can be cleared at p.
func (s *reachability) canClearTile(p grid.Pos) bool {
	return s.reached.At(p) && (s.hasSpecials() || s.matched.At(p))
}

// breaksInPlace reports whether the lock, crate or piece that begins at p can be removed there.
func (s *reachability) breaksInPlace(p grid.Pos, c Cell) bool {
	if c.Lock > 0 {
		return s.hasSpecials() || s.matched.At(p)
	}
	first, last := s.game.Extent(p)
	for row := first.Row; row <= last.Row; row++ {
		for col := first.Col; col <= last.Col; col++ {
			if s.canRemoveAt(grid.Pos{Row: row, Col: col}, c.Tile) {
				return true
			}
		}
	}
	return false
}

// canRemoveAt reports whether the crate or piece t can be removed while it is at p.
func (s *reachability) canRemoveAt(p grid.Pos, t Tile) bool {
	if s.hammersAfterBlasts(t) == 0 {
		return true
	}
	for _, matched := range s.matched.Neighbors(p) {
		if matched && s.hitBy(t, s.byMatch) {
			return true
		}
	}
	return s.pieceOf(t).Exits && s.isExit.At(p)
}

// hitBy reports whether t is a crate, which everything hits, or one of the pieces.
func (s *reachability) hitBy(t Tile, pieces pieceSet) bool {
	return t.Kind() == KindCrate || t.Kind() == KindPiece && pieces.has(t)
}

// hammersAfterBlasts returns the layers of a crate or a piece that the level's blasts
// cannot take. It returns unbounded if neither blasts nor hammers hit t.
func (s *reachability) hammersAfterBlasts(t Tile) int {
	if !s.hitBy(t, s.byBlast) {
		return unbounded
	}
	_, layers := t.Piece()
	if s.pieceOf(t).Endless && s.blasts < unbounded {
		return 1 // for each hit beyond the blasts
	}
	return max(layers+t.Layers()-s.blasts, 0)
}

// hammersFor returns how many hammers it takes to remove the crate or piece t, if it
// begins at p. That is 0 if play can remove it, and unbounded if nothing can.
func (s *reachability) hammersFor(p grid.Pos, t Tile) int {
	falls, goes := s.falls(t), s.canRemoveAt(p, t) || s.isLarge(t) && s.breaksInPlace(p, Cell{Tile: t})
	gravity.Reach([]grid.Pos{p}, s.blocked, func(dst []grid.Pos, p grid.Pos) []grid.Pos {
		if goes = goes || s.canRemoveAt(p, t); goes {
			return nil
		}
		if !falls {
			return append(dst, s.belts[p]...)
		}
		// The piece swaps with a power-up, or with a tile that matches in its place.
		// After a swap upward it falls back.
		if up := p.Step(grid.Up); s.matched.At(p) || s.PowerUps && s.hasSpecials() {
			goes = s.reached.Contains(up) && s.reached.At(up) && s.canRemoveAt(up, t)
			dst = append(dst, p.Step(grid.Left), p.Step(grid.Right), p.Step(grid.Down))
		}
		return s.appendNext(dst, p)
	})
	if goes {
		return 0
	}
	return s.hammersAfterBlasts(t)
}

// hammersAnywhere is hammersFor for a crate or a piece that may appear on any cell.
func (s *reachability) hammersAnywhere(t Tile) int {
	if s.pieceOf(t).Exits || s.hitBy(t, s.byMatch) && slices.Contains(s.matched.Cells(), true) {
		return 0
	}
	return s.hammersAfterBlasts(t)
}

// shapes are the smallest matches: the two runs of three, and the square.
var shapes = [][]grid.Pos{
	{{}, {Col: 1}, {Col: 2}},
	{{}, {Row: 1}, {Row: 2}},
	{{}, {Col: 1}, {Row: 1}, {Row: 1, Col: 1}},
}

// inShape reports whether p lies in the shape of a match in which every cell passes fits.
func (c *Config) inShape(p grid.Pos, fits func(grid.Pos) bool) bool {
	for _, shape := range shapes {
		for _, at := range shape {
			misfit := func(q grid.Pos) bool {
				return !fits(grid.Pos{Row: p.Row + q.Row - at.Row, Col: p.Col + q.Col - at.Col})
			}
			if (len(shape) == 3 || c.Flyers) && !slices.ContainsFunc(shape, misfit) {
				return true
			}
		}
	}
	return false
}
