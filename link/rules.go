package link

import (
	"errors"
	"fmt"

	"github.com/tilekit/tilekit"
)

// Each error of a rule function wraps one of these errors, or [tilekit.ErrConfig],
// or an error of package grid. Test for them with [errors.Is].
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
	// ErrUndecided reports a search that reached its work limit before it found
	// either a solution or a proof that there is none.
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
// If [Rules.Validate] returns an error, no move is valid. Methods that can return
// an error then return Validate's error, and the other methods find no move.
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
	var s suitTable
	return s.load(r)
}
