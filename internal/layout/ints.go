package layout

import (
	"fmt"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
)

// FromInts is a game's FromInts: it copies rows of numbers into a board. valid
// reports whether a value other than 0 is one of the game's tiles, and tiles says
// in words which values those are.
//
// Its error wraps [tilekit.ErrConfig], and also [grid.ErrSize] if the rows are not
// a rectangle of a size that a grid can have.
func FromInts[T ~uint8 | ~uint32](rows [][]int, valid func(T) bool, tiles string) (*grid.Grid[T], error) {
	numbers, err := grid.FromRows(rows)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", tilekit.ErrConfig, err)
	}
	board := grid.New[T](numbers.Rows(), numbers.Cols())
	for p, n := range numbers.All() {
		if tile := T(n); int64(tile) != int64(n) || n != 0 && !valid(tile) {
			return nil, fmt.Errorf("%w: %d at %v is not a tile: use 0 for an empty cell, or %s", tilekit.ErrConfig, n, p, tiles)
		}
		board.Set(p, T(n))
	}
	return board, nil
}
