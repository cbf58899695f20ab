package match3

import (
	"fmt"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/codec"
)

// newConveyor makes the mechanic by which a loop of cells turns after each move.
func newConveyor(cfg Config, params []byte) (Mechanic, error) {
	var p struct {
		Cells []grid.Pos `json:"cells"`
	}
	if err := codec.Unmarshal(params, &p); err != nil {
		return Mechanic{}, err
	}
	if len(p.Cells) < 2 {
		return Mechanic{}, fmt.Errorf("cells has %d items, but a loop needs two or more", len(p.Cells))
	}
	frame, err := cfg.resolveFrame()
	if err != nil {
		return Mechanic{}, err
	}
	moves, seen := make([]grid.Move, len(p.Cells)), map[grid.Pos]bool{}
	for i, cell := range p.Cells {
		if err := checkPlace(frame.Board, cell); err != nil {
			return Mechanic{}, fmt.Errorf("cells[%d]: %w", i, err)
		}
		if seen[cell] {
			return Mechanic{}, fmt.Errorf("cells[%d]: %v is there twice", i, cell)
		}
		moves[i], seen[cell] = grid.Move{From: cell, To: p.Cells[(i+1)%len(p.Cells)]}, true
	}
	return Mechanic{Rest: func(t *Turn) { t.Relocate(moves) }}, nil
}
