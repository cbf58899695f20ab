package merge

import (
	"fmt"

	"github.com/tilekit/tilekit/internal/layout"
	"github.com/tilekit/tilekit/rng"
)

// Deal returns a full board. In reading order, each cell gets a 2 if
// src.IntN(2) is 0, and otherwise a 4. Deal returns [tilekit.ErrConfig] unless
// both sides are from 1 to [grid.MaxSide].
func Deal(rows, cols int, src rng.Source) (*Board, error) { return Rules{}.Deal(rows, cols, src) }

// Deal is the function [Deal] with r's Spawns and Weights.
func (r Rules) Deal(rows, cols int, src rng.Source) (*Board, error) {
	l, err := layout.Blank[Tile](rows, cols)
	if err != nil {
		return nil, fmt.Errorf("merge: %w", err)
	}
	return r.deal(l, src)
}

// DealLayout deals into rows of board text. Each "?" gets a tile as in
// [Rules.Deal], and the other cells stay as they are written.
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
		l.Board.Cells()[i] = r.drawTile(classicDeal, src)
	}
	return l.Board, nil
}
