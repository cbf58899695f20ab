package link

import (
	"context"

	"github.com/tilekit/tilekit/grid"
)

// SolveWithin is [Game.Solve] with a bound on its work, as in the function [SolveWithin].
func (g *Game) SolveWithin(ctx context.Context, work int64) ([]grid.Move, error) {
	return g.Config().Rules.SolveWithin(ctx, g.Board(), work)
}
