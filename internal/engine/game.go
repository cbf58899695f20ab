package engine

import (
	"math"
	"slices"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/rng"
)

// A Position is all that Undo takes back. An action works on a copy and keeps
// it if all went well, so a position in a game never changes, and history and
// clones share them freely.
type Position[T, X any] struct {
	Board *grid.Grid[T]
	Rand  rng.Rand
	Score int64
	Extra X

	moves, shuffles, hammers int // spent
}

// A turn is an action that changed the board, and the position before it.
type turn[T, X any] struct {
	before Position[T, X]
	action tilekit.Action
}

// spent is what Undo does not give back.
type spent struct {
	Time       time.Duration `json:"time"`
	Hints      int           `json:"hints,omitzero"`
	Undos      int           `json:"undos,omitzero"`
	ExtraTime  time.Duration `json:"extra_time,omitzero"`
	ExtraMoves int           `json:"extra_moves,omitzero"`
}

// A Game is a game in play. Its methods are documented where users see them,
// in the template of package gen.
type Game[L Level[T, X, R], T, X, R any] struct {
	level  L
	limits tilekit.Allowance

	now       Position[T, X]
	won, dead bool // of now
	spent     spent
	hinted    bool
	selection *grid.Pos

	undo    []turn[T, X]     // oldest first
	redo    []tilekit.Action // the next one last
	actions []tilekit.Action
	partial bool // actions do not lead from the deal to now
}

// Start deals level into the zero Game g, which keeps it.
func (g *Game[L, T, X, R]) Start(level L) error {
	open, err := g.resolve(level)
	if err != nil {
		return err
	}
	p := Position[T, X]{Rand: *rng.New(level.Settings().Seed)}
	if p.Board, p.Extra, err = level.Start(open, &p.Rand); err != nil {
		return err
	}
	g.settle(p, new(R))
	return nil
}

// Level returns the resolved level, which the caller must not change.
func (g *Game[L, T, X, R]) Level() L { return g.level }

// Position returns the present position, which the caller must not change.
func (g *Game[L, T, X, R]) Position() *Position[T, X] { return &g.now }

// MovesPlayed returns the number of moves played and not undone.
func (g *Game[L, T, X, R]) MovesPlayed() int { return g.now.moves }

// AppendMoves appends the moves that a Play would accept.
func (g *Game[L, T, X, R]) AppendMoves(dst []grid.Move) []grid.Move {
	if g.Status() != tilekit.Playing {
		return dst
	}
	return g.level.Moves().AppendMoves(dst, g.now.Board)
}

// Elapsed returns the time on the game's clock.
func (g *Game[L, T, X, R]) Elapsed() time.Duration { return g.spent.Time }

// Actions returns a copy of the recorded actions.
func (g *Game[L, T, X, R]) Actions() []tilekit.Action { return slices.Clone(g.actions) }

// Status says whether the game goes on.
func (g *Game[L, T, X, R]) Status() tilekit.Status {
	switch {
	case g.won:
		return tilekit.Won
	case g.timeLeft() == 0:
		return tilekit.OutOfTime
	case g.dead:
		return tilekit.Stuck
	case g.movesLeft() == tilekit.None:
		return tilekit.OutOfMoves
	}
	return tilekit.Playing
}

// Left returns what is left of each limit.
func (g *Game[L, T, X, R]) Left() tilekit.Allowance {
	return tilekit.Allowance{
		Time:       g.timeLeft(),
		Moves:      g.movesLeft(),
		Hints:      g.limits.Hints.Add(-g.spent.Hints),
		Undos:      g.limits.Undos.Add(-g.spent.Undos),
		Shuffles:   g.limits.Shuffles.Add(-g.now.shuffles),
		Hammers:    g.limits.Hammers.Add(-g.now.hammers),
		ExtraTime:  timeLeft(g.limits.ExtraTime, g.spent.ExtraTime),
		ExtraMoves: g.limits.ExtraMoves.Add(-g.spent.ExtraMoves),
	}
}

func (g *Game[L, T, X, R]) timeLeft() time.Duration {
	return timeLeft(g.limits.Time, g.spent.Time-g.spent.ExtraTime)
}

func (g *Game[L, T, X, R]) movesLeft() tilekit.Limit {
	return g.limits.Moves.Add(g.spent.ExtraMoves - g.now.moves)
}

func timeLeft(limit, used time.Duration) time.Duration {
	if limit == tilekit.Forever {
		return limit
	}
	return limit - used
}

// count adds one to *n, and stops where a 32-bit int would overflow.
func count(n *int) { *n = min(*n, math.MaxInt32-1) + 1 }

// Advance lets time pass while the game goes on.
func (g *Game[L, T, X, R]) Advance(d time.Duration) {
	if d <= 0 || g.Status() != tilekit.Playing {
		return
	}
	g.spent.Time += min(d, g.timeLeft(), tilekit.Forever-g.spent.Time)
	if g.timeLeft() == 0 {
		g.selection = nil
	}
}

// Clone returns an independent copy.
func (g *Game[L, T, X, R]) Clone() Game[L, T, X, R] {
	c := *g
	c.undo, c.redo = slices.Clone(g.undo), slices.Clone(g.redo)
	c.actions = slices.Clip(g.actions) // only ever appended to, so the past can be shared
	return c
}

// Fork returns a copy with a new generator and no history.
func (g *Game[L, T, X, R]) Fork(seed uint64) Game[L, T, X, R] {
	c := *g
	c.now.Rand = *rng.New(seed)
	c.undo, c.redo, c.actions, c.partial = nil, nil, nil, true
	return c
}
