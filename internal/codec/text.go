// Package codec reads and writes the text and JSON that all the games share.
package codec

import (
	"bytes"
	"encoding"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/tilekit/tilekit/grid"
)

// An Enum holds the names of an enumeration, for its String, MarshalText and
// UnmarshalText methods.
type Enum[E ~uint8] struct {
	Type  string   // the name of E
	Names []string // by value, in lowercase
}

// String returns the name of v, or "Type(n)" if it has none.
func (e Enum[E]) String(v E) string {
	if int(v) >= len(e.Names) {
		return fmt.Sprintf("%s(%d)", e.Type, uint8(v))
	}
	return e.Names[v]
}

// Marshal returns the name of v, or an error if it has none.
func (e Enum[E]) Marshal(v E) ([]byte, error) {
	if int(v) >= len(e.Names) {
		return nil, fmt.Errorf("%s has no name", e.String(v))
	}
	return []byte(e.Names[v]), nil
}

// Unmarshal sets *v to the value that text names, in either letter case.
func (e Enum[E]) Unmarshal(v *E, text []byte) error {
	i := slices.Index(e.Names, strings.ToLower(string(text)))
	if i < 0 {
		return fmt.Errorf("unknown %s %.40q: want one of %s", strings.ToLower(e.Type), text, strings.Join(e.Names, ", "))
	}
	*v = E(i)
	return nil
}

// Tile implements UnmarshalText for a game's tile, with the game's parse function.
// Its error wraps [grid.ErrSyntax].
func Tile[T any](game string, t *T, text []byte, parse func(token string) (T, error)) error {
	read, err := parse(string(text))
	if err != nil {
		return fmt.Errorf("%s: %w: %.40q: %w", game, grid.ErrSyntax, text, err)
	}
	*t = read
	return nil
}

// maxName is the most bytes in a name.
const maxName = 64

// CheckName returns an error unless name can be one word in the text of an action.
func CheckName(name string) error {
	if name == "" || len(name) > maxName || strings.Trim(name, "abcdefghijklmnopqrstuvwxyz0123456789_-") != "" {
		return fmt.Errorf("the name %.70q is not 1 to %d of a-z, 0-9, _ and -", name, maxName)
	}
	return nil
}

// UnlessNull implements UnmarshalJSON with read. Null has no effect, as package json
// asks.
func UnlessNull[T any](data []byte, v *T, read func([]byte, *T) error) error {
	if string(data) == "null" {
		return nil
	}
	return read(data, v)
}

// Scalar reads a JSON string or number as v's text, because people write 3 for
// "3". Null leaves v as it is.
func Scalar(data []byte, v encoding.TextUnmarshaler) error {
	if string(data) == "null" {
		return nil
	}
	// Numbers and plain strings need no decoding, and a board can have thousands.
	if !bytes.ContainsRune(data, '"') {
		return v.UnmarshalText(data)
	}
	if n := len(data); n > 1 && data[0] == '"' && data[n-1] == '"' && !bytes.ContainsAny(data[1:n-1], `"\`) {
		return v.UnmarshalText(data[1 : n-1])
	}
	var text string
	if json.Unmarshal(data, &text) != nil {
		return v.UnmarshalText(data)
	}
	return v.UnmarshalText([]byte(text))
}
