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

// Parse reads a board from text, in any of the forms of [grid.Parse] but one cell
// a character. A cell is a number; ".", "0" and an empty field are empty cells.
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

// doubles reports whether t is a tile whose double is a Tile too.
func (t Tile) doubles() bool { return t != 0 && t <= math.MaxUint32/2 }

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
