package grid

import "github.com/tilekit/tilekit/internal/boardtext"

// MaxText is the most bytes that [Parse] reads: 16 MiB.
const MaxText = boardtext.MaxText

// Parse reads a grid from text, one row a line, and calls cell to read each
// token. The games' own Parse functions read the same forms.
//
// Cells are separated by commas if the text has any, else by semicolons, else
// by tabs if one stands between two cells, else by spaces. An empty field is
// passed to cell as "". A comment runs from "//" to the end of its line.
//
// What editors and spreadsheets add is ignored: a byte order mark, UTF-16, any
// style of line ending, blank lines, indentation, double quotes around a token,
// and the comma with which Tiled ends every row but the last. Tabs that begin
// every row are indentation, not empty fields.
//
// A line of nothing but separators is a row of empty fields. Spreadsheets also
// leave such lines around a table. So at the top or the bottom, such a line is a
// row only if other rows have empty fields too. Otherwise it is an error, or it is
// ignored if the separator is the tab.
//
// A text that cannot be read like that is tried in these forms:
//
//	[[1,2],[2,1]]  an array of rows
//	| 1 | 2 |      pipes between the cells, around the rows, or both
//	#..#           one cell a character
//	sep=;          a spreadsheet's first line, which names the separator
//	１，２         full-width characters, as their ASCII
//	02 1.0         between separators, 2 and 1
//
// Parse uses these forms only where the text has no other meaning:
//   - A token that cell has accepted is never split another way.
//   - The form with one cell a character needs two or more rows of the same length,
//     without separators. No two neighbouring characters may be a valid token together.
//   - If cell accepts "1|", an empty field between pipes is an error.
//
// To find the form, Parse may call cell with tokens that cell refuses. When Parse
// succeeds, cell has accepted exactly one token for each cell, in reading order.
//
// Errors wrap [ErrSyntax], with the line, the column (both from 1), the token,
// the error from cell and what to change, or [ErrSize] past [MaxSide] or [MaxText].
func Parse[T any](text string, cell func(token string) (T, error)) (*Grid[T], error) {
	b, err := boardtext.Reader[T]{Cell: cell, MaxSide: MaxSide, ErrSyntax: ErrSyntax, ErrSize: ErrSize}.Read(text)
	if err != nil {
		return nil, err
	}
	return &Grid[T]{rows: len(b.Cells) / b.Cols, cols: b.Cols, cells: b.Cells}, nil
}
