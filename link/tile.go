package link

import (
	"errors"
	"fmt"
	"strconv"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/codec"
	"github.com/tilekit/tilekit/internal/layout"
)

// A Tile is what a cell holds: [Empty], a kind from 1 to [MaxKinds], or
// a [Wall].
type Tile uint8

// The tiles that are not kinds.
const (
	Empty Tile = 0
	Wall  Tile = 255 // never moves and matches nothing; blocks paths and stops shifting tiles
)

// MaxKinds is the highest kind of tile.
const MaxKinds = 254

// A Board is a grid of tiles. The ring around it is not stored.
type Board = grid.Grid[Tile]

// Parse reads a board from text, one row a line: a number for a kind, "#" for a
// wall, and ".", "0" or an empty field for an empty cell. [grid.Parse] describes
// the forms and the errors. Rows need separators if two digits would touch.
func Parse(text string) (*Board, error) {
	b, err := layout.Board(text, parseTile)
	if err != nil {
		return nil, fmt.Errorf("link: %w", err)
	}
	return b, nil
}

var errToken = errors.New(`want a kind from 1 to 254, "." or "#"`)

func parseTile(token string) (Tile, error) {
	switch token {
	case "", ".":
		return 0, nil
	case "#":
		return Wall, nil
	}
	n, err := strconv.ParseUint(token, 10, 8)
	if err != nil || n > MaxKinds {
		return 0, errToken
	}
	return Tile(n), nil
}

// Movable reports whether t is a tile to pair: neither [Empty] nor a [Wall].
func (t Tile) Movable() bool { return t-1 < MaxKinds }

// String returns the tile as board text: its kind, "." or "#".
func (t Tile) String() string {
	switch t {
	case 0:
		return "."
	case Wall:
		return "#"
	}
	return strconv.Itoa(int(t))
}

// MarshalText returns the same text as [Tile.String].
func (t Tile) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText reads one cell of board text, or returns [grid.ErrSyntax].
func (t *Tile) UnmarshalText(text []byte) error { return codec.Tile("link", t, text, parseTile) }

// UnmarshalJSON reads a tile from a string or a number: "3" or 3.
func (t *Tile) UnmarshalJSON(data []byte) error { return codec.Scalar(data, t) }
