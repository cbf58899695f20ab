package bots

import (
	"context"
	"math"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/link"
)

// Link returns a bot for one game of link. All play to clear the board, not for
// bonuses. Greedy looks at a few pairs, and takes the one that leaves most moves
// open. Lookahead does the same, but counts them some moves later. Solver plays a
// solution. Where there is none, or it finds none with a fixed amount of work, it
// plays as Lookahead until the board is shuffled.
func Link(s Strategy, seed uint64) Bot[*link.Game] {
	b := &linkBot{depth: linkDepth}
	if s == Greedy {
		b.depth = 0
	}
	if s == Solver {
		return newBot(s, source(seed), b.solve)
	}
	return newBot(s, source(seed), b.openest)
}

const (
	linkBreadth    = 8    // the pairs that a bot looks at
	linkDepth      = 8    // the moves with which Lookahead follows each
	solverPatience = 1000 // see impatient
)

type linkBot struct {
	depth   int
	rules   link.Rules
	board   *link.Board
	trial   link.Board
	replies []grid.Move

	expected *link.Board // the board after the solver's last move
	plan     []grid.Move // clears expected, unless it is empty
}

func (b *linkBot) see(g *link.Game) {
	if b.board == nil {
		b.rules = g.Config().Rules
	}
	b.board = g.Board()
}

func (b *linkBot) openest(g *link.Game, moves []grid.Move) grid.Move {
	b.see(g)
	return best(moves[:min(len(moves), linkBreadth)], b.openness)
}

// openness plays m and b.depth more moves on a copy, and counts the moves then open.
// A dead end is worth less, and the less the sooner it comes.
func (b *linkBot) openness(m grid.Move) int64 {
	b.trial.CopyFrom(b.board)
	for depth := 0; ; depth++ {
		_, _ = b.rules.Remove(&b.trial, m) // m is valid
		b.replies = b.rules.AppendMoves(b.replies[:0], &b.trial)
		switch {
		case len(b.replies) == 0 && cleared(&b.trial):
			return math.MaxInt64
		case len(b.replies) == 0:
			return int64(depth - b.depth)
		case depth == b.depth:
			return int64(len(b.replies))
		}
		m = b.replies[0]
	}
}

func cleared(board *link.Board) bool {
	for _, t := range board.Cells() {
		if t != 0 && t != link.Wall {
			return false
		}
	}
	return true
}

func (b *linkBot) solve(g *link.Game, moves []grid.Move) (m grid.Move) {
	b.see(g)
	if !grid.Equal(b.board, b.expected) {
		// Whatever the error, there is no plan.
		b.plan, _ = b.rules.Solve(newImpatient(solverPatience), b.board)
	}
	if len(b.plan) > 0 {
		m, b.plan = b.plan[0], b.plan[1:]
	} else {
		m = b.openest(g, moves)
	}
	b.expected = b.board
	_, _ = b.rules.Remove(b.expected, m) // m is valid
	return m
}

// An impatient context ends when its Err has been called so many times. Solve
// calls it after every fixed amount of work, so unlike a deadline this stops the
// search at the same point on any machine.
type impatient struct {
	context.Context
	cancel context.CancelFunc
	left   int
}

func newImpatient(calls int) *impatient {
	ctx, cancel := context.WithCancel(context.Background())
	return &impatient{ctx, cancel, calls}
}

func (c *impatient) Err() error {
	if c.left--; c.left < 0 {
		c.cancel()
	}
	return c.Context.Err()
}
