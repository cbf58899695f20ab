package engine

import (
	"slices"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/codec"
	"github.com/tilekit/tilekit/rng"
)

// A Game is a game in play. The documentation that users see for its methods is in
// internal/tools/gen/game.go.tmpl.
type Game[L Level[S, R], S, R any] struct {
	level    L
	settings *resolvedSettings
	session[S]

	// verifying is the version of the save that Verify is replaying, and otherwise 0.
	verifying int

	// Simulate and ForkInto reuse this memory, so that they do not allocate.
	spare  *Position[S]
	report R
	// action is the action in progress. Level.Act gets a pointer to it, which would make a
	// local variable allocate. Fields that the verb does not use may be left from earlier.
	action tilekit.Action
}

// A session is everything that an action changes. A tick replaces its fields and only
// appends to its actions, so a plain copy is enough to take ticks back.
type session[S any] struct {
	now   *Position[S]
	spent spent
	marks
	history[S]
	revision uint64 // counts the changes of now
}

// marks are the hint and the selection, which last until the board changes. Copies of a
// game share the values behind the pointers.
type marks struct {
	hint      *hint
	selection *grid.Pos
}

// Start deals level into g, which must be the zero Game. g keeps level.
func (g *Game[L, S, R]) Start(level L) error {
	if err := g.setLevel(level); err != nil {
		return err
	}
	return g.deal()
}

func (g *Game[L, S, R]) setLevel(level L) (err error) {
	g.level = level
	g.settings, err = resolve(level)
	return codec.EscapeError(err)
}

func (g *Game[L, S, R]) deal() error {
	p := &Position[S]{Rand: *rng.New(g.settings.Seed), boosters: make([]int, len(g.settings.boosters))}
	t := g.turn(p, 0, true)
	if err := g.level.Start(p, t); err != nil {
		return codec.EscapeError(err)
	}
	g.finishAction(p, t, new(R))
	g.now, g.fallback = p, p.UsedFallback
	return nil
}

// Level returns the resolved level, which the caller must not change.
func (g *Game[L, S, R]) Level() L { return g.level }

// Position returns the present position, which the caller must not change or keep.
func (g *Game[L, S, R]) Position() *Position[S] { return g.now }

// Revision returns a number that grows whenever the present position is replaced.
func (g *Game[L, S, R]) Revision() uint64 { return g.revision }

// Status says whether the game goes on.
func (g *Game[L, S, R]) Status() tilekit.Status { return g.status(g.now) }

// AppendMoves appends the moves that a Play would accept.
func (g *Game[L, S, R]) AppendMoves(dst []grid.Move) []grid.Move {
	if g.Status() != tilekit.Playing {
		return dst
	}
	return g.level.AppendMoves(dst, g.now)
}

// AppendGoals appends the level's goals, with what is left of each.
func (g *Game[L, S, R]) AppendGoals(dst []tilekit.Goal) []tilekit.Goal {
	return g.level.AppendGoals(dst, g.now)
}

// Stars returns how many of the level's stars the score has reached.
func (g *Game[L, S, R]) Stars() int {
	n, _ := slices.BinarySearch(g.settings.Stars, g.now.Score+1)
	return n
}

// Clone returns an independent copy.
func (g *Game[L, S, R]) Clone() Game[L, S, R] {
	c := Game[L, S, R]{level: g.level, settings: g.settings, session: g.session}
	c.now = g.copyOf(g.now, nil)
	c.undo, c.redo = slices.Clone(g.undo), slices.Clone(g.redo)
	c.actions = slices.Clip(g.actions) // the list is only appended to, so both games can share it
	return c
}

// ForkInto makes dst, which may be g, a copy with a new generator and no history.
func (g *Game[L, S, R]) ForkInto(dst *Game[L, S, R], seed uint64) { g.fork(dst, seed, false) }

// Redact makes dst a fork that reveals neither the seed nor the generator. seedless
// is a copy of g's level with the seed set to 0.
func (g *Game[L, S, R]) Redact(dst *Game[L, S, R], seedless L) {
	g.fork(dst, 0, true)
	dst.level = seedless
}

func (g *Game[L, S, R]) fork(dst *Game[L, S, R], seed uint64, redacted bool) {
	p := g.copyOf(g.now, dst.spare)
	p.Rand = *rng.New(seed)
	dst.marks = g.marks
	if g.level.Forked(p, redacted) {
		g.evaluate(p)
		if g.hint != nil {
			dst.hint = g.forkHint(p)
		}
	}
	dst.level, dst.settings = g.level, g.settings
	dst.spent = g.spent
	dst.adoptSpare(p)
}

// adoptSpare makes p the present position, and keeps the old one as spare memory. It
// drops the history, because the recorded actions do not lead to p.
func (g *Game[L, S, R]) adoptSpare(p *Position[S]) {
	g.now, g.spare = p, g.now
	g.history = history[S]{} // a literal with a field would be built elsewhere and copied, which is slower
	g.partial = true
	g.revision++
}
