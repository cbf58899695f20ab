package boardtext

import (
	"fmt"
	"slices"
	"strings"
)

// pipeTable reads text that has pipes between its cells or around its rows. It returns nil
// for any other text. It skips the lines, such as |---|, that Markdown and ASCII art draw
// between rows.
func (r Reader[T]) pipeTable(text string) *table {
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
			return nil // newTable would drop this row as a blank line
		}
		between = between || strings.Contains(rows[i].text, "|")
	}
	if !between && opened && closed && len(rows) > 0 {
		return newTable(slices.Values(rows), detectSeparator(slices.Values(rows)))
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
