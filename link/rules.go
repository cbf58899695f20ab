package link

import (
	"errors"
	"fmt"

	"github.com/tilekit/tilekit"
)

// The rule functions' errors wrap one of these, [tilekit.ErrConfig] or an error
// of package grid; test for them with [errors.Is].
var (
	// ErrNoTile reports a move that does not pick two tiles: one of its cells
	// is empty or a wall, or they are the same cell.
	ErrNoTile = errors.New("a move takes two tiles")
	// ErrMismatch reports two tiles that are of different kinds and share no group.
	ErrMismatch = errors.New("the tiles do not match")
	// ErrNoPath reports matching tiles that no path joins.
	ErrNoPath = errors.New("no path with at most two turns")
	// ErrNoMove reports tiles that have no valid move however they are arranged.
	ErrNoMove = errors.New("no arrangement has a move")
	// ErrUnsolvable reports a board that no sequence of moves clears.
	ErrUnsolvable = errors.New("the board cannot be cleared")
	// ErrUndecided reports a search that used up its work before it found either
	// a solution or a proof that there is none.
	ErrUndecided = errors.New("the search ran out of work")
)

func badConfig(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("link: %w: %w", tilekit.ErrConfig, err)
}

// Rules describes a variant of the game. The zero Rules is the classic game.
//
// Under Rules that fail [Rules.Validate] no move is valid: methods that return
// an error return that one, and the others find no move.
type Rules struct {
	// Shift is how the tiles move after each removal.
	Shift Shift `json:"shift,omitzero"`
	// Groups lists kinds that match each other as well as themselves, such as
	// the flowers and the seasons of a mahjong set.
	Groups [][]Tile `json:"groups,omitempty"`
}

// Validate returns an error that wraps [tilekit.ErrConfig] if the shift is
// unknown, a group holds an empty cell or a wall, or a kind is listed twice.
func (r Rules) Validate() error {
	var s suits
	return s.read(r)
}

// suits says which tiles match: those of one suit. The suit of a kind in a group
// is the first kind of that group, and anything else is its own suit.
type suits struct {
	grouped bool
	offset  [256]Tile // from a tile to its suit, so that the zero suits has no groups
}

// read validates r and fills the zero suits from it.
func (s *suits) read(r Rules) error {
	if int(r.Shift) >= len(shiftPasses) {
		return badConfig(fmt.Errorf("%v is not a shift", r.Shift))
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

// of returns the suit of t.
func (s *suits) of(t Tile) Tile { return t + s.offset[t] }

// board returns a copy of b in which every tile is replaced by its suit.
func (s *suits) board(b *Board) *Board {
	b = b.Clone()
	for i, t := range b.Cells() {
		b.Cells()[i] = s.of(t)
	}
	return b
}

// A census is the number of tiles of each kind.
type census [256]int

func count(cells []Tile) (c census) {
	for _, t := range cells {
		c[t]++
	}
	c[0], c[Wall] = 0, 0
	return c
}

// paired reports whether every count is even.
func (c *census) paired() bool {
	for _, n := range c {
		if n%2 != 0 {
			return false
		}
	}
	return true
}
