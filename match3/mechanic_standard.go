package match3

import (
	"errors"
	"fmt"

	"github.com/tilekit/tilekit/grid"
)

// standard holds the mechanics that every level can name. Their hooks use only
// what Turn exports.
var standard = Kit{
	"spread": newSpread, "drop": newDrop, "conveyor": newConveyor, "gift": newGift,
	"countdown": withoutParams(Mechanic{Rest: countdown}),
	"finale":    withoutParams(Mechanic{Win: finale}),
	"swap":      withoutParams(Mechanic{Use: freeSwap}),
}

func withoutParams(m Mechanic) func(Config, []byte) (Mechanic, error) {
	return func(_ Config, params []byte) (Mechanic, error) {
		if string(params) != "{}" {
			return Mechanic{}, errors.New("it takes no params")
		}
		return m, nil
	}
}

// pieceParam returns the tile of the piece that a mechanic's params name.
func pieceParam(cfg Config, name string) (Tile, error) {
	piece, ok := cfg.Piece(name)
	if !ok {
		return Empty, fmt.Errorf("piece: %.70q is not one of the level's pieces", name)
	}
	return piece, nil
}

func (c Cell) plainAndFree() bool { return c.Tile.isPlain() && c.Lock == 0 }

// drawPlain picks a plain tile without a lock, if there is one.
func drawPlain(t *Turn) (grid.Pos, Cell, bool) {
	n := 0
	for _, c := range t.All() {
		if c.plainAndFree() {
			n++
		}
	}
	if n > 0 {
		n = t.Rand().IntN(n)
	}
	for p, c := range t.All() {
		if !c.plainAndFree() {
			continue
		}
		if n == 0 {
			return p, c, true
		}
		n--
	}
	return grid.Pos{}, Cell{}, false
}
