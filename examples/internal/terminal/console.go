// Package terminal is the code of the terminal demos and their menu.
//
// The rules all come from the library's Game types. One loop (session.go) reads
// commands for any game, and match3*.go, link.go, merge.go and slide.go say what
// is particular to each.
package terminal

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"
)

// A Console is all that a demo knows of the world outside it.
type Console struct {
	In       io.Reader
	Out, Err io.Writer
	Typed    bool   // In is a terminal, which shows what is typed
	Screen   bool   // Out is a terminal that understands escape codes
	Color    bool   // tiles are painted
	Dir      string // where saves and progress go; "" if there is no such place

	reader   *bufio.Reader // shared, so that the menu leaves a game its input
	pending  chan line     // the line that is being read
	readErr  error         // what ended the input
	writeErr error         // what ended the output
	noDir    error         // why there is no Dir
}

// maxLine is the most bytes in a command. It leaves room for any file name.
const maxLine = 4000

var errLongLine = refusal("That line is longer than %d bytes. Type help for the commands.", maxLine)

// A line is one line of input, errLongLine, or the error that ended the input.
type line struct {
	text string
	err  error
}

// input returns a channel that brings the next line, so that a clock can run while
// nobody types. It reads no further until accept has had that line: what is typed
// after q belongs to the shell.
func (c *Console) input() <-chan line {
	if c.reader == nil {
		c.reader = bufio.NewReaderSize(c.In, maxLine+len("\n"))
	}
	if c.writeErr != nil { // nobody would see the answer
		ended := make(chan line, 1)
		ended <- line{err: c.writeErr}
		return ended
	}
	if c.pending == nil {
		c.pending = make(chan line, 1)
		go func(next chan<- line) { next <- c.readLine() }(c.pending)
	}
	return c.pending
}

func (c *Console) readLine() line {
	if c.readErr != nil {
		return line{err: c.readErr}
	}
	text, err := c.reader.ReadSlice('\n')
	l := line{text: strings.TrimSpace(strings.TrimPrefix(string(text), "\ufeff"))}
	if len(text) == 0 {
		l.err = err
	}
	for errors.Is(err, bufio.ErrBufferFull) {
		l = line{err: errLongLine}
		_, err = c.reader.ReadSlice('\n')
	}
	c.readErr = err
	return l
}

// accept ends the line that the prompt began, and reports whether l is a command
// rather than the end of the input.
func (c *Console) accept(l line) bool {
	c.pending = nil
	ended := l.err != nil && !errors.Is(l.err, errLongLine)
	if ended || !c.Typed {
		c.printf("%s\n", printable(l.text))
	}
	return !ended
}

// printf writes to Out until that fails, which ends the program.
func (c *Console) printf(format string, args ...any) {
	if c.writeErr == nil {
		_, c.writeErr = fmt.Fprintf(c.Out, format, args...)
	}
}

// exit reports the error that ended a program, if any, and returns its exit code.
func (c *Console) exit(program string, err error) int {
	if err = cmp.Or(c.writeErr, err); err == nil || errors.Is(err, io.EOF) {
		return 0
	}
	fmt.Fprintf(c.Err, "%s: %s\n", program, printable(strings.TrimPrefix(err.Error(), program+": ")))
	return 1
}

// file returns the path of a file in the demos' directory.
func (c *Console) file(name string) (string, error) {
	if c.Dir == "" {
		return "", fmt.Errorf("there is no config directory: %w", cmp.Or(c.noDir, errors.ErrUnsupported))
	}
	return filepath.Join(c.Dir, name), nil
}
