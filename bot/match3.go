package bot

import (
	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/match3"
	"github.com/tilekit/tilekit/rng"
)

// Match3 returns a bot for one game of match3. It tries moves with
// [match3.Game.Simulate], so it plays by every mechanic of the level, a
// [match3.Kit]'s too.
//
// Greedy takes the move that leaves the least to do of the goals, counting a new
// special as work done; with nothing to do, it plays for score. Lookahead tries the
// best few moves under several imagined refills, and adds the best that follows each.
func Match3(s Strategy, seed uint64) Bot[*match3.Game] {
	b, list := &match3Bot{src: source(seed)}, (*match3.Game).AppendMoves
	switch s {
	case Random:
		return random(list, b.src)
	case Rollout:
		return rollout(list, usualPlayouts, usualDepth, b.src)
	case Greedy:
		return choosing(list, b.src, b.greedy)
	}
	return choosing(list, b.src, b.lookahead)
}

const (
	greedyBreadth    = 3 // the moves that Greedy tries again
	greedyRefills    = 2 // and how often
	lookaheadBreadth = 5 // the moves that Lookahead follows up
	lookaheadRefills = 4 // and the refills that it imagines for each
)

type match3Bot struct {
	src         *rng.Rand
	judge       *judge
	next, trial match3.Game
	replies     []grid.Move
}

// try plays a valid move on a copy of g, with imagined refills, and judges the outcome.
func (b *match3Bot) try(g, dst *match3.Game, m grid.Move) int64 {
	g.ForkInto(dst, b.src.Uint64())
	_, _ = dst.Simulate(m)
	return b.judge.value(dst)
}

// sift returns the best n of the moves, by one try of each.
func (b *match3Bot) sift(g *match3.Game, moves []grid.Move, n int) []grid.Move {
	if b.judge == nil {
		b.judge = newJudge(g)
	}
	return shortlist(moves, n, func(m grid.Move) int64 { return b.try(g, &b.trial, m) })
}

// greedy tries the best moves again, since one try may have been lucky.
func (b *match3Bot) greedy(g *match3.Game, moves []grid.Move) grid.Move {
	return best(b.sift(g, moves, greedyBreadth), func(m grid.Move) (sum int64) {
		for range greedyRefills {
			sum += b.try(g, &b.trial, m)
		}
		return sum
	})
}

func (b *match3Bot) lookahead(g *match3.Game, moves []grid.Move) grid.Move {
	return best(b.sift(g, moves, lookaheadBreadth), func(m grid.Move) (sum int64) {
		for range lookaheadRefills {
			first := b.try(g, &b.next, m)
			second := first
			if b.next.Status() == tilekit.Playing {
				second = -winWorth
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
