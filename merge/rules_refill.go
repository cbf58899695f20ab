package merge

import (
	"math/bits"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/rng"
)

// A Spawn is a tile that has appeared on the board.
type Spawn struct {
	Pos  grid.Pos `json:"pos"`
	Tile Tile     `json:"tile"`
}

// Refill puts a new tile in one empty cell. First it picks the cell with src.IntN(n),
// where n is the number of empty cells, counted in reading order. Then it puts a 2 there
// if src.IntN(10) < 8, and otherwise a 4. On a full board it takes no numbers from src
// and returns false.
func Refill(b *Board, src rng.Source) (Spawn, bool) { return Rules{}.Refill(b, src) }

// Refill is the function [Refill] with r's Spawns and Weights.
// It panics if [Rules.Validate] returns an error.
func (r Rules) Refill(b *Board, src rng.Source) (Spawn, bool) {
	if err := r.Validate(); err != nil {
		panic(err)
	}
	cells, empty := b.Cells(), 0
	for _, t := range cells {
		if t == 0 {
			empty++
		}
	}
	if empty == 0 {
		return Spawn{}, false
	}
	// A loop that stopped at the chosen cell would have its last branch mispredicted. So
	// start from the end, and step back once for that cell and for each one after it.
	i, skip := len(cells), src.IntN(empty)
	for _, t := range cells {
		skip += zeroMask(t)              // one less for an empty cell, so negative from the chosen one on
		i += skip >> (bits.UintSize - 1) // -1 if skip is negative, and otherwise 0
	}
	cells[i] = r.drawTile(classicRefill, src)
	return Spawn{b.Pos(i), cells[i]}, true
}
