package boardtext_test

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"pgregory.net/rapid"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/tiletest"
)

var vocabularies = []vocabulary{colours, kinds, numbers, func(token string) (string, error) { return token, nil }}

// check tests that Cell accepts exactly one token for each cell of any text, in reading order.
func check(t tiletest.TB, text string) {
	t.Helper()
	for _, cell := range vocabularies {
		var accepted []string
		got, err := grid.Parse(text, func(token string) (string, error) {
			v, err := cell(token)
			if err == nil {
				accepted = append(accepted, v)
			}
			return v, err
		})
		if err == nil && !slices.Equal(got.Cells(), accepted) {
			t.Fatalf("the cells are %q, but %q were accepted", got.Cells(), accepted)
		}
		if err != nil && !errors.Is(err, grid.ErrSize) {
			tiletest.Refused(t, err, grid.ErrSyntax)
		}
	}
}

// checkMessages reads text with and without a legend for key. No error or warning may hold
// a control character or invalid UTF-8, because programs print them on a terminal.
func checkMessages(t tiletest.TB, text, key string) {
	t.Helper()
	for _, legend := range []map[string]string{nil, {key: "1"}, {"A": key}} {
		var message string
		if b, err := read(kinds, legend, text); err != nil {
			message = err.Error()
		} else {
			message = strings.Join(b.Warnings(), " ")
		}
		if !utf8.ValidString(message) || strings.ContainsFunc(message, func(r rune) bool { return !unicode.IsPrint(r) }) {
			t.Fatalf("%q with the legend %q has the message %q", text, legend, message)
		}
	}
}

func TestMessagesHoldNoControlCharacters(t *testing.T) {
	pieces := rapid.SampledFrom([]string{
		"\x1b[2J", "\x1b", "\x7f", "\u009b", "\u0085", "\u202e", "\x9b", "\a", "1", "12", "A", " ", ",", ";", "\t", "|", "\n",
	})
	rapid.Check(t, func(t *rapid.T) {
		for range 10 {
			checkMessages(t, strings.Join(rapid.SliceOfN(pieces, 1, 8).Draw(t, "text"), ""), pieces.Draw(t, "key"))
		}
	})
}

// Each line of released.txt has a text, and the board that the first release read from it with
// each of the vocabularies. An empty board means that the text was refused. The file never changes.
func TestReleasedTextReadsTheSame(t *testing.T) {
	data, err := os.ReadFile("testdata/released.txt")
	tiletest.OK(t, err)
	for line := range strings.Lines(string(data)) {
		var text string
		var boards [4]string
		_, err := fmt.Sscanf(line, "%q %q %q %q %q", &text, &boards[0], &boards[1], &boards[2], &boards[3])
		tiletest.OK(t, err)
		check(t, text)
		for i, want := range boards {
			if want != "" {
				g, err := grid.Parse(text, vocabularies[i])
				tiletest.OK(t, err)
				tiletest.Equal(t, fmt.Sprintf("the board of %q", text), want, fmt.Sprintf("%dx%d %s", g.Rows(), g.Cols(), strings.Join(g.Cells(), "/")))
			}
		}
	}
}

// A board reads back the same from every form in which it can be written.
func TestEveryForm(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pick := func(label string, from ...string) string { return rapid.SampledFrom(from).Draw(t, label) }
		form := rapid.SampledFrom([]struct{ before, open, between, close, after string }{
			{}, {between: " "}, {between: "|"}, {between: " | "}, {open: "| ", between: " | ", close: " |"},
			{open: "|", between: " ", close: "|", before: "+--+\n"}, {between: "，"}, {before: "sep=;\n", between: ";"},
			{"[", "[", ",", "],", "]"}, {"{\n", "{", ", ", "}", "}"},
		}).Draw(t, "form")
		legend := pairs(pick("legend", "", "R=1 GG=2 🍒=#", "2=1 1=2 x=#"))
		rows, cols := rapid.IntRange(2, 4).Draw(t, "rows"), rapid.IntRange(2, 4).Draw(t, "cols")
		text, want := form.before, []string(nil)
		for range rows {
			row := make([]string, cols)
			for i := range row {
				row[i] = pick("cell", "1", "2", "#", "?", ".")
				want = append(want, row[i])
				for key, ours := range legend {
					if ours == want[len(want)-1] {
						row[i] = key
					}
				}
				if (row[i] == "1" || row[i] == "2") && form.between != "" {
					row[i] = fmt.Sprintf(pick("number", "%s", "0%s", "%s.0"), row[i])
				}
			}
			text += form.open + strings.Join(row, form.between) + form.close + pick("newline", "\n", "\r\n\r\n")
		}
		b, err := read(colours, legend, text+form.after)
		tiletest.OK(t, err)
		tiletest.Equal(t, "board", show(want, cols), show(b.Cells, b.Cols))
	})
}

func FuzzRead(f *testing.F) {
	for _, seed := range []string{"#?\n?#", "|1|2|\n|--|", "[[1,'#'],[null,\"2\"]]", `["1 2"]`, "sep=;\n1,0;２", "A -1\n🍒 0", "\t1\t2\n\t\t"} {
		f.Add(seed, "A")
	}
	f.Fuzz(func(t *testing.T, text, key string) {
		check(t, text)
		checkMessages(t, text, key)
		for _, legend := range []map[string]string{nil, {key: "1"}} {
			if b, err := read(kinds, legend, text); err == nil && (len(b.Cells)%b.Cols != 0 || slices.Contains(b.Warnings(), "")) {
				t.Fatalf("read %d cells in %d columns, with the warnings %q", len(b.Cells), b.Cols, b.Warnings())
			}
		}
	})
}
