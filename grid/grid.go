// Package grid has the rectangle of cells that every tilekit board is made of.
//
//	g := grid.New[int](3, 4) // 3 rows and 4 columns
//	g.Set(grid.Pos{Row: 0, Col: 2}, 7)
//	for p, cell := range g.All() {
//		fmt.Println(p, cell)
//	}
//
// A [Grid] keeps its cells in one slice, in reading order: left to right, then
// top to bottom. A cell is named by a [Pos], or by its index in that slice.
// [Parse] reads a grid from text and [Grid.String] writes one. [FromRows] and
// [Ints] convert from and to a slice of rows.
//
// Any number of goroutines may read a grid at once, as long as none writes.
package grid

import (
	"errors"
	"fmt"
	"iter"
	"slices"
)

// MaxSide is the most rows, and the most columns, that a grid can have.
const MaxSide = 4096

// Errors about grids wrap one of these. Test for them with [errors.Is].
var (
	// ErrOutside reports a position that is not on the grid.
	ErrOutside = errors.New("outside the grid")
	// ErrSize reports a grid that has no cells, has rows of different lengths, or is too
	// large.
	ErrSize = errors.New("bad grid size")
	// ErrSyntax reports text that cannot be read.
	ErrSyntax = errors.New("bad board text")
)

// A Grid is a rectangle of cells of type T. The zero Grid has no cells; it is
// ready for [Grid.CopyFrom] and [Grid.UnmarshalJSON].
type Grid[T any] struct {
	rows, cols int
	cells      []T
}

// New returns a grid in which every cell holds the zero value of T. It panics unless
// rows and cols are between 1 and [MaxSide].
func New[T any](rows, cols int) *Grid[T] {
	if err := checkSize(rows, cols); err != nil {
		panic(err)
	}
	return &Grid[T]{rows, cols, make([]T, rows*cols)}
}

func checkSize(rows, cols int) error {
	if rows < 1 || rows > MaxSide || cols < 1 || cols > MaxSide {
		return fmt.Errorf("%w: %dx%d, but a side has 1 to %d cells", ErrSize, rows, cols, MaxSide)
	}
	return nil
}

// FromRows returns a grid that holds a copy of rows. It returns [ErrSize] if
// they differ in length, or if a side is not between 1 and [MaxSide].
func FromRows[T any](rows [][]T) (*Grid[T], error) {
	cols := 0
	for r, row := range rows {
		if r > 0 && len(row) != cols {
			return nil, fmt.Errorf("%w: row %d has %d cells, but row 0 has %d", ErrSize, r, len(row), cols)
		}
		cols = len(row)
	}
	if err := checkSize(len(rows), cols); err != nil {
		return nil, err
	}
	return &Grid[T]{len(rows), cols, slices.Concat(rows...)}, nil
}

// Equal reports whether a and b have the same size and the same cells.
// A nil grid is equal only to nil.
func Equal[T comparable](a, b *Grid[T]) bool {
	if a == nil || b == nil {
		return a == b
	}
	return a.cols == b.cols && slices.Equal(a.cells, b.cells)
}

// Rows returns the number of rows.
func (g *Grid[T]) Rows() int { return g.rows }

// Cols returns the number of columns.
func (g *Grid[T]) Cols() int { return g.cols }

// Cells returns the slice that holds the cells, in reading order.
// Writing to it changes the grid.
func (g *Grid[T]) Cells() []T { return g.cells }

// Contains reports whether p is on the grid.
func (g *Grid[T]) Contains(p Pos) bool {
	return uint(p.Row) < uint(g.rows) && uint(p.Col) < uint(g.cols)
}

// Check returns nil if all the given cells are on the grid. Otherwise its error wraps
// [ErrOutside] and names the first cell that is outside.
func (g *Grid[T]) Check(cells ...Pos) error {
	for _, p := range cells {
		if !g.Contains(p) {
			return outside{p, g.rows, g.cols}
		}
	}
	return nil
}

type outside struct {
	pos        Pos
	rows, cols int
}

func (e outside) Error() string {
	return fmt.Sprintf("%v is %v of %d rows and %d columns", e.pos, ErrOutside, e.rows, e.cols)
}

func (outside) Unwrap() error { return ErrOutside }

// Index returns the index of p in [Grid.Cells], or -1 if p is outside.
func (g *Grid[T]) Index(p Pos) int {
	if !g.Contains(p) {
		return -1
	}
	return p.Row*g.cols + p.Col
}

// Pos returns the position of an index in [Grid.Cells]. For an index out of
// range it returns (-1,-1), which is outside every grid.
func (g *Grid[T]) Pos(index int) Pos {
	if uint(index) >= uint(len(g.cells)) {
		return Pos{-1, -1}
	}
	return Pos{index / g.cols, index % g.cols}
}

// At returns the cell at p. It panics if p is outside.
func (g *Grid[T]) At(p Pos) T { return *g.cell(p) }

// Set puts v in the cell at p. It panics if p is outside.
func (g *Grid[T]) Set(p Pos, v T) { *g.cell(p) = v }

func (g *Grid[T]) cell(p Pos) *T {
	if uint(p.Row) >= uint(g.rows) || uint(p.Col) >= uint(g.cols) {
		panic(outside{p, g.rows, g.cols})
	}
	return &g.cells[p.Row*g.cols+p.Col]
}

// Swap exchanges the cells at p and q. It panics if either is outside.
func (g *Grid[T]) Swap(p, q Pos) {
	a, b := g.cell(p), g.cell(q)
	*a, *b = *b, *a
}

// Relocate makes all the moves at once. Each To cell gets the value that its From
// cell had before the call. A From cell that is not also a To cell becomes zero.
// Use it to apply a game's report of a shift or a shuffle to a grid of sprites. It
// panics if a position is outside.
//
// If you keep your sprites in a slice of rows, read from a copy instead:
//
//	old, err := grid.FromRows(sprites)
//	for _, m := range moves {
//		sprites[m.From.Row][m.From.Col] = nil
//	}
//	for _, m := range moves {
//		sprites[m.To.Row][m.To.Col] = old.At(m.From)
//	}
func (g *Grid[T]) Relocate(moves []Move) {
	lifted := make([]T, len(moves))
	for i, m := range moves {
		lifted[i] = g.At(m.From)
	}
	for _, m := range moves {
		g.Set(m.From, *new(T))
	}
	for i, m := range moves {
		g.Set(m.To, lifted[i])
	}
}

// Clone returns a copy of g that shares no cells with it.
func (g *Grid[T]) Clone() *Grid[T] {
	return &Grid[T]{g.rows, g.cols, slices.Clone(g.cells)}
}

// CopyFrom gives g the size and the cells of src. It allocates only if g has
// never been that large.
func (g *Grid[T]) CopyFrom(src *Grid[T]) {
	g.rows, g.cols, g.cells = src.rows, src.cols, append(g.cells[:0], src.cells...)
}

// All yields every position with its cell, in reading order.
func (g *Grid[T]) All() iter.Seq2[Pos, T] {
	return func(yield func(Pos, T) bool) {
		for r := range g.rows {
			for c := range g.cols {
				if !yield(Pos{r, c}, g.cells[r*g.cols+c]) {
					return
				}
			}
		}
	}
}

// Neighbors yields the cells that share a side with p, in the order up, down,
// left, right.
func (g *Grid[T]) Neighbors(p Pos) iter.Seq2[Pos, T] {
	return func(yield func(Pos, T) bool) {
		for d := range Right + 1 {
			if q := p.Step(d); g.Contains(q) && !yield(q, g.At(q)) {
				return
			}
		}
	}
}
