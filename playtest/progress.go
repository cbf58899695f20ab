package playtest

import (
	"slices"

	"github.com/tilekit/tilekit/link"
	"github.com/tilekit/tilekit/match3"
	"github.com/tilekit/tilekit/merge"
)

// goalReader returns a function that lists how much is left of each of game's goals.
// The list is empty if the goals are unknown.
func goalReader[G Game[R], R any](game G) func() []int64 {
	switch g := any(game).(type) {
	case interface{ GoalsLeft() []int64 }: // every game of package puzzle, including 2048
		return func() []int64 { return slices.Clone(g.GoalsLeft()) }
	case *match3.Game:
		toClear := piecesToClear(g)
		return func() []int64 { return match3GoalsLeft(g, toClear) }
	case *link.Game:
		return func() []int64 { return []int64{linkTilesLeft(g.Board())} }
	case *merge.Game:
		target := g.Config().Target
		return func() []int64 { return []int64{target - g.Score()} }
	}
	return func() []int64 { return nil }
}

func match3GoalsLeft(g *match3.Game, toClear []match3.Tile) []int64 {
	goals := g.Goals()
	left := []int64{goals.Score, int64(goals.Crates), int64(goals.Jelly), int64(goals.Locks)}
	for _, quota := range goals.Tiles {
		left = append(left, int64(quota.Count))
	}
	for _, tally := range goals.Counts {
		left = append(left, int64(tally.Count))
	}
	for _, piece := range toClear {
		left = append(left, layersLeft(g.Board(), piece))
	}
	return left
}

// piecesToClear returns a tile for each piece that the goal "clear" still needs removed.
func piecesToClear(g *match3.Game) (pieces []match3.Tile) {
	for _, name := range g.Goals().Clear {
		piece, _ := g.Config().Piece(name)
		pieces = append(pieces, piece)
	}
	return pieces
}

// layersLeft adds up the layers in all cells that have the same kind of piece as piece.
func layersLeft(b *match3.Board, piece match3.Tile) (n int64) {
	want, _ := piece.Piece()
	for _, t := range b.Cells() {
		if kind, layers := t.Piece(); kind == want {
			n += int64(layers)
		}
	}
	return n
}

func linkTilesLeft(b *link.Board) (n int64) {
	for _, t := range b.Cells() {
		if t.Movable() {
			n++
		}
	}
	return n
}

// progress returns the mean share of the goals that was done between start and end,
// in percent. It skips the goals that had nothing left at the start, and reports false
// if no goal remains.
func progress(start, end []int64) (percent int, ok bool) {
	var sum float64
	goals := 0
	for i, amount := range start[:min(len(start), len(end))] {
		if amount > 0 {
			done := amount - min(max(end[i], 0), amount)
			sum += 100 * float64(done) / float64(amount)
			goals++
		}
	}
	if goals == 0 {
		return 0, false
	}
	return int(sum / float64(goals)), true
}
