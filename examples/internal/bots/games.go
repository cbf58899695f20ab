package bots

import (
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/link"
	"github.com/tilekit/tilekit/match3"
	"github.com/tilekit/tilekit/merge"
)

// Match3 returns a bot for one game of match3.
func Match3(s Strategy, seed uint64) Bot[*match3.Game] {
	src := source(seed)
	return newBot(s, src, func(g *match3.Game, moves []grid.Move) grid.Move {
		return best(moves, func(m grid.Move) int64 {
			res, _ := g.Fork(src.Uint64()).Play(m)
			return res.Score
		})
	})
}

// Link returns a bot for one game of link.
func Link(s Strategy, seed uint64) Bot[*link.Game] {
	src := source(seed)
	return newBot(s, src, func(g *link.Game, moves []grid.Move) grid.Move {
		return best(moves, func(m grid.Move) int64 {
			fork := g.Fork(src.Uint64())
			if res, _ := fork.Play(m); res.Shuffled != nil {
				return 0
			}
			return int64(len(fork.AppendMoves(nil)))
		})
	})
}

// Merge returns a bot for one game of merge.
func Merge(s Strategy, seed uint64) Bot[*merge.Game] {
	src := source(seed)
	return newBot(s, src, func(g *merge.Game, moves []grid.Move) grid.Move {
		return best(moves, func(m grid.Move) int64 {
			res, _ := g.Fork(src.Uint64()).Play(m)
			return res.Score
		})
	})
}
