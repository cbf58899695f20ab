package boardtext

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"
)

// A Legend turns a text's own tokens into a game's. The zero Legend turns none.
type Legend struct {
	ours map[string]string
	long []string // the keys of more than one character
}

// The bounds of a legend, which keep cutting a row by its keys quick.
const (
	maxKeys    = 256
	maxKeySize = 64
)

// NewLegend checks that each key of entries can be a token, and that cell reads
// each value.
func NewLegend[T any](entries map[string]string, cell func(token string) (T, error)) (Legend, error) {
	if len(entries) > maxKeys {
		return Legend{}, fmt.Errorf("it has %d keys, but can have %d", len(entries), maxKeys)
	}
	var l Legend
	for _, written := range slices.Sorted(maps.Keys(entries)) {
		key, ours := tidy(written), entries[written]
		if len(key) > maxKeySize || strings.ContainsAny(key, ",;") || strings.ContainsFunc(key, unicode.IsSpace) || strings.Contains(key, "//") {
			return Legend{}, fmt.Errorf(`%.40q cannot be a token: a key has at most %d bytes, and no space, comma, semicolon or "//"`, written, maxKeySize)
		}
		if _, err := cell(ours); err != nil {
			return Legend{}, fmt.Errorf("%q stands for %.40q: %w", written, ours, err)
		}
		if other, ok := l.ours[key]; ok && other != ours {
			return Legend{}, fmt.Errorf("%+q and another key both read as %q: keep one", written, key)
		}
		if l.ours == nil {
			l.ours = map[string]string{}
		}
		if l.ours[key] = ours; characterSize(key) < len(key) {
			l.long = append(l.long, key)
		}
	}
	return l, nil
}

func (l Legend) empty() bool { return len(l.ours) == 0 }

// find returns what a token stands for, if the legend has it.
func (l Legend) find(token string, separated bool) (ours string, ok bool) {
	if ours, ok = l.ours[token]; !ok && separated && !l.empty() {
		ours, ok = l.ours[number(token)]
	}
	return ours, ok
}
