package boardtext

import (
	"encoding/json"
	"errors"
	"iter"
	"strings"
)

// candidateTables yields the ways to split text into cells, in the order in which to try
// them. The caller must store the error of each table in *lastErr.
func (r Reader[T]) candidateTables(text string, lastErr *error) iter.Seq[*table] {
	return func(yield func(*table) bool) {
		if r.Legend.empty() || r.oversized(text) {
			if !yield(newTable(lines(text), detectSeparator(lines(text)))) || r.oversized(text) {
				return
			}
		}
		clean, named := cutSepLine(unquoteRows(normalize(text)))
		between := named
		if named == "" || named == "|" {
			between = detectSeparator(lines(clean))
		}
		plain := newTable(lines(clean), between)
		chars := r.splitIntoCharacters(plain)
		even := chars != nil && len(chars.rows) > 1 && chars.firstUnevenRow() == 0
		if even && !r.Legend.empty() {
			yield(chars)
			return
		}
		if (clean != text || !r.Legend.empty()) && !yield(plain) {
			return
		}
		if even {
			if _, line := r.ambiguousNeighbors(chars); line == 0 && !errors.As(*lastErr, new(NumberError)) {
				yield(chars)
			}
			return
		}
		if t := arrayTable(clean); t != nil {
			yield(t)
		} else if t := r.pipeTable(clean); t != nil {
			yield(t)
		}
	}
}

// oversized reports whether text is far longer than any board needs. Such a text is read
// only in the plain form, because the other forms copy the text.
func (r Reader[T]) oversized(text string) bool {
	return len(text) > 1<<18+maxKeySize*r.MaxSide*r.MaxSide
}

// unquoteRows converts a JSON array of strings, such as the layout of a level file, to one
// line for each string. It returns any other text unchanged.
func unquoteRows(text string) string {
	var rows []string
	if !strings.HasPrefix(strings.TrimSpace(text), "[") || strings.Count(text, ",") > 64*maxRows ||
		json.Unmarshal([]byte(text), &rows) != nil || len(rows) == 0 {
		return text
	}
	return strings.Join(rows, "\n")
}

// cutSepLine looks for a first line such as "sep=;", in which a spreadsheet names its
// separator. It returns the text with that line emptied, and the separator.
func cutSepLine(text string) (rest, separator string) {
	end := strings.IndexAny(text, "\r\n")
	name, found := strings.CutPrefix(strings.ToLower(strings.Trim(text[:max(end, 0)], `" `)), "sep=")
	if !found || name == "" || !strings.Contains(separators, name[:1]) || strings.Trim(name, separators+`"`) != "" {
		return text, ""
	}
	return text[end:], name[:1]
}

// separators holds the characters that can separate cells, besides spaces.
const separators = ",;\t|"

// separated reports whether anything marks where t's tokens end.
func (t *table) separated() bool {
	return !t.byCharacter && (t.split != nil || t.width(t.rows[0]) > 1)
}
