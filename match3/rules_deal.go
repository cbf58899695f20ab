package match3

import (
	"fmt"
	"slices"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/layout"
	"github.com/tilekit/tilekit/match3/internal/arrange"
	"github.com/tilekit/tilekit/match3/internal/board"
	"github.com/tilekit/tilekit/rng"
)

// Deal deals a classic board with the given number of colours; see [Rules.Deal].
func Deal(rows, cols, colors int, src rng.Source) (*Board, error) {
	return Rules{Colors: colors}.Deal(rows, cols, src)
}

// Deal returns a board of plain tiles with no run and at least one valid move.
//
// It draws src.IntN(1<<30) twice. The two numbers are the high and the low half of the
// seed of an [rng.Rand], which makes every other choice. Each cell, in reading order,
// takes one of the colours that complete no run, with the chances of r.Weights. A board
// without a move is dealt again. After eight such boards, Deal sets three tiles at a
// random place so that they offer a move.
//
// Every error wraps [tilekit.ErrConfig]. If the board is too small for a move, such as
// 2x2 or 1x3, the error wraps [ErrNoMove] too.
func (r Rules) Deal(rows, cols int, src rng.Source) (*Board, error) {
	l, err := layout.Blank[Tile](rows, cols)
	if err != nil {
		return nil, prefixed(err)
	}
	return r.deal(l, src)
}

// DealLayout deals into rows of board text. Each "?" becomes a plain tile, as in
// [Rules.Deal], such that no dealt tile lies in a run and the board has a valid move.
// Every other cell stays as it is written, even a gap or a run. A layout with no "?"
// is returned as it is written, even if it has no move, and nothing is drawn from src.
//
// Every error wraps [tilekit.ErrConfig]. If the layout leaves no way to deal, or a
// search of limited length finds none, the error wraps [ErrNoMove] too.
func (r Rules) DealLayout(rows []string, src rng.Source) (*Board, error) {
	l, err := layout.Parse(rows, parseTileOrPowerUp)
	if err != nil {
		return nil, prefixed(err)
	}
	return r.deal(l, src)
}

// deal fills the open cells of l.Board, and returns that board.
func (r Rules) deal(l layout.Layout[Tile], src rng.Source) (*Board, error) {
	if err := r.Validate(); err != nil {
		return nil, err
	}
	b := newWorkingBoard(l.Board)
	if err := r.fill(b, l.Open, src); err != nil {
		return nil, err
	}
	b.store(l.Board)
	return l.Board, nil
}

// fill deals some cells of b. indexes are their indexes in a Board, in rising order.
func (r Rules) fill(b *workingBoard, indexes []int, src rng.Source) error {
	if len(indexes) == 0 {
		return nil
	}
	open := make([]int, len(indexes))
	row := 0
	for k, i := range indexes {
		for i >= (row+1)*b.Cols {
			row++
		}
		open[k] = b.Index(grid.Pos{Row: row, Col: i - row*b.Cols})
	}
	if !arrange.Deal(&b.Board, open, r.palette(), src) {
		return fmt.Errorf("%w (%w): dealing %d cells of a %dx%d board in %d colours",
			ErrNoMove, tilekit.ErrConfig, len(open), b.Rows, b.Cols, r.colors())
	}
	return nil
}

// recolor deals new colours to the tiles that have a colour and no lock, such that b
// has a move and no match. It returns the tiles that changed. After an error b is as
// it was.
func (r Rules) recolor(b *workingBoard, src rng.Source) ([]Spawn, error) {
	before, open := slices.Clone(b.Codes), b.Where(func(c board.Code) bool { return c.IsFreeTile() && c.Color() != 0 })
	if !arrange.Deal(&b.Board, open, r.palette(), src) {
		copy(b.Codes, before)
		return nil, fmt.Errorf("%w: recolouring %d tiles in %d colours", ErrNoMove, len(open), r.colors())
	}
	var changed []Spawn
	for _, i := range open {
		if before[i] != b.Codes[i] {
			changed = append(changed, Spawn{Pos: b.Pos(i), Tile: b.tile(i)})
		}
	}
	return changed, nil
}

// Shuffle rearranges the tiles of b, specials included, so that b has no run and at
// least one valid move. Terrain and empty cells stay as they are. Shuffle returns a
// move for each tile that left its cell, sorted by From. The moves happen all at once,
// as in [grid.Grid.Relocate].
//
// It draws from src as [Rules.Deal] does. The tiles are shuffled uniformly, and each
// tile that then lies in a run is exchanged with another. If the tiles cannot be
// arranged, or a search of limited length finds no way, the error is [ErrNoMove] and b
// is unchanged.
func Shuffle(b *Board, src rng.Source) ([]grid.Move, error) {
	wb := newWorkingBoard(b)
	moves, ok := arrange.Shuffle(&wb.Board, src)
	if !ok {
		return nil, fmt.Errorf("%w: shuffling %d tiles on a %dx%d board", ErrNoMove, len(wb.Where(board.Code.IsFreeTile)), wb.Rows, wb.Cols)
	}
	wb.store(b)
	return moves, nil
}

// Shuffle is the same as the function [Shuffle], whatever the rules are.
func (Rules) Shuffle(b *Board, src rng.Source) ([]grid.Move, error) { return Shuffle(b, src) }
