package link

import (
	"context"
	"math"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/rng"
)

// SolveInMemory is Solve for rules without groups, with so many bytes to remember positions in.
func SolveInMemory(ctx context.Context, b *Board, shift Shift, memory int) ([]grid.Move, error) {
	return newSolver(newWatch(ctx, math.MaxInt64), b.Clone(), shift, memory).solve()
}

// SolveByWays is Solve for the classic game, in one search that uses pairUp and never starts again.
func SolveByWays(ctx context.Context, b *Board) (solvable bool) {
	s := newSolver(newWatch(ctx, math.MaxInt64), b.Clone(), ShiftNone, solverMemory)
	s.allowance, s.still.byWays = 1<<30, true
	return s.search() && len(s.line) == s.pairs
}

// ProvedShuffle is the shuffle of a level that is Solvable.
func ProvedShuffle(b *Board, src rng.Source) (Arrangement, error) {
	return Rules{}.shuffle(b, src, true)
}
