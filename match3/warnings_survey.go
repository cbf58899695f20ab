package match3

import (
	"slices"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/engine"
	"github.com/tilekit/tilekit/match3/internal/gravity"
)

// A survey says what can happen on a level's board in any play at all. It lets
// tiles flow, removes each obstacle that a match among them could hit, and starts
// again until no more goes. In doubt it says yes, so that its no can be trusted.
type survey struct {
	*level
	cells          *grid.Grid[Cell] // as the game opens
	sources, exits []grid.Pos
	ways           *gravity.Graph
	belts          map[grid.Pos][]grid.Pos // where conveyors take what is in a cell

	blocked *grid.Grid[bool] // by a wall or a hole, or by an obstacle or a lock that stays
	reached *grid.Grid[bool] // by a tile that is free to move
	matched *grid.Grid[bool]
	blasts  bool // a special can fire, and is taken to hit anything
}

// obstacles begins a survey: it has the ways that tiles take, and what blocks them now.
func (g *Game) obstacles() *survey {
	s := &survey{level: g.core.Level(), cells: g.Cells(), sources: g.Sources(), exits: g.Exits()}
	s.blocked = grid.New[bool](s.Rows, s.Cols)
	s.readWays()
	for p, c := range s.cells.All() {
		s.blocked.Set(p, (c.Lock > 0 || !s.falls(c.Tile) && c.Tile != Empty) && s.belts[p] == nil)
	}
	return s
}

func (s *survey) falls(t Tile) bool { return t.Movable() || s.pieceOf(t).Falls }

// survey surveys a game that has just been dealt. Without stock, it counts on new
// tiles alone, and not on those that stand on the board.
func (g *Game) survey(stock bool) *survey {
	s := g.obstacles()
	starts := slices.Clone(s.sources)
	for p, c := range s.cells.All() {
		if stock && s.falls(c.Tile) {
			starts = append(starts, p)
			s.blasts = s.blasts || c.Tile.Movable() && c.Tile.Kind() != KindPlain
		}
	}
	for opened := true; opened; {
		s.reached = s.flood(starts, s.appendFalls)
		s.findMatches()
		opened = false
		for p, c := range s.cells.All() {
			if s.blocked.At(p) && s.hit(p, c) {
				s.blocked.Set(p, false)
				opened = true
			}
		}
	}
	return s
}

func (s *survey) readWays() {
	s.ways, s.belts = s.fallGraph(), map[grid.Pos][]grid.Pos{}
	for i := range s.mechanics {
		for _, m := range s.mechanics[i].belt {
			s.belts[m.From] = append(s.belts[m.From], m.To)
		}
	}
}

// pieces returns the cells in which the pieces of a kind begin.
func (s *survey) pieces(kind int) []grid.Pos {
	return engine.Where(s.cells, func(_ grid.Pos, c Cell) bool { k, _ := c.Tile.Piece(); return k == kind })
}

// flood marks the open cells among starts, and those to which next leads from them.
func (s *survey) flood(starts []grid.Pos, next func(dst []grid.Pos, p grid.Pos) []grid.Pos) *grid.Grid[bool] {
	return gravity.Reach(starts, s.blocked, next)
}

// appendFalls appends the cells to which a tile at p can fall, slide or be carried.
func (s *survey) appendFalls(dst []grid.Pos, p grid.Pos) []grid.Pos {
	return append(s.ways.AppendNext(dst, p), s.belts[p]...)
}

func (s *survey) findMatches() {
	s.matched = grid.New[bool](s.Rows, s.Cols)
	for p, c := range s.cells.All() {
		// A free tile can have any colour, but a locked one keeps its own.
		fits := func(q grid.Pos) bool {
			return s.cells.Contains(q) && (s.reached.At(q) ||
				s.cells.At(q).Lock > 0 && (s.reached.At(p) || s.cells.At(q).Tile.Color() == c.Tile.Color()))
		}
		if s.inShape(p, fits) {
			s.matched.Set(p, true)
			s.blasts = s.blasts || s.Rules.Specials || s.Flyers
		}
	}
}

// hit reports whether something can take a layer from c while it is at p.
func (s *survey) hit(p grid.Pos, c Cell) bool {
	if c.Lock > 0 {
		return s.blasts || s.matched.At(p)
	}
	piece, crate := s.pieceOf(c.Tile), c.Tile.Kind() == KindCrate
	if s.blasts && (crate || slices.Contains(piece.HitBy, "blast")) {
		return true
	}
	for _, matched := range s.matched.Neighbors(p) {
		if matched && (crate || slices.Contains(piece.HitBy, "match")) {
			return true
		}
	}
	return piece.Exits && slices.Contains(s.exits, p)
}

// canGo reports whether the crate or piece t can be removed, if it begins at p.
func (s *survey) canGo(p grid.Pos, t Tile) bool {
	falls, goes := s.falls(t), s.hit(p, Cell{Tile: t})
	s.flood([]grid.Pos{p}, func(dst []grid.Pos, p grid.Pos) []grid.Pos {
		if goes = goes || s.hit(p, Cell{Tile: t}); goes {
			return nil
		}
		if !falls {
			return append(dst, s.belts[p]...)
		}
		// It swaps with a tile that matches in its place, and after a swap up falls back.
		if up := p.Step(grid.Up); s.matched.At(p) {
			goes = s.reached.Contains(up) && s.reached.At(up) && s.hit(up, Cell{Tile: t})
			dst = append(dst, p.Step(grid.Left), p.Step(grid.Right), p.Step(grid.Down))
		}
		return s.appendFalls(dst, p)
	})
	return goes
}
