package match3

import (
	"slices"
	"strings"

	"github.com/tilekit/tilekit/internal/engine"
)

// A state is the part of a position that belongs to match3.
type state struct {
	board  workingBoard
	quotas [colorBits + 1]int32 // by colour: the tiles left to clear
	crates int                  // left to break
	locks  int                  // layers left to remove
	pieces [MaxPieces + 1]int32 // by kind: how many have been removed

	standardCounts []int32       // in the order of countNames.standard
	customCounts   []customCount // sorted by name

	// roundsAndCollections counts those of the last action, so that the Win hooks of the
	// same action can go on counting. The number is neither copied nor saved.
	roundsAndCollections int
}

type position = engine.Position[state]

// A customCount is a count that a mechanic from a Kit has made. Its value is never 0.
type customCount struct {
	name string
	n    int32
}

func (s *state) findCustomCount(name string) (int, bool) {
	return slices.BinarySearchFunc(s.customCounts, name, func(c customCount, name string) int { return strings.Compare(c.name, name) })
}

// copyFrom makes s equal to src, and reuses the memory of s.
func (s *state) copyFrom(src *state) {
	s.board.copyFrom(&src.board)
	s.quotas = src.quotas // one assignment of several large values would copy each twice
	s.pieces = src.pieces
	s.crates, s.locks = src.crates, src.locks
	s.standardCounts = append(s.standardCounts[:0], src.standardCounts...)
	s.customCounts = append(s.customCounts[:0], src.customCounts...)
}
