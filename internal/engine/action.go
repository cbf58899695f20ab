package engine

import (
	"fmt"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
)

// Apply advances the clock to a.At, and then does a.
func (g *Game[L, S, R]) Apply(a tilekit.Action) (r R, err error) {
	if a.At < g.spent.Time {
		return r, fmt.Errorf("%w: it is at %v, but the game is at %v", tilekit.ErrAction, a.At, g.spent.Time)
	}
	before, succeeded := g.session, false
	defer func() { // also runs if the user's rules or hooks panic
		if !succeeded {
			g.session = before
		}
	}()
	switch {
	case !g.runClock(latestTickBefore(a)):
		err = fmt.Errorf("%w: more than %d ticks come before %v", tilekit.ErrLimit, tilekit.MaxActions, a.At)
	case a.Verb == tilekit.Tick && g.isTickDue(a.At):
		r = g.tick(g.verifying != 0)
	default:
		r, err = g.Do(a)
	}
	succeeded = err == nil
	return r, err
}

// Do does a at the game's present time, whatever a.At is, and records it. Every verb of
// every game comes through here, except for a tick. So playing and replaying cannot differ.
func (g *Game[L, S, R]) Do(a tilekit.Action) (r R, err error) {
	// Record only the fields that the verb uses, as the text of an action does.
	done := tilekit.Action{Verb: a.Verb, At: g.spent.Time}
	switch a.Verb {
	case tilekit.Play, tilekit.UseHintAt:
		done.Move = a.Move
	case tilekit.PlayChain:
		done.Chain = a.Chain
	case tilekit.Use:
		done.Name, done.Move = a.Name, a.Move
	case tilekit.Hammer:
		done.Pos = a.Pos
	case tilekit.AddTime:
		done.Time = a.Time
	case tilekit.AddMoves:
		done.Moves = a.Moves
	}
	switch a.Verb {
	case tilekit.Undo:
		err = g.undoLast()
	case tilekit.Redo:
		r, err = g.redoNext()
	case tilekit.UseHint, tilekit.UseHintAt:
		if g.isHintShowing(done) {
			return r, nil
		}
		err = g.showHint(done)
	case tilekit.AddTime:
		err = g.addTime(a.Time)
	case tilekit.AddMoves:
		err = g.addMoves(a.Moves)
	case tilekit.Tick:
		err = fmt.Errorf("%w: no tick comes at %v, or the time limit comes first", tilekit.ErrAction, a.At)
	default:
		r, err = g.changeBoard(done, nil)
	}
	if err != nil {
		return *new(R), err
	}
	g.record(done)
	return r, nil
}

// changeBoard does an action that Undo can take back. redo is the list of actions
// that will be left to redo.
func (g *Game[L, S, R]) changeBoard(a tilekit.Action, redo []tilekit.Action) (r R, err error) {
	p := g.copyOf(g.now, nil)
	g.action = a
	if err := g.act(p, &g.action, g.verifying != 0, &r); err != nil {
		return r, err
	}
	g.pushUndo(a, redo)
	g.moveTo(p)
	return r, nil
}

// moveTo makes p the present position.
func (g *Game[L, S, R]) moveTo(p *Position[S]) {
	g.now, g.marks = p, marks{}
	g.fallback = g.fallback || p.UsedFallback
	g.revision++
}

// CheckMove returns the error that playing m would return. It changes nothing.
func (g *Game[L, S, R]) CheckMove(m grid.Move) error {
	return g.tryAction(g.now, tilekit.Action{Verb: tilekit.Play, At: g.spent.Time, Move: m})
}

// Simulate plays m in memory that the game already has, and drops the history. The report
// is valid until the next call, and is zero after an error.
func (g *Game[L, S, R]) Simulate(m grid.Move) (*R, error) {
	g.spare = g.copyOf(g.now, g.spare)
	g.report = *new(R)
	g.action.Verb, g.action.At, g.action.Move = tilekit.Play, g.spent.Time, m
	if err := g.act(g.spare, &g.action, true, &g.report); err != nil {
		g.report = *new(R)
		return &g.report, err
	}
	g.marks = marks{}
	g.adoptSpare(g.spare)
	return &g.report, nil
}

// tryAction returns the error that doing a in p would return. It changes nothing. It
// skips finishAction, which cannot fail but can be slow.
func (g *Game[L, S, R]) tryAction(p *Position[S], a tilekit.Action) error {
	p = g.copyOf(p, nil)
	if err := g.spend(p, &a); err != nil {
		return err
	}
	return g.level.Act(p, &a, g.turn(p, a.At, true), new(R))
}

// act does a in p, which must be a copy. It changes nothing in g. If quiet is true, the
// report needs no lists.
func (g *Game[L, S, R]) act(p *Position[S], a *tilekit.Action, quiet bool, r *R) error {
	if err := g.spend(p, a); err != nil {
		return err
	}
	t := g.turn(p, a.At, quiet)
	if err := g.level.Act(p, a, t, r); err != nil {
		return err
	}
	g.finishAction(p, t, r)
	return nil
}

// fallbackVersion is the first save version whose games have Turn.Fallbacks.
const fallbackVersion = 4

func (g *Game[L, S, R]) turn(p *Position[S], at time.Duration, quiet bool) Turn {
	return Turn{turnFlags: turnFlags{Quiet: quiet, Fallbacks: g.hasFallbacks(p)}, Elapsed: at, TimeLeft: g.timeLeft(p), MovesLeft: g.movesLeft(p)}
}

func (g *Game[L, S, R]) hasFallbacks(p *Position[S]) bool {
	return p.dead && (g.verifying == 0 || g.verifying >= fallbackVersion)
}

// finishAction ends an action or the deal. If the board is dead and an automatic shuffle
// is left, it shuffles. If the game is won, it calls the level's Win. Both add to the
// report r.
func (g *Game[L, S, R]) finishAction(p *Position[S], t Turn, r *R) {
	g.evaluate(p)
	playedOut := p.progress == GoalMet && t.MovesLeft == tilekit.None
	if p.dead && !playedOut && g.canAutoShuffle(p) {
		g.shuffleDeadBoard(p, t, r)
	}
	if p.progress != Open && g.status(p) == tilekit.Won {
		g.level.Win(p, t, r)
	}
	p.Score = min(max(p.Score, g.settings.minScore()), MaxScore)
	if g.settings.limits.Time == tilekit.Forever {
		p.earned = 0
	}
}

// shuffleDeadBoard tries to give a dead board a move. If that fails, it restores the
// generator.
func (g *Game[L, S, R]) shuffleDeadBoard(p *Position[S], t Turn, r *R) {
	before := p.Rand
	t.Fallbacks = g.hasFallbacks(p)
	if err := g.level.Act(p, &tilekit.Action{Verb: tilekit.Shuffle}, t, r); err != nil {
		p.Rand = before
		return
	}
	used, _ := g.autoShuffles(p)
	increment(used)
	g.evaluate(p)
}
