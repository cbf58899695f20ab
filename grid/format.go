package grid

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/tilekit/tilekit/internal/boardtext"
)

// String returns the grid with a line for each row and its columns aligned.
// Cells are printed as by [fmt.Sprint], and no newline follows the last row.
// A game's Parse function can read the text of that game's board.
func (g *Grid[T]) String() string {
	tokens := make([]string, len(g.cells))
	widths := make([]int, g.cols)
	for i, v := range g.cells {
		tokens[i] = fmt.Sprint(v)
		widths[i%g.cols] = max(widths[i%g.cols], utf8.RuneCountInString(tokens[i]))
	}
	var text strings.Builder
	for i, token := range tokens {
		if i%g.cols > 0 {
			text.WriteByte(' ')
		} else if i > 0 {
			text.WriteByte('\n')
		}
		text.WriteString(strings.Repeat(" ", widths[i%g.cols]-utf8.RuneCountInString(token)))
		text.WriteString(token)
	}
	return text.String()
}

// MarshalJSON writes the grid as an array of rows, each an array of cells.
// The zero Grid is null.
func (g Grid[T]) MarshalJSON() ([]byte, error) {
	// A row of pointers is an array even where a row of bytes would be base64.
	var rows [][]*T
	for r := range g.rows {
		row := make([]*T, g.cols)
		for c := range row {
			row[c] = &g.cells[r*g.cols+c]
		}
		rows = append(rows, row)
	}
	return json.Marshal(rows)
}

// UnmarshalJSON reads what [Grid.MarshalJSON] writes, with the limits of
// [FromRows] and [MaxText]. If there is an error, or data is the JSON value null, g is
// unchanged.
func (g *Grid[T]) UnmarshalJSON(data []byte) error {
	if err := boardtext.CheckLength(len(data), ErrSize); err != nil || string(data) == "null" {
		return err
	}
	rows, err := decodeArray(data, func(row json.RawMessage) ([]T, error) {
		return decodeArray(row, func(cell T) (T, error) { return cell, nil })
	})
	if err != nil {
		return err
	}
	read, err := FromRows(rows)
	if err == nil {
		*g = *read
	}
	return err
}

// decodeArray reads one side of a grid, and gives up as soon as it is too long.
func decodeArray[In, Out any](data []byte, convert func(In) (Out, error)) ([]Out, error) {
	dec := json.NewDecoder(bytes.NewReader(data))
	if open, _ := dec.Token(); open != json.Delim('[') {
		return nil, fmt.Errorf("%w: %.40q is not an array", ErrSyntax, data)
	}
	var side []Out
	for dec.More() {
		if len(side) == MaxSide {
			return nil, fmt.Errorf("%w: a side has more than %d cells", ErrSize, MaxSide)
		}
		var in In
		if err := dec.Decode(&in); err != nil {
			return nil, fmt.Errorf("%w: %w", ErrSyntax, err)
		}
		out, err := convert(in)
		if err != nil {
			return nil, err
		}
		side = append(side, out)
	}
	if _, err := dec.Token(); err != nil {
		return nil, fmt.Errorf("%w: %w", ErrSyntax, err)
	}
	return side, nil
}
