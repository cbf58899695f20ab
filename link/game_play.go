package link

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/engine"
)

const pairPoints = 10

func (l *level) Act(p *position, a *tilekit.Action, t engine.Turn, r *Result) (err error) {
	s := &p.State
	if l.usesPace() {
		s.changedAt = t.Elapsed
	}
	switch a.Verb {
	case tilekit.Shuffle:
		return l.shuffle(p, t, r)
	case tilekit.Tick:
		if !l.explodeBombs(p, t, r) {
			l.addNewPairs(p, t, r)
		}
		return nil
	case tilekit.Use:
		err = l.useBooster(s, *a, t, r)
	default:
		err = l.play(s, a.Move, t, r)
	}
	if err != nil {
		return err
	}
	if l.TimeBonus > 0 && l.TimeLimit != tilekit.Forever && s.won() {
		r.Score += int64(t.TimeLeft/time.Second) * l.TimeBonus
	}
	p.Score += r.Score
	return nil
}

func (l *level) play(s *state, m grid.Move, t engine.Turn, r *Result) error {
	route, err := l.Rules.findRoute(&s.board, m.From, m.To)
	if err != nil {
		return err
	}
	r.Move, r.Moved = m, l.remove(s, t.Quiet, m.From, m.To)
	if !t.Quiet {
		r.Path = route.path()
	}
	s.solution = s.solution.after(m)
	if l.ComboWindow > 0 {
		s.combo = s.combo.after(t.Elapsed, l.ComboWindow)
		r.Combo = s.combo.Pairs - 1
	}
	r.Score = pairPoints + int64(route.turns())*l.TurnBonus + int64(r.Combo)*l.ComboBonus
	return nil
}

// remove takes tiles off the board with their bombs, counts them toward the goals, and shifts
// the board. Unless quiet is true, it returns the tiles that moved.
func (l *level) remove(s *state, quiet bool, cells ...grid.Pos) []grid.Move {
	for _, cell := range cells {
		if i := l.unmetGoal(s, s.board.At(cell)); i >= 0 {
			s.quotas[i]--
		}
		s.bombs.remove(s.board.Index(cell))
	}
	return l.Rules.removeTiles(&s.board, s.bombs.byCell, quiet, cells...)
}

// boosters holds, for each booster, the function that returns the tiles to remove.
var boosters = map[string]func(r *Rules, b *Board, m grid.Move) ([]grid.Pos, error){
	"pair": func(r *Rules, b *Board, m grid.Move) ([]grid.Pos, error) {
		return []grid.Pos{m.From, m.To}, r.checkPair(b, m.From, m.To)
	},
	"kind": (*Rules).tilesMatchingTap,
}

func (l *level) checkBoosters() error {
	for _, name := range slices.Sorted(maps.Keys(l.Boosters)) {
		if boosters[name] == nil {
			return engine.Invalid("boosters: link has no %.70q, but only %q", name, slices.Sorted(maps.Keys(boosters)))
		}
	}
	return nil
}

func (l *level) useBooster(s *state, a tilekit.Action, t engine.Turn, r *Result) error {
	cells, err := boosters[a.Name](&l.Rules, &s.board, a.Move)
	if err != nil {
		return err
	}
	r.Removed, r.Moved, r.Score = cells, l.remove(s, t.Quiet, cells...), int64(len(cells)/2)*pairPoints
	s.solution = nil
	return nil
}

// tilesMatchingTap returns the tapped tile and all tiles that match it, in reading order.
func (r *Rules) tilesMatchingTap(b *Board, tap grid.Move) ([]grid.Pos, error) {
	switch err := b.Check(tap.From, tap.To); {
	case err != nil:
		return nil, fmt.Errorf("link: %w", err)
	case tap.From != tap.To:
		return nil, fmt.Errorf(`link: %w: the booster "kind" takes one cell, as from grid.Tap, and not %v`, tilekit.ErrAction, tap)
	case !b.At(tap.To).Movable():
		return nil, fmt.Errorf("link: %w: %v holds none", ErrNoTile, tap.To)
	}
	suits := r.validSuits()
	return engine.Where(b, func(_ grid.Pos, t Tile) bool { return suits.of(t) == suits.of(b.At(tap.To)) }), nil
}
