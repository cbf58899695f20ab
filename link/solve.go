package link

import (
	"context"
	"math"

	"github.com/tilekit/tilekit/grid"
)

// Solve returns moves that clear the board when they are played in order. The first
// move is a hint that keeps the game winnable. For an empty board, it returns no moves.
//
// Solve returns [ErrUnsolvable] once it has proved that there is no solution. If ctx
// ends first, it returns the context's error.
//
// Most boards take milliseconds. But the problem is hard, and a few boards take longer
// than anyone will wait. So give ctx a deadline, or call [SolveWithin]. Solve reads the
// clock itself, so the deadline also works on a single thread, as in a browser
// (js/wasm).
//
// The same board always gives the same solution. Solve does not change b. However long
// it runs, it uses less than 256 MiB on any board of up to 512x512.
func Solve(ctx context.Context, b *Board) ([]grid.Move, error) { return Rules{}.Solve(ctx, b) }

// Solve is like the function [Solve], but uses the rules r.
func (r Rules) Solve(ctx context.Context, b *Board) ([]grid.Move, error) {
	return r.SolveWithin(ctx, b, math.MaxInt64)
}

// SolveWithin is [Solve] with a limit on its work. At the limit, it gives up and returns
// [ErrUndecided]. Unlike a deadline, this limit gives the same answer on every machine,
// however busy the machine is. Below the limit, the answer is the same as Solve's.
//
// One unit of work is one cell looked at. A million units take at most a few
// milliseconds, and are enough for most boards of the usual sizes. Each move that is
// tried costs at least the number of cells. So clearing a full board of n cells takes
// at least n*n/2 units.
func SolveWithin(ctx context.Context, b *Board, work int64) ([]grid.Move, error) {
	return Rules{}.SolveWithin(ctx, b, work)
}

// SolveWithin is like the function [SolveWithin], but uses the rules r.
func (r Rules) SolveWithin(ctx context.Context, b *Board, work int64) ([]grid.Move, error) {
	var s suitTable
	if err := s.load(r, b); err != nil {
		return nil, err
	}
	return newSolver(newWorkBudget(ctx, work), s.suitBoard(b), r, solverMemory).solve()
}
