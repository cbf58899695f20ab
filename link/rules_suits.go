package link

import (
	"fmt"

	"github.com/tilekit/tilekit/grid"
)

// A suitTable maps each tile to its suit. Two tiles match if they have the same suit.
// The suit of a kind in one of Rules.Groups is the first kind of that group. Every
// other value is its own suit.
type suitTable struct {
	grouped bool      // whether there are any groups
	offset  [256]Tile // suit minus tile, so that the zero suitTable has no groups
}

// load validates r for the board b, and fills s from r's groups. If b is nil, r has to
// fit only the largest board. s must be the zero suitTable.
func (s *suitTable) load(r Rules, b *Board) error { return s.loadFrom(&r, b) }

// loadFrom implements load, which is inlined, so that the call does not copy the Rules.
func (s *suitTable) loadFrom(r *Rules, b *Board) error {
	if int(r.Shift) >= len(shiftPasses) {
		return badConfig(fmt.Errorf("%v is not a shift", r.Shift))
	}
	if r.Split != 0 {
		rows, cols := grid.MaxSide, grid.MaxSide
		if b != nil {
			rows, cols = b.Rows(), b.Cols()
		}
		if err := r.checkSplit(rows, cols); err != nil {
			return err
		}
	}
	if s.grouped = len(r.Groups) > 0; !s.grouped {
		return nil
	}
	var listed [256]bool
	for i, group := range r.Groups {
		for _, t := range group {
			if !t.Movable() {
				return badConfig(fmt.Errorf("group %d holds %q, which is not a kind", i, t))
			}
			if listed[t] {
				return badConfig(fmt.Errorf("group %d lists kind %v, which is already in a group", i, t))
			}
			listed[t], s.offset[t] = true, group[0]-t
		}
	}
	return nil
}

// validSuits returns the suits of rules that have been validated.
func (r *Rules) validSuits() (s suitTable) {
	_ = s.load(*r, nil)
	return s
}

// of returns the suit of t.
func (s *suitTable) of(t Tile) Tile { return t + s.offset[t] }

// suitBoard returns a copy of b in which every tile is replaced by its suit.
func (s *suitTable) suitBoard(b *Board) *Board {
	b = b.Clone()
	for i, t := range b.Cells() {
		b.Cells()[i] = s.of(t)
	}
	return b
}

// tileCounts holds the number of tiles of each kind, or of each suit.
type tileCounts [256]int

func countTiles(cells []Tile) (c tileCounts) {
	for _, t := range cells {
		c[t]++
	}
	c[0], c[Wall] = 0, 0
	return c
}

// allEven reports whether every count is even, so that every tile has a partner.
func (c *tileCounts) allEven() bool {
	for _, n := range c {
		if n%2 != 0 {
			return false
		}
	}
	return true
}
