package match3ref

import (
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/match3"
	"github.com/tilekit/tilekit/rng"
)

// Cells returns the cells of a bare board.
func Cells(b *match3.Board) *grid.Grid[match3.Cell] {
	cells := grid.New[match3.Cell](b.Rows(), b.Cols())
	for p, t := range b.All() {
		cells.Set(p, match3.Cell{Tile: t})
	}
	return cells
}

func bare(r match3.Rules, b *match3.Board, src rng.Source) *Game {
	g := &Game{Config: match3.Config{Rules: r}, Cells: Cells(b), Rand: src}
	g.findExitsAndSources()
	return g
}

func store(cells *grid.Grid[match3.Cell], b *match3.Board) {
	for p, c := range cells.All() {
		b.Set(p, c.Tile)
	}
}

// Swap is [match3.Rules.Swap] for valid rules, with bare errors.
func Swap(r match3.Rules, b *match3.Board, m grid.Move, src rng.Source) (match3.Result, error) {
	g := bare(r, b, src)
	defer store(g.Cells, b)
	return g.Play(m)
}

// Hammer plays a blow on p, which holds a tile or a crate.
func Hammer(r match3.Rules, b *match3.Board, p grid.Pos, src rng.Source) match3.Result {
	g := bare(r, b, src)
	defer store(g.Cells, b)
	res, _ := g.Hammer(p)
	return res
}

// Cascade is [match3.Rules.Cascade] for valid rules.
func Cascade(r match3.Rules, b *match3.Board, src rng.Source) match3.Result {
	g := bare(r, b, src)
	defer store(g.Cells, b)
	g.cascade(g.settle())
	return g.res
}

// Fall is [match3.Fall].
func Fall(b *match3.Board) []match3.Drop {
	g := bare(match3.Rules{}, b, nil)
	defer store(g.Cells, b)
	return g.fall()
}

// Refill is [match3.Rules.Refill].
func Refill(r match3.Rules, b *match3.Board, src rng.Source) []match3.Spawn {
	g := bare(r, b, src)
	defer store(g.Cells, b)
	return g.refill(false)
}

// Full reports whether no tile can fall, slide or enter.
func Full(b *match3.Board) bool {
	b = b.Clone()
	return len(Fall(b)) == 0 && len(Refill(match3.Rules{}, b, rng.Script())) == 0
}

// Matches is [match3.Matches].
func Matches(b *match3.Board) []match3.Match { return bare(match3.Rules{}, b, nil).Matches() }

// Moves lists what [match3.AppendMoves] does.
func Moves(b *match3.Board) []grid.Move { return bare(match3.Rules{}, b, nil).Moves() }

// InRun reports whether the tile at p lies in a run.
func InRun(b *match3.Board, p grid.Pos) bool { return (&Game{Cells: Cells(b)}).InMatch(p) }
