package match3

import (
	"errors"
	"fmt"

	"github.com/tilekit/tilekit/grid"
)

// A mechanicSetup is what a standard mechanic knows of its level while it is being built.
type mechanicSetup struct {
	*gameRules
	index int // of the mechanic, in the level's list
}

var errNoParams = errors.New("it takes no params")

func withoutParams(m Mechanic, effects mechanicEffects) func(mechanicSetup, []byte) (Mechanic, mechanicEffects, error) {
	return func(_ mechanicSetup, params []byte) (Mechanic, mechanicEffects, error) {
		if string(params) != "{}" {
			return badParams(errNoParams)
		}
		return m, effects, nil
	}
}

// badParams returns the results with which a standard mechanic's function refuses a level.
func badParams(err error) (Mechanic, mechanicEffects, error) {
	return Mechanic{}, mechanicEffects{}, err
}

// pieceParam returns the tile of the piece that the param key names.
func (l mechanicSetup) pieceParam(key, name string) (Tile, error) {
	piece, ok := l.Piece(name)
	if !ok {
		return Empty, fmt.Errorf("%s: %.70q is not one of the level's pieces", key, name)
	}
	return piece, nil
}

// checkCellsParam refuses a list of cells in which one is repeated or fails check.
func checkCellsParam(cells []grid.Pos, check func(grid.Pos) error) error {
	seen := map[grid.Pos]bool{}
	for i, p := range cells {
		if err := check(p); err != nil {
			return fmt.Errorf("cells[%d]: %w", i, err)
		}
		if seen[p] {
			return fmt.Errorf("cells[%d]: %v is there twice", i, p)
		}
		seen[p] = true
	}
	return nil
}
