package bot

import (
	"context"
	"math"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/link"
)

// Link returns a bot for one game of link. It plays to clear the board, and ignores bonuses.
//
//   - Greedy looks at eight pairs, and removes the one that leaves the most valid moves.
//   - Lookahead does the same, but counts the valid moves eight moves later.
//   - Solver and Expert search for a solution, with a fixed amount of work, and play it.
//     If they find none, they play as Lookahead. They search again once the board is
//     shuffled, or a move is played that they did not choose.
func Link(s Strategy, seed uint64) Bot[*link.Game] {
	b, list, src := &linkBot{depth: linkDepth}, (*link.Game).AppendMoves, source(seed)
	switch s {
	case Random:
		return random(list, src)
	case Rollout:
		return rollout(list, defaultPlayouts, defaultDepth, src)
	case Solver, Expert:
		return choosing(list, src, b.solve)
	case Greedy:
		b.depth = 0
	}
	return choosing(list, src, b.mostMobile)
}

const (
	linkBreadth = 8          // how many pairs a bot looks at
	linkDepth   = 8          // how many moves Lookahead plays after each pair
	solverWork  = 64_000_000 // several times the work for the largest board, if the search never backtracks
)

type linkBot struct {
	depth   int
	trial   link.Game
	replies []grid.Move

	expected *link.Board // the board that the solver's last move should leave
	plan     []grid.Move // the moves that clear expected; empty if none were found
}

func (b *linkBot) mostMobile(g *link.Game, moves []grid.Move) grid.Move {
	return best(moves[:min(len(moves), linkBreadth)], func(m grid.Move) int64 { return b.mobility(g, m) })
}

// mobility plays m and b.depth more moves on a copy, and counts the valid moves after them.
// A dead board gives a value of 0 or less, even if a shuffle follows. The sooner it comes,
// the lower the value.
func (b *linkBot) mobility(g *link.Game, m grid.Move) int64 {
	g.ForkInto(&b.trial, 0)
	shuffles := g.Spent().Shuffles
	for depth := 0; ; depth++ {
		_, _ = b.trial.Simulate(m) // m is valid
		b.replies = b.trial.AppendMoves(b.replies[:0])
		switch {
		case b.trial.Status() == tilekit.Won:
			return math.MaxInt64
		case len(b.replies) == 0 || b.trial.Spent().Shuffles > shuffles:
			return int64(depth - b.depth)
		case depth == b.depth:
			return int64(len(b.replies))
		}
		m = b.replies[0]
	}
}

func (b *linkBot) solve(g *link.Game, moves []grid.Move) (m grid.Move) {
	if !grid.Equal(g.Board(), b.expected) {
		b.plan, _ = g.SolveWithin(context.Background(), solverWork) // after any error, the plan is empty
	}
	if len(b.plan) > 0 {
		m, b.plan = b.plan[0], b.plan[1:]
	} else {
		m = b.mostMobile(g, moves)
	}
	g.ForkInto(&b.trial, 0)
	_, _ = b.trial.Simulate(m) // m is valid
	b.expected = b.trial.Board()
	return m
}
