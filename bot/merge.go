package bot

import (
	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/merge"
	"github.com/tilekit/tilekit/rng"
)

// Merge returns a bot for one game of merge. Its time and memory grow with the cells,
// and not with the pairs, of which a large board has millions.
//
// Greedy takes the pair that scores most and, where only neighbours combine, prefers
// to leave the sum beside its equal. Lookahead tries the best few moves, and follows
// each with greedy moves under several imagined refills. In the classic game, where it
// does not matter where a tile stands or what the last move was, it plays as Greedy.
func Merge(s Strategy, seed uint64) Bot[*merge.Game] {
	b := &mergeBot{src: source(seed)}
	switch s {
	case Random:
		return b.random
	case Rollout:
		return rollout(b.list, usualPlayouts, usualDepth, b.src)
	case Greedy:
		return choosing(b.list, b.src, b.greedy)
	}
	return choosing(b.list, b.src, b.lookahead)
}

const (
	mergeBreadth = 6  // the moves that Lookahead tries
	mergeDepth   = 6  // the moves in each imagined game
	mergeRefills = 3  // and the games that it imagines for each move
	pairWorth    = 20 // what it gives for a pair that is left at the end of one
)

type mergeBot struct {
	src        *rng.Rand
	rules      merge.Rules
	chainBonus int64
	now, trial mergePosition
	replies    []grid.Move
}

// see reads the position, and reports whether the game goes on.
func (b *mergeBot) see(g *merge.Game) bool {
	if b.now.board.Rows() == 0 {
		cfg := g.Config()
		b.rules, b.chainBonus, b.now.board = cfg.Rules, cfg.ChainBonus, *g.Board()
	}
	for p := range b.now.board.All() {
		b.now.board.Set(p, g.At(p))
	}
	b.now.chain, b.now.chained = g.Chain()
	return g.Status() == tilekit.Playing
}

func (b *mergeBot) list(g *merge.Game, dst []grid.Move) []grid.Move {
	if b.see(g) {
		dst, _ = b.now.appendChoices(dst, b.rules)
	}
	return dst
}

func (b *mergeBot) random(g *merge.Game) (grid.Move, bool) {
	if b.replies = b.list(g, b.replies[:0]); len(b.replies) == 0 {
		return grid.Move{}, false
	}
	if b.rules.Adjacent {
		return b.replies[b.src.IntN(len(b.replies))], true
	}
	return b.now.anyPair(b.src), true
}

func (b *mergeBot) score(p *mergePosition, m grid.Move) int64 {
	points := 2 * int64(p.board.At(m.From))
	if p.chained && (m.From == p.chain || m.To == p.chain) {
		points += b.chainBonus
	}
	return points
}

// appeal values a move by its score, and by the move that it sets up.
func (b *mergeBot) appeal(p *mergePosition) func(grid.Move) int64 {
	return func(m grid.Move) int64 {
		points := b.score(p, m)
		if b.rules.Adjacent {
			for _, t := range p.board.Neighbors(m.To) {
				if t == 2*p.board.At(m.To) {
					return points + 2*int64(t)
				}
			}
		}
		return points
	}
}

func (b *mergeBot) greedy(_ *merge.Game, moves []grid.Move) grid.Move {
	return best(moves, b.appeal(&b.now))
}

func (b *mergeBot) lookahead(g *merge.Game, moves []grid.Move) grid.Move {
	moves = shortlist(moves, mergeBreadth, b.appeal(&b.now))
	if !b.rules.Adjacent && b.chainBonus == 0 {
		return moves[0]
	}
	depth := min(mergeDepth, g.Left().Moves.Count())
	luck := *rng.New(b.src.Uint64())
	return best(moves, func(m grid.Move) (sum int64) {
		*b.src = luck // every move meets the same luck, so that they compare fairly
		for range mergeRefills {
			sum += b.imagine(m, depth)
		}
		return sum
	})
}

// imagine plays m and then greedy moves on a copy. It values their score, a move
// the more the sooner it comes, and the pairs that are left.
func (b *mergeBot) imagine(m grid.Move, depth int) (value int64) {
	p := &b.trial
	p.board.CopyFrom(&b.now.board)
	p.chain, p.chained = b.now.chain, b.now.chained
	for {
		value += b.score(p, m) * int64(mergeDepth+depth)
		_, _ = b.rules.Combine(&p.board, m) // m is valid
		b.rules.Refill(&p.board, b.src)
		p.chain, p.chained = m.To, true
		var pairs int
		b.replies, pairs = p.appendChoices(b.replies[:0], b.rules)
		if depth--; depth == 0 || pairs == 0 {
			return value + pairWorth*int64(pairs)
		}
		m = best(b.replies, b.appeal(p))
	}
}
