// Package textref is the reader of board text as it was first released. Whatever
// it reads must always be read the same, so this file never changes.
package textref

import (
	"fmt"
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf16"

	"github.com/tilekit/tilekit/grid"
)

// Parse is [grid.Parse] with one reading of each text.
func Parse[T any](text string, cell func(token string) (T, error)) (*grid.Grid[T], error) {
	if err := checkLength(len(text)); err != nil {
		return nil, err
	}
	t, err := newTable(decode(text))
	if err != nil {
		return nil, err
	}
	rows, cols := make([][]T, len(t.rows)), 0
	for r, row := range t.rows {
		n := 0
		for token := range t.fields(row) {
			if n++; n > grid.MaxSide {
				return nil, fmt.Errorf("%w: line %d has more than %d cells", grid.ErrSize, row.line, grid.MaxSide)
			}
			v, err := cell(token)
			if err != nil {
				return nil, fmt.Errorf("%w: line %d, column %d: %.40q: %w", grid.ErrSyntax, row.line, n, token, err)
			}
			if r > 0 && n > cols {
				return nil, fmt.Errorf("%w: line %d, column %d: %.40q is one cell too many: line %d has %d",
					grid.ErrSyntax, row.line, n, token, t.rows[0].line, cols)
			}
			rows[r] = append(rows[r], v)
		}
		if n < cols {
			return nil, fmt.Errorf("%w: line %d, column %d: a cell is missing after %.40q: line %d has %d",
				grid.ErrSyntax, row.line, n+1, row.text, t.rows[0].line, cols)
		}
		cols = n
	}
	return grid.FromRows(rows)
}

func checkLength(bytes int) error {
	if bytes > grid.MaxText {
		return fmt.Errorf("%w: the text is longer than %d MiB", grid.ErrSize, grid.MaxText>>20)
	}
	return nil
}

// decode returns text as UTF-8 without a byte order mark. UTF-16 that has no
// mark is known by the zero byte in its first character.
func decode(text string) string {
	var high int // which byte of a pair is the high one
	switch {
	case len(text) < 2:
		return text
	case text[:2] == "\xfe\xff" || text[0] == 0:
		high = 0
	case text[:2] == "\xff\xfe" || text[1] == 0:
		high = 1
	default:
		return strings.TrimPrefix(text, "\ufeff")
	}
	units := make([]uint16, len(text)/2)
	for i := range units {
		units[i] = uint16(text[2*i+high])<<8 | uint16(text[2*i+1-high])
	}
	text, halfUnit := string(utf16.Decode(units)), len(text)%2
	return strings.TrimPrefix(text, "\ufeff") + strings.Repeat("\ufffd", halfUnit)
}

// A table is board text cut into rows.
type table struct {
	rows      []row
	separator string // "" for spaces
}

type row struct {
	line int
	text string
}

func newTable(text string) (table, error) {
	t := table{separator: separator(text)}
	for r := range lines(text) {
		if strings.TrimSpace(r.text) == "" && (t.separator != "\t" || !strings.Contains(r.text, "\t")) {
			continue
		}
		if len(t.rows) == grid.MaxSide {
			return t, fmt.Errorf("%w: more than %d rows", grid.ErrSize, grid.MaxSide)
		}
		t.rows = append(t.rows, r)
	}
	switch t.separator {
	case "\t":
		t.dropSpareTabs()
	case ",":
		t.dropTiledCommas()
	}
	if err := t.dropMargins(); err != nil {
		return t, err
	}
	if len(t.rows) == 0 {
		return t, fmt.Errorf("%w: there are no rows", grid.ErrSyntax)
	}
	return t, nil
}

