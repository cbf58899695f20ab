package bots

import (
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/merge"
	"github.com/tilekit/tilekit/rng"
)

// Merge returns a bot for one game of merge. Greedy takes the pair that scores
// most and, where only neighbours combine, prefers to leave the sum beside its
// equal. Lookahead tries the best few moves, and follows each with greedy moves
// under several imagined refills. In the classic game, where it does not matter
// where a tile stands or what the last move was, it plays as Greedy.
func Merge(s Strategy, seed uint64) Bot[*merge.Game] {
	b := &mergeBot{src: source(seed)}
	if s == Greedy {
		return newBot(s, b.src, b.greedy)
	}
	return newBot(s, b.src, b.lookahead)
}

const (
	mergeBreadth = 6  // the moves that Lookahead tries
	mergeDepth   = 6  // the moves in each imagined game
	mergeRefills = 3  // and the games that it imagines for each move
	pairWorth    = 20 // what it gives for a pair that is left at the end of one
)

type mergeBot struct {
	src     *rng.Rand
	cfg     merge.Config
	board   *merge.Board
	chain   grid.Pos // outside the board before the first move
	trial   merge.Board
	replies []grid.Move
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

// bothWays adds the reverse of each move, if it matters where the sum stands.
func (b *mergeBot) bothWays(moves []grid.Move) []grid.Move {
	if b.cfg.Rules.Adjacent {
		for _, m := range moves {
			moves = append(moves, grid.Move{From: m.To, To: m.From})
		}
	}
	return moves
}

// appeal values a move by its score, and by the move that it sets up.
func (b *mergeBot) appeal(board *merge.Board, chain grid.Pos) func(grid.Move) int64 {
	return func(m grid.Move) int64 {
		points := b.score(board, chain, m)
		if b.cfg.Rules.Adjacent {
			for _, t := range board.Neighbors(m.To) {
				if t == 2*board.At(m.To) {
					return points + 2*int64(t)
				}
			}
		}
		return points
	}
}

func (b *mergeBot) greedy(g *merge.Game, moves []grid.Move) grid.Move {
	b.see(g)
	return best(b.bothWays(moves), b.appeal(b.board, b.chain))
}

func (b *mergeBot) lookahead(g *merge.Game, moves []grid.Move) grid.Move {
	b.see(g)
	moves = shortlist(b.bothWays(moves), mergeBreadth, b.appeal(b.board, b.chain))
	if !b.cfg.Rules.Adjacent && b.cfg.ChainBonus == 0 {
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
		m = best(b.bothWays(b.replies), b.appeal(&b.trial, chain))
	}
}
