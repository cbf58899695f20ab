package bot

import (
	"cmp"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/rng"
)

// NewRollout returns a bot for any game that follows each listed move with playouts:
// games of random moves, to their end or to depth moves in all. It takes the move
// whose playouts won most often, then soonest, and then scored most. Both numbers
// are at least 1, and a move costs up to their product for each listed move.
//
// Name the game, as in NewRollout[*slide.Game](100, 200, seed).
func NewRollout[G Game[G, R], R any](playouts, depth int, seed uint64) Bot[G] {
	return rollout(G.AppendMoves, max(playouts, 1), max(depth, 1), source(seed))
}

// What the strategy Rollout plays.
const (
	usualPlayouts = 100
	usualDepth    = 200
)

func rollout[G Game[G, R], R any](list lister[G], playouts, depth int, src *rng.Rand) Bot[G] {
	next := random(list, src)
	return choosing(list, src, func(g G, moves []grid.Move) grid.Move {
		if len(moves) == 1 {
			return moves[0]
		}
		trial := g.Fork(0)
		var top record
		for i, first := range moves {
			r := record{move: first}
			for range playouts {
				g.ForkInto(trial, src.Uint64())
				played := playOut(trial, first, next, depth)
				if r.score += trial.Score() - g.Score(); trial.Status() == tilekit.Won {
					r.wins, r.winningMoves = r.wins+1, r.winningMoves+int64(played)
				}
			}
			if i == 0 || r.beats(top) {
				top = r
			}
		}
		return top.move
	})
}

// playOut plays m and then the moves of next, and returns how many it played. It also
// stops at a listed move that faulty rules refuse.
func playOut[G Game[G, R], R any](g G, m grid.Move, next Bot[G], depth int) (played int) {
	for ok := true; ok; m, ok = next(g) {
		if _, err := g.Simulate(m); err != nil {
			break
		}
		if played++; played == depth {
			break
		}
	}
	return played
}

// A record sums up the playouts of one move.
type record struct {
	move                      grid.Move
	wins, winningMoves, score int64
}

func (r record) beats(other record) bool {
	return cmp.Or(cmp.Compare(r.wins, other.wins), cmp.Compare(other.winningMoves, r.winningMoves), cmp.Compare(r.score, other.score)) > 0
}
