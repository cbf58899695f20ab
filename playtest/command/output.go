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
	err := files.WriteOrKeep(path, 0o666, func(w io.Writer) error {
		opened = true
		return fill(w)
	})
	if !opened {
		return fmt.Errorf("%s %w", flag, err)
	}
	return err
}

// writeLevel writes a level as a person would: the title first, and a line for each key,
// each row of a board, and each piece, mechanic or portal.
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
		var items []json.RawMessage
		if json.Unmarshal(value, &items) == nil && len(items) > 0 && bytes.ContainsAny(items[0][:1], `"{`) {
			var itemLines []string
			for _, item := range items {
				itemLines = append(itemLines, "    "+string(item))
			}
			value = json.RawMessage("[\n" + strings.Join(itemLines, ",\n") + "\n  ]")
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
