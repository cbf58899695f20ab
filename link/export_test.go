package link

import (
	"context"

	"github.com/tilekit/tilekit/grid"
)

// SolveWithin is Solve for rules without groups, with so many bytes to remember positions in.
func SolveWithin(ctx context.Context, b *Board, shift Shift, memory int) ([]grid.Move, error) {
	return newSolver(ctx, b.Clone(), shift, memory).solve()
}

// SolveByWays is Solve for the classic game, in one search that uses pairUp and never starts again.
func SolveByWays(ctx context.Context, b *Board) (solvable bool) {
	s := newSolver(ctx, b.Clone(), ShiftNone, solverMemory)
	s.allowance, s.still.byWays = 1<<30, true
	return s.search() && len(s.line) == s.pairs
}
