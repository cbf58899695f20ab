package bots

import (
	"context"
	"math"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/link"
	"github.com/tilekit/tilekit/rng"
)

// Link returns a bot for one game of link. All play to clear the board, not for
// bonuses. Greedy takes a pair of the kind with the fewest tiles left, because
// there it is least likely to strand the others. Lookahead follows each of the
// best few pairs with some greedy moves, and takes the one that keeps most moves
// open. Solver plays a solution. Where there is none, or it finds none with a fixed
// amount of work, it plays as Lookahead until the board is shuffled.
func Link(s Strategy, seed uint64) Bot[*link.Game] {
	b := &linkBot{src: source(seed), patience: solverPatience}
	switch s {
	case Greedy:
		return newBot(s, b.src, b.greedy)
	case Solver:
		return newBot(s, b.src, b.solver)
	}
	return newBot(s, b.src, b.lookahead)
}

const (
	linkBreadth    = 6    // the pairs that Lookahead tries
	linkDepth      = 8    // and the greedy moves with which it follows each
	solverPatience = 1000 // see impatient
)

type linkBot struct {
	src     *rng.Rand
	rules   link.Rules
	board   *link.Board
	trial   link.Board
	replies []grid.Move

	patience int
	expected *link.Board // the board after the solver's last move
	plan     []grid.Move // clears expected, unless it is empty
}

func (b *linkBot) see(g *link.Game) {
	if b.board == nil {
		b.rules = g.Config().Rules
	}
	b.board = g.Board()
}

// scarcity values a pair the higher, the fewer tiles on the board match it.
func (b *linkBot) scarcity(board *link.Board) func(grid.Move) int64 {
	var count [link.Wall + 0]int32
	for _, t := range board.Cells() {
		if t != link.Wall {
			count[t]++
		}
	}
	for _, group := range b.rules.Groups {
		var all int32
		for _, t := range group {
			all += count[t]
		}
		for _, t := range group {
			count[t] = all
		}
	}
	return func(m grid.Move) int64 { return -int64(count[board.At(m.From)]) }
}

func (b *linkBot) greedy(g *link.Game, moves []grid.Move) grid.Move {
	b.see(g)
	return best(moves, b.scarcity(b.board))
}

func (b *linkBot) lookahead(g *link.Game, moves []grid.Move) grid.Move {
	b.see(g)
	return best(shortlist(moves, linkBreadth, b.scarcity(b.board)), b.openness)
}

// openness plays m and some greedy moves on a copy, and values the moves then open.
func (b *linkBot) openness(m grid.Move) int64 {
	b.trial.CopyFrom(b.board)
	for depth := 0; ; depth++ {
		_, _ = b.rules.Remove(&b.trial, m) // m is valid
		b.replies = b.rules.AppendMoves(b.replies[:0], &b.trial)
		switch {
		case len(b.replies) == 0 && cleared(&b.trial):
			return math.MaxInt64
		case len(b.replies) == 0:
			return int64(depth - linkDepth)
		case depth == linkDepth:
			return int64(len(b.replies))
		}
		m = best(b.replies, b.scarcity(&b.trial))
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

func (b *linkBot) solver(g *link.Game, moves []grid.Move) (m grid.Move) {
	b.see(g)
	if !grid.Equal(b.board, b.expected) {
		// Whatever the error, there is no plan.
		b.plan, _ = b.rules.Solve(newImpatient(b.patience), b.board)
	}
	if len(b.plan) > 0 {
		m, b.plan = b.plan[0], b.plan[1:]
	} else {
		m = b.lookahead(g, moves)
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
