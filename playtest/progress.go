package playtest

import (
	"slices"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/match3"
)

// goalsLeft returns how much is left of each goal of game, or nil if the goals are unknown.
func goalsLeft[G Game[R], R any](game G) (left []int64) {
	switch g := any(game).(type) {
	case interface{ GoalsLeft() []int64 }: // first, because a user's type may embed a game and add this method
		return slices.Clone(g.GoalsLeft())
	case interface {
		AppendGoals(dst []tilekit.Goal) []tilekit.Goal
	}:
		for _, goal := range g.AppendGoals(nil) {
			if m, ok := g.(*match3.Game); ok && goal.Kind == "clear" { // a damaged piece is progress too
				piece, _ := m.Config().Piece(goal.Name)
				goal.Left = layersLeft(m.Board(), piece)
			}
			left = append(left, goal.Left)
		}
	}
	return left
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
