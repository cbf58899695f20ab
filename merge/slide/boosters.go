package slide

import (
	"errors"
	"fmt"
	"slices"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/merge"
	"github.com/tilekit/tilekit/puzzle"
)

// ErrBooster reports a booster that cannot be used on the cells that it was aimed at.
var ErrBooster = errors.New("slide: the booster cannot be used there")

// Boosters returns the names of the two boosters, which a [Config] can allow. They neither
// score nor add a tile, and they also work in a game that is Stuck.
//
//   - "hammer" takes a [grid.Tap], and removes that tile. It refuses an empty cell, the only
//     tile of the board, and a tile that has reached the Target.
//   - "swap" exchanges the two tiles of a move, which must have different numbers.
func (Rules) Boosters() []string { return []string{"hammer", "swap"} }

// Use applies a booster. It returns [ErrBooster] or [grid.ErrOutside] for cells that the
// booster refuses.
func (r Rules) Use(s *State, name string, m grid.Move, _ *puzzle.Turn, report *Result) error {
	b := s.Board
	if err := b.Check(m.From, m.To); err != nil {
		return fmt.Errorf("slide: %w", err)
	}
	if b.At(m.From) == merge.Empty || b.At(m.To) == merge.Empty {
		return fmt.Errorf("%w: a cell of %v is empty", ErrBooster, m)
	}
	if name == "hammer" {
		return r.hammer(b, m, report)
	}
	if b.At(m.From) == b.At(m.To) {
		return fmt.Errorf("%w: the tiles of %v are equal", ErrBooster, m)
	}
	b.Swap(m.From, m.To)
	report.Moved = []grid.Move{m, {From: m.To, To: m.From}}
	return nil
}

func (r *Rules) hammer(b *merge.Board, tap grid.Move, report *Result) error {
	tile := b.At(tap.To)
	b.Set(tap.To, merge.Empty) // after an error, the game discards the board
	switch {
	case tap.From != tap.To:
		return fmt.Errorf("%w: the hammer takes one cell, as from grid.Tap, and not %v", ErrBooster, tap)
	case slices.Max(b.Cells()) == merge.Empty:
		return fmt.Errorf("%w: %v is the only tile", ErrBooster, tap.To)
	case r.Target != 0 && tile >= r.Target:
		return fmt.Errorf("%w: %v is the target tile", ErrBooster, tap.To)
	}
	report.Removed = []grid.Pos{tap.To}
	return nil
}

// ConfigVersion returns 4 for a config with Boosters, and otherwise [Rules.SaveVersion].
func (r Rules) ConfigVersion(cfg Config) int {
	if len(cfg.Boosters) > 0 {
		return 4
	}
	return r.SaveVersion()
}
