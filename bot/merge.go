package bot

import (
	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/merge"
	"github.com/tilekit/tilekit/rng"
)

// Merge returns a bot for one game of merge. Its time and memory grow with the number of
// cells, and not with the number of pairs, which is in the millions on a large board.
//
//   - Greedy combines the pair that scores most. If only neighbours combine, it prefers
//     to leave the sum next to an equal tile.
//   - Lookahead takes the six best moves, and follows each with three short greedy games.
//   - Expert does the same with 48 games.
//
// In a level without Adjacent or ChainBonus, such as the classic game, Lookahead and
// Expert play as Greedy.
func Merge(s Strategy, seed uint64) Bot[*merge.Game] {
	b := &mergeBot{src: source(seed), playouts: mergePlayouts}
	switch s {
	case Random:
		return b.random
	case Rollout:
		return rollout(b.list, defaultPlayouts, defaultDepth, b.src)
	case Greedy:
		return choosing(b.list, b.src, b.greedy)
	case Expert:
		b.playouts = mergeExpertPlayouts
	}
	return choosing(b.list, b.src, b.lookahead)
}

const (
	mergeBreadth        = 6 // how many moves Lookahead follows
	mergeDepth          = 6 // how many moves each playout has
	mergePlayouts       = 3 // how many playouts follow each move
	mergeExpertPlayouts = 48
	pairValue           = 20 // the value of each pair that is left after a playout
)

type mergeBot struct {
	src        *rng.Rand
	playouts   int
	rules      merge.Rules
	chainBonus int64
	now, trial mergePosition
	replies    []grid.Move
}

// read copies the position to b.now, and reports whether the game is still being played.
func (b *mergeBot) read(g *merge.Game) bool {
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
	if b.read(g) {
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

// moveValue returns a function that values a move by its score, plus the score of the
// move that it makes possible.
func (b *mergeBot) moveValue(p *mergePosition) func(grid.Move) int64 {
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
	return best(moves, b.moveValue(&b.now))
}

func (b *mergeBot) lookahead(g *merge.Game, moves []grid.Move) grid.Move {
	moves = shortlist(moves, mergeBreadth, b.moveValue(&b.now))
	if !b.rules.Adjacent && b.chainBonus == 0 {
		return moves[0]
	}
	depth := min(mergeDepth, g.Left().Moves.Count())
	start := *rng.New(b.src.Uint64())
	return best(moves, func(m grid.Move) (sum int64) {
		*b.src = start // every move gets the same random numbers, for a fair comparison
		for range b.playouts {
			sum += b.playout(m, depth)
		}
		return sum
	})
}

// playout plays m and then greedy moves on a copy. Its value is their scores, with more
// weight for earlier moves, plus a bonus for each pair that is left.
func (b *mergeBot) playout(m grid.Move, depth int) (value int64) {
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
			return value + pairValue*int64(pairs)
		}
		m = best(b.replies, b.moveValue(p))
	}
}
