package match3

import (
	"math/bits"

	"github.com/tilekit/tilekit/internal/word"
)

// The searches for runs and moves read eight cells as one word, each cell in a
// lane of eight bits, and compare eight pairs of cells with one XOR:
//
//	cells from i     1 3 3 2 0 4 4 4
//	cells from i+1   3 3 2 0 4 4 4 1
//	XOR              2 0 1 2 4 0 0 5
//	colored          1 0 1 1 1 0 0 1   flags the pairs that differ
const (
	lanes   = 0x0101010101010101 // times a byte: that byte in every lane
	nibbles = 0x0f * lanes       // the colour of every lane
	flags   = 0x10 * lanes       // the bit in which a lane answers yes or no

	firstFlag = 0x10 // that of the first lane
)

// lane returns the lane of a word in which a bit lies.
func lane(bit int) int { return bit >> 3 }

// A window shows 64 cells of a field and one word more. Its fixed size spares
// the bounds checks.
type window [64 + 8]Tile

func (f *field) window(i int) *window { return (*window)(f.tiles[i : i+len(window{})]) }

func (w *window) word(i int) uint64 { return word.Load(w[i : i+8 : i+8]) }

// colored sets the flag of each lane whose colour bits are not all 0: adding 15
// to any of 1 to 15 carries into it. The other bits of the result mean nothing.
func colored(w uint64) uint64 { return w&nibbles + nibbles }

// gather packs the flags of a word's lanes into eight bits. The product is a sum
// of eight shifted copies of the word. The k-th brings the flag of lane k to bit
// k of the top byte, and no two flags meet, so nothing carries.
func gather(w uint64) uint64 { return (w & flags) * (0x0102040810204080 >> 4) >> 56 }

// allPlain reports whether there are eight cells or more, all from 1 to 9.
func allPlain(cells []Tile) bool {
	if len(cells) < 8 {
		return false
	}
	// A lane from 1 to 9 stays below 16 when it loses 1, and when it gains 6.
	// The first lane that is anything else sets a high bit in one of the two.
	odd := func(w uint64) uint64 { return (w - lanes) | (w + (15-MaxColors)*lanes) }
	seen := odd(word.Load(cells[len(cells)-8:]))
	for ; len(cells) > 8; cells = cells[8:] {
		seen |= odd(word.Load(cells))
	}
	return seen&^nibbles == 0
}

// finds holds what a search has found, with a bit or a lane's flag for each cell:
// the swaps or the runs that start there and lead across, or down.
type finds struct{ across, down uint64 }

func (s finds) any() bool { return s.across|s.down != 0 }

// next returns the first find, as the number of its bit and 0 for across or 1 for
// down, and the finds that remain.
func (s finds) next() (offset, down int, rest finds) {
	all := s.across | s.down
	first := all & -all // the lowest bit
	across := s.across & first
	if across == 0 {
		down = 1
	}
	// A cell that leads both ways gives up only its find across, and comes again.
	return bits.TrailingZeros64(all), down, finds{s.across ^ across, s.down &^ (first ^ across)}
}
