// Package terminal is the code of the three terminal demos and their menu.
//
// The rules all come from the library's Game types. One loop (session.go) reads
// commands for any game, and match3.go, link.go and merge.go say what is
// particular to each.
package terminal

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"unicode"
)

// A Console is all that a demo knows of the world outside it.
type Console struct {
	In       io.Reader
	Out, Err io.Writer
	Typed    bool   // In is a terminal, which shows what is typed
	Screen   bool   // Out is a terminal that understands escape codes
	Color    bool   // tiles are painted
	Dir      string // where saves and progress go; "" if there is no such place

	reader  *bufio.Reader // shared, so that the menu leaves a game its input
	pending chan line     // the line that is being read
	readErr error         // what ended the input
}

// System returns the console of this process.
func System() *Console {
	c := &Console{In: os.Stdin, Out: os.Stdout, Err: os.Stderr, Typed: IsTerminal(os.Stdin)}
	c.Screen = IsTerminal(os.Stdout) && os.Getenv("TERM") != "dumb" && enableEscapes(os.Stdout)
	c.Color = c.Screen && os.Getenv("NO_COLOR") == ""
	if dir, err := os.UserConfigDir(); err == nil {
		c.Dir = filepath.Join(dir, "tilekit")
	}
	return c
}

// IsTerminal reports whether w is a file that is a terminal.
func IsTerminal(w io.Writer) bool {
	f, ok := w.(*os.File)
	if !ok {
		return false
	}
	info, err := f.Stat()
	if err != nil || info.Mode()&os.ModeCharDevice == 0 {
		return false
	}
	// The null device is a character device too. Windows tells no two devices apart.
	null, err := os.Stat(os.DevNull)
	return err != nil || runtime.GOOS == "windows" || !os.SameFile(info, null)
}

// maxLine is the most bytes in a command. It leaves room for any file name.
const maxLine = 4000

var errLongLine = refusal("That line is longer than %d bytes. %s", maxLine, howToMove)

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

func (c *Console) printf(format string, args ...any) { fmt.Fprintf(c.Out, format, args...) }

// exit reports the error that ended a program, if any, and returns its exit code.
func (c *Console) exit(program string, err error) int {
	if err == nil || errors.Is(err, io.EOF) {
		return 0
	}
	fmt.Fprintf(c.Err, "%s: %s\n", program, strings.TrimPrefix(err.Error(), program+": "))
	return 1
}

// file returns the path of a file in the demos' directory.
func (c *Console) file(name string) (string, error) {
	if c.Dir == "" {
		return "", errors.New("this user has no config directory")
	}
	return filepath.Join(c.Dir, name), nil
}

// printable drops the control characters from text, such as those of arrow keys.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\t' {
			return -1
		}
		return r
	}, text)
}
