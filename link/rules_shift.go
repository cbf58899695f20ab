package link

import (
	"slices"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/codec"
	"github.com/tilekit/tilekit/internal/pack"
)

// A Shift is the way that tiles move after each removal. It applies to the whole
// board, and every tile slides as far as it can. Walls do not move, and they stop tiles.
//
// Some shifts treat the two halves of the board differently. No tile leaves its half.
// If a side has an odd length, the middle line belongs to the bottom or right half.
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
	splitsLines   bool     // each line has two halves; if false, each half is a set of whole lines
}

var shiftPasses = [...][]shiftPass{
	ShiftDown:               {{grid.Down, grid.Down, false}},
	ShiftUp:                 {{grid.Up, grid.Up, false}},
	ShiftLeft:               {{grid.Left, grid.Left, false}},
	ShiftRight:              {{grid.Right, grid.Right, false}},
	ShiftApartVertical:      {{grid.Up, grid.Down, true}},
	ShiftTogetherVertical:   {{grid.Down, grid.Up, true}},
	ShiftApartHorizontal:    {{grid.Left, grid.Right, true}},
	ShiftTogetherHorizontal: {{grid.Right, grid.Left, true}},
	ShiftShearHorizontal:    {{grid.Left, grid.Right, false}},
	ShiftShearVertical:      {{grid.Down, grid.Up, false}},
	ShiftOutward:            {{grid.Up, grid.Down, true}, {grid.Left, grid.Right, true}},
	ShiftInward:             {{grid.Down, grid.Up, true}, {grid.Right, grid.Left, true}},
}

// pack packs column or row i. If moved is not nil, pack calls it for each tile that moves.
func (p shiftPass) pack(b *Board, i int, moved func(from, to int)) {
	toward := func(d grid.Dir) pack.Line { return pack.Toward(b.Rows(), b.Cols(), d, i) }
	slide := func(l pack.Line) { pack.Tiles(b.Cells(), l, Wall, moved) }
	switch {
	case p.splitsLines:
		first, second := toward(p.first), toward(p.second)
		half := first.Len / 2
		first.Len, second.Len = half, second.Len-half
		if p.first == grid.Down || p.first == grid.Right { // toward the middle
			first.Start += second.Len * first.Step
			second.Start += first.Len * second.Step
		}
		slide(first)
		slide(second)
	case i < p.lines(b)/2:
		slide(toward(p.first))
	default:
		slide(toward(p.second))
	}
}

func (p shiftPass) lines(b *Board) int { return pack.Count(b.Rows(), b.Cols(), p.first) }

// view returns the view of b in which the lines of p are columns.
func (p shiftPass) view(b *Board) view {
	if p.first == grid.Up || p.first == grid.Down {
		return normalView(b)
	}
	return transposedView(b)
}

// pack shifts b. If moved is not nil, pack calls it each time that a pass moves a tile.
func (s Shift) pack(b *Board, moved func(from, to int)) {
	for _, p := range shiftPasses[s] {
		for i := range p.lines(b) {
			p.pack(b, i, moved)
		}
	}
}

// apply shifts b and returns the moves, in the reading order of To.
func (s Shift) apply(b *Board) []grid.Move {
	if s == ShiftNone {
		return nil
	}
	offsets := make([]int32, len(b.Cells())) // for each cell: its index minus the index where its tile began
	moved := 0
	s.pack(b, func(from, to int) {
		if offsets[from] == 0 {
			moved++
		}
		offsets[to], offsets[from] = offsets[from]+int32(to-from), 0
	})
	moves := slices.Grow([]grid.Move(nil), moved)
	for to, d := range offsets {
		if d != 0 {
			moves = append(moves, moveOf(b, to-int(d), to))
		}
	}
	return moves
}
