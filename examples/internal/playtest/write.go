package playtest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/tilekit/tilekit/internal/files"
	"github.com/tilekit/tilekit/playtest"
)

// writing lets fill write the file that a flag names, or nothing if it names none.
// It refuses the level file, and the file that the report is going to.
func (c *command) writing(flag, path string, fill func(io.Writer) error) error {
	if path == "" {
		return fill(io.Discard)
	}
	if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
		if other, err := os.Stat(c.level); err == nil && os.SameFile(info, other) {
			return fmt.Errorf("%s %s: that is the level file", flag, path)
		}
		if other, err := os.Stdout.Stat(); err == nil && os.SameFile(info, other) {
			return fmt.Errorf("%s %s: the report is going to that file", flag, path)
		}
	}
	opened := false
	err := files.Write(path, 0o666, func(w io.Writer) error {
		opened = true
		return fill(w)
	})
	if !opened {
		return fmt.Errorf("%s %w", flag, err)
	}
	return err
}

// writeLevel writes a level as a person would: the title first, a line for each key,
// and one for each row of a board.
func writeLevel(w io.Writer, l level, t playtest.Trial) error {
	data, err := l.with(t)
	if err != nil {
		return err
	}
	var lines []string
	d := json.NewDecoder(bytes.NewReader(data))
	for _, err = d.Token(); err == nil && d.More(); {
		key, _ := d.Token() // a fault shows in Decode
		var value json.RawMessage
		err = d.Decode(&value)
		if rows := new(bytes.Buffer); json.Unmarshal(value, new([]string)) == nil && json.Indent(rows, value, "  ", "  ") == nil {
			value = rows.Bytes()
		}
		at := len(lines)
		if key == "title" || key == "$schema" {
			at = 0
		}
		lines = slices.Insert(lines, at, fmt.Sprintf("  %q: %s", key, value))
	}
	if err == nil {
		_, err = fmt.Fprintf(w, "{\n%s\n}\n", strings.Join(lines, ",\n"))
	}
	return err
}

// A drawing is a report that can also be written as text.
type drawing interface{ draw(b *bytes.Buffer) }

// show prints a report, as JSON if the flags say so.
func show[D drawing](c *command, report D) error {
	if c.json {
		e := json.NewEncoder(c.stdout)
		e.SetIndent("", "  ")
		return e.Encode(report)
	}
	var b bytes.Buffer
	report.draw(&b)
	_, err := b.WriteTo(c.stdout)
	return err
}
