package link

import (
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/codec"
	"github.com/tilekit/tilekit/internal/pack"
)

// A Shift is the way that tiles move after each removal. It applies to the whole
// board, and every tile slides as far as it can. Walls do not move, and they stop tiles.
//
// Some shifts treat the two halves of the board differently. No tile leaves its half.
// If a side has an odd length, the middle line belongs to the bottom or right half.
// [Rules].Split can give the halves other sizes.
type Shift uint8

// The shifts, with their names in text and JSON.
const (
	ShiftNone               Shift = iota // "none": tiles stay where they are
	ShiftDown                            // "down"
	ShiftUp                              // "up"
	ShiftLeft                            // "left"
	ShiftRight                           // "right"
	ShiftApartVertical                   // "apart-vertical": top half up, bottom half down
	ShiftTogetherVertical                // "together-vertical": top half down, bottom half up
	ShiftApartHorizontal                 // "apart-horizontal": left half left, right half right
	ShiftTogetherHorizontal              // "together-horizontal": left half right, right half left
	ShiftShearHorizontal                 // "shear-horizontal": top half left, bottom half right
	ShiftShearVertical                   // "shear-vertical": left half down, right half up
	ShiftOutward                         // "outward": apart vertically, then horizontally
	ShiftInward                          // "inward": together vertically, then horizontally
)

var shiftNames = codec.Enum[Shift]{Type: "Shift", Names: []string{
	"none", "down", "up", "left", "right",
	"apart-vertical", "together-vertical", "apart-horizontal", "together-horizontal",
	"shear-horizontal", "shear-vertical", "outward", "inward",
}}

// String returns the name of the shift, such as "down".
func (s Shift) String() string { return shiftNames.String(s) }

// MarshalText returns the name of the shift, or [tilekit.ErrConfig] if it has none.
func (s Shift) MarshalText() ([]byte, error) {
	text, err := shiftNames.Marshal(s)
	return text, badConfig(err)
}

// UnmarshalText reads the name of a shift, in either letter case. Its error
// wraps [tilekit.ErrConfig] and lists the names.
func (s *Shift) UnmarshalText(text []byte) error { return badConfig(shiftNames.Unmarshal(s, text)) }

// A shiftPass packs every column, or every row. To pack a line is to slide its tiles
// toward one end. A Shift has up to two passes.
type shiftPass struct {
	first, second grid.Dir // where the tiles of the first and the second half go
	splitsRows    bool     // the halves are the top and the bottom; if false, the left and the right
}

var shiftPasses = [...][]shiftPass{
	ShiftDown:               {{grid.Down, grid.Down, false}},
	ShiftUp:                 {{grid.Up, grid.Up, false}},
	ShiftLeft:               {{grid.Left, grid.Left, true}},
	ShiftRight:              {{grid.Right, grid.Right, true}},
	ShiftApartVertical:      {{grid.Up, grid.Down, true}},
	ShiftTogetherVertical:   {{grid.Down, grid.Up, true}},
	ShiftApartHorizontal:    {{grid.Left, grid.Right, false}},
	ShiftTogetherHorizontal: {{grid.Right, grid.Left, false}},
	ShiftShearHorizontal:    {{grid.Left, grid.Right, true}},
	ShiftShearVertical:      {{grid.Down, grid.Up, false}},
	ShiftOutward:            {{grid.Up, grid.Down, true}, {grid.Left, grid.Right, false}},
	ShiftInward:             {{grid.Down, grid.Up, true}, {grid.Right, grid.Left, false}},
}

// vertical reports whether the lines of p are columns.
func (p shiftPass) vertical() bool { return p.first == grid.Up || p.first == grid.Down }

// lineOf returns the line of p that holds the given cell.
func (p shiftPass) lineOf(cell grid.Pos) int {
	if p.vertical() {
		return cell.Col
	}
	return cell.Row
}

// A half is a rectangle of cells whose tiles all slide the same way. It includes the row
// top and the column left, but not the row bottom or the column right.
type half struct {
	dir                      grid.Dir
	top, bottom, left, right int
}

// halves divides b into the two halves of p. If all tiles slide the same way, the first
// half has no cells.
func (p shiftPass) halves(b *Board, split int) [2]half {
	first, second := half{p.first, 0, b.Rows(), 0, b.Cols()}, half{p.second, 0, b.Rows(), 0, b.Cols()}
	end, start := &first.right, &second.left
	if p.splitsRows {
		end, start = &first.bottom, &second.top
	}
	if split == 0 && p.first != p.second {
		split = *end / 2
	}
	*end, *start = split, split
	return [2]half{first, second}
}

// line returns the part of column or row i that lies in h, on a board with cols columns.
// The part may have no cells.
func (h *half) line(i, cols int) pack.Line {
	switch inColumns, inRows := h.left <= i && i < h.right, h.top <= i && i < h.bottom; {
	case h.dir == grid.Up && inColumns:
		return pack.Line{Start: h.top*cols + i, Step: cols, Len: h.bottom - h.top}
	case h.dir == grid.Down && inColumns:
		return pack.Line{Start: (h.bottom-1)*cols + i, Step: -cols, Len: h.bottom - h.top}
	case h.dir == grid.Left && inRows:
		return pack.Line{Start: i*cols + h.left, Step: 1, Len: h.right - h.left}
	case h.dir == grid.Right && inRows:
		return pack.Line{Start: i*cols + h.right - 1, Step: -1, Len: h.right - h.left}
	}
	return pack.Line{}
}
