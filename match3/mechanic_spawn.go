package match3

import (
	"cmp"
	"fmt"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/codec"
)

// newDrop makes the mechanic that sends a piece onto the board every few moves.
func newDrop(l *level, params []byte) (Mechanic, description, error) {
	var p struct {
		Piece string `json:"piece"`
		Every int32  `json:"every,omitzero"`
		Total int32  `json:"total,omitzero"`
	}
	if err := codec.Unmarshal(params, &p); err != nil {
		return refuse(err)
	}
	piece, err := l.pieceParam("piece", p.Piece)
	switch {
	case err != nil:
		return refuse(err)
	case !l.pieceOf(piece).Falls:
		return refuse(fmt.Errorf("piece: %q does not fall", p.Piece))
	case p.Every < 0 || p.Total < 0:
		return refuse(fmt.Errorf("every is %d and total is %d, but neither can be negative", p.Every, p.Total))
	}
	every, total := int(cmp.Or(p.Every, 1)), int(cmp.Or(p.Total, unbounded))
	// Saves hold these two counts, so their names must never change.
	entered := l.unusedCountName(fmt.Sprintf("drop %s %d %d", p.Piece, every, p.Total))
	lastMove := entered + " move"
	d := description{additions: []addition{{tile: piece, total: total, every: every}}, counts: []string{entered, lastMove}}
	return Mechanic{Enter: func(t *Turn, _ grid.Pos, drawn Cell) Cell {
		_, isMove := t.Move()
		move := t.MovesPlayed()
		if !isMove || move%every != 0 || !drawn.Tile.Movable() || t.Count(lastMove) == move || t.Count(entered) >= total {
			return drawn
		}
		t.Add(entered, 1)
		t.Add(lastMove, move-t.Count(lastMove))
		return Cell{Tile: piece}
	}}, d, nil
}
