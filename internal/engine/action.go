package engine

import (
	"fmt"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
)

// Apply lets the clock run to a.At, and then does a.
func (g *Game[L, S, R]) Apply(a tilekit.Action) (R, error) {
	if a.At < g.spent.Time {
		return *new(R), fmt.Errorf("%w: it is at %v, but the game is at %v", tilekit.ErrAction, a.At, g.spent.Time)
	}
	clock, selection := g.spent.Time, g.selection
	g.Advance(a.At - clock)
	r, err := g.Do(a)
	if err != nil {
		g.spent.Time, g.selection = clock, selection
	}
	return r, err
}

// Do does a now, whatever its time, and records it. Every verb of every game
// comes through here, so playing and replaying cannot differ.
func (g *Game[L, S, R]) Do(a tilekit.Action) (r R, err error) {
	// The record keeps only the fields that its verb uses, as its text does.
	done := tilekit.Action{Verb: a.Verb, At: g.spent.Time}
	switch a.Verb {
	case tilekit.Play:
		done.Move = a.Move
		r, err = g.change(done, nil)
	case tilekit.Use:
		done.Name, done.Move = a.Name, a.Move
		r, err = g.change(done, nil)
	case tilekit.Hammer:
		done.Pos = a.Pos
		r, err = g.change(done, nil)
	case tilekit.Shuffle:
		r, err = g.change(done, nil)
	case tilekit.Undo:
		err = g.takeBack()
	case tilekit.Redo:
		r, err = g.doAgain()
	case tilekit.UseHint:
		if g.hintShowing() {
			return r, nil
		}
		err = g.showHint(nil)
	case tilekit.UseHintAt:
		if g.shows(a.Move) {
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

// change does an action that Undo takes back, after which redo is what is left
// to redo.
func (g *Game[L, S, R]) change(a tilekit.Action, redo []tilekit.Action) (r R, err error) {
	p := g.copyOf(g.now, nil)
	if err := g.act(p, a, false, &r); err != nil {
		return r, err
	}
	g.remember(a, redo)
	g.now, g.showing = p, showing{}
	return r, nil
}

// CheckMove returns the error that playing m would return. It changes nothing.
func (g *Game[L, S, R]) CheckMove(m grid.Move) error {
	_, err := g.rehearse(g.now, tilekit.Action{Verb: tilekit.Play, At: g.spent.Time, Move: m})
	return err
}

// Simulate is a Play in memory that the game has already.
func (g *Game[L, S, R]) Simulate(m grid.Move) (none R, _ error) {
	g.spare, g.report = g.copyOf(g.now, g.spare), none
	if err := g.act(g.spare, tilekit.Action{Verb: tilekit.Play, At: g.spent.Time, Move: m}, true, &g.report); err != nil {
		return none, err
	}
	g.showing = showing{}
	g.swapIn(g.spare)
	return g.report, nil
}

// rehearse returns the position that a would lead to from p, and changes nothing.
func (g *Game[L, S, R]) rehearse(p *Position[S], a tilekit.Action) (*Position[S], error) {
	p = g.copyOf(p, nil)
	return p, g.act(p, a, true, new(R))
}

// early returns a game to rehearse in, whose time has not run out.
func (g *Game[L, S, R]) early() *Game[L, S, R] {
	early := &Game[L, S, R]{level: g.level, terms: g.terms, spent: g.spent}
	early.spent.Time = 0
	return early
}

// act does a in p, which is a copy. It changes nothing in g.
func (g *Game[L, S, R]) act(p *Position[S], a tilekit.Action, quiet bool, r *R) error {
	if err := g.charge(p, a); err != nil {
		return err
	}
	t := g.turn(p, a.At, quiet)
	if err := g.level.Act(p, a, t, r); err != nil {
		return err
	}
	g.settle(p, t, r)
	return nil
}

func (g *Game[L, S, R]) turn(p *Position[S], at time.Duration, quiet bool) Turn {
	return Turn{Quiet: quiet, Elapsed: at, TimeLeft: g.timeLeft(), MovesLeft: g.movesLeft(p)}
}

// settle ends an action or the deal. It shuffles a dead board if a shuffle is
// left, gives the level its word on a win, and adds both to r.
func (g *Game[L, S, R]) settle(p *Position[S], t Turn, r *R) {
	g.judge(p)
	playedOut := p.progress == Passed && t.MovesLeft == tilekit.None
	if p.dead && !playedOut && g.terms.limits.Shuffles.Add(-p.shuffles) != tilekit.None {
		g.shuffle(p, t, r)
	}
	if p.progress != Open && g.status(p) == tilekit.Won {
		g.level.Win(p, t, r)
	}
	p.Score = min(max(p.Score, g.terms.leastScore()), MaxScore)
}

// shuffle tries to revive a dead board. A try that fails has drawn nothing.
func (g *Game[L, S, R]) shuffle(p *Position[S], t Turn, r *R) {
	before := p.Rand
	if err := g.level.Act(p, tilekit.Action{Verb: tilekit.Shuffle}, t, r); err != nil {
		p.Rand = before
		return
	}
	count(&p.shuffles)
	g.judge(p)
}
