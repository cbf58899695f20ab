// Package boardtext reads boards as people, editors and spreadsheets write them.
//
// A text is first cut plainly, at its commas, semicolons, tabs or spaces. Only if
// that is refused is it tried in the other forms, so adding a form never changes
// how a text reads. Nor is a form a guess: it must agree with the reading before
// it on every token that was accepted.
package boardtext

import (
	"errors"
	"fmt"
	"iter"
)

// A Reader reads the boards of one game.
type Reader[T any] struct {
	// Cell reads a token. In a text that is read, it has accepted one token for
	// each cell, in reading order, and no other.
	Cell func(token string) (T, error)
	// Legend turns the text's own tokens into those of Cell.
	Legend Legend
	// OffersLegend lets an error propose a legend for the tokens that Cell refuses.
	OffersLegend bool
	// MaxSide is the most cells in a row or a column.
	MaxSide int
	// Every error wraps one of these. They are package grid's, which imports this one.
	ErrSyntax, ErrSize error
}

// A NumberError is the error of a Cell whose tokens are numbers of any length.
// Without a legend, its rows are never cut into characters.
type NumberError string

func (e NumberError) Error() string { return string(e) }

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
	text = decode(text)
	b := Board[T]{table: new(table), legend: r.Legend}
	var err error
	for t := range r.tables(text, &err) {
		if !sameStart(b.table.tokens(), t.tokens(), len(b.Cells)) {
			continue
		}
		b.table = t
		if err = r.fill(&b); err == nil {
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

// A refusal is a token that Cell did not accept.
type refusal struct {
	line, column int
	token        string
	err          error
}

func (e *refusal) Error() string {
	return fmt.Sprintf("line %d, column %d: %.40q: %v", e.line, e.column, e.token, e.err)
}

func (e *refusal) Unwrap() error { return e.err }

// fill reads those cells of b's table that b does not have yet.
func (r Reader[T]) fill(b *Board[T]) error {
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
				v, err := r.cell(token, separated)
				if err != nil {
					return &refusal{row.line, n, token, err}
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

// cell reads a token. Only between separators are "02" and "1.0" numbers:
// elsewhere they could be two cells, and three.
func (r Reader[T]) cell(token string, separated bool) (T, error) {
	if ours, ok := r.Legend.find(token, separated); ok {
		return r.Cell(ours)
	}
	v, err := r.Cell(token)
	if err != nil && separated && number(token) != token {
		return r.Cell(number(token))
	}
	return v, err
}

func (r Reader[T]) accepts(token string) bool {
	_, err := r.Cell(token)
	return err == nil
}
