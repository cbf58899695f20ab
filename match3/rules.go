package match3

import (
	"errors"
	"fmt"
	"math"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/match3/internal/board"
)

// Every error of a rule function wraps one of these errors, [tilekit.ErrConfig], or an
// error of package grid. Test for them with [errors.Is]. After an error, the board is
// unchanged.
var (
	// ErrNotAdjacent reports a swap of two cells that do not share a side.
	ErrNotAdjacent = errors.New("match3: the cells are not neighbours")
	// ErrNoTile reports a swap of an empty cell, of terrain or of a piece that does
	// not fall. It also reports the hammer on a cell that holds nothing to break.
	ErrNoTile = errors.New("match3: the cell holds no tile")
	// ErrLocked reports a swap of a locked tile, or a tap on one.
	ErrLocked = errors.New("match3: the tile is locked")
	// ErrNoMatch reports a swap that puts neither tile in a match and is not a
	// combination of specials, or a tap on a tile that is not a special.
	ErrNoMatch = errors.New("match3: the swap makes no run")
	// ErrNoMove reports that a deal or a shuffle found no arrangement that has
	// a valid move and no run.
	ErrNoMove = errors.New("match3: found no arrangement with a move and without a run")
)

// prefixed adds "match3: " to an error that came from another package.
func prefixed(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("match3: %w", err)
}

// Rules choose a variant of the game. The zero Rules is the classic game.
type Rules struct {
	// Colors is the number of colours that new tiles have: 3 to 9. 0 means 5. If a board
	// already has tiles of higher colours, they play like any other tile.
	Colors int `json:"colors,omitempty"`

	// Weights make some colours of new tiles more likely than others. The chance of colour
	// i+1 is in proportion to Weights[i]. Give one weight for each colour, or none for equal
	// chances. No weight may be negative, and their sum must be from 1 to 2³¹-1.
	//
	// A colour of weight 0 appears only if no other colour works. That can happen in a
	// deal, or after round 100 of a cascade.
	Weights []int `json:"weights,omitempty"`

	// Specials makes matches of more than three tiles create stripes, bombs
	// and rainbows. A special that is already on the board works even without Specials.
	Specials bool `json:"specials,omitempty"`
}

const (
	minColors     = 3
	defaultColors = 5
)

// Validate returns nil if r is valid. Otherwise its error wraps [tilekit.ErrConfig] and
// says what is wrong. Every method that draws new tiles calls Validate first.
func (r Rules) Validate() error { return r.validate() }

// The methods below take a pointer only to save a copy in every move.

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

// colors returns the number of colours, which is 5 if r.Colors is 0.
func (r *Rules) colors() int {
	if r.Colors == 0 {
		return defaultColors
	}
	return r.Colors
}

// palette returns the colours of new tiles.
func (r *Rules) palette() board.Palette { return board.Palette{Colors: r.colors(), Weights: r.Weights} }

// refusal adds the move and its two tiles to the reason why the move was refused.
func refusal(reason error, m grid.Move, from, to string) error {
	return fmt.Errorf("%w: %q at %v and %q at %v", reason, from, m.From, to, m.To)
}
