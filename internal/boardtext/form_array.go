package boardtext

import (
	"encoding/json"
	"iter"
	"slices"
	"strings"
	"unicode"
)

// arrayTable reads text that is an array of rows, such as [[1,2],[2,1]]. It returns nil for
// any other text. It also accepts what programs print and programmers paste: braces, single
// quotes, spaces in place of commas, a trailing comma, or no outer brackets.
func arrayTable(text string) *table {
	t := &table{split: arrayItems}
	var (
		closers string          // the closing bracket for each open one, innermost first
		cells   strings.Builder // the text since the last bracket
		inRow   bool            // whether the last bracket was an opening one
		start   int             // the line of the last opening bracket
		wrapped bool            // whether outer brackets enclose the rows
	)
	for line := range lines(text) {
		for piece := range arrayPieces(line.text) {
			opens, closes := slices.Index([]string{"[", "{"}, piece), piece == "]" || piece == "}"
			switch {
			case opens < 0 && !closes:
				if !inRow && !isFiller(piece) {
					return nil
				}
				cells.WriteString(piece)
				continue
			case closes && !strings.HasPrefix(closers, piece), len(closers) > 1 && !closes, wrapped && closers == "":
				return nil
			case closes && inRow:
				if len(t.rows) == maxRows {
					return &table{err: errTooManyRows}
				}
				t.rows = append(t.rows, row{start, strings.TrimSpace(cells.String())})
			case !isFiller(cells.String()): // cells before an inner bracket
				return nil
			}
			cells.Reset()
			if inRow = !closes; closes {
				closers = closers[1:]
			} else {
				wrapped, closers, start = wrapped || closers != "", "]}"[opens:opens+1]+closers, line.line
			}
		}
		if inRow {
			cells.WriteByte(' ')
		}
	}
	// A single flat array is ambiguous: it could be one row, or all rows end to end.
	if closers != "" || len(t.rows) < 2 && !wrapped || t.width(t.rows[0]) == 0 {
		return nil
	}
	return t
}

// isFiller reports whether text holds only what may come between two rows.
func isFiller(text string) bool {
	return strings.TrimFunc(text, func(r rune) bool { return r == ',' || r == ';' || unicode.IsSpace(r) }) == ""
}

// arrayPieces splits text into pieces. A piece is a quoted string, one bracket, one comma,
// one space, or a word between these.
func arrayPieces(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for rest := text; rest != ""; {
			n := 1
			if quote := rest[0]; quote == '"' || quote == '\'' {
				for ; n < len(rest) && rest[n] != quote; n++ {
					if rest[n] == '\\' {
						n++
					}
				}
				n = min(n+1, len(rest))
			} else if end := strings.IndexAny(rest, "[]{}, \t"); end < 0 {
				n = len(rest)
			} else {
				n = max(end, 1)
			}
			if !yield(rest[:n]) {
				return
			}
			rest = rest[n:]
		}
	}
}

// arrayItems yields the tokens between the brackets of a row. A null is an empty field.
func arrayItems(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		wanted := true // no token has come since the last comma
		for piece := range arrayPieces(text) {
			token := piece
			switch last := len(piece) - 1; {
			case piece == " " || piece == "\t":
				continue
			case piece == "," && !wanted:
				wanted = true
				continue
			case piece == "," || piece == "null":
				token = ""
			case piece[0] == '"':
				_ = json.Unmarshal([]byte(piece), &token) // after an error, the token keeps its quotes and is refused
			case last > 0 && piece[0] == '\'' && piece[last] == '\'':
				token = piece[1:last]
			}
			if wanted = piece == ","; !yield(strings.TrimSpace(token)) {
				return
			}
		}
	}
}
