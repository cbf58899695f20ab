package codec

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"
)

const (
	// MaxSize is the most bytes in a document.
	MaxSize = 16 << 20
	// maxItems is the most items in all the arrays and maps of a document. It keeps a
	// short document from taking a lot of memory.
	maxItems = 1 << 14
	// maxToken is the most bytes in a number, a name or other short text.
	maxToken = 128
)

// ErrTooLong reports a document of more than [MaxSize] bytes.
var ErrTooLong = fmt.Errorf("it is longer than %d MiB", MaxSize>>20)

var errItems = fmt.Errorf("more than %d items", maxItems)

func checkSize(bytes int) error {
	if bytes > MaxSize {
		return ErrTooLong
	}
	return nil
}

// A Document is well-formed JSON, and a read position in it. It reads tokens in
// place, because a [json.Decoder] would copy a long string several times before
// anything could refuse it.
type Document struct {
	data []byte
	at   int // where the last token began
	end  int // where the last token ended
}

// Open checks that data is JSON, with or without a byte order mark.
func Open(data []byte) (Document, error) {
	if err := checkSize(len(data)); err != nil {
		return Document{}, err
	}
	if bytes.IndexByte(data[:min(len(data), 4)], 0) >= 0 && len(bytes.Trim(data, "\x00")) > 0 {
		return Document{}, errors.New("it is UTF-16 or not text: save it as UTF-8")
	}
	d := Document{data: bytes.TrimPrefix(data, []byte("\ufeff"))}
	if len(bytes.TrimSpace(d.data)) == 0 {
		return Document{}, errors.New("it is empty")
	}
	if json.Valid(d.data) {
		return d, nil
	}
	// Versions of package json differ on whether an offset counts the bad byte.
	// Subtracting the offset for a text whose first byte is bad cancels that out.
	syntax := syntaxError(d.data)
	d.at = int(syntax.Offset - syntaxError([]byte("?")).Offset)
	return Document{}, d.errorAt("", fmt.Errorf("not JSON: %w%s", syntax, d.syntaxAdvice()))
}

// syntaxAdvice returns advice if the bad byte at d.at is a habit from another format.
func (d *Document) syntaxAdvice() string {
	at := min(max(d.at, 0), len(d.data)-1)
	for at > 0 && !utf8.RuneStart(d.data[at]) { // Go 1.27 counts every byte of a bad character
		at--
	}
	switch bad := d.data[at]; {
	case (bad == '}' || bad == ']') && bytes.HasSuffix(bytes.TrimSpace(d.data[:at]), []byte(",")):
		return "; delete the comma before it"
	case bad == '/' || bad == '#':
		return `; JSON has no comments, but a level can keep notes in "meta"`
	case bad == '\'' || bytes.HasPrefix(d.data[at:], []byte("“")):
		return `; write straight double quotes, as in "rows"`
	}
	return ""
}

func syntaxError(data []byte) *json.SyntaxError {
	syntax := new(json.SyntaxError)
	errors.As(json.Unmarshal(data, &struct{}{}), &syntax)
	return syntax
}

// A Header says what a document holds. It is read first, because a later version may
// have changed the rest of the document.
type Header struct {
	Format  string
	Version int64
}

// Header returns the document's header.
func (d Document) Header() (h Header, err error) {
	bad := errors.New(`want an object with a "format" in quotes and a "version" without`)
	if d.token()[0] != '{' {
		return h, bad
	}
	for key, ok := d.key(); ok && err == nil; key, ok = d.key() {
		switch value := d.wholeValue(d.token()); {
		case strings.EqualFold(key, "format"):
			err = json.Unmarshal(value, &h.Format)
		case strings.EqualFold(key, "version"):
			err = json.Unmarshal(value, &h.Version)
		}
		if h.Format != "" && h.Version != 0 {
			break
		}
	}
	if err != nil {
		return h, bad
	}
	return h, nil
}

// token returns the next bracket, string, number or word.
func (d *Document) token() []byte {
	rest := bytes.TrimLeft(d.data[d.end:], " \t\r\n,:")
	n := 1
	switch rest[0] {
	case '{', '}', '[', ']':
	case '"':
		n = stringLen(rest)
	default:
		if n = bytes.IndexAny(rest, " \t\r\n,]}"); n < 0 {
			n = len(rest)
		}
	}
	d.at = len(d.data) - len(rest)
	d.end = d.at + n
	return rest[:n]
}

// key returns the next key of an object, or false at its end.
func (d *Document) key() (key string, ok bool) {
	token := d.token()
	ok = token[0] != '}' && json.Unmarshal(token, &key) == nil
	return key, ok
}

// wholeValue returns the whole value that begins with token, which must be the
// last token read. It moves past the value.
func (d *Document) wholeValue(token []byte) []byte {
	depth := 0
	if token[0] == '{' || token[0] == '[' {
		depth = 1
	}
	for ; depth > 0; d.end++ {
		switch d.data[d.end] {
		case '{', '[':
			depth++
		case '}', ']':
			depth--
		case '"':
			d.end += stringLen(d.data[d.end:]) - 1
		}
	}
	return d.data[d.at:d.end:d.end]
}

// stringLen returns the length, with both quotes, of the string that data starts with.
func stringLen(data []byte) int {
	n := 1
	for ; data[n] != '"'; n++ {
		if data[n] == '\\' {
			n++
		}
	}
	return n + 1
}

// errorAt adds to err the line of the last token, and the path of its value.
func (d *Document) errorAt(path string, err error) error {
	if path != "" {
		err = fmt.Errorf("%s: %w", strings.TrimPrefix(path, "."), err)
	}
	before := d.data[:min(max(d.at, 0), len(d.data))]
	return EscapeError(fmt.Errorf("line %d: %w", 1+bytes.Count(before, []byte("\n")), err))
}
