// Package mergeref is a plain reference implementation of merge's rules. Tests
// compare package merge with it.
package mergeref

import (
	"math"
	"slices"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/merge"
	"github.com/tilekit/tilekit/rng"
)

func canMerge(a, b merge.Tile) bool { return a != 0 && a == b && uint64(a)+uint64(b) <= math.MaxUint32 }

// Valid reports whether m combines two tiles.
func Valid(r merge.Rules, b *merge.Board, m grid.Move) bool {
	return b.Contains(m.From) && b.Contains(m.To) && m.From != m.To &&
		canMerge(b.At(m.From), b.At(m.To)) && (!r.Adjacent || m.From.Adjacent(m.To))
}

// Moves lists the valid moves, by trying every pair of cells.
func Moves(r merge.Rules, b *merge.Board) (moves []grid.Move) {
	for i, t := range b.Cells() {
		for j := i + 1; j < len(b.Cells()) && t != 0; j++ {
			if m := (grid.Move{From: b.Pos(i), To: b.Pos(j)}); Valid(r, b, m) {
				moves = append(moves, m)
			}
		}
	}
	return moves
}

// Refill is the classic refill.
func Refill(b *merge.Board, src rng.Source) (merge.Spawn, bool) {
	var empty []grid.Pos
	for p, t := range b.All() {
		if t == 0 {
			empty = append(empty, p)
		}
	}
	if len(empty) == 0 {
		return merge.Spawn{}, false
	}
	s := merge.Spawn{Pos: empty[src.IntN(len(empty))], Tile: 4}
	if src.IntN(10) < 8 {
		s.Tile = 2
	}
	b.Set(s.Pos, s.Tile)
	return s, true
}

// Slide copies the tiles of each line to a slice, merges them, and writes them back.
func Slide(b *merge.Board, d grid.Dir) (score int64) {
	back := map[grid.Dir]grid.Dir{grid.Up: grid.Down, grid.Down: grid.Up, grid.Left: grid.Right, grid.Right: grid.Left}[d]
	for edge := range b.All() {
		if b.Contains(edge.Step(d)) {
			continue
		}
		var tiles []merge.Tile
		for p := edge; b.Contains(p); p = p.Step(back) {
			if b.At(p) != 0 {
				tiles = append(tiles, b.At(p))
			}
			b.Set(p, 0)
		}
		for i, p := 0, edge; i < len(tiles); i, p = i+1, p.Step(back) {
			if i+1 < len(tiles) && canMerge(tiles[i], tiles[i+1]) {
				tiles = slices.Replace(tiles, i, i+2, 2*tiles[i])
				score += int64(tiles[i])
			}
			b.Set(p, tiles[i])
		}
	}
	return score
}
