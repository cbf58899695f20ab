package link

import (
	"context"
	"math"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/rng"
)

// SolveInMemory is Solve for rules without groups, with a limit in bytes on the remembered positions.
func SolveInMemory(ctx context.Context, b *Board, shift Shift, memory int) ([]grid.Move, error) {
	return newSolver(newWorkBudget(ctx, math.MaxInt64), b.Clone(), shift, memory).solve()
}

// SolveByPairings is Solve for the classic game, in one search that uses choosePairings and never restarts.
func SolveByPairings(ctx context.Context, b *Board) (solvable bool) {
	s := newSolver(newWorkBudget(ctx, math.MaxInt64), b.Clone(), ShiftNone, solverMemory)
	s.deadEndsLeft, s.pruner.usePairings = 1<<30, true
	return s.search() && len(s.steps) == s.pairs
}

// ProvedShuffle is the shuffle of a level that is Solvable.
func ProvedShuffle(b *Board, src rng.Source) (Arrangement, error) {
	return Rules{}.shuffle(b, src, true)
}
