package board

import (
	"math/bits"

	"github.com/tilekit/tilekit/internal/word"
)

// The scans for runs and moves read eight cells as one word. Each cell is a lane of
// eight bits in that word, so one XOR compares eight pairs of cells:
//
//	cells from i     1 3 3 2 0 4 4 4
//	cells from i+1   3 3 2 0 4 4 4 1
//	XOR              2 0 1 2 4 0 0 5
//	colored          1 0 1 1 1 0 0 1   flags the pairs that differ
const (
	lanes   = 0x0101010101010101 // a byte times this is that byte in every lane
	nibbles = 0x0f * lanes       // the colour bits of every lane
	flags   = 0x10 * lanes       // the bit in which each lane answers yes or no
)

// A window is 64 cells of a board and one word more. Its fixed size lets the
// compiler leave out the bounds checks.
type window [64 + 8]Code

func (b *Board) window(i int) *window { return (*window)(b.Codes[i : i+len(window{})]) }

func (w *window) word(i int) uint64 { return word.Load(w[i : i+8 : i+8]) }

// store is the reverse of word.Load. It compiles to a single store.
func store[T ~uint8](t []T, w uint64) {
	_ = t[7]
	t[0], t[1], t[2], t[3] = T(w), T(w>>8), T(w>>16), T(w>>24)
	t[4], t[5], t[6], t[7] = T(w>>32), T(w>>40), T(w>>48), T(w>>56)
}

// colored sets the flag of each lane whose colour bits are not all 0. This works
// because adding 15 to a number from 1 to 15 carries into the flag. The other bits
// of the result mean nothing.
func colored(w uint64) uint64 { return w&nibbles + nibbles }

// gather packs the flags of a word's lanes into eight bits. The product is a sum of
// eight shifted copies of the word. Copy k brings the flag of lane k to bit k of the
// top byte. No two flags meet, so nothing carries.
func gather(w uint64) uint64 { return (w & flags) * (0x0102040810204080 >> 4) >> 56 }

// AllPlain reports whether there are eight cells or more, all from 1 to 9.
func AllPlain[T ~uint8](cells []T) bool {
	if len(cells) < 8 {
		return false
	}
	// A lane from 1 to 9 stays below 16 when it loses 1, and also when it gains 6.
	// The first lane with any other value sets a high bit in one of the two results.
	highBits := func(w uint64) uint64 { return (w - lanes) | (w + (15-MaxColors)*lanes) }
	seen := highBits(word.Load(cells[len(cells)-8:]))
	for ; len(cells) > 8; cells = cells[8:] {
		seen |= highBits(word.Load(cells))
	}
	return seen&^nibbles == 0
}

// Found holds what a scan has found in a stretch of cells. Each of the two words has
// a bit for each cell: one for what starts in the cell and leads across, the other
// for what leads down.
type Found struct{ across, down uint64 }

// Any reports whether anything is left in s.
func (s Found) Any() bool { return s.across|s.down != 0 }

// Next takes the first item from the result of [Board.NextRuns] or [Board.NextSquares].
// offset is the distance of the item's cell from the first cell of the stretch. down
// is 1 if the item leads down, and 0 if it leads across.
func (s Found) Next() (offset, down int, rest Found) {
	bit, down, rest := s.nextBit()
	return bit >> 3, down, rest // these scans have a lane for each cell
}

// nextBit is Next, with the number of the item's bit in place of the offset.
func (s Found) nextBit() (bit, down int, rest Found) {
	all := s.across | s.down
	first := all & -all // the lowest bit
	across := s.across & first
	if across == 0 {
		down = 1
	}
	// If the cell leads both ways, the item that leads down stays for the next call.
	return bits.TrailingZeros64(all), down, Found{s.across ^ across, s.down &^ (first ^ across)}
}
