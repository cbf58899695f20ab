// Package linkref is a plain reference implementation of link's rules, with boards to
// test them on. Tests compare package link with it, and benchmarks use it as a baseline.
package linkref

import (
	"cmp"
	"slices"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/link"
)

// IsTile reports whether t is neither an empty cell nor a wall.
func IsTile(t link.Tile) bool { return t != 0 && t != link.Wall }

// Match reports whether s and t are tiles of one kind or one group.
func Match(r link.Rules, s, t link.Tile) bool {
	return IsTile(s) && s == t || slices.ContainsFunc(r.Groups, func(group []link.Tile) bool {
		return slices.Contains(group, s) && slices.Contains(group, t)
	})
}

// Cost is what makes one path better than another: turns first, then length.
type Cost struct{ Turns, Length int }

// Reach follows every path from a cell. It returns the lowest cost of reaching each tile
// that a path reaches.
func Reach(b *link.Board, from grid.Pos) map[grid.Pos]Cost {
	best := map[grid.Pos]Cost{}
	var walk func(p grid.Pos, d grid.Dir, c Cost)
	walk = func(p grid.Pos, d grid.Dir, c Cost) {
		p = p.Step(d)
		c.Length++
		switch {
		case p.Row < -1 || p.Row > b.Rows() || p.Col < -1 || p.Col > b.Cols(): // beyond the ring
		case b.Contains(p) && b.At(p) != 0:
			old, ok := best[p]
			if IsTile(b.At(p)) && (!ok || c.Turns < old.Turns || c.Turns == old.Turns && c.Length < old.Length) {
				best[p] = c
			}
		default:
			walk(p, d, c)
			for _, turn := range turns[d] {
				if c.Turns < 2 {
					walk(p, turn, Cost{c.Turns + 1, c.Length})
				}
			}
		}
	}
	for d := range grid.Right + 1 {
		walk(from, d, Cost{})
	}
	return best
}

var turns = [...][2]grid.Dir{
	grid.Up: {grid.Left, grid.Right}, grid.Down: {grid.Left, grid.Right},
	grid.Left: {grid.Up, grid.Down}, grid.Right: {grid.Up, grid.Down},
}

// Moves lists the valid moves in the order of [link.AppendMoves].
func Moves(r link.Rules, b *link.Board) []grid.Move {
	var moves []grid.Move
	for p, t := range b.All() {
		if !IsTile(t) {
			continue
		}
		start := len(moves)
		for q := range Reach(b, p) {
			if b.Index(p) < b.Index(q) && Match(r, t, b.At(q)) {
				moves = append(moves, grid.Move{From: p, To: q})
			}
		}
		slices.SortFunc(moves[start:], func(m, n grid.Move) int { return b.Index(m.To) - b.Index(n.To) })
	}
	return moves
}

// Remove returns the board after the move m, which it does not check. For each tile of
// that board, it also returns the cell where the tile stood before.
func Remove(r link.Rules, b *link.Board, m grid.Move) (*link.Board, *grid.Grid[grid.Pos]) {
	b = b.Clone()
	b.Set(m.From, 0)
	b.Set(m.To, 0)
	return Settle(r, b)
}

// Settle returns b after a shift. For each tile of that board, it also returns the cell
// where the tile stood before.
func Settle(r link.Rules, b *link.Board) (*link.Board, *grid.Grid[grid.Pos]) {
	b = b.Clone()
	origins := grid.New[grid.Pos](b.Rows(), b.Cols())
	for p := range b.All() {
		origins.Set(p, p)
	}
	for _, pull := range pulls(r, b) {
		// Tiles move one cell at a time, and never into a cell that pulls in another direction.
		for moving := true; moving; {
			moving = false
			for p, t := range b.All() {
				if q := p.Step(pull(p)); IsTile(t) && b.Contains(q) && b.At(q) == 0 && pull(q) == pull(p) {
					b.Swap(p, q)
					origins.Swap(p, q)
					moving = true
				}
			}
		}
	}
	return b, origins
}

// A pull gives the direction in which the tile in a cell moves.
type pull func(grid.Pos) grid.Dir

func pulls(r link.Rules, b *link.Board) []pull {
	const up, down, left, right = grid.Up, grid.Down, grid.Left, grid.Right
	either := func(first bool, d, e grid.Dir) grid.Dir {
		if first {
			return d
		}
		return e
	}
	topBottom := func(d, e grid.Dir) pull {
		return func(p grid.Pos) grid.Dir { return either(p.Row < cmp.Or(r.Split, b.Rows()/2), d, e) }
	}
	leftRight := func(d, e grid.Dir) pull {
		return func(p grid.Pos) grid.Dir { return either(p.Col < cmp.Or(r.Split, b.Cols()/2), d, e) }
	}
	return map[link.Shift][]pull{
		link.ShiftDown:               {topBottom(down, down)},
		link.ShiftUp:                 {topBottom(up, up)},
		link.ShiftLeft:               {topBottom(left, left)},
		link.ShiftRight:              {topBottom(right, right)},
		link.ShiftApartVertical:      {topBottom(up, down)},
		link.ShiftTogetherVertical:   {topBottom(down, up)},
		link.ShiftApartHorizontal:    {leftRight(left, right)},
		link.ShiftTogetherHorizontal: {leftRight(right, left)},
		link.ShiftShearHorizontal:    {topBottom(left, right)},
		link.ShiftShearVertical:      {leftRight(down, up)},
		link.ShiftOutward:            {topBottom(up, down), leftRight(left, right)},
		link.ShiftInward:             {topBottom(down, up), leftRight(right, left)},
	}[r.Shift]
}

// Cleared reports whether b has no tiles.
func Cleared(b *link.Board) bool { return !slices.ContainsFunc(b.Cells(), IsTile) }

// Solvable reports whether b can be cleared, by trying every move.
func Solvable(r link.Rules, b *link.Board) bool {
	visited := map[string]bool{}
	var try func(b *link.Board) bool
	try = func(b *link.Board) bool {
		key := make([]byte, len(b.Cells()))
		for i, t := range b.Cells() {
			key[i] = byte(t)
		}
		if visited[string(key)] {
			return false
		}
		visited[string(key)] = true
		return Cleared(b) || slices.ContainsFunc(Moves(r, b), func(m grid.Move) bool {
			next, _ := Remove(r, b, m)
			return try(next)
		})
	}
	return try(b)
}
