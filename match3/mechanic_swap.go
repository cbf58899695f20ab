package match3

import "github.com/tilekit/tilekit/grid"

// freeSwap is the Use of the booster that swaps two neighbours without a match.
func freeSwap(t *Turn, m grid.Move) error {
	from, to := t.Cell(m.From), t.Cell(m.To)
	var reason error
	switch {
	case !m.From.Adjacent(m.To):
		reason = ErrNotAdjacent
	case from.Lock > 0 || to.Lock > 0:
		reason = ErrLocked
	case !t.CanMove(m.From) || !t.CanMove(m.To):
		reason = ErrNoTile
	default:
		t.Relocate([]grid.Move{m, {From: m.To, To: m.From}})
		return nil
	}
	return refusal(reason, m, from.Tile.String(), to.Tile.String())
}
