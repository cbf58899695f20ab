package boardtext

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// maxAdvisedToken is the most bytes in a token that gets advice. Advice copies the token.
const maxAdvisedToken = 64 << 10

// advice returns the end of err's message, which says what to change in a text whose table
// t was refused. It may return "". The advice never guesses what an unknown token means.
func (r Reader[T]) advice(text string, t *table, err error) string {
	var bad *tokenError
	errors.As(err, &bad)
	parts := []string{fileAdvice(text, bad)}
	if parts[0] == "" && bad != nil && len(bad.token) <= maxAdvisedToken && !r.oversized(text) {
		parts[0] = cmp.Or(r.tiledAdvice(bad.token), r.tokenAdvice(bad.token))
		if parts[0] == "" {
			chars := r.splitIntoCharacters(t)
			parts = []string{r.separatorAdvice(t, chars), r.legendAdvice(cmp.Or(chars, t))}
		}
	}
	parts = slices.DeleteFunc(parts, func(part string) bool { return part == "" })
	return strings.Join(append([]string{""}, parts...), "; ")
}

// fileAdvice recognises other kinds of file that people pass as board text.
func fileAdvice(text string, bad *tokenError) string {
	start := strings.TrimSpace(text)
	switch {
	case strings.HasPrefix(start, "<") && (strings.Contains(start, "<map") || strings.Contains(start, "<data")):
		return `this is a Tiled map (.tmx): export its layer as CSV, or keep only the rows between <data encoding="csv"> and </data>`
	case strings.HasPrefix(start, "{") && strings.Contains(start, `"layers"`) && strings.Contains(start, `"tilewidth"`):
		return "this is a Tiled map in JSON: export its layer as CSV"
	case strings.HasPrefix(start, "{") && strings.Contains(start, `":`):
		return "this is a JSON object, such as a level file: read it as one, or keep only the rows of its board"
	case strings.HasPrefix(start, "PK\x03\x04") || strings.HasPrefix(start, "\xd0\xcf\x11\xe0"):
		return "this is a binary file, such as a spreadsheet's own: save it as CSV"
	case bad != nil && (!utf8.ValidString(bad.token) || strings.ContainsAny(bad.token, "\x00\ufffd")):
		return "the text is not UTF-8: save it as that"
	case bad != nil && strings.ContainsAny(bad.token, "[]"):
		return "write an array with brackets around each row and around the whole, as in [[1,2],[2,1]]"
	}
	return ""
}

// tiledAdvice recognises the numbers in Tiled's CSV export that are not tile numbers.
func (r Reader[T]) tiledAdvice(token string) string {
	n, _ := strconv.ParseInt(token, 10, 64)
	if tile, ok := Unflip(n); ok {
		return fmt.Sprintf("this is how Tiled writes tile %d when it is flipped or rotated: place it unflipped, or write %d", tile, tile)
	}
	if n != -1 || !r.accepts(".") {
		return ""
	}
	fix := `replace each -1 with "."`
	if r.OffersLegend {
		fix += `, in the text or through a level's "legend"`
	}
	return `Tiled's CSV export writes -1 for no tile, and counts tiles from 0, but here 0 is an empty cell: ` +
		`if this text is from Tiled, give each tile its token as a custom property "name", and ` + fix
}

// tokenAdvice recognises tokens that were damaged by separators, quotes or a spreadsheet.
func (r Reader[T]) tokenAdvice(token string) string {
	switch {
	case r.isSeveralTokens(token):
		return "put the same separator between all cells, and none inside a number"
	case strings.Count(token, `"`) == 1:
		return "close the quotes, and write numbers without commas"
	case strings.Trim(token, "0123456789.") == "E+":
		return "a spreadsheet has rounded a number: format the cells as text, and put separators between cells"
	}
	return ""
}

// isSeveralTokens reports whether token consists of two or more valid tokens or numbers,
// with separators or spaces between them.
func (r Reader[T]) isSeveralTokens(token string) bool {
	isSeparator := func(c rune) bool { return unicode.IsSpace(c) || strings.ContainsRune(separators, c) }
	n := 0
	for part := range strings.FieldsFuncSeq(token, isSeparator) {
		if _, err := r.readToken(part, true); err != nil && !isDigits(part) {
			return false
		}
		n++
	}
	return n > 1
}

// Unflip reports whether n looks like the number of a flipped or rotated tile from Tiled,
// and returns the plain tile number. Tiled marks such a tile in the top four of 32 bits.
// A .tmx file writes the result unsigned, and the CSV export writes it signed.
func Unflip(n int64) (tile int64, ok bool) {
	tile = n & (1<<28 - 1)
	return tile, -1<<31 <= n && n < 1<<32 && n != tile && tile < 1<<16
}

// separatorAdvice returns advice for a text without separators, and "" for any other text.
// chars is t split into characters, or nil if t cannot be split.
func (r Reader[T]) separatorAdvice(t, chars *table) string {
	const fix = "put separators, such as spaces, between the cells"
	switch {
	case t.byCharacter:
		return "without separators each character is a cell: for longer tokens, " + fix
	case chars == nil:
		return ""
	case len(chars.rows) == 1:
		return fix + ": a single row is not read as one cell a character"
	case chars.firstUnevenRow() > 0:
		first, other := chars.rows[0], chars.rows[chars.firstUnevenRow()]
		return fmt.Sprintf("%s, or make the rows one length: line %d has %d characters, and line %d has %d",
			fix, first.line, chars.width(first), other.line, chars.width(other))
	}
	if pair, line := r.ambiguousNeighbors(chars); line > 0 {
		return fmt.Sprintf("%s: without them, there is no telling whether %q in line %d is one cell or two", fix, pair, line)
	}
	return fix + ": without them, there is no telling where a token ends"
}

// legendAdvice lists the unknown tokens of t, and says that a legend can translate them.
func (r Reader[T]) legendAdvice(t *table) string {
	if !r.OffersLegend {
		return ""
	}
	switch unknown := strings.Join(r.unknownTokens(t), ", "); {
	case unknown == "":
		return ""
	case r.Legend.empty():
		return `in a level's layout, a "legend" can give a meaning to ` + unknown
	default:
		return "the legend has no entry for " + unknown
	}
}

// The limits of unknownTokens.
const (
	maxTokensChecked = 64 * 64
	maxTokensListed  = 40
)

// unknownTokens returns the distinct tokens of t that are refused but could be keys of a
// legend. They are quoted, and in reading order.
func (r Reader[T]) unknownTokens(t *table) (quoted []string) {
	seen, separated, checked := map[string]bool{}, t.separated(), 0
	for token := range t.tokens() {
		if checked++; checked > maxTokensChecked || len(quoted) == maxTokensListed {
			break
		}
		if separated {
			token = plainNumber(token)
		}
		if seen[token] || !canBeKey(token) {
			continue
		}
		seen[token] = true
		if _, err := r.readToken(token, separated); err != nil {
			quoted = append(quoted, strconv.Quote(token))
		}
	}
	return quoted
}
