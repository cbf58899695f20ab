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

// The two values of a Tile that are not kinds.
const (
	Empty Tile = 0
	Wall  Tile = 255 // never moves and matches nothing; blocks paths and stops shifting tiles
)

// MaxKinds is the highest kind of tile.
const MaxKinds = 254

// A Board is a grid of tiles. The ring around it is not stored.
type Board = grid.Grid[Tile]

// FromInts copies a board that you keep as rows of numbers: 0 for an empty cell,
// 1 to [MaxKinds] for a kind, and 255 for a [Wall]. Leave out the ring around the
// board. [grid.Ints] converts a board back to numbers.
//
// The error wraps [tilekit.ErrConfig], and names the cell that holds any other
// number. It also wraps [grid.ErrSize] if the rows differ in length, or if a side
// is not from 1 to [grid.MaxSide].
func FromInts(rows [][]int) (*Board, error) {
	b, err := layout.FromInts(rows, func(Tile) bool { return true }, "1 to 254 for a kind, or 255 for a wall")
	if err != nil {
		return nil, fmt.Errorf("link: %w", err)
	}
	return b, nil
}

// Parse reads a board from text, with one row on each line. A number is a kind, and
// "#" is a wall. An empty cell is ".", "0" or an empty field. Put separators, such as
// spaces, between the cells if two digits would touch. [grid.Parse] describes the
// accepted forms and the errors.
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

// Movable reports whether t is a tile that the player can remove: neither [Empty]
// nor a [Wall].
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
