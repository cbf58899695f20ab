package grid

import "github.com/tilekit/tilekit/internal/boardtext"

// MaxText is the most bytes that [Parse] reads: 16 MiB.
const MaxText = boardtext.MaxText

// Parse reads a grid from text, with one row on each line. A token is the text of one
// cell, and Parse calls the function cell to read each token. The games' own Parse
// functions read the same forms.
//
// The separator between cells is the first of these that the text contains: a comma, a
// semicolon, a tab between two cells, a space. An empty field is passed to cell as "".
// A comment runs from "//" to the end of its line.
//
// Parse accepts UTF-8 and UTF-16, with any style of line ending. It ignores a byte
// order mark, blank lines, indentation, and double quotes around a token. The map
// editor Tiled ends every row except the last with a comma, and Parse ignores these
// commas too. Tabs that begin every row are indentation, not empty fields.
//
// A line with only separators, such as ",,,", is a row of empty fields. But
// spreadsheets also leave such lines around a table. So at the top or the bottom of the
// text, the first of these rules that applies decides:
//   - If another row has both empty and filled fields, the line is a row.
//   - If the separator is a tab, the line is ignored.
//   - Otherwise the line is an error.
//
// A text that cannot be read like that is tried in these forms:
//
//	[[1,2],[2,1]]  an array of rows
//	| 1 | 2 |      pipes between the cells, around the rows, or both
//	#..#           no separators: each character is a cell
//	sep=;          a spreadsheet's first line, which names the separator
//	１，２         full-width characters, read as "1,2"
//	02 1.0         read as "2 1", but only in a text with separators
//
// Parse uses these forms only where the text has no other meaning:
//   - A token that cell has accepted is never split another way.
//   - Each character is a cell only if there are two or more rows of the same length,
//     without separators. This form is not used if two neighbouring characters together
//     are a valid token, such as "12".
//   - If cell accepts a token with a pipe, such as "1|", then "1||2" is ambiguous. An
//     empty field between pipes is then an error.
//
// To find the form, Parse may call cell with tokens that cell refuses. When Parse
// succeeds, cell has accepted exactly one token for each cell, in reading order.
//
// If the text exceeds [MaxSide] or [MaxText], the error wraps [ErrSize]. Other errors
// wrap [ErrSyntax]. Their message gives the line and the column (both counted from 1),
// the token, the error from cell, and what to change.
func Parse[T any](text string, cell func(token string) (T, error)) (*Grid[T], error) {
	b, err := readText(text, cell)
	if err != nil {
		return nil, err
	}
	return &Grid[T]{rows: len(b.Cells) / b.Cols, cols: b.Cols, cells: b.Cells}, nil
}

// ParseWarnings returns a sentence for each sign that [Parse] does not read text as its
// writer meant. For example, a comma at the end of every row gives a column of empty cells.
// It returns nil if Parse refuses text. The words may change in any release.
func ParseWarnings[T any](text string, cell func(token string) (T, error)) []string {
	b, err := readText(text, cell)
	if err != nil {
		return nil
	}
	return b.Warnings()
}

func readText[T any](text string, cell func(token string) (T, error)) (boardtext.Board[T], error) {
	return boardtext.Reader[T]{Cell: cell, MaxSide: MaxSide, ErrSyntax: ErrSyntax, ErrSize: ErrSize}.Read(text)
}
