package boardtext

import (
	"iter"
	"slices"
	"strings"
)

// splitIntoCharacters returns a table like t in which each character, or each key of the
// legend, is a cell. It returns nil if t has separators, or if no token can be split.
func (r Reader[T]) splitIntoCharacters(t *table) *table {
	if t.err != nil || t.byCharacter {
		return nil
	}
	chars := &table{byCharacter: true, split: func(text string) iter.Seq[string] { return characters(text, r.Legend.longKeys) }}
	divisible := false
	for _, whole := range t.rows {
		for token := range t.fields(whole) {
			if len(chars.rows) > 0 && chars.rows[len(chars.rows)-1].line == whole.line || r.holdsSeparator(token) {
				return nil
			}
			chars.rows = append(chars.rows, row{whole.line, token})
			chars.unevenIndent = chars.unevenIndent || indent(whole.text) != indent(t.rows[0].text)
			divisible = divisible || characterSize(token) < len(token)
		}
	}
	if !divisible {
		return nil
	}
	return chars
}

func indent(text string) int { return len(text) - len(strings.TrimLeft(text, " ")) }

func (r Reader[T]) holdsSeparator(token string) bool {
	for _, s := range strings.Split(separators+" []{}", "") {
		if _, isKey := r.Legend.tokens[s]; !isKey && strings.Contains(token, s) {
			return true
		}
	}
	return false
}

// firstUnevenRow returns the index of the first row whose width differs from that of
// row 0. If all rows have the same width, it returns 0.
func (t *table) firstUnevenRow() int {
	width := t.width(t.rows[0])
	return max(slices.IndexFunc(t.rows, func(r row) bool { return t.width(r) != width }), 0)
}

// ambiguousNeighbors returns the first two neighbouring characters of t that could also be
// read as one token, and their line. If there are none, the line is 0.
func (r Reader[T]) ambiguousNeighbors(t *table) (pair string, line int) {
	for _, row := range t.rows {
		last, n := "", 0
		for c := range t.fields(row) {
			if n++; n > r.MaxSide {
				return "", 0 // readCells will refuse the row as too long
			}
			if last != "" && r.accepts(last+c) {
				return last + c, row.line
			}
			last = c
		}
	}
	return "", 0
}
