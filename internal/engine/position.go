package engine

import (
	"math"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/rng"
)

// A Position is everything that Undo takes back. An action works on a copy, which
// becomes the game's present position if the action succeeds. The present position
// belongs to one game. A position in the history never changes, so clones share it.
type Position[S any] struct {
	State S
	Rand  rng.Rand
	// Score is clamped to its bounds after each action.
	Score int64
	// Status is Playing, unless a rule has ended the game in a way that State does not
	// show. Then it is Won or Lost.
	Status tilekit.Status

	moves, shuffles, hammers int   // spent
	boosters                 []int // spent, in the order of their names

	// evaluate caches the level's answers here. A dead board has no valid move.
	progress Progress
	dead     bool
}

// Moves returns the number of moves played, including the one in progress.
func (p *Position[S]) Moves() int { return p.moves }

// copyOf copies src to dst, or to a new position if dst is nil.
func (g *Game[L, S, R]) copyOf(src, dst *Position[S]) *Position[S] {
	if dst == nil {
		dst = new(Position[S])
	}
	g.level.Copy(&dst.State, &src.State)
	dst.Rand, dst.Score, dst.Status = src.Rand, src.Score, src.Status
	dst.moves, dst.shuffles, dst.hammers = src.moves, src.shuffles, src.hammers
	dst.boosters = append(dst.boosters[:0], src.boosters...)
	dst.progress, dst.dead = src.progress, src.dead
	return dst
}

// evaluate asks the level whether p meets the goal and whether it has a move.
func (g *Game[L, S, R]) evaluate(p *Position[S]) {
	p.progress = Won
	if p.Status != tilekit.Won {
		p.progress = g.level.Progress(p)
	}
	p.dead = p.progress != Won && p.Status != tilekit.Lost && !g.level.HasMove(p)
}

// status returns the game's status at p, which must have been evaluated.
func (g *Game[L, S, R]) status(p *Position[S]) tilekit.Status {
	end := tilekit.Playing
	switch {
	case g.timeLeft() == 0:
		end = tilekit.OutOfTime
	case p.dead:
		end = tilekit.Stuck
	case g.movesLeft(p) == tilekit.None:
		end = tilekit.OutOfMoves
	}
	switch {
	case p.progress == Won, p.progress == Passed && end != tilekit.Playing:
		return tilekit.Won
	case p.Status == tilekit.Lost:
		return tilekit.Lost
	}
	return end
}

// increment adds one to *n, but stops before a 32-bit int would overflow.
func increment(n *int) { *n = min(*n, math.MaxInt32-1) + 1 }
