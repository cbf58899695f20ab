package engine

import (
	"math"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/rng"
)

// A Position is all that Undo takes back. An action works on a copy, which
// becomes the game's present position if all goes well.
//
// The present position belongs to one game. Once it has passed into the history
// it never changes, so clones share that freely.
type Position[S any] struct {
	State S
	Rand  rng.Rand
	// Score is held within its bounds after each action.
	Score int64
	// Status is Playing, or a verdict that the State does not show: Won or Lost.
	Status tilekit.Status

	moves, shuffles, hammers int   // spent
	boosters                 []int // spent, in the order of their names

	// What the level says of the rest, asked once.
	progress Progress
	dead     bool
}

// Moves returns the number of moves played, with the one in progress.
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

// judge asks the level how p stands.
func (g *Game[L, S, R]) judge(p *Position[S]) {
	p.progress = Won
	if p.Status != tilekit.Won {
		p.progress = g.level.Progress(p)
	}
	p.dead = p.progress != Won && p.Status != tilekit.Lost && !g.level.HasMove(p)
}

// status returns the status that the game has at a judged position.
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

// count adds one to *n, and stops where a 32-bit int would overflow.
func count(n *int) { *n = min(*n, math.MaxInt32-1) + 1 }
