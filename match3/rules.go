package match3

import (
	"errors"
	"fmt"
	"math"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/match3/internal/board"
)

// The rule functions' errors wrap one of these, [tilekit.ErrConfig] or an error
// of package grid; test for them with [errors.Is]. A call that returns one has
// changed no board.
var (
	// ErrNotAdjacent reports a swap of two cells that do not share a side.
	ErrNotAdjacent = errors.New("match3: the cells are not neighbours")
	// ErrNoTile reports a swap of an empty cell, of terrain or of a piece that does
	// not fall, or a hammer blow on a cell with nothing to break.
	ErrNoTile = errors.New("match3: the cell holds no tile")
	// ErrLocked reports a swap of a locked tile, or a tap on one.
	ErrLocked = errors.New("match3: the tile is locked")
	// ErrNoMatch reports a swap that puts neither tile in a match and is not a
	// combination of specials, or a tap on a tile that is no special.
	ErrNoMatch = errors.New("match3: the swap makes no run")
	// ErrNoMove reports that a deal or a shuffle found no arrangement that has
	// a valid move and no run.
	ErrNoMove = errors.New("match3: found no arrangement with a move and without a run")
)

// prefixed names the package in an error that came from another.
func prefixed(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("match3: %w", err)
}

// Rules choose a variant. The zero Rules is the classic game.
type Rules struct {
	// Colors is how many colours new tiles have: 3 to 9, or 0 for 5. Tiles of
	// higher colours that stand on a board play like any other.
	Colors int `json:"colors,omitempty"`

	// Weights skew the colours of new tiles: colour i+1 has a chance in
	// proportion to Weights[i]. There is one for each colour, or none for equal
	// chances. No weight is negative, and their sum is from 1 to 2³¹-1.
	//
	// A colour of weight 0 appears only as a last resort: where a deal, or the
	// end of a cascade of over 100 rounds, cannot do without it.
	Weights []int `json:"weights,omitempty"`

	// Specials makes matches of more than three tiles create stripes, bombs
	// and rainbows. One that stands on the board works either way.
	Specials bool `json:"specials,omitempty"`
}

const (
	minColors     = 3
	defaultColors = 5
)

// Validate returns an error that wraps [tilekit.ErrConfig] and says what is
// wrong with r, or nil. Every method that draws new tiles calls it first.
func (r Rules) Validate() error { return r.validate() }

// The methods below take a pointer only to spare a copy on the path of every move.

func (r *Rules) validate() error {
	if n := r.colors(); n < minColors || n > MaxColors {
		return badRules("%d colours, but a game has %d to %d", n, minColors, MaxColors)
	}
	if len(r.Weights) == 0 {
		return nil
	}
	if len(r.Weights) != r.colors() {
		return badRules("%d weights for %d colours", len(r.Weights), r.colors())
	}
	sum := 0
	for i, w := range r.Weights {
		if w < 0 {
			return badRules("colour %d has the negative weight %d", i+1, w)
		}
		if w > math.MaxInt32-sum {
			return badRules("colour %d's weight %d takes the sum of weights past %d", i+1, w, math.MaxInt32)
		}
		sum += w
	}
	if sum == 0 {
		return badRules("all %d weights are 0", len(r.Weights))
	}
	return nil
}

func badRules(format string, args ...any) error {
	return fmt.Errorf("match3: %w: %s", tilekit.ErrConfig, fmt.Sprintf(format, args...))
}

// colors returns the number of colours, with the default resolved.
func (r *Rules) colors() int {
	if r.Colors == 0 {
		return defaultColors
	}
	return r.Colors
}

// palette returns the colours of new tiles.
func (r *Rules) palette() board.Palette { return board.Palette{Colors: r.colors(), Weights: r.Weights} }
