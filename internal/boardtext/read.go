// Package boardtext reads boards as people, editors and spreadsheets write them.
//
// A text is first read in the plain form: split at its commas, semicolons, tabs or
// spaces. The other forms are tried only if the plain form fails. So a further form can
// never change how a valid text is read. A later form is also used only if it agrees
// with the earlier one on every token that was already accepted.
package boardtext

import (
	"errors"
	"fmt"
	"iter"
)

// MaxText is the most bytes that a Reader reads.
const MaxText = 16 << 20

// CheckLength returns an error that wraps errSize if a text of n bytes is longer than MaxText.
func CheckLength(n int, errSize error) error {
	if n > MaxText {
		return fmt.Errorf("%w: the text is longer than %d MiB", errSize, MaxText>>20)
	}
	return nil
}

// A Reader reads the boards of one game.
type Reader[T any] struct {
	// Cell reads a token. When Read succeeds, Cell has accepted exactly one token for
	// each cell, in reading order. Cell may also have been called with tokens that it refused.
	Cell func(token string) (T, error)
	// Legend translates the text's own tokens into tokens that Cell accepts.
	Legend Legend
	// OffersLegend lets an error say that a legend can translate the refused tokens.
	OffersLegend bool
	// MaxSide is the most cells in a row or a column.
	MaxSide int
	// Every error wraps ErrSyntax or ErrSize. Set them to package grid's errors. This
	// package cannot import grid, because grid imports it.
	ErrSyntax, ErrSize error
}

// A NumberError is the error of a Cell function whose tokens are numbers of any length.
// For such a function, rows are split into characters only if there is a legend.
type NumberError string

func (e NumberError) Error() string { return string(e) }

// A sizeError is an error that Read wraps in ErrSize.
type sizeError string

func (e sizeError) Error() string { return string(e) }

// A Board is a text that has been read.
type Board[T any] struct {
	Cells []T // in reading order
	Cols  int

	table  *table
	legend Legend
}

// Read reads a board.
func (r Reader[T]) Read(text string) (Board[T], error) {
	if err := CheckLength(len(text), r.ErrSize); err != nil {
		return Board[T]{}, err
	}
	text = Decode(text)
	b := Board[T]{table: new(table), legend: r.Legend}
	var err error
	for t := range r.candidateTables(text, &err) {
		if !sameStart(b.table.tokens(), t.tokens(), len(b.Cells)) {
			continue
		}
		b.table = t
		if err = r.readCells(&b); err == nil {
			return b, nil
		}
	}
	if size := sizeError(""); errors.As(err, &size) {
		return Board[T]{}, fmt.Errorf("%w: %w", r.ErrSize, err)
	}
	return Board[T]{}, fmt.Errorf("%w: %w%s", r.ErrSyntax, err, r.advice(text, b.table, err))
}

// sameStart reports whether a and b begin with the same n tokens.
func sameStart(a, b iter.Seq[string], n int) bool {
	if n == 0 {
		return true
	}
	next, stop := iter.Pull(b)
	defer stop()
	for token := range a {
		if other, ok := next(); !ok || other != token {
			return false
		}
		if n--; n == 0 {
			break
		}
	}
	return true
}

// A tokenError reports a token that Cell did not accept.
type tokenError struct {
	line, column int
	token        string
	err          error
}

func (e *tokenError) Error() string {
	return fmt.Sprintf("line %d, column %d: %.40q: %v", e.line, e.column, e.token, e.err)
}

func (e *tokenError) Unwrap() error { return e.err }

// readCells reads the cells of b's table. It skips the cells that b already has from an
// earlier table.
func (r Reader[T]) readCells(b *Board[T]) error {
	t := b.table
	if t.err != nil {
		return t.err
	}
	b.Cols = t.width(t.rows[0])
	known, separated := len(b.Cells), t.separated()
	for i, row := range t.rows {
		n := 0
		for token := range t.fields(row) {
			if n++; n > r.MaxSide || i == r.MaxSide {
				return sizeError(fmt.Sprintf("more than %d cells a side, in line %d", r.MaxSide, row.line))
			}
			if known--; known < 0 {
				v, err := r.readToken(token, separated)
				if err != nil {
					return &tokenError{row.line, n, token, err}
				}
				b.Cells = append(b.Cells, v)
			}
			if n > b.Cols {
				return fmt.Errorf("line %d, column %d: %.40q is one cell too many: line %d has %d",
					row.line, n, token, t.rows[0].line, b.Cols)
			}
		}
		if n < b.Cols {
			return fmt.Errorf("line %d, column %d: a cell is missing after %.40q: line %d has %d",
				row.line, n+1, row.text, t.rows[0].line, b.Cols)
		}
	}
	return nil
}

// readToken reads one token through the legend. "02" and "1.0" count as numbers only
// between separators. Without separators they could be two cells and three cells.
func (r Reader[T]) readToken(token string, separated bool) (T, error) {
	if gameToken, ok := r.Legend.find(token, separated); ok {
		return r.Cell(gameToken)
	}
	v, err := r.Cell(token)
	if err != nil && separated && plainNumber(token) != token {
		return r.Cell(plainNumber(token))
	}
	return v, err
}

func (r Reader[T]) accepts(token string) bool {
	_, err := r.Cell(token)
	return err == nil
}
