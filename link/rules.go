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
	// is empty or a wall, or they are the same cell. It also reports a booster that is
	// aimed at no tile.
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
// an error then return Validate's error, and the other methods find no move. A Split
// that does not fit the board has the same effect, and its error wraps [tilekit.ErrConfig].
type Rules struct {
	// Shift is how the tiles move after each removal.
	Shift Shift `json:"shift,omitzero"`
	// Groups lists kinds that match each other as well as themselves, such as
	// the flowers and the seasons of a mahjong set.
	Groups [][]Tile `json:"groups,omitempty"`
	// Split is the first row of the bottom half, or the first column of the right half,
	// counted from 0. It can be from 1 to the length of that side minus 1. If Split is 0,
	// the halves meet in the middle.
	//
	// Only the apart, together and shear shifts can have a Split. It is a row for
	// ShiftApartVertical, ShiftTogetherVertical and ShiftShearHorizontal. It is a column
	// for the other three.
	Split int `json:"split,omitzero"`
}

// Validate returns an error that wraps [tilekit.ErrConfig] if the shift is
// unknown, a group holds an empty cell or a wall, or a kind is listed twice. It also
// returns that error if Split is set for a shift that cannot have one, or fits no board.
func (r Rules) Validate() error {
	var s suitTable
	return s.load(r, nil)
}

// checkSplit returns an error that wraps [tilekit.ErrConfig] unless r.Split suits the
// shift, and fits a board of the given size. r.Shift must be valid.
func (r Rules) checkSplit(rows, cols int) error {
	if r.Split == 0 {
		return nil
	}
	passes := shiftPasses[r.Shift]
	if len(passes) != 1 || passes[0].first == passes[0].second {
		return badConfig(fmt.Errorf("split is %d, but the shift is %q: only the apart, together and shear shifts can have a split", r.Split, r.Shift))
	}
	side, unit := cols, "column"
	if passes[0].splitsRows {
		side, unit = rows, "row"
	}
	if r.Split < 0 || r.Split >= side {
		return badConfig(fmt.Errorf("split is %d, but each half needs a %s: the split must be at least 1, and less than %d", r.Split, unit, side))
	}
	return nil
}