// lines yields the lines of text without their comments.
func lines(text string) iter.Seq[row] {
	return func(yield func(row) bool) {
		for n, rest := 1, text; rest != ""; n++ {
			line := rest
			if end := strings.IndexAny(rest, "\r\n"); end >= 0 {
				line = rest[:end]
			}
			rest = strings.TrimPrefix(strings.TrimPrefix(rest[len(line):], "\r"), "\n")
			if cells, _, found := strings.Cut(line, "//"); found {
				line = strings.TrimRightFunc(cells, unicode.IsSpace)
				if strings.Count(line, `"`)%2 == 1 { // a spreadsheet has quoted the comment
					line = strings.TrimSuffix(line, `"`)
				}
			}
			if line != "" && !yield(row{n, line}) {
				return
			}
		}
	}
}

func separator(text string) string {
	found := ""
	for r := range lines(text) {
		switch {
		case strings.Contains(r.text, ","):
			return ","
		case strings.Contains(r.text, ";"):
			found = ";"
		case found == "" && strings.Contains(strings.TrimSpace(r.text), "\t"):
			found = "\t"
		}
	}
	return found
}

// fields yields the tokens of a row.
func (t *table) fields(r row) iter.Seq[string] {
	return func(yield func(string) bool) {
		fields := strings.FieldsSeq(r.text)
		if t.separator != "" {
			fields = strings.SplitSeq(r.text, t.separator)
		}
		for f := range fields {
			if f = strings.TrimSpace(f); len(f) > 1 && f[0] == '"' && f[len(f)-1] == '"' {
				f = strings.TrimSpace(f[1 : len(f)-1])
			}
			if !yield(f) {
				return
			}
		}
	}
}

// holds reports whether a row has an empty field, and whether it has another.
func (t *table) holds(r row) (empty, filled bool) {
	for f := range t.fields(r) {
		empty, filled = empty || f == "", filled || f != ""
	}
	return empty, filled
}

// dropSpareTabs removes the tabs that indent every row, and the lines of tabs
// that are not as wide as a row.
func (t *table) dropSpareTabs() {
	indent, tabs := grid.MaxText, 0
	for _, r := range t.rows {
		if cells := strings.TrimLeftFunc(r.text, unicode.IsSpace); cells != "" {
			indent = min(indent, strings.Count(r.text[:len(r.text)-len(cells)], "\t"))
			tabs = strings.Count(r.text, "\t")
		}
	}
	t.rows = slices.DeleteFunc(t.rows, func(r row) bool {
		return strings.TrimSpace(r.text) == "" && strings.Count(r.text, "\t") != tabs
	})
	for i := range t.rows {
		for range indent {
			_, t.rows[i].text, _ = strings.Cut(t.rows[i].text, "\t")
		}
	}
}

// dropTiledCommas removes one comma from the end of every row but the last,
// if they all end in one and the first is that much longer than the last.
func (t *table) dropTiledCommas() {
	body, last := t.rows[:len(t.rows)-1], t.rows[len(t.rows)-1]
	if strings.Count(t.rows[0].text, ",") != strings.Count(last.text, ",")+1 ||
		slices.ContainsFunc(body, func(r row) bool { return !strings.HasSuffix(strings.TrimSpace(r.text), ",") }) {
		return
	}
	for i, r := range body {
		body[i].text = r.text[:strings.LastIndex(r.text, ",")]
	}
}

// dropMargins deals with lines of separators above and below the other rows.
func (t *table) dropMargins() error {
	first, end := len(t.rows), 0
	for i, r := range t.rows {
		empty, filled := t.holds(r)
		if empty && filled {
			return nil // this text writes its empty cells as empty fields
		}
		if filled {
			first, end = min(first, i), i+1
		}
	}
	if end == 0 || end-first == len(t.rows) {
		return nil
	}
	if t.separator == "\t" {
		t.rows = t.rows[first:end]
		return nil
	}
	margin := t.rows[0]
	if first == 0 {
		margin = t.rows[end]
	}
	return fmt.Errorf(`%w: line %d, column 1: %.40q has only separators: delete the line, or write "." in its cells`,
		grid.ErrSyntax, margin.line, margin.text)
}
