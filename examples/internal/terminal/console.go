// Package terminal implements the terminal demos and their menu.
//
// All the rules come from the library's Game types. One loop, in session.go, reads the
// commands of every game. The code for each game is in the files that start with its
// name: match3, link, merge and slide.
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

// A Console holds a demo's input, output and directory. Tests supply their own.
type Console struct {
	In       io.Reader
	Out, Err io.Writer
	Typed    bool   // In is a terminal, which echoes what is typed
	Screen   bool   // Out is a terminal that understands escape codes
	Color    bool   // tiles are drawn in colour
	Dir      string // the directory for saves and progress, or "" if there is none

	reader   *bufio.Reader // shared by the menu and the game, so that no buffered input is lost
	pending  chan line     // receives the line that is being read
	readErr  error         // the error that ended the input
	writeErr error         // the error that ended the output
	noDir    error         // the reason why Dir is ""
}

// maxLine is the maximum length of a line in bytes. It leaves room for any file name.
const maxLine = 4000

var errLongLine = playerErrorf("That line is longer than %d bytes. Type help for the commands.", maxLine)

// A line is one line of input, errLongLine, or the error that ended the input.
type line struct {
	text string
	err  error
}

// input returns a channel that receives the next line, so that the caller can run a
// clock while it waits. No further line is read until the caller has passed this one to
// finishLine, because what is typed after q belongs to the shell.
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

// finishLine echoes l after the prompt, unless the terminal has done so. It returns
// false if l is the end of the input.
func (c *Console) finishLine(l line) bool {
	c.pending = nil
	ended := l.err != nil && !errors.Is(l.err, errLongLine)
	if ended || !c.Typed {
		c.printf("%s\n", printable(l.text))
	}
	return !ended
}

// printf writes to Out. After a write has failed, printf does nothing, and the program
// ends at its next prompt.
func (c *Console) printf(format string, args ...any) {
	if c.writeErr == nil {
		_, c.writeErr = fmt.Fprintf(c.Out, format, args...)
	}
}

// exit prints err, or the error of a failed write, and returns the program's exit code.
// The end of the input is not an error.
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
