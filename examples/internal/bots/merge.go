package bots

import (
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/merge"
	"github.com/tilekit/tilekit/rng"
)

// Merge returns a bot for one game of merge. Greedy takes the pair that scores
// most. Lookahead tries the best few pairs, each both ways round, and follows each
// with greedy moves under several imagined refills. In the classic game, where it
// does not matter where a tile stands or what the last move was, it plays as Greedy.
func Merge(s Strategy, seed uint64) Bot[*merge.Game] {
	b := &mergeBot{src: source(seed)}
	if s == Greedy {
		return newBot(s, b.src, b.greedy)
	}
	return newBot(s, b.src, b.lookahead)
}

const (
	mergeBreadth = 4  // the pairs that Lookahead tries
	mergeDepth   = 6  // the moves in each imagined game
	mergeRefills = 3  // and the games that it imagines for each move
	pairWorth    = 20 // what it gives for a pair that is left at the end of one
)

type mergeBot struct {
	src            *rng.Rand
	cfg            merge.Config
	board          *merge.Board
	chain          grid.Pos // outside the board before the first move
	trial          merge.Board
	tries, replies []grid.Move
}

func (b *mergeBot) see(g *merge.Game) {
	if b.board == nil {
		b.cfg = g.Config()
	}
	b.board, b.chain = g.Board(), grid.Pos{Row: -1}
	if p, ok := g.Chain(); ok {
		b.chain = p
	}
}

func (b *mergeBot) score(board *merge.Board, chain grid.Pos, m grid.Move) int64 {
	points := 2 * int64(board.At(m.From))
	if m.From == chain || m.To == chain {
		points += b.cfg.ChainBonus
	}
	return points
}

func (b *mergeBot) greedy(g *merge.Game, moves []grid.Move) grid.Move {
	b.see(g)
	return best(moves, func(m grid.Move) int64 { return b.score(b.board, b.chain, m) })
}

func (b *mergeBot) lookahead(g *merge.Game, moves []grid.Move) grid.Move {
	b.see(g)
	moves = shortlist(moves, mergeBreadth, func(m grid.Move) int64 { return b.score(b.board, b.chain, m) })
	if !b.cfg.Rules.Adjacent && b.cfg.ChainBonus == 0 {
		return moves[0]
	}
	b.tries = b.tries[:0]
	for _, m := range moves {
		b.tries = append(b.tries, m)
		if b.cfg.Rules.Adjacent {
			b.tries = append(b.tries, grid.Move{From: m.To, To: m.From})
		}
	}
	depth := min(mergeDepth, g.Left().Moves.Count())
	luck := *rng.New(b.src.Uint64())
	return best(b.tries, func(m grid.Move) (sum int64) {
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
	b.trial.CopyFrom(b.board)
	chain := b.chain
	for {
		value += b.score(&b.trial, chain, m) * int64(mergeDepth+depth)
		_, _ = b.cfg.Rules.Combine(&b.trial, m) // m is valid
		b.cfg.Rules.Refill(&b.trial, b.src)
		chain = m.To
		b.replies = b.cfg.Rules.AppendMoves(b.replies[:0], &b.trial)
		if depth--; depth == 0 || len(b.replies) == 0 {
			return value + pairWorth*int64(len(b.replies))
		}
		m = best(b.replies, func(m grid.Move) int64 { return b.score(&b.trial, chain, m) })
	}
}
