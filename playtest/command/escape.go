package command

import (
	"fmt"
	"unicode"
	"unicode/utf8"

	"github.com/tilekit/tilekit/internal/codec"
)

// A level's name and text come from files that anybody may have written. A terminal
// would obey the control characters in them, so the command prints those as escapes.

// isControl reports whether r is a control character, ends a line, or changes the
// direction of the text.
func isControl(r rune) bool {
	return unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control)
}

// printable returns s with Go escapes, such as \x1b or \n, in place of its control
// characters and of bytes that are not UTF-8.
func printable(s string) string { return codec.EscapeFunc(s, isControl) }

// printableJSON escapes the control characters that package json leaves in strings,
// such as DEL and U+009B. The JSON keeps its meaning.
func printableJSON(data []byte) (escaped []byte) {
	for _, r := range string(data) {
		if isControl(r) && r != '\n' { // json has escaped the line ends inside strings
			escaped = fmt.Appendf(escaped, `\u%04x`, r)
		} else {
			escaped = utf8.AppendRune(escaped, r)
		}
	}
	return escaped
}
