package engine

import (
	"slices"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/rng"
)

// A Game is a game in play. Its methods are documented where users see them,
// in the template of package gen.
type Game[L Level[S, R], S, R any] struct {
	level L
	terms *terms

	now   *Position[S]
	spent spent
	showing
	history[S]

	// The memory with which Simulate and ForkInto allocate nothing.
	spare  *Position[S]
	report R
}

// Start deals level into the zero Game g, which keeps it.
func (g *Game[L, S, R]) Start(level L) error {
	if err := g.adopt(level); err != nil {
		return err
	}
	return g.deal()
}

func (g *Game[L, S, R]) adopt(level L) (err error) {
	g.level = level
	g.terms, err = resolve(level)
	return err
}

func (g *Game[L, S, R]) deal() error {
	p := &Position[S]{Rand: *rng.New(g.terms.Seed), boosters: make([]int, len(g.terms.boosters))}
	t := g.turn(p, 0, true)
	if err := g.level.Start(p, t); err != nil {
		return err
	}
	g.settle(p, t, new(R))
	g.now = p
	return nil
}

// Level returns the resolved level, which the caller must not change.
func (g *Game[L, S, R]) Level() L { return g.level }

// Position returns the present position, which the caller must not change or keep.
func (g *Game[L, S, R]) Position() *Position[S] { return g.now }

// Status says whether the game goes on.
func (g *Game[L, S, R]) Status() tilekit.Status { return g.status(g.now) }

// AppendMoves appends the moves that a Play would accept.
func (g *Game[L, S, R]) AppendMoves(dst []grid.Move) []grid.Move {
	if g.Status() != tilekit.Playing {
		return dst
	}
	return g.level.AppendMoves(dst, g.now)
}

// Elapsed returns the time on the game's clock.
func (g *Game[L, S, R]) Elapsed() time.Duration { return g.spent.Time }

// Advance lets time pass while the game goes on.
func (g *Game[L, S, R]) Advance(d time.Duration) {
	if d <= 0 || g.Status() != tilekit.Playing {
		return
	}
	g.spent.Time += min(d, g.timeLeft(), tilekit.Forever-g.spent.Time)
	if g.timeLeft() == 0 {
		g.selection = nil
	}
}

// Clone returns an independent copy.
func (g *Game[L, S, R]) Clone() Game[L, S, R] {
	c := Game[L, S, R]{level: g.level, terms: g.terms, now: g.copyOf(g.now, nil), spent: g.spent, showing: g.showing, history: g.history}
	c.undo, c.redo = slices.Clone(g.undo), slices.Clone(g.redo)
	c.actions = slices.Clip(g.actions) // only ever appended to, so the past can be shared
	return c
}

// ForkInto makes dst, which may be g, a copy with a new generator and no history.
func (g *Game[L, S, R]) ForkInto(dst *Game[L, S, R], seed uint64) { g.fork(dst, seed, false) }

// Redact makes dst a fork that tells nothing. seedless is g's level without its seed.
func (g *Game[L, S, R]) Redact(dst *Game[L, S, R], seedless L) {
	g.fork(dst, 0, true)
	dst.level = seedless
}

func (g *Game[L, S, R]) fork(dst *Game[L, S, R], seed uint64, redacted bool) {
	p := g.copyOf(g.now, dst.spare)
	p.Rand = *rng.New(seed)
	dst.showing = g.showing
	if g.level.Forked(p, redacted) {
		g.judge(p)
		if g.hint != nil && !g.accepts(p, *g.hint) {
			dst.showing = showing{}
		}
	}
	dst.level, dst.terms, dst.spent = g.level, g.terms, g.spent
	dst.swapIn(p)
}

// swapIn makes the spare position p the present one, to which no actions lead.
func (g *Game[L, S, R]) swapIn(p *Position[S]) {
	g.now, g.spare, g.history = p, g.now, history[S]{partial: true}
}
