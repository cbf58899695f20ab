// Package match3ref holds match3's rules a second time, written to be checked by
// eye and with no thought for speed. Tests hold the two equal.
package match3ref

import (
	"cmp"
	"slices"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/match3"
)

func pos(row, col int) grid.Pos { return grid.Pos{Row: row, Col: col} }

func readingOrder(p, q grid.Pos) int { return cmp.Or(p.Row-q.Row, p.Col-q.Col) }

// at returns the tile at p, or a hole if p is outside.
func at(b *match3.Board, p grid.Pos) match3.Tile {
	if !b.Contains(p) {
		return match3.Hole
	}
	return b.At(p)
}

func special(t match3.Tile) bool { return t.Movable() && t.Kind() != match3.KindPlain }

// streak returns the cells from p on, in direction d, that have p's colour.
func streak(b *match3.Board, p grid.Pos, d grid.Dir) (cells []grid.Pos) {
	for color := at(b, p).Color(); color != 0 && at(b, p).Color() == color; p = p.Step(d) {
		cells = append(cells, p)
	}
	return cells
}

// InRun reports whether the tile at p lies in a run.
func InRun(b *match3.Board, p grid.Pos) bool {
	// Each pair of streaks counts p twice.
	return len(streak(b, p, grid.Left))+len(streak(b, p, grid.Right)) > 3 ||
		len(streak(b, p, grid.Up))+len(streak(b, p, grid.Down)) > 3
}

// A group is the runs of one match.
type group [][]grid.Pos

// groups returns the matches on b, in the reading order of their first cells.
func groups(b *match3.Board) (all []group) {
	for p, t := range b.All() {
		for _, d := range [][2]grid.Dir{{grid.Left, grid.Right}, {grid.Up, grid.Down}} {
			run := streak(b, p, d[1])
			if len(run) < 3 || at(b, p.Step(d[0])).Color() == t.Color() {
				continue
			}
			joined := group{run}
			all = slices.DeleteFunc(all, func(g group) bool {
				shares := slices.ContainsFunc(run, g.holds)
				if shares {
					joined = append(joined, g...)
				}
				return shares
			})
			all = append(all, joined)
		}
	}
	slices.SortFunc(all, func(g, h group) int { return readingOrder(g.cells()[0], h.cells()[0]) })
	return all
}

func (g group) holds(p grid.Pos) bool {
	return slices.ContainsFunc(g, func(run []grid.Pos) bool { return slices.Contains(run, p) })
}

// sorted returns the cells of every run in reading order; a crossing comes twice.
func (g group) sorted() []grid.Pos {
	return slices.SortedFunc(slices.Values(slices.Concat(g...)), readingOrder)
}

func (g group) cells() []grid.Pos { return slices.Compact(g.sorted()) }

func (g group) longest() int {
	return len(slices.MaxFunc(g, func(a, b []grid.Pos) int { return len(a) - len(b) }))
}

// Matches is [match3.Matches].
func Matches(b *match3.Board) (matches []match3.Match) {
	for _, g := range groups(b) {
		matches = append(matches, match3.Match{Color: b.At(g[0][0]).Color(), Cells: g.cells(), Longest: g.longest()})
	}
	return matches
}

// creates returns the special that a match creates, if any.
func (g group) creates(b *match3.Board, swapped []grid.Pos) (match3.Spawn, bool) {
	run, color := g[0], b.At(g[0][0]).Color()
	var tile match3.Tile
	switch {
	case g.longest() >= 5:
		tile = match3.Rainbow
	case len(g) > 1:
		tile = match3.Bomb(color)
	case len(run) == 4 && run[0].Row == run[1].Row:
		tile = match3.ColumnStripe(color)
	case len(run) == 4:
		tile = match3.RowStripe(color)
	default:
		return match3.Spawn{}, false
	}
	if i := slices.IndexFunc(swapped, g.holds); i >= 0 {
		return match3.Spawn{Pos: swapped[i], Tile: tile}, true
	}
	for cells := g.sorted(); len(cells) > 1; cells = cells[1:] {
		if cells[0] == cells[1] {
			return match3.Spawn{Pos: cells[0], Tile: tile}, true
		}
	}
	return match3.Spawn{Pos: run[(len(run)-1)/2], Tile: tile}, true
}

func combines(a, b match3.Tile) bool {
	return a == match3.Rainbow || b == match3.Rainbow || special(a) && special(b)
}

// Refusal returns the error with which [match3.Swap] refuses m, or nil. It makes
// the swap on b, and takes it back.
func Refusal(b *match3.Board, m grid.Move) error {
	switch {
	case !b.Contains(m.From) || !b.Contains(m.To):
		return grid.ErrOutside
	case !m.From.Adjacent(m.To):
		return match3.ErrNotAdjacent
	case !b.At(m.From).Movable() || !b.At(m.To).Movable():
		return match3.ErrNoTile
	}
	b.Swap(m.From, m.To)
	defer b.Swap(m.From, m.To)
	if InRun(b, m.From) || InRun(b, m.To) || combines(b.At(m.From), b.At(m.To)) {
		return nil
	}
	return match3.ErrNoMatch
}

// Moves lists what [match3.AppendMoves] does.
func Moves(b *match3.Board) (moves []grid.Move) {
	b = b.Clone()
	for p := range b.All() {
		for _, d := range []grid.Dir{grid.Right, grid.Down} {
			if m := (grid.Move{From: p, To: p.Step(d)}); Refusal(b, m) == nil {
				moves = append(moves, m)
			}
		}
	}
	return moves
}
