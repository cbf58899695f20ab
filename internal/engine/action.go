package engine

import (
	"fmt"
	"slices"
	"time"

	"github.com/tilekit/tilekit"
)

// Apply lets the clock run to a.At, and then does a.
func (g *Game[L, T, X, R]) Apply(a tilekit.Action) (R, error) {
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
func (g *Game[L, T, X, R]) Do(a tilekit.Action) (r R, err error) {
	// The record keeps only the field that its verb uses, as its text does.
	done := tilekit.Action{Verb: a.Verb, At: g.spent.Time}
	switch a.Verb {
	case tilekit.Play:
		done.Move = a.Move
		r, err = g.change(done, nil)
	case tilekit.Hammer:
		done.Pos = a.Pos
		r, err = g.change(done, nil)
	case tilekit.Shuffle:
		r, err = g.change(done, nil)
	case tilekit.Undo:
		err = g.takeBack()
	case tilekit.Redo:
		if err = g.CheckRedo(); err == nil {
			last := len(g.redo) - 1
			r, err = g.change(g.redo[last], g.redo[:last])
		}
	case tilekit.UseHint:
		if g.hintShowing() {
			return r, nil
		}
		err = g.payForHint()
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
	if len(g.actions) < tilekit.MaxActions {
		g.actions = append(g.actions, done)
	} else {
		g.partial = true
	}
	return r, nil
}

// goingOn returns ErrOver unless the game is Playing, or has a status that the
// action at hand revives.
func (g *Game[L, T, X, R]) goingOn(revives ...tilekit.Status) error {
	if status := g.Status(); status != tilekit.Playing && !slices.Contains(revives, status) {
		return fmt.Errorf("%w: %v", tilekit.ErrOver, status)
	}
	return nil
}

// change does a Play, a Shuffle or a Hammer, after which redo is what is left
// to redo.
func (g *Game[L, T, X, R]) change(a tilekit.Action, redo []tilekit.Action) (r R, err error) {
	p := g.now
	if err := g.charge(&p, a.Verb); err != nil {
		return r, err
	}
	p.Board = p.Board.Clone()
	points, err := g.level.Act(&p, a, g.timeLeft(), &r)
	if err != nil {
		return r, err
	}
	p.Score += min(points, MaxScore-p.Score)
	if g.Left().Undos > 0 {
		g.undo = append(g.undo[max(len(g.undo)+1-tilekit.MaxUndo, 0):], turn[T, X]{g.now, a})
	}
	g.redo = redo
	g.settle(p, &r)
	return r, nil
}

// charge counts a Play, a Shuffle or a Hammer in p, if the game allows one.
func (g *Game[L, T, X, R]) charge(p *Position[T, X], v tilekit.Verb) error {
	used, left, has := &p.moves, g.movesLeft(), true
	switch v {
	case tilekit.Shuffle:
		used, left, has = &p.shuffles, g.Left().Shuffles, g.level.Settings().Shuffles != nil
	case tilekit.Hammer:
		used, left, has = &p.hammers, g.Left().Hammers, g.level.Settings().Hammers != nil
	}
	if !has {
		return fmt.Errorf("%w: %s has no %v", tilekit.ErrAction, g.level.Kind().Name, v)
	}
	if err := g.goingOn(); err != nil {
		return err
	}
	if left == tilekit.None {
		return fmt.Errorf("%w: no %vs are left", tilekit.ErrLimit, v)
	}
	count(used)
	return nil
}

// settle makes p the present position, first shuffling it if it is dead and a
// shuffle is left. It adds the shuffle to r.
func (g *Game[L, T, X, R]) settle(p Position[T, X], r *R) {
	if g.enter(p); !g.dead || g.Left().Shuffles == tilekit.None {
		return
	}
	if _, err := g.level.Act(&p, tilekit.Action{Verb: tilekit.Shuffle}, g.timeLeft(), r); err == nil {
		count(&p.shuffles)
		g.enter(p)
	}
}

func (g *Game[L, T, X, R]) enter(p Position[T, X]) {
	g.now, g.hinted, g.selection = p, false, nil
	g.won = g.level.Won(&g.now)
	g.dead = !g.won && !g.level.Moves().HasValidMove(p.Board)
}

// CheckUndo returns the error that an Undo would.
func (g *Game[L, T, X, R]) CheckUndo() error {
	if err := g.goingOn(tilekit.Stuck, tilekit.OutOfMoves); err != nil {
		return err
	}
	if g.Left().Undos == tilekit.None {
		return fmt.Errorf("%w: no undos are left", tilekit.ErrLimit)
	}
	if len(g.undo) == 0 {
		return fmt.Errorf("%w: there is nothing to undo", tilekit.ErrAction)
	}
	return nil
}

// CheckRedo returns the error that a Redo would.
func (g *Game[L, T, X, R]) CheckRedo() error {
	err := g.goingOn()
	if err == nil && len(g.redo) == 0 {
		return fmt.Errorf("%w: there is nothing to redo", tilekit.ErrAction)
	}
	return err
}

// takeBack is Undo. The position holds the generator, so Redo needs only the
// action to arrive at the same place again.
func (g *Game[L, T, X, R]) takeBack() error {
	if err := g.CheckUndo(); err != nil {
		return err
	}
	last := g.undo[len(g.undo)-1]
	g.undo, g.redo = g.undo[:len(g.undo)-1], append(g.redo, last.action)
	count(&g.spent.Undos)
	g.enter(last.before)
	return nil
}

func (g *Game[L, T, X, R]) payForHint() error {
	if err := g.goingOn(); err != nil {
		return err
	}
	if g.Left().Hints == tilekit.None {
		return fmt.Errorf("%w: no hints are left", tilekit.ErrLimit)
	}
	count(&g.spent.Hints)
	g.hinted = true
	return nil
}

func (g *Game[L, T, X, R]) addTime(d time.Duration) error {
	if err := g.goingOn(tilekit.OutOfTime); err != nil {
		return err
	}
	return boost("time", &g.spent.ExtraTime, d, g.Left().ExtraTime, g.limits.Time, tilekit.Forever)
}

func (g *Game[L, T, X, R]) addMoves(n int) error {
	if err := g.goingOn(tilekit.OutOfMoves); err != nil {
		return err
	}
	return boost("moves", &g.spent.ExtraMoves, n, g.Left().ExtraMoves.Count(), int(g.limits.Moves), int(tilekit.Unlimited))
}

// boost adds amount to *added, out of what is left. The raised limit has to
// stay below the value that stands for no limit.
func boost[N int | time.Duration](what string, added *N, amount, left, limit, unlimited N) error {
	switch {
	case amount <= 0:
		return fmt.Errorf("%w: cannot add %v to the %s", tilekit.ErrAction, amount, what)
	case amount > left:
		return fmt.Errorf("%w: cannot add %v to the %s with %v left to add", tilekit.ErrLimit, amount, what, left)
	case limit == unlimited:
		return fmt.Errorf("%w: there is no limit on %s to add to", tilekit.ErrAction, what)
	case amount >= unlimited-limit-*added:
		return fmt.Errorf("%w: %v is too much to add to the %s", tilekit.ErrLimit, amount, what)
	}
	*added += amount
	return nil
}
