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
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/codec"
)

// Load makes g the saved game, and reads the save's config into the blank level. It
// checks everything that the other methods rely on.
//
// The time it takes grows only with the length of the save, because it plays no action
// that can be slow. In particular it does not try the actions to redo, each of which
// can cost as much as a deal. CanRedo and Redo check such an action in its turn.
func (g *Game[L, S, R]) Load(blank L, data []byte) (err error) {
	defer recoverAsDamaged(&err)
	s, err := readSave(context.Background(), data, blank.Settings().Format)
	if err != nil {
		return err
	}
	var loaded Game[L, S, R]
	loaded.revision = g.revision + 1
	if err := loaded.restore(blank, s); err != nil {
		return Damaged(err)
	}
	*g = loaded
	return nil
}

func readSave(ctx context.Context, data []byte, format string) (*save, error) {
	s := new(save)
	return s, Read(ctx, data, format, LastVersion, s)
}

func (g *Game[L, S, R]) restore(blank L, s *save) (err error) {
	if err := g.restoreLevel(blank, s.Config); err != nil {
		return err
	}
	if err := g.restoreHistory(context.Background(), s); err != nil {
		return err
	}
	if g.now, err = g.loadPosition(s.Position); err != nil {
		return fmt.Errorf("position: %w", err)
	}
	g.evaluate(g.now)
	for i, entry := range s.Undo {
		if g.undo[i].before, err = g.loadPosition(entry.Position); err != nil {
			return fmt.Errorf("undo[%d]: %w", i, err)
		}
		g.evaluate(g.undo[i].before)
	}
	return cmp.Or(g.checkVersion(s), g.checkSelection(), g.checkHint())
}

// restoreLevel reads a save's config into the blank level, and makes that g's level.
func (g *Game[L, S, R]) restoreLevel(blank L, config codec.Raw) error {
	if config[0] != '{' {
		return errors.New("config: want an object, in { }")
	}
	if err := blank.UnmarshalJSON(config); err != nil {
		return err
	}
	return g.setLevel(blank)
}

// restoreHistory gives g everything of a save but its config and its positions. It
// is the reverse of savedHistory.
func (g *Game[L, S, R]) restoreHistory(ctx context.Context, s *save) error {
	g.spent, g.selection = s.Spent, s.Selection
	g.redo, g.partial, g.revived, g.trimmed, g.fallback = s.Redo, s.Partial, s.Revived, s.Trimmed, s.Fallback
	switch {
	case s.Hinted && s.Hint != nil:
		g.hint = givenHint(*s.Hint)
	case s.Hinted:
		g.hint = new(hint)
	case s.Hint != nil:
		return fmt.Errorf("%v cannot be the hint", *s.Hint)
	}
	if err := g.checkSpent(s.Position.EarnedTime); err != nil {
		return err
	}
	if len(s.Undo)+len(s.Redo) > tilekit.MaxUndo {
		return fmt.Errorf("more than %d moves to undo and redo", tilekit.MaxUndo)
	}
	for _, entry := range s.Undo {
		g.undo = append(g.undo, undoEntry[S]{action: entry.Action})
	}
	for _, a := range g.undoAndRedoActions() {
		if !slices.Contains([]tilekit.Verb{tilekit.Play, tilekit.PlayChain, tilekit.Shuffle, tilekit.Hammer, tilekit.Use}, a.Verb) {
			return fmt.Errorf("%q cannot be undone or redone", a)
		}
	}
	return g.restoreActions(ctx, s.Actions)
}

