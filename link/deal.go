package link

import (
	"fmt"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/layout"
	"github.com/tilekit/tilekit/rng"
)

// An Arrangement reports a deal or a shuffle.
type Arrangement struct {
	// Moved lists each tile that a shuffle moved, in the reading order of To.
	// The moves are simultaneous. A deal has none.
	Moved []grid.Move `json:"moved,omitempty"`
	// Solution clears the new board when its moves are played in order, under
	// the same Rules. It is nil unless Solvable is true.
	Solution []grid.Move `json:"solution,omitempty"`
	// Solvable reports whether a solution was found. It can be false only with
	// walls, with tiles that a layout fixes, or with a tile that has no partner.
	// False is no proof that there is none: ask Solve.
	Solvable bool `json:"solvable"`
}

// Deal returns a full board that can be cleared. The classic game has 8 rows,
// 12 columns and 12 kinds.
//
// It lays out pairs in reading order, cycling through the kinds from 1, and then
// draws from src as [Shuffle] does. It returns [tilekit.ErrConfig] if a side is
// not from 1 to [grid.MaxSide], the number of cells is odd, or kinds is not from
// 1 to [MaxKinds]. Its cost is that of Shuffle.
func Deal(rows, cols, kinds int, src rng.Source) (*Board, error) {
	b, _, err := Rules{}.Deal(rows, cols, kinds, src)
	return b, err
}

// Deal is the function [Deal] under r. It also returns the solution.
func (r Rules) Deal(rows, cols, kinds int, src rng.Source) (*Board, Arrangement, error) {
	l, err := layout.Blank[Tile](rows, cols)
	if err != nil {
		return nil, Arrangement{}, fmt.Errorf("link: %w", err)
	}
	return r.deal(l, kinds, src, false)
}

// DealLayout deals into a board of any shape. The layout is rows of board text
// in which "?" marks a cell to deal; everything else stays as it is written.
//
// Written tiles that lack a partner get one first, lowest kind first. Then pairs
// cycle through the kinds, and src is drawn from as in [Shuffle], for the "?"
// cells only. Walls and written tiles can leave the board without a solution,
// but it always has a move.
//
// A layout without "?" comes back as it is written, even if it has no move, and
// nothing is drawn. Otherwise, DealLayout returns [tilekit.ErrConfig] if the
// tiles cannot all be paired, or, wrapping [ErrNoMove] too, if no deal has a move.
func (r Rules) DealLayout(rows []string, kinds int, src rng.Source) (*Board, Arrangement, error) {
	l, err := layout.Parse(rows, parseTile)
	if err != nil {
		return nil, Arrangement{}, fmt.Errorf("link: %w", err)
	}
	return r.deal(l, kinds, src, false)
}

// deal fills the open cells of l's board, and returns that board. With prove, a
// deal without a solution is an error.
func (r Rules) deal(l layout.Layout[Tile], kinds int, src rng.Source, prove bool) (*Board, Arrangement, error) {
	var s suits
	if err := s.read(r); err != nil {
		return nil, Arrangement{}, err
	}
	if kinds < 1 || kinds > MaxKinds {
		return nil, Arrangement{}, badConfig(fmt.Errorf("%d kinds, but a deal has 1 to %d", kinds, MaxKinds))
	}
	if len(l.Open) == 0 {
		src = rng.New(0) // only to vary the order of play
	} else if err := s.layPairs(l, kinds); err != nil {
		return nil, Arrangement{}, err
	}
	d := newDealer(l.Board, s.board(l.Board), r.Shift, l.Open)
	if len(l.Open) > 0 && !d.canMove() {
		return nil, Arrangement{}, fmt.Errorf("link: %w: layout: %w", tilekit.ErrConfig, ErrNoMove)
	}
	a, err := d.arrange(src, prove)
	return l.Board, a, badConfig(err)
}

// layPairs fills the open cells of l so that every tile has a partner.
func (s *suits) layPairs(l layout.Layout[Tile], kinds int) error {
	cells := l.Board.Cells()
	byKind, bySuit := count(cells), count(s.board(l.Board).Cells())
	var singles []Tile
	for t := range Wall {
		if byKind[t]%2 == 1 && bySuit[s.of(t)]%2 == 1 {
			singles = append(singles, t)
			bySuit[s.of(t)]++
		}
	}
	switch rest := len(l.Open) - len(singles); {
	case len(singles) == 0 && rest%2 == 1:
		return badConfig(fmt.Errorf("%d cells to deal, but pairs need an even number", rest))
	case rest < 0 || rest%2 == 1:
		return badConfig(fmt.Errorf("%d cells to deal, but they must hold pairs and a partner for each of %v", len(l.Open), singles))
	}
	for n, i := range l.Open {
		if n < len(singles) {
			cells[i] = singles[n]
		} else {
			cells[i] = Tile((n-len(singles))/2%kinds + 1)
		}
	}
	return nil
}

// Shuffle rearranges the tiles among the occupied cells so that the board can be
// cleared. Where walls or a tile without a partner prevent that, it still leaves
// a move, and Solvable is false. If no arrangement has a move, as on an empty
// board, it returns [ErrNoMove], changes nothing and draws nothing.
//
// It shuffles uniformly and plays the board out, and whenever it is stuck it
// exchanges two remaining tiles to make a move. Where it can, it picks two that
// leave the opening moves as they were, so the result looks like any other shuffle.
//
// It draws one [rng.Shuffle] of the tiles in reading order, and then one for the
// order in which to play them. If walls defeat it, it draws both anew and tries
// again: 64 times in all up to 2,048 cells, and fewer above, down to 4.
//
// An attempt looks at a bounded number of tiles for most moves, so its time grows
// with the tiles: microseconds for each, and more with many kinds or once the board
// outgrows the processor's cache. A shift adds the lines that it packs at each move.
// Walls that no attempt overcomes cost all the attempts, which at 64x64 is seconds.
func Shuffle(b *Board, src rng.Source) (Arrangement, error) { return Rules{}.Shuffle(b, src) }

// Shuffle is the function [Shuffle] under r. The tiles do not shift until the next removal.
func (r Rules) Shuffle(b *Board, src rng.Source) (Arrangement, error) {
	return r.shuffle(b, src, false)
}

// shuffle is Shuffle. With prove, to find no solution is an error, which leaves b as it was.
func (r Rules) shuffle(b *Board, src rng.Source, prove bool) (Arrangement, error) {
	var s suits
	if err := s.read(r); err != nil {
		return Arrangement{}, err
	}
	occupied := tileCells(b)
	d := newDealer(b, s.board(b), r.Shift, occupied)
	if !d.canMove() {
		return Arrangement{}, fmt.Errorf("link: %w (tiles left: %d)", ErrNoMove, len(occupied))
	}
	a, err := d.arrange(src, prove)
	if err != nil {
		return Arrangement{}, fmt.Errorf("link: %w", err)
	}
	for _, to := range occupied {
		if from := d.tiles[to].source; from != to {
			a.Moved = append(a.Moved, moveOf(b, from, to))
		}
	}
	return a, nil
}

// tileCells returns the indexes of the tiles on b, in reading order.
func tileCells(b *Board) []int {
	var cells []int
	for i, t := range b.Cells() {
		if t.Movable() {
			cells = append(cells, i)
		}
	}
	return cells
}
