package engine

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/internal/codec"
	"github.com/tilekit/tilekit/internal/layout"
)

// ReadConfig reads a level file into *config, which an error leaves as it was.
func ReadConfig[C any](data []byte, config *C) error {
	if err := codec.Unmarshal(data, config); err != nil {
		return Invalid("%w", err)
	}
	return nil
}

// Load makes g the saved game. It checks all that the other methods trust, and
// replays nothing.
func (g *Game[L, T, X, R]) Load(data []byte) error {
	var s save[L, X]
	if err := Read(data, saveFormat(s.Config.Kind().Name), saveVersion, &s); err != nil {
		return err
	}
	var loaded Game[L, T, X, R]
	if err := loaded.restore(&s); err != nil {
		return Damaged(err)
	}
	*g = loaded
	return nil
}

func (g *Game[L, T, X, R]) restore(s *save[L, X]) error {
	g.spent, g.redo, g.partial = s.Spent, s.Redo, s.Partial
	if _, err := g.resolve(s.Config); err != nil {
		return err
	}
	if err := g.checkSpent(); err != nil {
		return err
	}
	now, err := g.position(s.Position)
	if err != nil {
		return fmt.Errorf("position: %w", err)
	}
	g.enter(now)
	g.hinted, g.selection = s.Hinted, s.Selection
	if p := g.selection; p != nil &&
		(g.Status() != tilekit.Playing || !now.Board.Contains(*p) || !g.level.Kind().Selectable(now.Board.At(*p))) {
		return fmt.Errorf("%v cannot be the selection", *p)
	}

	if len(s.Undo)+len(s.Redo) > tilekit.MaxUndo {
		return fmt.Errorf("more than %d moves to undo and redo", tilekit.MaxUndo)
	}
	turns := slices.Clone(s.Redo)
	for i, t := range s.Undo {
		before, err := g.position(t.Position)
		if err != nil {
			return fmt.Errorf("undo[%d]: %w", i, err)
		}
		g.undo, turns = append(g.undo, turn[T, X]{before, t.Action}), append(turns, t.Action)
	}
	for _, a := range turns {
		if a.Verb != tilekit.Play && a.Verb != tilekit.Shuffle && a.Verb != tilekit.Hammer {
			return fmt.Errorf("%q cannot be undone or redone", a)
		}
	}
	g.actions, err = parseActions(s.Actions, g.spent.Time)
	return err
}

// within checks that a saved amount is between 0 and most.
func within[N int | int64 | time.Duration](key string, n, most N) error {
	if n < 0 || n > most {
		return fmt.Errorf("%s is %v, but must be from 0 to %v", key, n, most)
	}
	return nil
}

func (g *Game[L, T, X, R]) checkSpent() error {
	l, s := g.limits, g.spent
	return cmp.Or(
		within("spent.hints", s.Hints, l.Hints.Count()),
		within("spent.undos", s.Undos, l.Undos.Count()),
		within("spent.extra_moves", s.ExtraMoves, min(l.ExtraMoves.Count(), (tilekit.Unlimited-1-l.Moves).Count())),
		within("spent.extra_time", s.ExtraTime, min(l.ExtraTime, max(tilekit.Forever-1-l.Time, 0))),
		within("spent.time", s.Time, l.Time+s.ExtraTime),
	)
}

func (g *Game[L, T, X, R]) position(s savedPosition[X]) (Position[T, X], error) {
	kind, size := g.level.Kind(), g.level.Settings()
	board, err := layout.Grid(kind.MaxSide, s.Board, kind.ParseTile)
	p := Position[T, X]{board, s.Rand, s.Score, s.Extra, s.Moves, s.Shuffles, s.Hammers}
	switch {
	case err != nil:
		return p, err
	case p.Board.Rows() != *size.Rows || p.Board.Cols() != *size.Cols:
		return p, fmt.Errorf("the board is %dx%d, not %dx%d", p.Board.Rows(), p.Board.Cols(), *size.Rows, *size.Cols)
	}
	return p, cmp.Or(
		within("score", p.Score, MaxScore),
		within("moves", p.moves, g.limits.Moves.Count()+g.spent.ExtraMoves),
		within("shuffles", p.shuffles, g.limits.Shuffles.Count()),
		within("hammers", p.hammers, g.limits.Hammers.Count()),
		g.level.Check(&p),
	)
}

func parseActions(text string, elapsed time.Duration) ([]tilekit.Action, error) {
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
