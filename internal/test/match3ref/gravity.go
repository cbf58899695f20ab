package match3ref

import (
	"maps"
	"slices"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/match3"
	"github.com/tilekit/tilekit/rng"
)

func blocks(t match3.Tile) bool { return t.Kind() == match3.KindWall || t.Kind() == match3.KindCrate }

// beneath returns the first cell under p that is not a hole, and whether it is empty.
func beneath(b *match3.Board, p grid.Pos) (grid.Pos, bool) {
	p.Row++
	for b.Contains(p) && b.At(p) == match3.Hole {
		p.Row++
	}
	return p, at(b, p) == match3.Empty
}

// cutOff reports whether p is empty and has a wall or a crate somewhere above it.
func cutOff(b *match3.Board, p grid.Pos) bool {
	for row := p.Row - 1; row >= 0 && at(b, p) == match3.Empty; row-- {
		if blocks(b.At(pos(row, p.Col))) {
			return true
		}
	}
	return false
}

// nextSlide returns the slide that comes first on a board where nothing can fall.
func nextSlide(b *match3.Board) (grid.Move, bool) {
	for row := b.Rows() - 1; row > 0; row-- {
		for col := range b.Cols() {
			for _, from := range []grid.Pos{pos(row-1, col-1), pos(row-1, col+1)} {
				if to := pos(row, col); b.At(to) == match3.Empty && at(b, from).Movable() && cutOff(b, to) {
					return grid.Move{From: from, To: to}, true
				}
			}
		}
	}
	return grid.Move{}, false
}

// extend adds p to a path, and makes one leg of two falls.
func extend(path []grid.Pos, p grid.Pos) []grid.Pos {
	if n := len(path); n > 1 && path[n-2].Col == p.Col && path[n-1].Col == p.Col {
		path = path[:n-1]
	}
	return append(path, p)
}

// Fall is [match3.Fall]. It moves one tile at a time, by one cell.
func Fall(b *match3.Board) (drops []match3.Drop) {
	paths := map[grid.Pos][]grid.Pos{} // by the cell in which each ends
	move := func(from, to grid.Pos) {
		path, ok := paths[from]
		if !ok {
			path = []grid.Pos{from}
		}
		delete(paths, from)
		paths[to] = extend(path, to)
		b.Swap(from, to)
	}
	for moved := true; moved; {
		moved = false
		for i := len(b.Cells()) - 1; i >= 0; i-- {
			if to, free := beneath(b, b.Pos(i)); free && b.Cells()[i].Movable() {
				move(b.Pos(i), to)
				moved = true
			}
		}
		if moved {
			continue
		}
		if m, ok := nextSlide(b); ok {
			move(m.From, m.To)
			moved = true
		}
	}
	for path := range maps.Values(paths) {
		drops = append(drops, match3.Drop{From: path[0], To: path[len(path)-1], Path: path})
	}
	slices.SortFunc(drops, func(a, b match3.Drop) int { return readingOrder(a.From, b.From) })
	return drops
}

// descend returns the path of a column's nth new tile, or nil if it cannot enter.
func descend(b *match3.Board, col, nth int) []grid.Pos {
	p, free := beneath(b, pos(-1, col))
	if !free {
		return nil
	}
	path := []grid.Pos{pos(-nth, col)}
	for {
		path = extend(path, p)
		below, free := beneath(b, p)
		switch left, right := pos(p.Row+1, p.Col-1), pos(p.Row+1, p.Col+1); {
		case free:
			p = below
		case cutOff(b, left):
			p = left
		case cutOff(b, right):
			p = right
		default:
			return path
		}
	}
}

// Full reports whether no tile can fall, slide or enter.
func Full(b *match3.Board) bool {
	for col := range b.Cols() {
		if descend(b, col, 1) != nil {
			return false
		}
	}
	return len(Fall(b.Clone())) == 0
}

// Refill is [match3.Rules.Refill].
func Refill(r match3.Rules, b *match3.Board, src rng.Source) []match3.Spawn {
	return refill(r, b, src, false)
}

// refill lets new tiles in. If calm is set, they complete no run.
func refill(r match3.Rules, b *match3.Board, src rng.Source, calm bool) (spawns []match3.Spawn) {
	for col := range b.Cols() {
		for nth := 1; ; nth++ {
			path := descend(b, col, nth)
			if path == nil {
				break
			}
			p := path[len(path)-1]
			weights := chances(r, b, p, calm)
			if weights == nil {
				break
			}
			b.Set(p, match3.Tile(1+rng.Weighted(weights, src)))
			spawns = append(spawns, match3.Spawn{Pos: p, Tile: b.At(p), Path: path})
		}
	}
	return spawns
}

// chances returns the weight of each colour for the empty cell p, or nil if it
// can have none.
func chances(r match3.Rules, b *match3.Board, p grid.Pos, calm bool) []int {
	if r.Colors == 0 {
		r.Colors = 5
	}
	for _, weights := range [][]int{slices.Clone(r.Weights), slices.Repeat([]int{1}, r.Colors)} {
		for i := range weights {
			if b.Set(p, match3.Tile(i+1)); calm && InRun(b, p) {
				weights[i] = 0
			}
		}
		b.Set(p, match3.Empty)
		if len(weights) > 0 && slices.Max(weights) > 0 {
			return weights
		}
	}
	return nil
}
