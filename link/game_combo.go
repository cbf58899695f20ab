package link

import (
	"errors"
	"fmt"
	"time"

	"github.com/tilekit/tilekit/internal/engine"
)

// A combo is a series of pairs, each played within the ComboWindow of the pair before.
// It is zero before the first pair, and in a level without a ComboWindow.
type combo struct {
	Pairs int           `json:"pairs"`
	Last  time.Duration `json:"last"` // the game's clock when the last pair was played
}

// after returns the combo that ends with a pair played now.
func (c combo) after(now, window time.Duration) combo {
	if now-c.Last > window {
		return combo{1, now}
	}
	return combo{c.Pairs + 1, now}
}

func (l *level) checkCombos() error {
	if l.ComboWindow < 0 {
		return engine.Invalid("combo_window is %v, but cannot be negative", l.ComboWindow)
	}
	return engine.CheckBonus("combo_bonus", l.ComboBonus)
}

// checkSavedCombo returns an error if the combo of a loaded position is impossible.
func (l *level) checkSavedCombo(p *position) error {
	c, b := p.State.combo, &p.State.board
	maxPairs := (len(b.Cells()) - countMovable(b)) / 2
	if l.NewPairs.Every != 0 {
		maxPairs = p.Moves()
	}
	switch {
	case c == combo{}:
	case l.ComboWindow == 0:
		return errors.New("it has a combo, but the level has no combo_window")
	case c.Pairs < 1 || c.Pairs > maxPairs:
		return fmt.Errorf("combo.pairs is %d, but must be from 1 to %d", c.Pairs, maxPairs)
	case c.Last < 0:
		return fmt.Errorf("combo.last is %v, but cannot be negative", c.Last)
	}
	return nil
}
