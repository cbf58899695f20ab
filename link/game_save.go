package link

import (
	"cmp"
	"errors"
	"time"

	"github.com/tilekit/tilekit/internal/engine"
)

func (l *level) Version() int {
	switch {
	case l.Rules.Split != 0 || l.hasTicks() || len(l.Goals.Tiles)+len(l.Boosters) > 0:
		return 4
	case l.Solvable || l.ComboWindow != 0 || l.ComboBonus != 0:
		return 2
	}
	return 1
}

// savedExtra is the part of a state that a save holds beside the board.
type savedExtra struct {
	Solution  []int         `json:"solution,omitempty"`
	Combo     combo         `json:"combo,omitzero"`
	Tiles     []int         `json:"tiles,omitempty"`
	Bombs     []int         `json:"bombs,omitempty"`
	NextPairs time.Duration `json:"next_pairs,omitzero"`
	ChangedAt time.Duration `json:"changed_at,omitzero"`
}

func (l *level) Save(s *state) (engine.Saved, error) {
	x := savedExtra{Solution: s.solution.cells(&s.board), Combo: s.combo, Tiles: s.quotas, Bombs: l.savedBombs(s), ChangedAt: s.changedAt}
	if l.NewPairs.Every != 0 {
		x.NextPairs = s.nextPairs
	}
	return engine.SaveBoard(&s.board, x)
}

func (l *level) Load(p *position, saved engine.Saved) (err error) {
	s := &p.State
	var x savedExtra
	if err := engine.LoadBoard(l.frame, saved, &s.board, &x); err != nil {
		return err
	}
	if s.solution, err = l.readSolution(&s.board, x.Solution); err != nil {
		return err
	}
	if x.ChangedAt < 0 || x.ChangedAt > 0 && !l.usesPace() {
		return errors.New("changed_at is negative, or the level has neither bombs nor goals")
	}
	s.combo, s.quotas, s.changedAt = x.Combo, x.Tiles, x.ChangedAt
	s.nextPairs, err = l.NewPairs.readNext(x.NextPairs)
	return cmp.Or(err, l.checkSavedCombo(p), l.checkQuotas(s.quotas), l.readBombs(s, x.Bombs))
}
