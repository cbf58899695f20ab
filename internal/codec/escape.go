package codec

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Escape returns text with Go escapes, such as \x1b, in place of its control
// characters, its other invisible characters and its bytes that are not UTF-8. The
// result is one line that is safe to print in a terminal or a log.
func Escape(text string) string {
	return EscapeFunc(text, func(r rune) bool { return !unicode.IsGraphic(r) })
}

// EscapeFunc is like [Escape], but it escapes only the characters for which isUnsafe
// returns true, and the bytes that are not UTF-8.
func EscapeFunc(text string, isUnsafe func(rune) bool) string {
	var escaped strings.Builder
	for text != "" {
		r, size := utf8.DecodeRuneInString(text)
		char := text[:size]
		if isUnsafe(r) || !utf8.ValidString(char) {
			char = strings.Trim(strconv.Quote(char), `"`)
		}
		escaped.WriteString(char)
		text = text[size:]
	}
	return escaped.String()
}

// EscapeError returns an error that wraps err and whose message has passed through
// [Escape]. It returns err itself if err is nil or has nothing to escape.
func EscapeError(err error) error {
	if err == nil {
		return nil
	}
	if message := Escape(err.Error()); message != err.Error() {
		return &escapedError{message, err}
	}
	return err
}

type escapedError struct {
	message string
	cause   error
}

func (e *escapedError) Error() string { return e.message }

func (e *escapedError) Unwrap() error { return e.cause }