func (g *Game[L, S, R]) checkVersion(s *save) error {
	if s.Version < g.version() {
		return fmt.Errorf("its version is %d, but it uses keys of version %d", s.Version, g.version())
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

func (g *Game[L, S, R]) checkHint() error {
	if m := g.hint.givenMove(); m != nil && !g.couldBeHint(*m) {
		return fmt.Errorf("%v cannot be the hint", *m)
	}
	return nil
}

// couldBeHint reports whether m was a valid move when UseHintAt was last called.
func (g *Game[L, S, R]) couldBeHint(m grid.Move) bool {
	switch {
	case g.settings.SlowMoves:
		moves := g.level.AppendMoves(nil, g.now)
		return slices.Contains(moves, m) || slices.Contains(moves, grid.Move{From: m.To, To: m.From})
	case g.settings.TimedMoves && g.partial:
		return true // the time of that call is not known, and the move may have expired since
	}
	at := g.spent.Time
	for _, a := range g.actions {
		if a.Verb == tilekit.UseHintAt {
			at = a.At
		}
	}
	return g.accepts(g.now, m, at)
}

// checkRange checks that a saved amount is from 0 to most.
func checkRange[N int | time.Duration](key string, n, most N) error {
	if n < 0 || n > most {
		return fmt.Errorf("%s is %v, but must be from 0 to %v", key, n, most)
	}
	return nil
}

func (g *Game[L, S, R]) checkSpent(earned time.Duration) error {
	l, s, p := g.settings.limits, g.spent, new(Position[S])
	p.EarnTime(earned)
	return cmp.Or(
		checkRange("spent.hints", s.Hints, l.Hints.Count()),
		checkRange("spent.undos", s.Undos, l.Undos.Count()),
		checkRange("spent.extra_moves", s.ExtraMoves, min(l.ExtraMoves.Count(), (tilekit.Unlimited-1-l.Moves).Count())),
		checkRange("spent.extra_time", s.ExtraTime, min(l.ExtraTime, max(tilekit.Forever-1-l.Time, 0))),
		checkRange("spent.time", s.Time, g.timeLimit(p)),
	)
}

func (g *Game[L, S, R]) loadPosition(s savedPosition) (*Position[S], error) {
	settings := g.settings
	p := &Position[S]{
		Rand: s.Rand, Score: s.Score, Status: s.Status,
		counts: counts{s.Moves, s.Shuffles, s.AutoShuffles, s.EarnedTime}, boosters: make([]int, len(settings.boosters)),
	}
	switch {
	case p.Score < settings.minScore() || p.Score > MaxScore:
		return nil, fmt.Errorf("score is %d, but must be from %d to %d", p.Score, settings.minScore(), int64(MaxScore))
	case p.Status != tilekit.Playing && (settings.version == 1 || p.Status != tilekit.Won && p.Status != tilekit.Lost):
		return nil, fmt.Errorf("status cannot be %v", p.Status)
	}
	for _, name := range slices.Sorted(maps.Keys(s.Boosters)) {
		if !slices.Contains(settings.boosters, booster{tilekit.Use, name}) {
			return nil, fmt.Errorf("the level has no booster %.70q", name)
		}
		if err := g.loadBooster(p, "boosters."+name, booster{tilekit.Use, name}, s.Boosters[name]); err != nil {
			return nil, err
		}
	}
	mostEarned := tilekit.Forever - 1
	if settings.limits.Time == tilekit.Forever {
		mostEarned = 0
	}
	return p, cmp.Or(
		checkRange("moves", p.moves, settings.limits.Moves.Count()+g.spent.ExtraMoves),
		checkRange("shuffles", p.shuffles, settings.limits.Shuffles.Count()),
		checkRange("auto_shuffles", p.autoShuffles, settings.limits.AutoShuffles.Count()),
		checkRange("earned_time", p.earned, mostEarned),
		g.loadBooster(p, "hammers", hammer, s.Hammers),
		g.level.Load(p, Saved{Board: s.Board, Extra: s.Extra, State: s.State}),
	)
}

// loadBooster records that b has been used n times in p. key is where the save has n.
func (g *Game[L, S, R]) loadBooster(p *Position[S], key string, b booster, n int) error {
	used, limit := g.boosterCounts(p, b)
	if used != nil {
		*used = n
	}
	return checkRange(key, n, limit.Count())
}

// maxActionText is more than the length of any valid action.
const maxActionText = 200 + grid.MaxChain*len(" 4095,4095")

// restoreActions records the actions of a save's text.
func (g *Game[L, S, R]) restoreActions(ctx context.Context, text string) error {
	if text == "" {
		return nil
	}
	tooMany := fmt.Errorf("more than %d actions", tilekit.MaxActions)
	n := 1 + strings.Count(text, actionSeparator)
	if n > tilekit.MaxActions {
		return tooMany
	}
	g.actions = make([]tilekit.Action, 0, min(n, len(text)/len("0 undo")))
	var a tilekit.Action
	for item := range strings.SplitSeq(text, actionSeparator) {
		if err := ctx.Err(); err != nil {
			return err
		}
		before := a.At
		// The cut avoids copying a huge invalid action.
		switch err := a.UnmarshalText([]byte(item[:min(len(item), maxActionText)])); {
		case err != nil:
			return fmt.Errorf("action %d: %w", len(g.actions)+1, err)
		case a.At < before || a.At > g.spent.Time:
			return fmt.Errorf("action %d: %.100q is out of order", len(g.actions)+1, a)
		case a.Verb == tilekit.Tick && !g.settings.Ticks:
			return fmt.Errorf("action %d is a tick, but the level has no ticks", len(g.actions)+1)
		case g.counted >= tilekit.MaxActions:
			return tooMany
		}
		g.record(a)
	}
	return nil
}
