package command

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

// writeFile lets fill write the file at path, which is the value of flag. If path is empty,
// what fill writes is discarded. It refuses to overwrite the level file, or the file to which
// standard output is redirected.
func (c *command) writeFile(flag, path string, fill func(io.Writer) error) error {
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

// writeLevel writes a level as a person would: the title first, each key on its own line,
// and each row of a board on its own line.
func writeLevel(w io.Writer, l level, t playtest.Trial) error {
	data, err := l.marshal(t)
	if err != nil {
		return err
	}
	var lines []string
	d := json.NewDecoder(bytes.NewReader(data))
	for _, err = d.Token(); err == nil && d.More(); {
		key, _ := d.Token() // Decode reports any error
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

// A drawable is a report that can be written as text.
type drawable interface{ draw(b *bytes.Buffer) }

// printReport prints a report as text, or as JSON with -json.
func printReport[D drawable](c *command, report D) error {
	var b bytes.Buffer
	if c.json {
		data, err := json.MarshalIndent(report, "", "  ")
		if err != nil {
			return err
		}
		b.Write(append(printableJSON(data), '\n'))
	} else {
		report.draw(&b)
	}
	_, err := b.WriteTo(c.stdout)
	return err
}
