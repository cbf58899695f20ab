package link

import (
	"fmt"
	"math"
	"slices"

	"github.com/tilekit/tilekit/grid"
)

// A Path joins two tiles. It lists the start, up to two corners, and the end.
// A corner may lie on the ring around the board. Its row is then -1 or Rows, or its
// column is -1 or Cols.
type Path []grid.Pos

// Turns returns the number of corners: 0, 1 or 2.
func (p Path) Turns() int { return max(len(p)-2, 0) }

// CanConnect reports whether the tiles at from and to can be removed as a pair.
// It is false for cells outside the board. It does not allocate.
func CanConnect(b *Board, from, to grid.Pos) bool { return Rules{}.CanConnect(b, from, to) }

// CanConnect is like the function [CanConnect], but uses the rules r.
func (r Rules) CanConnect(b *Board, from, to grid.Pos) bool {
	var s suitTable
	if s.load(r, b) != nil || from == to || !b.Contains(from) || !b.Contains(to) {
		return false
	}
	return b.At(from).Movable() && s.of(b.At(from)) == s.of(b.At(to)) && joined(b, from, to)
}

// FindPath returns the path that joins the tiles at from and to. It picks the path
// with the fewest turns, and then the shortest. If several paths remain, it prefers
// those with exactly one horizontal segment, and picks the one in which this segment is
// nearest the top. If there is no such path, it picks the one whose vertical segment is
// furthest left.
//
// If there is no path, the error says why: [grid.ErrOutside], [ErrNoTile],
// [ErrMismatch] or [ErrNoPath], checked in that order.
func FindPath(b *Board, from, to grid.Pos) (Path, error) { return Rules{}.FindPath(b, from, to) }

// FindPath is like the function [FindPath], but uses the rules r.
func (r Rules) FindPath(b *Board, from, to grid.Pos) (Path, error) {
	best, err := r.findRoute(b, from, to)
	if err != nil {
		return nil, err
	}
	return best.path(), nil
}

func (r *Rules) findRoute(b *Board, from, to grid.Pos) (best route, _ error) {
	if err := r.checkPair(b, from, to); err != nil {
		return best, err
	}
	least := math.MaxInt
	for _, v := range [...]view{normalView(b), transposedView(b)} {
		p, q := v.convert(from), v.convert(to)
		if p.Col == q.Col {
			continue
		}
		first, last := v.sharedRows(p, q)
		for row := first; row <= last; row++ {
			candidate := route{from, v.convert(grid.Pos{Row: row, Col: p.Col}), v.convert(grid.Pos{Row: row, Col: q.Col}), to}
			if cost := candidate.cost(); cost < least && v.emptyBetween(row, p.Col, q.Col) {
				best, least = candidate, cost
			}
		}
	}
	if least == math.MaxInt {
		return best, fmt.Errorf("link: %w joins %v and %v", ErrNoPath, from, to)
	}
	return best, nil
}

// checkPair returns an error unless from and to hold two tiles that match.
func (r *Rules) checkPair(b *Board, from, to grid.Pos) error {
	var s suitTable
	if err := s.load(*r, b); err != nil {
		return err
	}
	if err := b.Check(from, to); err != nil {
		return fmt.Errorf("link: %w", err)
	}
	for _, p := range [...]grid.Pos{from, to} {
		switch b.At(p) {
		case 0:
			return fmt.Errorf("link: %w: %v is empty", ErrNoTile, p)
		case Wall:
			return fmt.Errorf("link: %w: %v is a wall", ErrNoTile, p)
		}
	}
	if from == to {
		return fmt.Errorf("link: %w: %v is picked twice", ErrNoTile, from)
	}
	if s.of(b.At(from)) != s.of(b.At(to)) {
		return fmt.Errorf("link: %w: %v at %v and %v at %v", ErrMismatch, b.At(from), from, b.At(to), to)
	}
	return nil
}

// A route is a Path of fixed size, which needs no allocation. It always has three
// segments, but the first and the last may have length 0.
type route [4]grid.Pos

func (r route) path() Path { return slices.Compact(r[:]) }

// turns is path().Turns() without the allocation.
func (r route) turns() int { return len(slices.Compact(r[:])) - 2 }

// cost is lower for a route with fewer turns, and then for a shorter route.
func (r route) cost() (cost int) {
	const segment = 4 * grid.MaxSide // more than any route's length
	for i, q := range r[1:] {
		if p := r[i]; p != q {
			cost += segment + max(p.Row-q.Row, q.Row-p.Row) + max(p.Col-q.Col, q.Col-p.Col)
		}
	}
	return cost
}

// joined reports whether a path joins two different cells, whatever they hold.
func joined(b *Board, p, q grid.Pos) bool {
	v, w := normalView(b), transposedView(b)
	return v.joinedAlongRow(p, q) || w.joinedAlongRow(w.convert(p), w.convert(q))
}
