package engine

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/tilekit/tilekit"
)

// Load makes g the saved game, whose config it reads into the blank level. It
// checks all that the other methods trust.
func (g *Game[L, S, R]) Load(blank L, data []byte) error {
	ctx := context.Background()
	var loaded Game[L, S, R]
	s, err := loaded.open(ctx, blank, data)
	if err != nil {
		return err
	}
	if err := loaded.restore(ctx, s); err != nil {
		return Damaged(err)
	}
	loaded.judge(loaded.now)
	for _, t := range loaded.undo {
		loaded.judge(t.before)
	}
	if err := cmp.Or(loaded.checkSelection(), loaded.checkMovesAhead()); err != nil {
		return Damaged(err)
	}
	*g = loaded
	return nil
}

// open reads a save, and gives g its level.
func (g *Game[L, S, R]) open(ctx context.Context, blank L, data []byte) (*save, error) {
	s := new(save)
	if err := Read(ctx, data, blank.Settings().Format, LastVersion, s); err != nil {
		return nil, err
	}
	if s.Config[0] != '{' {
		return nil, Damaged(errors.New("config: want an object, in { }"))
	}
	if err := blank.UnmarshalJSON(s.Config); err != nil {
		return nil, Damaged(err)
	}
	return s, Damaged(g.adopt(blank))
}

// restore gives g the rest of a save. It plays nothing.
func (g *Game[L, S, R]) restore(ctx context.Context, s *save) (err error) {
	g.spent, g.showing = s.Spent, showing{s.Hinted, s.Hint, s.Selection}
	g.redo, g.partial, g.revived = s.Redo, s.Partial, s.Revived
	if err := g.checkSpent(); err != nil {
		return err
	}
	if g.now, err = g.position(s.Position); err != nil {
		return fmt.Errorf("position: %w", err)
	}
	if err := g.restoreUndo(ctx, s.Undo); err != nil {
		return err
	}
	if g.actions, err = parseActions(ctx, s.Actions, g.spent.Time); err != nil {
		return err
	}
	if s.Version < g.version() {
		return fmt.Errorf("its version is %d, but it holds what version %d brought", s.Version, g.version())
	}
	return nil
}

func (g *Game[L, S, R]) restoreUndo(ctx context.Context, undo []savedPast) error {
	if len(undo)+len(g.redo) > tilekit.MaxUndo {
		return fmt.Errorf("more than %d moves to undo and redo", tilekit.MaxUndo)
	}
	changes := slices.Clone(g.redo)
	for i, t := range undo {
		if err := ctx.Err(); err != nil {
			return err
		}
		before, err := g.position(t.Position)
		if err != nil {
			return fmt.Errorf("undo[%d]: %w", i, err)
		}
		g.undo, changes = append(g.undo, past[S]{before, t.Action}), append(changes, t.Action)
	}
	for _, a := range changes {
		if !slices.Contains([]tilekit.Verb{tilekit.Play, tilekit.Shuffle, tilekit.Hammer, tilekit.Use}, a.Verb) {
			return fmt.Errorf("%q cannot be undone or redone", a)
		}
	}
	return nil
}

func (g *Game[L, S, R]) checkSelection() error {
	if p := g.selection; p != nil {
		if ok, _ := g.selectable(*p); !ok {
			return fmt.Errorf("%v cannot be the selection", *p)
		}
	}
	return nil
}

// checkMovesAhead tries the hint and the moves to redo.
func (g *Game[L, S, R]) checkMovesAhead() (err error) {
	if m := g.hint; m != nil && (!g.hinted || !g.accepts(g.now, *m)) {
		return fmt.Errorf("%v cannot be the hint", *m)
	}
	if g.terms.SeesMovesLeft && g.spent.ExtraMoves > 0 {
		return nil // an honest redo may have become impossible
	}
	p, early := g.now, g.early()
	for i, a := range slices.Backward(g.redo) {
		if p, err = early.rehearse(p, a); err != nil {
			return fmt.Errorf("redo[%d], %q: %w", i, a, err)
		}
	}
	return nil
}

// within checks that a saved amount is between 0 and most.
func within[N int | time.Duration](key string, n, most N) error {
	if n < 0 || n > most {
		return fmt.Errorf("%s is %v, but must be from 0 to %v", key, n, most)
	}
	return nil
}

func (g *Game[L, S, R]) checkSpent() error {
	l, s := g.terms.limits, g.spent
	return cmp.Or(
		within("spent.hints", s.Hints, l.Hints.Count()),
		within("spent.undos", s.Undos, l.Undos.Count()),
		within("spent.extra_moves", s.ExtraMoves, min(l.ExtraMoves.Count(), (tilekit.Unlimited-1-l.Moves).Count())),
		within("spent.extra_time", s.ExtraTime, min(l.ExtraTime, max(tilekit.Forever-1-l.Time, 0))),
		within("spent.time", s.Time, l.Time+s.ExtraTime),
	)
}

func (g *Game[L, S, R]) position(s savedPosition) (*Position[S], error) {
	t := g.terms
	p := &Position[S]{
		Rand: s.Rand, Score: s.Score, Status: s.Status,
		moves: s.Moves, shuffles: s.Shuffles, hammers: s.Hammers, boosters: make([]int, len(t.boosters)),
	}
	switch {
	case p.Score < t.leastScore() || p.Score > MaxScore:
		return nil, fmt.Errorf("score is %d, but must be from %d to %d", p.Score, t.leastScore(), int64(MaxScore))
	case p.Status != tilekit.Playing && (t.version == 1 || p.Status != tilekit.Won && p.Status != tilekit.Lost):
		return nil, fmt.Errorf("status cannot be %v", p.Status)
	}
	for _, name := range slices.Sorted(maps.Keys(s.Boosters)) {
		i, found := slices.BinarySearch(t.boosters, name)
		if !found {
			return nil, fmt.Errorf("the level has no booster %.70q", name)
		}
		p.boosters[i] = s.Boosters[name]
		if err := within("boosters."+name, p.boosters[i], t.Boosters[name].Count()); err != nil {
			return nil, err
		}
	}
	return p, cmp.Or(
		within("moves", p.moves, t.limits.Moves.Count()+g.spent.ExtraMoves),
		within("shuffles", p.shuffles, t.limits.Shuffles.Count()),
		within("hammers", p.hammers, t.limits.Hammers.Count()),
		g.level.Load(p, Saved{Board: s.Board, Extra: s.Extra, State: s.State}),
	)
}

func parseActions(ctx context.Context, text string, elapsed time.Duration) ([]tilekit.Action, error) {
	if text == "" {
		return nil, nil
	}
	if strings.Count(text, actionSeparator) >= tilekit.MaxActions {
		return nil, fmt.Errorf("more than %d actions", tilekit.MaxActions)
	}
	var (
		actions []tilekit.Action
		a       tilekit.Action
	)
	for item := range strings.SplitSeq(text, actionSeparator) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		before := a.At
		// No action is this long, so cutting one short only spares the copy.
		if err := a.UnmarshalText([]byte(item[:min(len(item), 200)])); err != nil {
			return nil, fmt.Errorf("action %d: %w", len(actions)+1, err)
		}
		if a.At < before || a.At > elapsed {
			return nil, fmt.Errorf("action %d: %q is out of order", len(actions)+1, a)
		}
		actions = append(actions, a)
	}
	return actions, nil
}
