package engine

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/codec"
	"github.com/tilekit/tilekit/internal/layout"
)

// Boards describes the boards of one game.
type Boards[T any] struct {
	Rows, Cols int // the classic size
	MaxSide    int
	ParseTile  func(token string) (T, error)
}

// A Frame is a level's board as the level file writes it, before the ? cells are
// dealt.
type Frame[T any] struct {
	layout.Layout[T]
	boards Boards[T]
}

// Resolve reads the size, the layout and the legend of a Config. It writes the size
// back, rewrites the layout in the game's own tokens, and clears the legend. It
// returns [tilekit.ErrConfig] if they disagree, or if one of them is invalid.
func (b Boards[T]) Resolve(rows, cols *int, text *[]string, legend *map[string]string) (Frame[T], error) {
	l, err := b.read(*rows, *cols, *text, *legend)
	if err != nil {
		return Frame[T]{}, err
	}
	*rows, *cols, *legend = l.Board.Rows(), l.Board.Cols(), nil
	if len(*text) > 0 {
		*text = l.Rows()
	}
	return Frame[T]{l, b}, nil
}

func (b Boards[T]) read(wantRows, wantCols int, text []string, legend map[string]string) (layout.Layout[T], error) {
	var none layout.Layout[T]
	rows, cols := cmp.Or(wantRows, b.Rows), cmp.Or(wantCols, b.Cols)
	if err := cmp.Or(InRange("rows", rows, 1, b.MaxSide), InRange("cols", cols, 1, b.MaxSide)); err != nil {
		return none, err
	}
	if len(text) == 0 {
		return layout.Blank[T](rows, cols)
	}
	l, err := layout.ParseLevel(b.MaxSide, text, legend, b.ParseTile)
	if err != nil {
		return none, err
	}
	rows, cols = l.Board.Rows(), l.Board.Cols()
	if cmp.Or(wantRows, rows) != rows || cmp.Or(wantCols, cols) != cols {
		fault := fmt.Sprintf("the size is %dx%d, but the layout is %dx%d", cmp.Or(wantRows, rows), cmp.Or(wantCols, cols), rows, cols)
		return none, Invalid("%s", strings.Join(append([]string{fault}, l.Warnings()...), "; "))
	}
	return l, nil
}

// Into copies the written board to b, and returns b as a layout to deal into.
func (f Frame[T]) Into(b *grid.Grid[T]) layout.Layout[T] {
	b.CopyFrom(f.Board)
	l := f.Layout
	l.Board = b
	return l
}

// SaveBoard implements a Level's Save. extra is a struct with everything that the
// game keeps in a position besides the board.
func SaveBoard[T, X any](b *grid.Grid[T], extra X) (Saved, error) {
	data, err := codec.Marshal(extra)
	if string(data) == "{}" {
		data = nil
	}
	return Saved{Board: layout.Layout[T]{Board: b}.Rows(), Extra: data}, err
}

// LoadBoard reads what [SaveBoard] writes. The board must have the size of the frame.
func LoadBoard[T, X any](f Frame[T], s Saved, b *grid.Grid[T], extra *X) error {
	read, err := layout.Grid(f.boards.MaxSide, s.Board, f.boards.ParseTile)
	switch {
	case err != nil:
		return err
	case read.Rows() != f.Board.Rows() || read.Cols() != f.Board.Cols():
		return fmt.Errorf("the board is %dx%d, not %dx%d", read.Rows(), read.Cols(), f.Board.Rows(), f.Board.Cols())
	case s.State != nil:
		return errors.New(`it has a "state" beside its board`)
	}
	*b = *read
	if s.Extra == nil {
		return nil
	}
	if err := codec.Unmarshal(s.Extra, extra); err != nil {
		return fmt.Errorf("extra: %w", err)
	}
	return nil
}

// Selectable implements a Level's Selectable, for a game in which only the tile
// decides.
func Selectable[T any](b *grid.Grid[T], cell grid.Pos, movable func(T) bool) (bool, error) {
	err := b.Check(cell)
	return err == nil && movable(b.At(cell)), err
}
