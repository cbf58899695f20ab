package match3ref

import (
	"slices"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/match3"
)

// streak returns the cells from p on, in direction d, that have p's colour.
func (g *Game) streak(p grid.Pos, d grid.Dir) (cells []grid.Pos) {
	for color := g.at(p).Color(); color != 0 && g.at(p).Color() == color; p = p.Step(d) {
		cells = append(cells, p)
	}
	return cells
}

// square returns the square whose top left is p, if it is a match.
func (g *Game) square(p grid.Pos) []grid.Pos {
	if !g.Config.Flyers || len(g.streak(p, grid.Down)) < 2 || len(g.streak(p, grid.Right)) < 2 || len(g.streak(p.Step(grid.Down), grid.Right)) < 2 {
		return nil
	}
	return []grid.Pos{p, p.Step(grid.Right), p.Step(grid.Down), pos(p.Row+1, p.Col+1)}
}

func isSquare(cells []grid.Pos) bool {
	return cells[0].Row != cells[2].Row && cells[0].Col != cells[1].Col
}

// InMatch reports whether the tile at p lies in a run or a square.
func (g *Game) InMatch(p grid.Pos) bool {
	// Each pair of streaks counts p twice.
	return len(g.streak(p, grid.Left))+len(g.streak(p, grid.Right)) > 3 ||
		len(g.streak(p, grid.Up))+len(g.streak(p, grid.Down)) > 3 ||
		slices.Concat(g.square(p), g.square(p.Step(grid.Up)), g.square(p.Step(grid.Left)), g.square(pos(p.Row-1, p.Col-1))) != nil
}

// A group is the runs and the squares of one match.
type group [][]grid.Pos

// findGroups returns the matches, in the reading order of their first cells.
func (g *Game) findGroups() (all []group) {
	join := func(cells []grid.Pos) {
		if len(cells) < 3 {
			return
		}
		joined := group{cells}
		all = slices.DeleteFunc(all, func(other group) bool {
			shares := slices.ContainsFunc(cells, other.holds)
			if shares {
				joined = append(joined, other...)
			}
			return shares
		})
		all = append(all, joined)
	}
	for p, c := range g.Cells.All() {
		for _, d := range [][2]grid.Dir{{grid.Left, grid.Right}, {grid.Up, grid.Down}} {
			if g.at(p.Step(d[0])).Color() != c.Tile.Color() {
				join(g.streak(p, d[1]))
			}
		}
		join(g.square(p))
	}
	slices.SortFunc(all, func(a, b group) int { return readingOrder(a.cells()[0], b.cells()[0]) })
	return all
}

func (g group) holds(p grid.Pos) bool {
	return slices.ContainsFunc(g, func(cells []grid.Pos) bool { return slices.Contains(cells, p) })
}

// sorted returns the cells of every part in reading order, the shared ones again.
func (g group) sorted() []grid.Pos {
	return slices.SortedFunc(slices.Values(slices.Concat(g...)), readingOrder)
}

func (g group) cells() []grid.Pos { return slices.Compact(g.sorted()) }

func (g group) runs() group { return slices.DeleteFunc(slices.Clone(g), isSquare) }

// crossings returns the cells that lie in two runs.
func (g group) crossings() (all []grid.Pos) {
	for cells := g.runs().sorted(); len(cells) > 1; cells = cells[1:] {
		if cells[0] == cells[1] {
			all = append(all, cells[0])
		}
	}
	return all
}

// longest returns the first of the longest runs, or nil.
func (g group) longest() (best []grid.Pos) {
	for _, run := range g.runs() {
		if len(run) > len(best) || len(run) == len(best) && readingOrder(run[0], best[0]) < 0 {
			best = run
		}
	}
	return best
}

func (g *Game) match(parts group) match3.Match {
	return match3.Match{Color: g.at(parts[0][0]).Color(), Cells: parts.cells(), Longest: max(len(parts.longest()), 2)}
}

// Matches returns the matches on the board.
func (g *Game) Matches() (matches []match3.Match) {
	for _, parts := range g.findGroups() {
		matches = append(matches, g.match(parts))
	}
	return matches
}

// Refusal returns the error with which a move is refused, or nil. It makes the
// swap, and takes it back.
func (g *Game) Refusal(m grid.Move) error {
	tap := (g.Config.Taps || g.Config.PowerUps) && m.From == m.To
	switch {
	case !g.Cells.Contains(m.From) || !g.Cells.Contains(m.To):
		return grid.ErrOutside
	case !tap && !m.From.Adjacent(m.To):
		return match3.ErrNotAdjacent
	case g.cell(m.From).Lock > 0 || g.cell(m.To).Lock > 0:
		return match3.ErrLocked
	case !g.canMove(m.From) || !g.canMove(m.To):
		return match3.ErrNoTile
	}
	g.exchange(m.From, m.To)
	defer g.exchange(m.From, m.To)
	if g.Config.PowerUps && (special(g.at(m.From)) || special(g.at(m.To))) {
		return nil
	}
	if tap && special(g.at(m.To)) || !tap && (g.InMatch(m.From) || g.InMatch(m.To) || combines(g.at(m.From), g.at(m.To))) {
		return nil
	}
	return match3.ErrNoMatch
}

// Moves lists the swaps, and then the taps.
func (g *Game) Moves() []grid.Move {
	var swaps, taps []grid.Move
	for p := range g.Cells.All() {
		for _, d := range []grid.Dir{grid.Right, grid.Down} {
			if m := (grid.Move{From: p, To: p.Step(d)}); g.Refusal(m) == nil {
				swaps = append(swaps, m)
			}
		}
		if m := (grid.Move{From: p, To: p}); g.Refusal(m) == nil {
			taps = append(taps, m)
		}
	}
	return append(swaps, taps...)
}

// Hint returns the first of Moves. With power-ups it returns the first swap that makes a
// match, if there is one.
func (g *Game) Hint() (grid.Move, bool) {
	moves := g.Moves()
	if len(moves) == 0 {
		return grid.Move{}, false
	}
	first := slices.IndexFunc(moves, func(m grid.Move) bool {
		g.exchange(m.From, m.To)
		defer g.exchange(m.From, m.To)
		return !g.Config.PowerUps || m.From != m.To && (g.InMatch(m.From) || g.InMatch(m.To))
	})
	return moves[max(first, 0)], true
}
