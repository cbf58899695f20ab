// Package layout reads the boards that games are dealt into: board text in
// which "?" stands for a cell to deal.
package layout

import (
	"fmt"
	"strings"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/boardtext"
)

// A Layout is a board that is ready for a deal. An open cell is one that the deal fills.
type Layout[T any] struct {
	Board *grid.Grid[T] // the written tiles, with the open cells empty
	Open  []int         // the indexes of the cells to deal, in reading order

	warnings func() []string
}

// Blank returns a layout in which every cell is open.
// Its error wraps [tilekit.ErrConfig].
func Blank[T any](rows, cols int) (Layout[T], error) {
	if rows < 1 || rows > grid.MaxSide || cols < 1 || cols > grid.MaxSide {
		return Layout[T]{}, fmt.Errorf("%w: %w: %dx%d, but a side has 1 to %d cells",
			tilekit.ErrConfig, grid.ErrSize, rows, cols, grid.MaxSide)
	}
	l := Layout[T]{Board: grid.New[T](rows, cols), Open: make([]int, rows*cols)}
	for i := range l.Open {
		l.Open[i] = i
	}
	return l, nil
}

// Parse reads rows of board text, and calls tile for each token other than "?".
// Its error wraps [tilekit.ErrConfig].
func Parse[T any](rows []string, tile func(token string) (T, error)) (Layout[T], error) {
	return ParseLevel(grid.MaxSide, rows, nil, tile)
}

// ParseLevel is Parse for a level's layout, which has at most maxSide cells a
// side and may have a legend.
func ParseLevel[T any](maxSide int, rows []string, legend map[string]string, tile func(token string) (T, error)) (Layout[T], error) {
	r := reader(maxSide, func(token string) (c cell[T], err error) {
		if c.open = token == "?"; !c.open {
			c.tile, err = tile(token)
		}
		return c, err
	})
	var err error
	if r.Legend, err = boardtext.NewLegend(legend, r.Cell); err != nil {
		return Layout[T]{}, fmt.Errorf("%w: legend: %w", tilekit.ErrConfig, err)
	}
	b, err := r.Read(strings.Join(rows, "\n"))
	if err != nil {
		return Layout[T]{}, fmt.Errorf("%w: layout: %w", tilekit.ErrConfig, err)
	}
	l := Layout[T]{Board: grid.New[T](len(b.Cells)/b.Cols, b.Cols), warnings: b.Warnings}
	for i, c := range b.Cells {
		if l.Board.Cells()[i] = c.tile; c.open {
			l.Open = append(l.Open, i)
		}
	}
	return l, nil
}

type cell[T any] struct {
	tile T
	open bool
}

// Board implements a game's Parse. It is [grid.Parse], with errors that mention legends.
func Board[T any](text string, tile func(token string) (T, error)) (*grid.Grid[T], error) {
	return readGrid(reader(grid.MaxSide, tile), text)
}

// Grid is [grid.Parse] for text with at most maxSide cells a side, such as a level's layer.
// It returns an error as soon as it has read too many cells.
func Grid[T any](maxSide int, rows []string, cell func(token string) (T, error)) (*grid.Grid[T], error) {
	r := reader(maxSide, cell)
	r.OffersLegend = false
	return readGrid(r, strings.Join(rows, "\n"))
}

func reader[T any](maxSide int, cell func(token string) (T, error)) boardtext.Reader[T] {
	return boardtext.Reader[T]{Cell: cell, OffersLegend: true, MaxSide: maxSide, ErrSyntax: grid.ErrSyntax, ErrSize: grid.ErrSize}
}

func readGrid[T any](r boardtext.Reader[T], text string) (*grid.Grid[T], error) {
	b, err := r.Read(text)
	if err != nil {
		return nil, err
	}
	g := grid.New[T](len(b.Cells)/b.Cols, b.Cols)
	copy(g.Cells(), b.Cells)
	return g, nil
}

// Warnings returns a warning for each sign that the layout's text was misread.
func (l Layout[T]) Warnings() []string {
	if l.warnings == nil {
		return nil
	}
	return l.warnings()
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
