package engine

import (
	"math"
	"time"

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

	// UsedFallback is set by a Shuffle; see Turn.Fallbacks. It is neither copied nor saved.
	UsedFallback bool

	counts
	boosters []int // spent, in the order of resolvedSettings.boosters
	evaluation
}

// counts are the amounts that Undo gives back, besides the boosters.
type counts struct {
	moves, shuffles, autoShuffles int
	earned                        time.Duration // added to the time limit
}

// An evaluation holds the level's answers about a position.
type evaluation struct {
	progress Progress
	dead     bool // the board has no valid move
	waits    bool // the board is dead, but a tick may change that
	hasTick  bool
	tickAt   time.Duration
}

// EarnTime adds d to the time limit, if d is positive. If the game has no time limit,
// finishAction drops the earned time.
func (p *Position[S]) EarnTime(d time.Duration) {
	p.earned += min(max(d, 0), tilekit.Forever-1-p.earned)
}

// Moves returns the number of moves played, including the one in progress.
func (p *Position[S]) Moves() int { return p.moves }

// copyOf copies src to dst, or to a new position if dst is nil.
func (g *Game[L, S, R]) copyOf(src, dst *Position[S]) *Position[S] {
	if dst == nil {
		dst = new(Position[S])
	}
	g.level.Copy(&dst.State, &src.State)
	dst.Rand, dst.Score, dst.Status, dst.UsedFallback = src.Rand, src.Score, src.Status, false
	dst.counts = src.counts
	dst.evaluation = src.evaluation
	dst.boosters = append(dst.boosters[:0], src.boosters...)
	return dst
}

// evaluate asks the level whether p meets the goal, has a move, and has a tick to come.
func (g *Game[L, S, R]) evaluate(p *Position[S]) {
	p.progress = Won
	if p.Status != tilekit.Won {
		p.progress = g.level.Progress(p)
	}
	p.dead = p.progress != Won && p.Status != tilekit.Lost && !g.level.HasMove(p)
	if g.settings.Ticks {
		p.tickAt, p.hasTick = g.ticker().NextTick(p)
		p.waits = p.dead && p.hasTick && g.ticker().WaitsForTick(p)
	}
}

// status returns the game's status at p, which must have been evaluated.
func (g *Game[L, S, R]) status(p *Position[S]) tilekit.Status {
	end := tilekit.Playing
	switch {
	case g.timeLeft(p) == 0:
		end = tilekit.OutOfTime
	case p.dead && !p.waits:
		end = tilekit.Stuck
	case g.movesLeft(p) == tilekit.None:
		end = tilekit.OutOfMoves
	}
	switch {
	case p.progress == Won, p.progress == GoalMet && end != tilekit.Playing:
		return tilekit.Won
	case p.Status == tilekit.Lost:
		return tilekit.Lost
	}
	return end
}

// increment adds one to *n, but stops before a 32-bit int would overflow.
func increment(n *int) { *n = min(*n, math.MaxInt32-1) + 1 }
