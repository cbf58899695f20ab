package merge

import (
	"errors"
	"fmt"

	"github.com/tilekit/tilekit/grid"
)

// The error for an invalid move wraps one of these errors, or [grid.ErrOutside].
var (
	// ErrMismatch reports cells that are not two tiles with the same number.
	ErrMismatch = errors.New("merge: not a pair")
	// ErrNotAdjacent reports two tiles that share no side, when Rules.Adjacent is set.
	ErrNotAdjacent = errors.New("merge: not adjacent")
	// ErrOverflow reports a pair whose sum is too large for a Tile.
	ErrOverflow = errors.New("merge: too large to combine")
)

// Combine merges two tiles with the same number, at any distance. The tile at m.To
// doubles, and m.From becomes empty. Combine returns the new tile, whose number is the
// move's score. Its errors are [grid.ErrOutside], [ErrMismatch] and [ErrOverflow].
func Combine(b *Board, m grid.Move) (Tile, error) { return Rules{}.Combine(b, m) }

// Combine is like the function [Combine], but uses the rules r. It can also return
// [ErrNotAdjacent].
func (r Rules) Combine(b *Board, m grid.Move) (Tile, error) {
	if err := b.Check(m.From, m.To); err != nil {
		return 0, fmt.Errorf("merge: %w", err)
	}
	from, to := b.At(m.From), b.At(m.To)
	switch {
	case m.From == m.To:
		return 0, fmt.Errorf("%w: %v is picked twice", ErrMismatch, m.From)
	case from == 0:
		return 0, fmt.Errorf("%w: %v is empty", ErrMismatch, m.From)
	case to == 0:
		return 0, fmt.Errorf("%w: %v is empty", ErrMismatch, m.To)
	case from != to:
		return 0, fmt.Errorf("%w: %v holds %v and %v holds %v", ErrMismatch, m.From, from, m.To, to)
	case r.Adjacent && !m.From.Adjacent(m.To):
		return 0, fmt.Errorf("%w: %v and %v", ErrNotAdjacent, m.From, m.To)
	case !to.canDouble():
		return 0, fmt.Errorf("%w: %v", ErrOverflow, to)
	}
	b.Set(m.From, 0)
	b.Set(m.To, 2*to)
	return 2 * to, nil
}
