package merge

import (
	"fmt"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/layout"
	"github.com/tilekit/tilekit/rng"
)

// Deal returns a full board. In reading order, each cell gets a 2 if
// src.IntN(2) is 0, and otherwise a 4. Deal returns [tilekit.ErrConfig] unless
// both sides are from 1 to [grid.MaxSide].
func Deal(rows, cols int, src rng.Source) (*Board, error) { return Rules{}.Deal(rows, cols, src) }

// Deal is the function [Deal] with r's spawn table.
func (r Rules) Deal(rows, cols int, src rng.Source) (*Board, error) {
	l, err := layout.Blank[Tile](rows, cols)
	if err != nil {
		return nil, fmt.Errorf("merge: %w", err)
	}
	return r.deal(l, src)
}

// DealLayout deals into rows of board text. Each "?" gets a tile as in
// [Rules.Deal], and the other cells stand as they are written.
func (r Rules) DealLayout(rows []string, src rng.Source) (*Board, error) {
	l, err := layout.Parse(rows, parseTile)
	if err != nil {
		return nil, fmt.Errorf("merge: %w", err)
	}
	return r.deal(l, src)
}

func (r Rules) deal(l layout.Layout[Tile], src rng.Source) (*Board, error) {
	if err := r.Validate(); err != nil {
		return nil, err
	}
	for _, i := range l.Open {
		l.Board.Cells()[i] = r.draw(classicDeal, src)
	}
	return l.Board, nil
}

// A Spawn is a tile that has appeared on the board.
type Spawn struct {
	Pos  grid.Pos `json:"pos"`
	Tile Tile     `json:"tile"`
}

// Refill puts a new tile in one empty cell. It picks the cell with
// src.IntN(empty cells), counting in reading order, and then puts a 2 there if
// src.IntN(10) < 8, and otherwise a 4. On a full board it draws nothing and
// returns false.
func Refill(b *Board, src rng.Source) (Spawn, bool) { return Rules{}.Refill(b, src) }

// Refill is the function [Refill] with r's spawn table.
// It panics if [Rules.Validate] returns an error.
func (r Rules) Refill(b *Board, src rng.Source) (Spawn, bool) {
	if err := r.Validate(); err != nil {
		panic(err)
	}
	cells, empty := b.Cells(), 0
	for _, t := range cells {
		if t == 0 {
			empty++
		}
	}
	if empty == 0 {
		return Spawn{}, false
	}
	i := -1
	for skip := src.IntN(empty); skip >= 0; {
		if i++; cells[i] == 0 {
			skip--
		}
	}
	cells[i] = r.draw(classicRefill, src)
	return Spawn{b.Pos(i), cells[i]}, true
}
