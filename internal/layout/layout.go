// Package layout reads the boards that games are dealt into: board text in
// which "?" stands for a cell to deal.
package layout

import (
	"fmt"
	"strings"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
)

// A Layout is a board that is ready to be dealt into.
type Layout[T any] struct {
	Board *grid.Grid[T] // what was written, with the open cells empty
	Open  []int         // the indexes of the cells to deal, in reading order
}

// Blank returns a layout in which every cell is open.
// Its error wraps [tilekit.ErrConfig].
func Blank[T any](rows, cols int) (Layout[T], error) {
	if rows < 1 || rows > grid.MaxSide || cols < 1 || cols > grid.MaxSide {
		return Layout[T]{}, fmt.Errorf("%w: %w: %dx%d, but a side has 1 to %d cells",
			tilekit.ErrConfig, grid.ErrSize, rows, cols, grid.MaxSide)
	}
	l := Layout[T]{grid.New[T](rows, cols), make([]int, rows*cols)}
	for i := range l.Open {
		l.Open[i] = i
	}
	return l, nil
}

// Parse reads rows of board text, and calls tile for each token but "?".
// Its error wraps [tilekit.ErrConfig].
func Parse[T any](rows []string, tile func(token string) (T, error)) (Layout[T], error) {
	return ParseWithin(grid.MaxSide, rows, tile)
}

// ParseWithin is Parse for a layout of at most maxSide cells a side.
func ParseWithin[T any](maxSide int, rows []string, tile func(token string) (T, error)) (Layout[T], error) {
	var open []int
	index := -1
	board, err := Grid(maxSide, rows, func(token string) (empty T, err error) {
		if index++; token != "?" {
			return tile(token)
		}
		open = append(open, index)
		return empty, nil
	})
	if err != nil {
		return Layout[T]{}, fmt.Errorf("%w: layout: %w", tilekit.ErrConfig, err)
	}
	return Layout[T]{board, open}, nil
}

// Grid is [grid.Parse] for rows of at most maxSide cells a side. It gives up as
// soon as it has read too many.
func Grid[T any](maxSide int, rows []string, cell func(token string) (T, error)) (*grid.Grid[T], error) {
	room := maxSide * maxSide
	g, err := grid.Parse(strings.Join(rows, "\n"), func(token string) (empty T, err error) {
		if room--; room < 0 {
			return empty, grid.ErrSize
		}
		return cell(token)
	})
	if room < 0 || err == nil && max(g.Rows(), g.Cols()) > maxSide {
		return nil, fmt.Errorf("%w: more than %d cells a side", grid.ErrSize, maxSide)
	}
	return g, err
}

// Rows returns the layout as plain rows, with one space between cells.
func (l Layout[T]) Rows() []string {
	tokens := make([]string, len(l.Board.Cells()))
	for i, tile := range l.Board.Cells() {
		tokens[i] = fmt.Sprint(tile)
	}
	for _, i := range l.Open {
		tokens[i] = "?"
	}
	rows, cols := make([]string, l.Board.Rows()), l.Board.Cols()
	for r := range rows {
		rows[r] = strings.Join(tokens[r*cols:][:cols], " ")
	}
	return rows
}
