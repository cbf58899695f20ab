package terminal

import (
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"
)

// printable makes text from a file or from the player safe to print, on one line.
// It turns tabs and line breaks into spaces. It drops the other control characters,
// which could move the cursor or change the direction of the text.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.In(r, unicode.Cc, unicode.Bidi_Control):
			return -1
		}
		return r
	}, text)
}

// printableLines is like printable, but keeps each "\n".
func printableLines(text string) string {
	lines := strings.Split(text, "\n")
	for i, l := range lines {
		lines[i] = printable(l)
	}
	return strings.Join(lines, "\n")
}

// safeSprintf is fmt.Sprintf for a message to the player. The result has no control
// character except "\n". An error among args is put on one line, because its text may
// come from a file.
func safeSprintf(format string, args ...any) string {
	args = slices.Clone(args)
	for i, arg := range args {
		if err, ok := arg.(error); ok {
			args[i] = printable(err.Error())
		}
	}
	return printableLines(fmt.Sprintf(format, args...))
}

// minutes returns d as MM:SS, rounded down.
func minutes(d time.Duration) string {
	return fmt.Sprintf("%02d:%02d", int64(d/time.Minute), int64(d%time.Minute/time.Second))
}

// wrap breaks text between words, into lines that fit the screen.
func wrap(text string) string {
	var lines []string
	for word := range strings.FieldsSeq(text) {
		if last := len(lines) - 1; last >= 0 && len(lines[last])+1+len(word) <= screenWidth {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return strings.Join(lines, "\n")
}

// count returns "1 move" or "2 moves".
func count[N int | int64](n N, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}
