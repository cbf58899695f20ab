package bot

import (
	"cmp"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/ticks"
	"github.com/tilekit/tilekit/rng"
)

// NewRollout returns a bot for any game. For each listed move, it plays that move and
// then random moves, until the game ends or depth moves are played. This is a playout, and
// playouts is their number for each move. The bot chooses the move whose playouts won most
// often. Ties go to the move that won soonest, and then to the one that scored most.
//
// A playout that has no move waits for the game's next tick, which counts as a move. Moves
// take no time in a playout.
//
// A value below 1 for playouts or depth means 1. Choosing a move takes up to
// playouts × depth simulated moves for each listed move.
//
//	next := bot.NewRollout[*slide.Game](100, 200, seed)
func NewRollout[G Game[G, R], R any](playouts, depth int, seed uint64) Bot[G] {
	return rollout(G.AppendMoves, max(playouts, 1), max(depth, 1), source(seed))
}

// The settings of the strategy Rollout.
const (
	defaultPlayouts = 100
	defaultDepth    = 200
)

func rollout[G Game[G, R], R any](list lister[G], playouts, depth int, src *rng.Rand) Bot[G] {
	next := random(list, src)
	return choosing(list, src, func(g G, moves []grid.Move) grid.Move {
		if len(moves) == 1 {
			return moves[0]
		}
		trial := g.Fork(0)
		var top playoutTotals
		for i, first := range moves {
			r := playoutTotals{move: first}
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

// playOut plays m and then the moves of next, and waits for a tick whenever next has no move.
// It returns the number of moves and ticks. It stops early if faulty rules refuse a listed move.
func playOut[G Game[G, R], R any](g G, m grid.Move, next Bot[G], depth int) (played int) {
	for hasMove := true; ; m, hasMove = next(g) {
		if hasMove {
			if _, err := g.Simulate(m); err != nil {
				return played
			}
		} else if !ticks.Wait(g) {
			return played
		}
		if played++; played == depth {
			return played
		}
	}
}

// playoutTotals holds the totals of the playouts of one move.
type playoutTotals struct {
	move                      grid.Move
	wins, winningMoves, score int64
}

func (r playoutTotals) beats(other playoutTotals) bool {
	return cmp.Or(cmp.Compare(r.wins, other.wins), cmp.Compare(other.winningMoves, r.winningMoves), cmp.Compare(r.score, other.score)) > 0
}
