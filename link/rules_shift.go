package link

import (
	"slices"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/codec"
	"github.com/tilekit/tilekit/internal/pack"
)

// A Shift is the way that tiles move after each removal. It packs the whole
// board once: every tile goes as far as it can, and walls stay and stop tiles.
//
// Some shifts treat the halves of the board differently. No tile leaves its
// half, and on an odd side the middle line belongs to the bottom or right half.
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

// A pass packs every column, or every row.
type pass struct {
	first, second grid.Dir // where the tiles of each half go
	cut           bool     // the halves are those of each line, not sets of whole lines
}

var shiftPasses = [...][]pass{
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

// pack packs column or row i, and calls moved, unless that is nil, for each tile.
func (p pass) pack(b *Board, i int, moved func(from, to int)) {
	toward := func(d grid.Dir) pack.Line { return pack.Toward(b.Rows(), b.Cols(), d, i) }
	slide := func(l pack.Line) { pack.Tiles(b.Cells(), l, Wall, moved) }
	switch {
	case p.cut:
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

func (p pass) lines(b *Board) int { return pack.Count(b.Rows(), b.Cols(), p.first) }

// view returns the view of b in which the lines of p are columns.
func (p pass) view(b *Board) view {
	if p.first == grid.Up || p.first == grid.Down {
		return upright(b)
	}
	return sideways(b)
}

// pack shifts b, and calls moved, unless that is nil, each time that a pass moves a tile.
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
	travel := make([]int32, len(b.Cells())) // how far the index of each tile has changed
	moved := 0
	s.pack(b, func(from, to int) {
		if travel[from] == 0 {
			moved++
		}
		travel[to], travel[from] = travel[from]+int32(to-from), 0
	})
	moves := slices.Grow([]grid.Move(nil), moved)
	for to, d := range travel {
		if d != 0 {
			moves = append(moves, moveOf(b, to-int(d), to))
		}
	}
	return moves
}

// A shifter plays one removal after another on a board. It gives the same boards
// as [Shift.apply], but packs only the lines that may have a gap.
type shifter struct {
	board  *Board
	passes []pass
	loose  [2][]bool // by pass and line: whether the line needs packing
	before []Tile    // the line being packed, as it was
}

func newShifter(b *Board, s Shift) shifter {
	sh := shifter{board: b, passes: shiftPasses[s], before: make([]Tile, max(b.Rows(), b.Cols()))}
	for n, p := range sh.passes {
		sh.loose[n] = make([]bool, p.lines(b))
	}
	sh.load(b.Cells())
	return sh
}

// load sets the cells of the board.
func (sh *shifter) load(cells []Tile) {
	copy(sh.board.Cells(), cells)
	for _, loose := range sh.loose {
		for i := range loose {
			loose[i] = true
		}
	}
}

// remove empties the cells of m and shifts the board. It calls moved, unless
// that is nil, each time that a pass moves a tile.
func (sh *shifter) remove(m grid.Move, moved func(from, to int)) {
	sh.board.Set(m.From, 0)
	sh.board.Set(m.To, 0)
	for n, p := range sh.passes {
		v := p.view(sh.board)
		loose, crossing := sh.loose[n], sh.loose[1-n]
		loose[v.turn(m.From).Col], loose[v.turn(m.To).Col] = true, true
		for i := range loose {
			if !loose[i] {
				continue
			}
			loose[i] = false
			// Where a cell fills or empties, the other pass has work to do.
			for j := range crossing {
				sh.before[j] = v.cells[v.index(j, i)]
			}
			p.pack(sh.board, i, moved)
			for j := range crossing {
				crossing[j] = crossing[j] || (sh.before[j] == 0) != (v.cells[v.index(j, i)] == 0)
			}
		}
	}
}
