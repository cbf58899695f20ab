package match3

import (
	"cmp"
	"fmt"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/codec"
)

type dropParams struct {
	Piece string `json:"piece"`
	Every int32  `json:"every,omitzero"`
	Total int32  `json:"total,omitzero"`
}

// newDrop makes the mechanic by which pieces enter the board.
func newDrop(cfg Config, params []byte) (Mechanic, error) {
	var p dropParams
	if err := codec.Unmarshal(params, &p); err != nil {
		return Mechanic{}, err
	}
	piece, err := pieceParam(cfg, p.Piece)
	kind, _ := piece.Piece()
	switch {
	case err != nil:
		return Mechanic{}, err
	case !cfg.Pieces[kind-1].Falls:
		return Mechanic{}, fmt.Errorf("piece: %q does not fall", p.Piece)
	case p.Every < 0 || p.Total < 0:
		return Mechanic{}, fmt.Errorf("every is %d and total is %d, but neither can be negative", p.Every, p.Total)
	}
	every, total := int(cmp.Or(p.Every, 1)), int(cmp.Or(p.Total, endless))
	// Its counters: how many have entered, and in which move the last one did.
	entered := fmt.Sprintf("drop %s %d %d", p.Piece, every, p.Total)
	last := entered + " move"
	return Mechanic{Enter: func(t *Turn, _ grid.Pos, drawn Cell) Cell {
		_, isMove := t.Move()
		move := t.MovesPlayed()
		if !isMove || move%every != 0 || !drawn.Tile.Movable() || t.Count(last) == move || t.Count(entered) >= total {
			return drawn
		}
		t.Add(entered, 1)
		t.Add(last, move-t.Count(last))
		return Cell{Tile: piece}
	}}, nil
}
