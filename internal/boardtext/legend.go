package boardtext

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"
)

// A Legend translates a text's own tokens into a game's tokens. The zero Legend
// translates nothing.
type Legend struct {
	tokens   map[string]string // from the text's token to the game's token
	longKeys []string          // the keys of more than one character
}

// The limits of a legend. They bound the time to split a row by the legend's keys.
const (
	maxKeys    = 256
	maxKeySize = 64
)

// NewLegend returns the Legend of entries. It checks that each key can be a token, and
// that cell accepts each value.
func NewLegend[T any](entries map[string]string, cell func(token string) (T, error)) (Legend, error) {
	if len(entries) > maxKeys {
		return Legend{}, fmt.Errorf("it has %d keys, but can have %d", len(entries), maxKeys)
	}
	var l Legend
	for _, written := range slices.Sorted(maps.Keys(entries)) {
		key, gameToken := normalize(written), entries[written]
		if !canBeKey(key) {
			return Legend{}, fmt.Errorf(`%.40q cannot be a token: a key has at most %d bytes, and no space, comma, semicolon or "//"`, written, maxKeySize)
		}
		if _, err := cell(gameToken); err != nil {
			return Legend{}, fmt.Errorf("%q stands for %.40q: %w", written, gameToken, err)
		}
		if other, ok := l.tokens[key]; ok && other != gameToken {
			return Legend{}, fmt.Errorf("%+q and another key both read as %q: keep one", written, key)
		}
		if l.tokens == nil {
			l.tokens = map[string]string{}
		}
		if l.tokens[key] = gameToken; characterSize(key) < len(key) {
			l.longKeys = append(l.longKeys, key)
		}
	}
	return l, nil
}

// canBeKey reports whether a token is allowed as a key of a legend.
func canBeKey(token string) bool {
	return len(token) <= maxKeySize && !strings.ContainsAny(token, ",;") &&
		!strings.ContainsFunc(token, unicode.IsSpace) && !strings.Contains(token, "//")
}

func (l Legend) empty() bool { return len(l.tokens) == 0 }

// find returns what a token stands for, if the legend has it.
func (l Legend) find(token string, separated bool) (gameToken string, ok bool) {
	if gameToken, ok = l.tokens[token]; !ok && separated && !l.empty() {
		gameToken, ok = l.tokens[plainNumber(token)]
	}
	return gameToken, ok
}
