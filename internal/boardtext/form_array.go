package boardtext

import (
	"encoding/json"
	"iter"
	"slices"
	"strings"
	"unicode"
)

// bracketed returns text as an array of rows, such as [[1,2],[2,1]], or nil. It
// also takes what programs print and programmers paste: braces, single quotes,
// spaces for commas, a comma too many, or no brackets around the whole.
func bracketed(text string) *table {
	t := &table{cut: items}
	var (
		closers string          // of the brackets that are open, the innermost first
		cells   strings.Builder // what stands since the last bracket
		inRow   bool            // and that bracket was an opening one
		start   int             // in this line
		wrapped bool
	)
	for line := range lines(text) {
		for piece := range pieces(line.text) {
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
	// One bare array could be a row, or all the rows end to end.
	if closers != "" || len(t.rows) < 2 && !wrapped || t.width(t.rows[0]) == 0 {
		return nil
	}
	return t
}

// isFiller reports whether text can stand between two rows.
func isFiller(text string) bool {
	return strings.TrimFunc(text, func(r rune) bool { return r == ',' || r == ';' || unicode.IsSpace(r) }) == ""
}

// pieces yields the quoted strings of text, its brackets, commas and spaces one
// by one, and the words between them.
func pieces(text string) iter.Seq[string] {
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

// items yields the tokens between the brackets of a row. Null is an empty field.
func items(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		wanted := true // no token has come since the last comma
		for piece := range pieces(text) {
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
				_ = json.Unmarshal([]byte(piece), &token) // or else it keeps its quotes, and is refused
			case last > 0 && piece[0] == '\'' && piece[last] == '\'':
				token = piece[1:last]
			}
			if wanted = piece == ","; !yield(strings.TrimSpace(token)) {
				return
			}
		}
	}
}
