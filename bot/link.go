package bot

import (
	"context"
	"math"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/link"
	"github.com/tilekit/tilekit/rng"
)

// Link returns a bot for one game of link. It plays to win, and ignores bonuses.
//
//   - Greedy looks at eight pairs, and removes the one that leaves the most valid moves.
//   - Lookahead does the same, but counts the valid moves eight moves later.
//   - Solver and Expert search for a solution, with a fixed amount of work, and play it.
//     If they find none, they play as Lookahead. They search again after a shuffle, after
//     new pairs, and after a move that they did not choose.
//
// In a level with bombs or tile goals, these bots have a target. The target is the earliest
// bomb, or a tile that a goal asks for while no bomb is close to its time. A bot removes
// its target if it can. Otherwise it tries random playouts, and starts the one that frees
// the target soonest. Greedy tries 16 playouts, and the others try 256.
//
// Solver and Expert ignore the target if their solution wins in time. They expect each move to
// take the mean time of the moves so far. Rollout plays as Lookahead while a bomb is on the board.
func Link(s Strategy, seed uint64) Bot[*link.Game] {
	list, src := (*link.Game).AppendMoves, source(seed)
	b := &linkBot{src: src, depth: linkDepth, playouts: lookaheadPlayouts}
	switch s {
	case Random:
		return random(list, src)
	case Rollout:
		plain, defuse := rollout(list, defaultPlayouts, defaultDepth, src), choosing(list, src, b.choose)
		return func(g *link.Game) (grid.Move, bool) {
			if len(g.Bombs()) > 0 { // moves take no time in a playout, so no bomb explodes there
				return defuse(g)
			}
			return plain(g)
		}
	case Solver, Expert:
		return choosing(list, src, b.solve)
	case Greedy:
		b.depth, b.playouts = 0, greedyPlayouts
	}
	return choosing(list, src, b.choose)
}

const (
	linkBreadth       = 8          // how many pairs a bot looks at
	linkDepth         = 8          // how many moves Lookahead plays after each pair
	greedyPlayouts    = 16         // how many playouts Greedy tries, to reach a target
	lookaheadPlayouts = 256        // the same for the stronger bots
	solverWork        = 64_000_000 // several times the work for the largest board, if the search never backtracks
)

type linkBot struct {
	src             *rng.Rand
	depth, playouts int
	trial           link.Game
	replies         []grid.Move
	goals           []tilekit.Goal

	expected *link.Board   // the board that the solver's last move should leave
	plan     []grid.Move   // the moves that clear expected; empty if none were found, or if they are too slow
	pace     time.Duration // the pace when the solver last searched
	bombs    int           // the number of bombs at that time
}

// choose returns the move of a bot that has no solution to follow.
func (b *linkBot) choose(g *link.Game, moves []grid.Move) grid.Move {
	return b.moveToward(g, moves, b.chooseTarget(g, moves))
}

// moveToward returns a move that removes the target t or comes closer to it. If t is nil, it
// returns the move that leaves the most valid moves.
func (b *linkBot) moveToward(g *link.Game, moves []grid.Move, t target) grid.Move {
	if t != nil {
		if hits := movesOnto(t(g), moves); len(hits) > 0 {
			return b.mostMobile(g, hits)
		}
		if m, ok := b.approach(g, moves, t); ok {
			return m
		}
	}
	return b.mostMobile(g, moves)
}

// shufflesSpent counts all shuffles, whichever limit they count toward.
func shufflesSpent(g *link.Game) int {
	spent := g.Spent()
	return spent.Shuffles + spent.AutoShuffles
}

func (b *linkBot) mostMobile(g *link.Game, moves []grid.Move) grid.Move {
	return best(moves[:min(len(moves), linkBreadth)], func(m grid.Move) int64 { return b.mobility(g, m) })
}

// mobility plays m and b.depth more moves on a copy, and counts the valid moves after them.
// A dead board gives a value of 0 or less, even if a shuffle or new pairs follow. The sooner
// the board is dead, the lower the value. The sooner the game is won, the higher the value.
func (b *linkBot) mobility(g *link.Game, m grid.Move) int64 {
	g.ForkInto(&b.trial, 0)
	shuffles := shufflesSpent(g)
	for depth := 0; ; depth++ {
		_, _ = b.trial.Simulate(m) // m is valid
		b.replies = b.trial.AppendMoves(b.replies[:0])
		switch {
		case b.trial.Status() == tilekit.Won:
			return math.MaxInt64 - int64(depth)
		case len(b.replies) == 0 || shufflesSpent(&b.trial) > shuffles:
			return int64(depth - b.depth)
		case depth == b.depth:
			return int64(len(b.replies))
		}
		m = b.replies[0]
	}
}

func (b *linkBot) solve(g *link.Game, moves []grid.Move) (m grid.Move) {
	t, bombs := b.chooseTarget(g, moves), len(g.Bombs())
	mayBeTooSlow := t != nil && len(b.plan) > 0 && pace(g) > b.pace
	mayHaveTime := len(b.plan) == 0 && bombs < b.bombs
	if mayBeTooSlow || mayHaveTime || !grid.Equal(g.Board(), b.expected) {
		b.plan, _ = g.SolveWithin(context.Background(), solverWork) // after any error, the plan is empty
		if b.pace, b.bombs = pace(g), bombs; t != nil && !b.winsInTime(g, b.plan) {
			b.plan = nil
		}
	}
	if len(b.plan) > 0 {
		m, b.plan = b.plan[0], b.plan[1:]
	} else {
		m = b.moveToward(g, moves, t)
	}
	g.ForkInto(&b.trial, 0)
	_, _ = b.trial.Simulate(m) // m is valid
	b.expected = b.trial.Board()
	return m
}
