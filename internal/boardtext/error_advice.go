package boardtext

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// advice returns what to change in a text whose table t was refused, as the end
// of err's message, or "".
func (r Reader[T]) advice(text string, t *table, err error) string {
	var bad *tokenError
	errors.As(err, &bad)
	parts := []string{fileAdvice(text, bad)}
	switch {
	case parts[0] != "" || bad == nil || r.oversized(text):
	case wrongToken(bad.token) != "":
		parts = []string{r.titleAdvice(t, bad), wrongToken(bad.token)}
	default:
		chars := r.splitIntoCharacters(t)
		parts = []string{r.separatorAdvice(t, chars), r.titleAdvice(t, bad), r.legendAdvice(cmp.Or(chars, t), bad)}
	}
	parts = slices.DeleteFunc(parts, func(part string) bool { return part == "" })
	return strings.Join(append([]string{""}, parts...), "; ")
}

// wrongFile knows the files that get taken for board text.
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
		return "this is a spreadsheet's own file: save it as CSV"
	case bad != nil && (!utf8.ValidString(bad.token) || strings.ContainsAny(bad.token, "\x00\ufffd")):
		return "the text is not UTF-8: save it as that"
	case bad != nil && strings.ContainsAny(bad.token, "[]"):
		return "write an array with brackets around each row and around the whole, as in [[1,2],[2,1]]"
	}
	return ""
}

// wrongToken knows the tokens that no legend should have to mend.
func wrongToken(token string) string {
	n, _ := strconv.ParseInt(token, 10, 64)
	if tile, ok := Unflip(n); ok {
		return fmt.Sprintf("this is how Tiled writes tile %d when it is flipped or rotated: place it unflipped, or write %d", tile, tile)
	}
	switch {
	case strings.ContainsAny(token, ",;") || strings.ContainsFunc(token, unicode.IsSpace) ||
		len(token) > 2 && strings.Contains(token[1:len(token)-1], "|"):
		return "put the same separator between all cells, and none inside a number"
	case strings.Count(token, `"`) == 1:
		return "close the quotes, and write numbers without commas"
	case strings.Trim(token, "0123456789.") == "E+":
		return "a spreadsheet has rounded a number: format the cells as text, and put separators between cells"
	}
	return ""
}

// Unflip returns the tile that n stands for, if n looks like a number of Tiled's
// with one of the top four of its 32 bits set, which flip and rotate the tile.
func Unflip(n int64) (tile int64, ok bool) {
	tile = n & (1<<28 - 1)
	return tile, -1<<31 <= n && n < 1<<32 && n != tile && tile < 1<<16
}

// separatorAdvice speaks to a text without separators, if t is one or chars is
// t as characters.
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
	return fix + ": without them, there is no telling where a token ends"
}

// titleAdvice speaks to a text whose first or last line is not like the others.
func (r Reader[T]) titleAdvice(t *table, bad *tokenError) string {
	first, last := t.rows[0], t.rows[len(t.rows)-1]
	if bad.line == last.line {
		first, last = last, first
	}
	if bad.line != first.line || first.line == last.line || t.byCharacter || !strings.ContainsFunc(bad.token, isWordy) {
		return ""
	}
	if t.width(first) == t.width(last) {
		for token := range t.fields(last) {
			if _, err := r.readToken(token, true); err != nil {
				return ""
			}
		}
	}
	return fmt.Sprintf(`if line %d is a title or a note, put "//" before it`, bad.line)
}

func isWordy(r rune) bool { return r >= 'A' && r != '|' }

// mostOffered is the most keys in a legend that an error shows.
const mostOffered = 40

// legendAdvice shows a legend for the tokens of t that are refused.
func (r Reader[T]) legendAdvice(t *table, bad *tokenError) string {
	if !r.OffersLegend {
		return ""
	}
	known, unknown := r.sortTokens(t)
	lead, entries := "", []string(nil)
	if i := slices.Index(unknown, "-1"); i >= 0 {
		lead = "Tiled's CSV export counts tiles from 0 and writes -1 for none, but here 0 is an empty cell: "
		entries, unknown = []string{`"-1": "."`}, slices.Delete(unknown, i, i+1)
		if r.Legend.empty() { // every tile has to move up, and not only those that are refused
			known, unknown = nil, append(unknown, slices.DeleteFunc(known, func(token string) bool { return !isDigits(token) })...)
		}
	}
	slices.SortFunc(unknown, func(a, b string) int { return cmp.Or(len(a)-len(b), strings.Compare(a, b)) })
	taken, doubling := slices.AppendSeq(known, maps.Values(r.Legend.tokens)), errors.As(bad.err, new(NumberError))
	for _, token := range unknown[:min(len(unknown), mostOffered)] {
		ours := r.freeTile(taken, doubling)
		taken, entries = append(taken, ours), append(entries, fmt.Sprintf("%s: %q", quote(token), ours))
	}
	switch list := strings.Join(entries, ", "); {
	case list == "":
		return ""
	case r.Legend.empty():
		return fmt.Sprintf(`%sto keep such tokens in a level's layout, give it a legend, such as "legend": {%s}`, lead, list)
	default:
		return fmt.Sprintf("%sadd to the legend, such as %s", lead, list)
	}
}

// sortTokens returns the distinct tokens that are read and those that are refused,
// among the first of t.
func (r Reader[T]) sortTokens(t *table) (known, unknown []string) {
	seen, separated, room := map[string]bool{}, t.separated(), 64*64
	for token := range t.tokens() {
		if room--; room < 0 {
			break
		}
		if separated {
			token = plainNumber(token)
		}
		if len(token) > maxKeySize || seen[token] {
			continue
		}
		seen[token] = true
		if _, err := r.readToken(token, separated); err == nil {
			known = append(known, token)
		} else {
			unknown = append(unknown, token)
		}
	}
	return known, unknown
}

// freeTile returns the least number, or power of two, that is a tile and is not
// taken. If there is none, it returns ".".
func (r Reader[T]) freeTile(taken []string, doubling bool) string {
	for n := int64(1); ; n++ {
		ours := strconv.FormatInt(n, 10)
		if doubling {
			ours = strconv.FormatInt(1<<n, 10)
		}
		if !r.accepts(ours) {
			return "."
		}
		if !slices.Contains(taken, ours) {
			return ours
		}
	}
}

// quote returns a token as a JSON string.
func quote(token string) string {
	text, _ := json.Marshal(token)
	return string(text)
}
