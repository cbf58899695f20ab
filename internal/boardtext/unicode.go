package boardtext

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"
)

// Decode returns text as UTF-8 without a byte order mark. It recognises UTF-16 without a
// mark by the zero byte in the first character.
func Decode(text string) string {
	var high int // which byte of a pair is the high one
	switch {
	case len(text) < 2:
		return text
	case text[:2] == "\xfe\xff" || text[0] == 0:
		high = 0
	case text[:2] == "\xff\xfe" || text[1] == 0:
		high = 1
	default:
		return strings.TrimPrefix(text, "\ufeff")
	}
	units := make([]uint16, len(text)/2)
	for i := range units {
		units[i] = uint16(text[2*i+high])<<8 | uint16(text[2*i+1-high])
	}
	text, halfUnit := string(utf16.Decode(units)), len(text)%2
	return strings.TrimPrefix(text, "\ufeff") + strings.Repeat("\ufffd", halfUnit)
}

// normalize removes invisible characters from text. It also replaces curly quotes,
// full-width characters and the like with their ASCII forms.
func normalize(text string) string {
	return strings.Map(func(r rune) rune {
		switch r {
		case '\ufeff', '\u200b', '\u200e', '\u200f', '\u2060', '\ufe0e', '\ufe0f', '\x1a':
			return -1
		case '、':
			return ','
		case '“', '”', '„':
			return '"'
		case '−':
			return '-'
		}
		if '！' <= r && r <= '～' { // full-width
			return r - '！' + '!'
		}
		return r
	}, text)
}

// characters yields the characters of text as a person sees them. An accented letter, an
// emoji or a flag can be several runes. If the text continues with one or more of the keys,
// characters yields the longest such key instead.
func characters(text string, keys []string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for rest := text; rest != ""; {
			n := characterSize(rest)
			for _, key := range keys {
				if len(key) > n && strings.HasPrefix(rest, key) {
					n = len(key)
				}
			}
			if !yield(rest[:n]) {
				return
			}
			rest = rest[n:]
		}
	}
}

// characterSize returns the length in bytes of the first character of text.
func characterSize(text string) int {
	const joiner = '\u200d'
	inFlag := func(r rune) bool { return unicode.Is(unicode.Regional_Indicator, r) }
	last, first := utf8.DecodeRuneInString(text)
	for i, r := range text[first:] {
		skinTone := 0x1f3fb <= r && r <= 0x1f3ff
		if !unicode.IsMark(r) && !skinTone && r != joiner && last != joiner && (i > 0 || !inFlag(last) || !inFlag(r)) {
			return first + i
		}
		last = r
	}
	return len(text)
}

// plainNumber returns a whole number such as "02" or "1.0" in its plain form. It returns any
// other token unchanged. That includes "1.000", which means 1000 in much of the world.
func plainNumber(token string) string {
	whole := token
	if point := strings.IndexAny(token, ".,"); point >= 0 {
		if zeros := token[point+1:]; zeros == "" || len(zeros) == 3 || strings.Trim(zeros, "0") != "" {
			return token
		}
		whole = token[:point]
	}
	digits, negative := strings.CutPrefix(whole, "-")
	switch {
	case !isDigits(digits):
		return token
	case negative:
		return whole
	}
	return strings.TrimLeft(digits[:len(digits)-1], "0") + digits[len(digits)-1:]
}

func isDigits(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }
