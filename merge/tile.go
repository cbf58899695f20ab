package merge

import (
	"fmt"
	"math"
	"strconv"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/boardtext"
	"github.com/tilekit/tilekit/internal/codec"
	"github.com/tilekit/tilekit/internal/layout"
)

// A Tile is the number shown in a cell.
type Tile uint32

// Empty is a cell without a tile.
const Empty Tile = 0

// A Board is a grid of tiles.
type Board = grid.Grid[Tile]

// FromInts copies a board that you keep as rows of numbers. 0 is an empty cell, and any
// number from 1 to 4294967295 is a tile. [grid.Ints] converts a board back to numbers.
//
// The error wraps [tilekit.ErrConfig], and names the cell that holds any other
// number. It also wraps [grid.ErrSize] if the rows differ in length, or if a side
// is not from 1 to [grid.MaxSide].
func FromInts(rows [][]int) (*Board, error) {
	b, err := layout.FromInts(rows, func(Tile) bool { return true }, "1 to 4294967295")
	if err != nil {
		return nil, fmt.Errorf("merge: %w", err)
	}
	return b, nil
}

// Parse reads a board from text. Each cell is a number. An empty cell is ".", "0" or an
// empty field. Parse accepts the forms of [grid.Parse], except that the cells of a row
// always need separators, such as spaces.
func Parse(text string) (*Board, error) {
	b, err := layout.Board(text, parseTile)
	if err != nil {
		return nil, fmt.Errorf("merge: %w", err)
	}
	return b, nil
}

const errTile = boardtext.NumberError(`want a number up to 4294967295, or "." for an empty cell`)

func parseTile(token string) (Tile, error) {
	if token == "" || token == "." {
		return 0, nil
	}
	n, err := strconv.ParseUint(token, 10, 32)
	if err != nil {
		return 0, errTile
	}
	return Tile(n), nil
}

// canDouble reports whether t is not empty, and 2*t fits in a Tile.
func (t Tile) canDouble() bool { return t != 0 && t <= math.MaxUint32/2 }

// String returns the number, or "." for an empty cell.
func (t Tile) String() string {
	if t == 0 {
		return "."
	}
	return strconv.FormatUint(uint64(t), 10)
}

// MarshalText returns the tile as board text.
func (t Tile) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText reads one cell of board text, or returns [grid.ErrSyntax].
func (t *Tile) UnmarshalText(text []byte) error { return codec.Tile("merge", t, text, parseTile) }

// UnmarshalJSON reads a tile from a string or a number.
func (t *Tile) UnmarshalJSON(data []byte) error { return codec.Scalar(data, t) }
