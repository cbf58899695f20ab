package engine

import (
	"fmt"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
)

// Apply advances the clock to a.At, and then does a.
func (g *Game[L, S, R]) Apply(a tilekit.Action) (R, error) { return g.apply(a, false) }

// Do does a at the game's present time, whatever a.At is, and records it.
func (g *Game[L, S, R]) Do(a tilekit.Action) (R, error) { return g.do(a, false) }

// apply is Apply. If quiet is true, the report needs no lists.
func (g *Game[L, S, R]) apply(a tilekit.Action, quiet bool) (r R, err error) {
	if a.At < g.spent.Time {
		return r, fmt.Errorf("%w: it is at %v, but the game is at %v", tilekit.ErrAction, a.At, g.spent.Time)
	}
	clock, selection, succeeded := g.spent.Time, g.selection, false
	defer func() { // also runs if the user's rules or hooks panic
		if !succeeded {
			g.spent.Time, g.selection = clock, selection
		}
	}()
	g.Advance(a.At - clock)
	r, err = g.do(a, quiet)
	succeeded = err == nil
	return r, err
}

// do is Do. Every verb of every game comes through here, so playing and replaying
// cannot differ.
func (g *Game[L, S, R]) do(a tilekit.Action, quiet bool) (r R, err error) {
	// Record only the fields that the verb uses, as the text of an action does.
	done := tilekit.Action{Verb: a.Verb, At: g.spent.Time}
	switch a.Verb {
	case tilekit.Play:
		done.Move = a.Move
		r, err = g.changeBoard(done, nil, quiet)
	case tilekit.Use:
		done.Name, done.Move = a.Name, a.Move
		r, err = g.changeBoard(done, nil, quiet)
	case tilekit.Hammer:
		done.Pos = a.Pos
		r, err = g.changeBoard(done, nil, quiet)
	case tilekit.Shuffle:
		r, err = g.changeBoard(done, nil, quiet)
	case tilekit.Undo:
		err = g.undoLast()
	case tilekit.Redo:
		r, err = g.redoNext(quiet)
	case tilekit.UseHint:
		if g.hasHint() {
			return r, nil
		}
		err = g.showHint(nil)
	case tilekit.UseHintAt:
		if g.isHint(a.Move) {
			return r, nil
		}
		done.Move = a.Move
		err = g.showHint(&grid.Move{From: a.Move.From, To: a.Move.To})
	case tilekit.AddTime:
		done.Time = a.Time
		err = g.addTime(a.Time)
	case tilekit.AddMoves:
		done.Moves = a.Moves
		err = g.addMoves(a.Moves)
	default:
		err = fmt.Errorf("%w: %v", tilekit.ErrAction, a.Verb)
	}
	if err != nil {
		return *new(R), err
	}
	g.record(done)
	return r, nil
}

// changeBoard does an action that Undo can take back. redo is the list of actions
// that will be left to redo.
func (g *Game[L, S, R]) changeBoard(a tilekit.Action, redo []tilekit.Action, quiet bool) (r R, err error) {
	p := g.copyOf(g.now, nil)
	if err := g.act(p, a, quiet, &r); err != nil {
		return r, err
	}
	g.pushUndo(a, redo)
	g.now, g.marks = p, marks{}
	g.revision++
	return r, nil
}

// CheckMove returns the error that playing m would return. It changes nothing.
func (g *Game[L, S, R]) CheckMove(m grid.Move) error {
	return g.tryAction(g.now, tilekit.Action{Verb: tilekit.Play, At: g.spent.Time, Move: m})
}

// Simulate plays m in memory that the game already has, and drops the history.
func (g *Game[L, S, R]) Simulate(m grid.Move) (none R, _ error) {
	g.spare, g.report = g.copyOf(g.now, g.spare), none
	if err := g.act(g.spare, tilekit.Action{Verb: tilekit.Play, At: g.spent.Time, Move: m}, true, &g.report); err != nil {
		return none, err
	}
	g.marks = marks{}
	g.adoptSpare(g.spare)
	return g.report, nil
}

// tryAction returns the error that doing a in p would return. It changes nothing. It
// skips finishAction, which cannot fail but can be slow.
func (g *Game[L, S, R]) tryAction(p *Position[S], a tilekit.Action) error {
	p = g.copyOf(p, nil)
	if err := g.spend(p, a); err != nil {
		return err
	}
	return g.level.Act(p, a, g.turn(p, a.At, true), new(R))
}

// act does a in p, which must be a copy. It changes nothing in g.
func (g *Game[L, S, R]) act(p *Position[S], a tilekit.Action, quiet bool, r *R) error {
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

func (g *Game[L, S, R]) turn(p *Position[S], at time.Duration, quiet bool) Turn {
	return Turn{Quiet: quiet, Elapsed: at, TimeLeft: g.timeLeft(), MovesLeft: g.movesLeft(p)}
}

// finishAction ends an action or the deal. If the board is dead and a shuffle is
// left, it shuffles. If the game is won, it calls the level's Win. Both add to the
// report r.
func (g *Game[L, S, R]) finishAction(p *Position[S], t Turn, r *R) {
	g.evaluate(p)
	playedOut := p.progress == Passed && t.MovesLeft == tilekit.None
	if p.dead && !playedOut && g.settings.limits.Shuffles.Add(-p.shuffles) != tilekit.None {
		g.shuffleDeadBoard(p, t, r)
	}
	if p.progress != Open && g.status(p) == tilekit.Won {
		g.level.Win(p, t, r)
	}
	p.Score = min(max(p.Score, g.settings.minScore()), MaxScore)
}

// shuffleDeadBoard tries to give a dead board a move. If that fails, it restores the
// generator.
func (g *Game[L, S, R]) shuffleDeadBoard(p *Position[S], t Turn, r *R) {
	before := p.Rand
	if err := g.level.Act(p, tilekit.Action{Verb: tilekit.Shuffle}, t, r); err != nil {
		p.Rand = before
		return
	}
	increment(&p.shuffles)
	g.evaluate(p)
}
