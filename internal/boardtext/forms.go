package boardtext

import (
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"
)

// tables yields the ways to read text, in the order in which to try them.
// The caller keeps the error of the last one in *refused.
func (r Reader[T]) tables(text string, refused *error) iter.Seq[*table] {
	return func(yield func(*table) bool) {
		if r.Legend.empty() || r.oversized(text) {
			if !yield(newTable(lines(text), separator(lines(text)))) || r.oversized(text) {
				return
			}
		}
		clean, named := cutSepLine(unquoteRows(tidy(text)))
		between := named
		if named == "" || named == "|" {
			between = separator(lines(clean))
		}
		plain := newTable(lines(clean), between)
		chars := r.joined(plain)
		even := chars != nil && len(chars.rows) > 1 && chars.uneven() == 0
		if even && !r.Legend.empty() {
			yield(chars)
			return
		}
		if (clean != text || !r.Legend.empty()) && !yield(plain) {
			return
		}
		if even {
			if !errors.As(*refused, new(NumberError)) && !r.touching(chars) {
				yield(chars)
			}
			return
		}
		if t := bracketed(clean); t != nil {
			yield(t)
		} else if t := r.piped(clean); t != nil {
			yield(t)
		}
	}
}

// oversized reports whether text is far longer than any board needs. The forms
// copy a text, so such a one is only cut plainly.
func (r Reader[T]) oversized(text string) bool {
	return len(text) > 1<<18+maxKeySize*r.MaxSide*r.MaxSide
}

// unquoteRows returns a JSON array of strings, as a level file has its layout,
// as lines, and any other text as it is.
func unquoteRows(text string) string {
	var rows []string
	if !strings.HasPrefix(strings.TrimSpace(text), "[") || strings.Count(text, ",") > 64*maxRows ||
		json.Unmarshal([]byte(text), &rows) != nil || len(rows) == 0 {
		return text
	}
	return strings.Join(rows, "\n")
}

// cutSepLine blanks a first line such as "sep=;", with which a spreadsheet names
// its separator, and returns that separator.
func cutSepLine(text string) (rest, separator string) {
	end := strings.IndexAny(text, "\r\n")
	name, found := strings.CutPrefix(strings.ToLower(strings.Trim(text[:max(end, 0)], `" `)), "sep=")
	if !found || name == "" || !strings.Contains(separators, name[:1]) || strings.Trim(name, separators+`"`) != "" {
		return text, ""
	}
	return text[end:], name[:1]
}

// separators are those that can stand between cells, apart from spaces.
const separators = ",;\t|"

// separated reports whether anything marks where t's tokens end.
func (t *table) separated() bool {
	return !t.joined && (t.cut != nil || t.width(t.rows[0]) > 1)
}

// joined returns t with a cell for each character, or key of the legend. It
// returns nil if t has separators, or nothing to cut.
func (r Reader[T]) joined(t *table) *table {
	if t.err != nil || t.joined {
		return nil
	}
	chars := &table{joined: true, cut: func(text string) iter.Seq[string] { return characters(text, r.Legend.long) }}
	divisible := false
	for _, whole := range t.rows {
		for token := range t.fields(whole) {
			if len(chars.rows) > 0 && chars.rows[len(chars.rows)-1].line == whole.line || r.holdsSeparator(token) {
				return nil
			}
			chars.rows = append(chars.rows, row{whole.line, token})
			chars.staggered = chars.staggered || indent(whole.text) != indent(t.rows[0].text)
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
		if _, isKey := r.Legend.ours[s]; !isKey && strings.Contains(token, s) {
			return true
		}
	}
	return false
}

// uneven returns the index of the first row that is not as wide as the first, or 0.
func (t *table) uneven() int {
	width := t.width(t.rows[0])
	return max(slices.IndexFunc(t.rows, func(r row) bool { return t.width(r) != width }), 0)
}

// touching reports whether two neighbours among t's characters could be one token.
func (r Reader[T]) touching(t *table) bool {
	for _, row := range t.rows {
		last, n := "", 0
		for c := range t.fields(row) {
			if n++; n > r.MaxSide {
				return false // it is refused for that
			}
			if last != "" && r.accepts(last+c) {
				return true
			}
			last = c
		}
	}
	return false
}

// piped returns text as a table with pipes between its cells or around its rows,
// or nil. It skips the rules that Markdown and ASCII art draw between rows.
func (r Reader[T]) piped(text string) *table {
	var rows []row
	opened, closed := true, true
	for line := range lines(text) {
		line.text = strings.TrimSpace(line.text)
		if line.text == "" || strings.Trim(line.text, "-=+:| \t") == "" && (strings.Contains(line.text, "--") || strings.Contains(line.text, "==")) {
			continue
		}
		if !strings.Contains(line.text, "|") || len(rows) > maxRows {
			return nil
		}
		rows = append(rows, line)
		opened, closed = opened && line.text[0] == '|', closed && strings.HasSuffix(line.text[1:], "|")
	}
	between := false
	for i := range rows {
		if opened {
			rows[i].text = rows[i].text[1:]
		}
		if closed {
			rows[i].text = strings.TrimSuffix(rows[i].text, "|")
		}
		if strings.TrimSpace(rows[i].text) == "" {
			return nil // it would pass for a blank line
		}
		between = between || strings.Contains(rows[i].text, "|")
	}
	if !between && opened && closed && len(rows) > 0 {
		return newTable(slices.Values(rows), separator(slices.Values(rows)))
	}
	if !between {
		return nil
	}
	t := newTable(slices.Values(rows), "|")
	for _, row := range t.rows {
		n := 0
		for token := range t.fields(row) {
			if n++; strings.ContainsAny(token, separators+" ") {
				return nil
			}
			if token == "" && t.err == nil && r.accepts("1|") {
				t.err = fmt.Errorf(`line %d, column %d: an empty field between pipes could be the end of a token such as "1|": `+
					`write "." for an empty cell, or put spaces in place of the pipes between cells`, row.line, n)
			}
		}
	}
	return t
}
