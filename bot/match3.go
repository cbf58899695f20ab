package bot

import (
	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/match3"
	"github.com/tilekit/tilekit/rng"
)

// Match3 returns a bot for one game of match3.
//
//   - Greedy plays the move that leaves the least to do of the goals. A new special
//     counts as progress. If no goal is left, it plays for score.
//   - Lookahead takes the five best moves. It tries each with several random refills,
//     and adds the value of the best move after it.
//   - Expert takes the six best moves. It follows each with 32 short greedy games.
//
// No strategy reads how many moves are left. So Greedy plays the same under every move
// limit, and one playtest rates all limits. Lookahead and Expert notice the limit only
// in the last few moves, when the games that they try reach it.
//
// # Your own mechanics
//
// The bot tries moves with [match3.Game.Simulate], so every mechanic runs, including
// those of a [match3.Kit]. It then looks at the result. It can see:
//
//   - a win or a loss, and what is left of each goal;
//   - the specials, pieces, crates and locks on the board;
//   - the counts. While a goal on a count is unmet, each unit that a mechanic adds to
//     any other count is a little progress.
//
// It cannot see what a tag or a floor means to your mechanic, that a count measures
// danger, or a reward that comes more moves later than it looks ahead. So if a goal takes
// many steps, count the steps, and count upward:
//
//	t.Add("plates", 1) // on each hit; the goal is "cupboards"
//
// While a goal needs more of a piece than the board holds, the bot keeps the last few, so
// that they can spread. It does not keep a piece that falls, is endless, or comes from
// another piece.
//
// For anything else, write your own value function for [NewGreedy].
func Match3(s Strategy, seed uint64) Bot[*match3.Game] {
	b, list := &match3Bot{src: source(seed)}, (*match3.Game).AppendMoves
	switch s {
	case Random:
		return random(list, b.src)
	case Rollout:
		return rollout(list, defaultPlayouts, defaultDepth, b.src)
	case Greedy:
		return choosing(list, b.src, b.greedy)
	case Expert:
		return choosing(list, b.src, b.expert)
	}
	return choosing(list, b.src, b.lookahead)
}

const (
	greedyBreadth    = 3  // how many moves Greedy tries again
	greedyRefills    = 2  // how often it tries each of them again
	lookaheadBreadth = 5  // how many moves Lookahead follows
	lookaheadRefills = 4  // how many random refills it tries for each
	expertBreadth    = 6  // how many moves Expert follows
	expertPlayouts   = 32 // how many games it plays after each
	expertDepth      = 3  // how many moves such a game has, including the first
)

type match3Bot struct {
	src         *rng.Rand
	evaluator   evaluator
	next, trial match3.Game
	replies     []grid.Move
}

// try copies g to dst, plays the valid move m there with random refills, and returns the
// value of the result.
func (b *match3Bot) try(g, dst *match3.Game, m grid.Move) int64 {
	g.ForkInto(dst, b.src.Uint64())
	_, _ = dst.Simulate(m)
	return b.evaluator.value(dst)
}

// candidates tries each move once, and returns the best n.
func (b *match3Bot) candidates(g *match3.Game, moves []grid.Move, n int) []grid.Move {
	b.evaluator.startFrom(g)
	return shortlist(moves, n, func(m grid.Move) int64 { return b.try(g, &b.trial, m) })
}

// greedy tries the best moves again, because a single try may have been lucky.
func (b *match3Bot) greedy(g *match3.Game, moves []grid.Move) grid.Move {
	return best(b.candidates(g, moves, greedyBreadth), func(m grid.Move) (sum int64) {
		for range greedyRefills {
			sum += b.try(g, &b.trial, m)
		}
		return sum
	})
}

func (b *match3Bot) lookahead(g *match3.Game, moves []grid.Move) grid.Move {
	return best(b.candidates(g, moves, lookaheadBreadth), func(m grid.Move) (sum int64) {
		for range lookaheadRefills {
			first := b.try(g, &b.next, m)
			second := first
			if b.next.Status() == tilekit.Playing {
				second = -winValue
				b.replies = b.next.AppendMoves(b.replies[:0])
				for _, reply := range b.replies {
					second = max(second, b.try(&b.next, &b.trial, reply))
				}
			}
			sum += first + 3*second // the first term prefers a gain now to the same gain later
		}
		return sum
	})
}

func (b *match3Bot) expert(g *match3.Game, moves []grid.Move) grid.Move {
	return best(b.candidates(g, moves, expertBreadth), func(m grid.Move) (sum int64) {
		for range expertPlayouts {
			sum += b.greedyPlayout(g, m)
		}
		return sum
	})
}

// greedyPlayout plays m and then greedy moves on a copy of g. It adds up the values after
// each move, so that an early gain counts more than a late one. The last value counts twice.
func (b *match3Bot) greedyPlayout(g *match3.Game, m grid.Move) int64 {
	value := b.try(g, &b.next, m)
	sum := value
	for range expertDepth - 1 {
		if b.replies = b.next.AppendMoves(b.replies[:0]); len(b.replies) > 0 {
			_, _ = b.next.Simulate(best(b.replies, func(m grid.Move) int64 { return b.try(&b.next, &b.trial, m) }))
			value = b.evaluator.value(&b.next)
		}
		sum += value
	}
	return sum + value
}
