package bot

import (
	"context"
	"math"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/link"
)

// Link returns a bot for one game of link. It plays to clear the board, not for
// bonuses.
//
// Greedy looks at a few pairs, and takes the one that leaves most moves open.
// Lookahead does the same, but counts them some moves later. Solver plays a solution.
// Where there is none, or it finds none with a fixed amount of work, it plays as
// Lookahead until the board is shuffled or a move is not its own.
func Link(s Strategy, seed uint64) Bot[*link.Game] {
	b, list, src := &linkBot{depth: linkDepth}, (*link.Game).AppendMoves, source(seed)
	switch s {
	case Random:
		return random(list, src)
	case Rollout:
		return rollout(list, usualPlayouts, usualDepth, src)
	case Solver:
		return choosing(list, src, b.solve)
	case Greedy:
		b.depth = 0
	}
	return choosing(list, src, b.openest)
}

const (
	linkBreadth = 8          // the pairs that a bot looks at
	linkDepth   = 8          // the moves with which Lookahead follows each
	solverWork  = 64_000_000 // several times what the largest board takes without a wrong turn
)

type linkBot struct {
	depth   int
	trial   link.Game
	replies []grid.Move

	expected *link.Board // the board after the solver's last move, unless that left it dead
	plan     []grid.Move // clears expected, unless it is empty
}

func (b *linkBot) openest(g *link.Game, moves []grid.Move) grid.Move {
	return best(moves[:min(len(moves), linkBreadth)], func(m grid.Move) int64 { return b.openness(g, m) })
}

// openness plays m and b.depth more moves on a copy, and counts the moves then open.
// A dead end is worth less, even if a shuffle follows, and the less the sooner it comes.
func (b *linkBot) openness(g *link.Game, m grid.Move) int64 {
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
		b.plan, _ = g.SolveWithin(context.Background(), solverWork) // whatever the error, there is no plan
	}
	if len(b.plan) > 0 {
		m, b.plan = b.plan[0], b.plan[1:]
	} else {
		m = b.openest(g, moves)
	}
	g.ForkInto(&b.trial, 0)
	_, _ = b.trial.Simulate(m) // m is valid
	b.expected = b.trial.Board()
	return m
}
