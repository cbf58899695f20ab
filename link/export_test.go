package link

import (
	"context"
	"math"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/rng"
)

// SolveInMemory is Solve for rules without groups, with a limit in bytes on the remembered positions.
func SolveInMemory(ctx context.Context, b *Board, shift Shift, memory int) ([]grid.Move, error) {
	return newSolver(newWorkBudget(ctx, math.MaxInt64), b.Clone(), Rules{Shift: shift}, memory).solve()
}

// SolveByPairings is Solve for the classic game, in one search that uses choosePairings and never restarts.
func SolveByPairings(ctx context.Context, b *Board) (solvable bool) {
	s := newSolver(newWorkBudget(ctx, math.MaxInt64), b.Clone(), Rules{}, solverMemory)
	s.deadEndsLeft, s.pruner.usePairings = 1<<30, true
	return s.search() && len(s.steps) == s.pairs
}

// ProvedShuffle is the shuffle of a level that is Solvable.
func ProvedShuffle(b *Board, src rng.Source) (Arrangement, error) {
	return Rules{}.shuffle(b, src, proofRequired)
}

// Attempts makes n attempts to shuffle b, and returns the cell of b from which each tile then
// comes. If plain is true, it plays every attempt to its end.
func Attempts(b *Board, shift Shift, n int, src rng.Source, plain bool) (sources []int, solved bool) {
	d := newDealer(b, b.Clone(), Rules{Shift: shift}, tileCells(b))
	if !plain {
		solved = d.trySeries(n, src)
	}
	for ; plain && n > 0 && !solved; n-- {
		order := tileCells(b)
		rng.Shuffle(order, src)
		d.start(order)
		rng.Shuffle(d.queue, src)
		solved = d.playOut(false)
	}
	for _, tile := range d.tiles {
		sources = append(sources, tile.source)
	}
	return sources, solved
}
