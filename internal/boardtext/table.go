package boardtext

import (
	"errors"
	"fmt"
	"iter"
	"math"
	"slices"
	"strings"
	"unicode"
)

// A table is one way to split board text into rows and tokens.
type table struct {
	rows         []row
	separator    string                        // "" for spaces
	split        func(string) iter.Seq[string] // if set, it splits a row in place of the separator
	byCharacter  bool                          // each character is a cell, with no separators
	unevenIndent bool                          // byCharacter is set, and the rows differ in indentation
	err          error                         // why there are no rows to read
}

type row struct {
	line int
	text string
}

// maxRows is the most lines that a table keeps, including lines with only separators.
const maxRows = 4096

var (
	errTooManyRows = sizeError(fmt.Sprintf("more than %d rows", maxRows))
	errNoRows      = errors.New("there are no rows")
)

// newTable returns a table that splits rows at separator. It drops the blank rows.
func newTable(rows iter.Seq[row], separator string) *table {
	t := &table{separator: separator}
	for r := range rows {
		if strings.TrimSpace(r.text) == "" && (t.separator != "\t" || !strings.Contains(r.text, "\t")) {
			continue
		}
		if len(t.rows) == maxRows {
			return &table{err: errTooManyRows}
		}
		t.rows = append(t.rows, r)
	}
	switch {
	case t.separator == "\t":
		t.dropExtraTabs()
	case t.separator == "," && len(t.rows) > 0:
		t.dropTiledCommas()
	}
	if t.err = t.checkSeparatorLines(); len(t.rows) == 0 {
		t.err = errNoRows
	}
	return t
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

// detectSeparator returns the separator between the cells of rows, or "" for spaces.
func detectSeparator(rows iter.Seq[row]) string {
	found := ""
	for r := range rows {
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
	if t.split != nil {
		return t.split(r.text)
	}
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

// tokens yields the tokens of all rows.
func (t *table) tokens() iter.Seq[string] {
	return func(yield func(string) bool) {
		for _, r := range t.rows {
			for token := range t.fields(r) {
				if !yield(token) {
					return
				}
			}
		}
	}
}

// width returns the number of tokens in a row.
func (t *table) width(r row) (n int) {
	for range t.fields(r) {
		n++
	}
	return n
}

// fieldKinds reports whether a row has an empty field, and whether it has a filled one.
func (t *table) fieldKinds(r row) (empty, filled bool) {
	for f := range t.fields(r) {
		empty, filled = empty || f == "", filled || f != ""
	}
	return empty, filled
}

// dropExtraTabs removes the tabs that indent every row, and the lines of tabs
// that are not as wide as a row.
func (t *table) dropExtraTabs() {
	indent, tabs := math.MaxInt, 0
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
		for range min(indent, tabs) {
			_, t.rows[i].text, _ = strings.Cut(t.rows[i].text, "\t")
		}
	}
}

// dropTiledCommas handles the rows of a Tiled .tmx file, in which every row but the last
// ends in a comma. It removes these commas if the first row has exactly one comma more
// than the last row.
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

// checkSeparatorLines handles lines with only separators above and below the other rows.
// Spreadsheets leave such lines around a table. They stay if other rows have empty fields
// too. Otherwise they are dropped if the separator is a tab, and are an error if not.
func (t *table) checkSeparatorLines() error {
	first, end := len(t.rows), 0
	for i, r := range t.rows {
		empty, filled := t.fieldKinds(r)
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
	return fmt.Errorf(`line %d, column 1: %.40q has only separators: delete the line, or write "." in its cells`,
		margin.line, margin.text)
}
