package match3

import (
	"math/bits"

	"github.com/tilekit/tilekit/grid"
)

// A field is the working copy of a board, on which all the rules run. Its rows
// lie end to end in one slice, with an empty cell after each and a margin of
// empty rows above and below:
//
//	. . . .
//	1 2 1 .        . . . . 1 2 1 . 3 1 2 . . . . .
//	3 1 2 .                ^first          ^end
//	. . . .
//
// So the neighbours of cell i are i±1 and i±stride, no run crosses an edge, and
// no rule has to ask where the edges are. Any eight cells in a row are also one
// uint64, which lets the searches for runs and moves compare eight at a time.
type field struct {
	tiles      []Tile // all valid
	rows, cols int
	stride     int // from a cell to the one below it
	first, end int // the board's cells lie in tiles[first:end]

	// What the board may hold besides plain tiles.
	gaps, specials, terrain bool
}

// margin is the number of empty rows on either side of a field.
const margin = 3

// fieldSize returns the length of b's field, and of anything indexed like it.
func fieldSize(b *Board) int { return (b.Rows()+2*margin)*(b.Cols()+1) + 16 }

// room returns n zero values. Once inlined it takes them from the caller's
// stack, for boards of up to 32x32; the first case spares the usual boards from
// zeroing that much.
func room[T any](n int) []T {
	const small, large = (10+2*margin)*11 + 16, (32+2*margin)*33 + 16
	switch {
	case n <= small:
		return make([]T, n, small)
	case n <= large:
		return make([]T, n, large)
	}
	return make([]T, n)
}

// newField returns a field for b, on the heap.
func newField(b *Board) *field {
	f := &field{tiles: make([]Tile, fieldSize(b))}
	f.load(b)
	return f
}

// load copies b into f.tiles, which has fieldSize(b) empty cells.
func (f *field) load(b *Board) {
	rows, cols, cells := b.Rows(), b.Cols(), b.Cells()
	f.rows, f.cols, f.stride = rows, cols, cols+1
	f.first, f.end = margin*f.stride, (margin+rows)*f.stride
	for r := range rows {
		copy(f.tiles[f.first+r*f.stride:], cells[r*cols:][:cols])
	}
	if allPlain(cells) {
		return
	}
	for r := range rows {
		row := f.row(r)
		for c, t := range row {
			switch {
			case t-1 < MaxColors:
			case t == Empty:
				f.gaps = true
			case t.Movable():
				f.specials = true
			case t.valid():
				f.terrain = true
			default:
				f.terrain, row[c] = true, Wall
			}
		}
	}
}

// allPlain reports whether there are eight cells or more, all from 1 to 9.
func allPlain(cells []Tile) bool {
	if len(cells) < 8 {
		return false
	}
	// The first lane that is 0, or past 9, sets a high bit in one of these.
	odd := func(w uint64) uint64 { return (w - lanes) | (w + (15-MaxColors)*lanes) }
	seen := odd(eight(cells[len(cells)-8:]))
	for ; len(cells) > 8; cells = cells[8:] {
		seen |= odd(eight(cells))
	}
	return seen&^nibbles == 0
}

// store copies the field back to b.
func (f *field) store(b *Board) {
	for r := range f.rows {
		cells := b.Cells()[r*f.cols:][:f.cols]
		if !f.terrain {
			copy(cells, f.row(r))
			continue
		}
		for c, t := range f.row(r) {
			if t != Wall { // which may stand for a byte that is no tile
				cells[c] = t
			}
		}
	}
}

func (f *field) row(r int) []Tile { return f.tiles[f.first+r*f.stride:][:f.cols] }

func (f *field) index(p grid.Pos) int { return f.first + p.Row*f.stride + p.Col }

func (f *field) pos(i int) grid.Pos {
	row := int(uint32(i) / uint32(f.stride))
	return grid.Pos{Row: row - margin, Col: i - row*f.stride}
}

func (f *field) color(i int) Tile { return f.tiles[i] & colorBits }

// A word holds eight cells, each in a lane of eight bits.
const (
	lanes   = 0x0101010101010101 // times a byte: that byte in every lane
	nibbles = 0x0f * lanes       // the colour of every lane
	flags   = 0x10 * lanes       // the bit in which a lane answers yes or no
)

// eight returns the first eight tiles as a word. It compiles to one load.
func eight(t []Tile) uint64 {
	_ = t[7]
	return uint64(t[0]) | uint64(t[1])<<8 | uint64(t[2])<<16 | uint64(t[3])<<24 |
		uint64(t[4])<<32 | uint64(t[5])<<40 | uint64(t[6])<<48 | uint64(t[7])<<56
}

// nonzero sets the flag of each lane whose low four bits are not all 0, by
// carrying into it. The other bits of the result mean nothing.
func nonzero(w uint64) uint64 { return w&nibbles + nibbles }

// unlike flags the lanes in which a, b and c are not all of one colour.
func unlike(a, b, c uint64) uint64 { return nonzero((a ^ b) | (a ^ c)) }

// gather packs the flags of a word's lanes into eight bits.
func gather(w uint64) uint64 { return (w & flags) * (0x0102040810204080 >> 4) >> 56 }

// finds holds what a search has found in 64 cells, with a bit for each cell:
// the runs or the swaps that start there and lead across, or down.
type finds struct{ across, down uint64 }

func (s finds) any() bool { return s.across|s.down != 0 }

// next returns the first find, as its cell's offset and 0 for across or 1 for
// down, and the finds that remain. It has no branch to mispredict.
func (s finds) next() (offset, down int, rest finds) {
	offset = bits.TrailingZeros64(s.across|s.down) & 63
	d := ^s.across >> offset & 1
	return offset, int(d), finds{s.across &^ (1 << offset), s.down &^ (d << offset)}
}
