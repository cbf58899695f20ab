package link

import (
	"fmt"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/layout"
	"github.com/tilekit/tilekit/rng"
)

// An Arrangement is the result of a deal or a shuffle.
type Arrangement struct {
	// Moved lists each tile that a shuffle moved, in the reading order of To. From is the
	// tile's old cell, and To is its new cell. Apply all the moves at once, as
	// grid.Grid.Relocate does. Moved is empty after a deal.
	Moved []grid.Move `json:"moved,omitempty"`
	// Solution clears the new board when its moves are played in order, under
	// the same Rules. It is nil unless Solvable is true.
	Solution []grid.Move `json:"solution,omitempty"`
	// Solvable reports whether a solution was found. It can be false only if the board
	// has walls, fixed tiles from a layout (tiles that are not "?"), or an odd number of
	// tiles that match each other. False does not prove that there is no solution. To find
	// out, call Solve.
	Solvable bool `json:"solvable"`
}

// Deal returns a full board that can be cleared. The classic game has 8 rows,
// 12 columns and 12 kinds.
//
// Deal fills the board with pairs in reading order, cycling through the kinds from 1.
// Then it draws from src as [Shuffle] does, and takes as long as Shuffle.
//
// It returns [tilekit.ErrConfig] if a side is not from 1 to [grid.MaxSide], the number
// of cells is odd, or kinds is not from 1 to [MaxKinds].
func Deal(rows, cols, kinds int, src rng.Source) (*Board, error) {
	b, _, err := Rules{}.Deal(rows, cols, kinds, src)
	return b, err
}

// Deal is like the function [Deal], but uses the rules r. It also returns the solution.
func (r Rules) Deal(rows, cols, kinds int, src rng.Source) (*Board, Arrangement, error) {
	l, err := layout.Blank[Tile](rows, cols)
	if err != nil {
		return nil, Arrangement{}, fmt.Errorf("link: %w", err)
	}
	return r.deal(l, kinds, src, proofOptional)
}

// DealLayout deals into a board of any shape. The layout is rows of board text
// in which "?" marks a cell to deal. Every other cell stays as it is written.
//
// First, each written tile that lacks a partner gets one, lowest kind first. The other
// "?" cells get pairs that cycle through the kinds. Then DealLayout draws from src as
// [Shuffle] does, for the "?" cells only. With walls or written tiles, the board may
// have no solution, but it always has a move.
//
// DealLayout returns [tilekit.ErrConfig] if the tiles cannot all be paired, or if no
// deal has a move. In the second case the error also wraps [ErrNoMove].
//
// A layout without "?" is returned as it is written, even if it has no move or an
// unpaired tile. Nothing is drawn from src for such a layout.
func (r Rules) DealLayout(rows []string, kinds int, src rng.Source) (*Board, Arrangement, error) {
	l, err := layout.Parse(rows, parseTile)
	if err != nil {
		return nil, Arrangement{}, fmt.Errorf("link: %w", err)
	}
	return r.deal(l, kinds, src, proofOptional)
}

// deal fills the open cells of l's board, and returns that board.
func (r Rules) deal(l layout.Layout[Tile], kinds int, src rng.Source, need proof) (*Board, Arrangement, error) {
	var s suitTable
	if err := s.load(r, l.Board); err != nil {
		return nil, Arrangement{}, err
	}
	if kinds < 1 || kinds > MaxKinds {
		return nil, Arrangement{}, badConfig(fmt.Errorf("%d kinds, but a deal has 1 to %d", kinds, MaxKinds))
	}
	if len(l.Open) == 0 {
		src = rng.New(0) // only to vary the order of play
	} else if err := s.fillWithPairs(l, kinds); err != nil {
		return nil, Arrangement{}, err
	}
	d := newDealer(l.Board, s.suitBoard(l.Board), r, l.Open)
	if len(l.Open) > 0 && !d.canMove() {
		return nil, Arrangement{}, fmt.Errorf("link: %w: layout: %w", tilekit.ErrConfig, ErrNoMove)
	}
	a, err := d.arrange(src, need)
	return l.Board, a, badConfig(err)
}

// fillWithPairs fills the open cells of l so that every tile has a partner.
func (s *suitTable) fillWithPairs(l layout.Layout[Tile], kinds int) error {
	cells := l.Board.Cells()
	byKind, bySuit := countTiles(cells), countTiles(s.suitBoard(l.Board).Cells())
	var unpaired []Tile
	for t := range Wall {
		if byKind[t]%2 == 1 && bySuit[s.of(t)]%2 == 1 {
			unpaired = append(unpaired, t)
			bySuit[s.of(t)]++
		}
	}
	switch rest := len(l.Open) - len(unpaired); {
	case len(unpaired) == 0 && rest%2 == 1:
		return badConfig(fmt.Errorf("%d cells to deal, but pairs need an even number", rest))
	case rest < 0 || rest%2 == 1:
		return badConfig(fmt.Errorf("%d cells to deal, but they must hold pairs and a partner for each of %v", len(l.Open), unpaired))
	}
	for n, i := range l.Open {
		if n < len(unpaired) {
			cells[i] = unpaired[n]
		} else {
			cells[i] = Tile((n-len(unpaired))/2%kinds + 1)
		}
	}
	return nil
}
