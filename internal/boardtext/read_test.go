package boardtext_test

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/boardtext"
	"github.com/tilekit/tilekit/internal/test/tiletest"
)

type vocabulary = func(token string) (string, error)

var errToken = errors.New("no such token")

func tokens(pattern string, errRefused error) vocabulary {
	valid := regexp.MustCompile("^(" + pattern + ")$")
	return func(token string) (string, error) {
		if !valid.MatchString(token) {
			return "", errRefused
		}
		if n, err := strconv.Atoi(token); err == nil && n > 0 {
			return strconv.Itoa(n), nil
		}
		if strings.Trim(token, "0") == "" {
			return ".", nil
		}
		return token, nil
	}
}

// These vocabularies imitate the tokens of match3, link and merge.
var (
	colours = tokens(`[0.#_?]?|[1-9][-|*]?|c[1-3]`, errToken)
	kinds   = tokens(`[.#?]?|0*1?\d?\d`, errToken)
	numbers = tokens(`[.?]?|\d{1,10}`, boardtext.NumberError("no number"))
)

func read(cell vocabulary, legend map[string]string, text string) (boardtext.Board[string], error) {
	l, err := boardtext.NewLegend(legend, cell)
	if err != nil {
		return boardtext.Board[string]{}, err
	}
	return boardtext.Reader[string]{Cell: cell, Legend: l, OffersLegend: true, MaxSide: 64, ErrSyntax: grid.ErrSyntax, ErrSize: grid.ErrSize}.Read(text)
}

func show(cells []string, cols int) string {
	var rows []string
	for row := range slices.Chunk(cells, cols) {
		rows = append(rows, strings.Join(row, " "))
	}
	return strings.Join(rows, " / ")
}

func pairs(text string) map[string]string {
	legend := map[string]string{}
	for pair := range strings.FieldsSeq(text) {
		key, ours, _ := strings.Cut(pair, "=")
		legend[key] = ours
	}
	return legend
}

func TestForms(t *testing.T) {
	for _, c := range []struct {
		cell               vocabulary
		legend, text, want string
	}{
		{kinds, "", "##?\n1.2 // note", "# # ? / 1 . 2"},
		{kinds, "", "\"#?\",\n\"?#\"", "# ? / ? #"},
		{kinds, "", `["#?", "?#"]`, "# ? / ? #"},
		{kinds, "", `["1 2", "2 1"]`, "1 2 / 2 1"},
		{kinds, "", "12\n21", "12 / 21"},
		{kinds, "", "1.0\n2.0", "1 . . / 2 . ."},
		{colours, "", "02\n10", ". 2 / 1 ."},
		{colours, "", "１２\n２１", "1 2 / 2 1"},
		{kinds, "", "１２\n２１", "12 / 21"},
		{colours, "", "１\n２", "1 / 2"},

		{colours, "", "1| 2| 3", "1| 2| 3"},
		{colours, "", "1| ２| 3", "1| 2| 3"},
		{colours, "", "1|2|3", "1 2 3"},
		{colours, "", "1 | 2- | 3", "1 2- 3"},
		{colours, "", "01|02|\n02|00|", "1 2 / 2 ."},
		{colours, "", "| 1 | 2 |\n|:--|--:|\n| 2 | 1 |", "1 2 / 2 1"},
		{colours, "", "+===+\n| 1 2 |\n\n| 2 1 |\n+---+", "1 2 / 2 1"},
		{colours, "", "|2|\n|1|", "2 / 1"},
		{kinds, "", "|1||2|\n|||#|", "1 . 2 / . . #"},
		{kinds, "", "|1|2\n3|4|", ". 1 2 / 3 4 ."},
		{kinds, "", "sep=|\n1|2", "1 2"},
		{kinds, "", "sep=|\n|1|2|", "1 2"},
		{kinds, "", "1|2\n \n2|1", "1 2 / 2 1"},
		{kinds, "", "1|2\n|1", "1 2 / . 1"},
		{kinds, "--=#", "|--|1|", "# 1"},

		{kinds, "", "[[1,2],[2,1]]", "1 2 / 2 1"},
		{kinds, "", "[[1,2]]", "1 2"},
		{kinds, "", "[[12],[1.0]]", "12 / 1"},
		{kinds, "", "[\n [\n  1,\n  \"#\"\n ],\n [\n  null,\n  \" \\u0032\"\n ]\n]", "1 # / . 2"},
		{kinds, "", "[['#', 2,], // top\n [,1],];", "# 2 / . 1"},
		{kinds, "", "[[1 2]\n [2\t1]]", "1 2 / 2 1"},
		{kinds, "", "[[1\n2]]", "1 2"},
		{kinds, "]=#", "[[']', 1]]", "# 1"},
		{kinds, "", "{{1, 2}, {2, 1}}", "1 2 / 2 1"},
		{kinds, "", "{12}\n{21}", "12 / 21"},
		{kinds, "", "[1,2]\n[2,1]", "1 2 / 2 1"},

		{numbers, "", "\ufeffsep=;\r\n2;4,0\r\n8.00;", "2 4 / 8 ."},
		{numbers, "", "\"SEP=,\"\n2,4", "2 4"},
		{numbers, "", "sep=;;\n2;4", "2 4"},
		{numbers, "", "sep=\t\n2\t4", "2 4"},
		{numbers, "", "２，１６\n４、？", "2 16 / 4 ?"},
		{numbers, "", "2\u200b “4”\n\x1a", "2 4"},

		{kinds, "A=1 B=2", "A B\nB ?", "1 2 / 2 ?"},
		{kinds, "a=1 A=2", "aA\nAa", "1 2 / 2 1"},
		{kinds, "1=2 2=1", "1 2 01 2.0 3", "2 1 2 1 3"},
		{kinds, "1=? 0=#", "110\n011", "? ? # / # ? ?"},
		{kinds, "-1=. 0=1 1=2", "-1,0\n1,-1.0", ". 1 / 2 ."},
		{kinds, "=#", "1,,1", "1 # 1"},
		{kinds, "|=#", "?|\n|?", "? # / # ?"},
		{kinds, "Ａ=1", "Ａ A", "1 1"},
		{kinds, "Ａ=1 A=1", "A A", "1 1"},
		{kinds, "01=3 1=2", "01 1", "3 2"},
		{kinds, "A=1", "| A | 2 |", "1 2"},
		{kinds, `"=1`, `[["\"", 2]]`, "1 2"},
		{colours, "R=1", "1| 2| R", "1| 2| 1"},
		{numbers, "1=2 16=16 160=8", "116\n1601", "2 16 / 8 2"},
		{kinds, "❤=1 👍=2 👍🏽=3", "❤️👍🏽\n👍❤", "1 3 / 2 1"},
	} {
		b, err := read(c.cell, pairs(c.legend), c.text)
		if err != nil {
			t.Errorf("%q: %v", c.text, err)
		} else if got := show(b.Cells, b.Cols); got != c.want {
			t.Errorf("%q is read as %s, want %s", c.text, got, c.want)
		}
	}
}

func TestErrorsSayWhatToChange(t *testing.T) {
	const ends = "$" // of the message
	for _, c := range []struct {
		cell               vocabulary
		legend, text, says string
	}{
		{kinds, "", "1#2", "a single row"},
		{kinds, "A=1", "AA", "a single row"},
		{kinds, "", "##\n#", "line 2 has 1"},
		{kinds, "1=2", "1.0", "a single row"},
		{kinds, "", "[[1,']]", "[[1,2],[2,1]]"},
		{kinds, "", "[[11']]", `"11'"`},
		{numbers, "", "sep=2\n2", `"sep=2"`},
		{kinds, "", "#12\n21#", "put separators"},
		{kinds, "", "12\n##", `"##": no such token; put separators`},
		{kinds, "", "sep=;\n#12\n21#", `line 2, column 1: "#12": no such token; put separators`},
		{kinds, "", "##?\n\n#?", "line 1 has 3 characters, and line 3 has 2"},
		{numbers, "", "2.\n.2", "put separators"},
		{numbers, "", "1.0", "put separators"},
		{colours, "", "02", "put separators"},
		{colours, "", "1c1\n2c2", `"1c1": no such token; put separators`},
		{colours, "", "1x1\n2x2", `column 2: "x": no such token; without separators each character is a cell`},
		{colours, "", "c1\nc4", `"c4"`},
		{colours, "", strings.Repeat("12\n", 3) + "1 2", `line 1, column 1: "12"`},

		{colours, "", "|1||2|", `line 1, column 2: an empty field between pipes`},
		{colours, "", "1| 2|3", `"2|3": no such token; put the same separator`},
		{colours, "", "1 x 3|\n1 2 2|", `"x"`},
		{colours, "", "x 2| 3", `"x":`},
		{kinds, "", "|1|2|\n3 4", "same separator"},
		{kinds, "", "|1|\n| |\n|2|", `"|1|"`},
		{kinds, "", "1|2\n3", `"1|2"`},
		{kinds, "", "|1 2\n|2 1", `"|1"`},
		{kinds, "", "1 2|\n2 1|", `"2|"`},
		{colours, "", "|1||2||3|", "column 2: an empty field"},
		{kinds, "", "|1|2|\n|3|", "a cell is missing"},

		{kinds, "", "[[1,2],\n[2]]", "line 2, column 2: a cell is missing"},
		{kinds, "", "[1,2,2,1]", "[[1,2],[2,1]]"},
		{kinds, "", "[[1,2],[2,1]", "[[1,2],[2,1]]"},
		{kinds, "", "[[1,2},[2,1]]", "[[1,2],[2,1]]"},
		{kinds, "", "[[1,2],3,[2,1]]", "[[1,2],[2,1]]"},
		{kinds, "", "[[1,2],[2,1]] 3", "[[1,2],[2,1]]"},
		{kinds, "", "[[[1,2]],[[2,1]]]", "[[1,2],[2,1]]"},
		{kinds, "", "[[1,2]] [[2,1]]", "[[1,2],[2,1]]"},
		{kinds, "", "[3,[1,2],[2,1]]", "[[1,2],[2,1]]"},
		{kinds, "", `[[1,"2]]`, "[[1,2],[2,1]]"},
		{kinds, "", "[[1,2],[2,1,2]]", "one cell too many"},
		{kinds, "", "[[x,1]]", `"x"`},
		{kinds, "", "[[]]", "[[1,2],[2,1]]"},
		{kinds, "", "[]", "[[1,2],[2,1]]"},

		{numbers, "", "1.000 2", `"1.000"`},
		{numbers, "", "1.5 2", `"1.5"`},
		{numbers, "", "1. 2", `"1."`},
		{numbers, "", "1,0;2,0", "same separator"},
		{numbers, "", `"1,024",2`, "without commas"},
		{numbers, "", "1.23E+11", "format the cells as text"},
		{numbers, "", "sep=;\n2;x", "line 2, column 2"},
		{numbers, "", "sep=,\n", "no rows"},
		{numbers, "", "sep=x\n2", `"sep=x"`},
		{numbers, "", "sep=\n2", `"sep="`},
		{numbers, "", "sep=;2\n2;2", `"sep="`},
		{numbers, "", ";\n2;2", "only separators"},
		{numbers, "", "1\u00a0024;2", "none inside a number"},
		{numbers, "", "\xd0\xcf\x11\xe0", "save it as CSV"},
		{numbers, "", "2 \xa3\xb2", "not UTF-8"},
		{numbers, "", "PK\x03\x04", "save it as CSV"},
		{numbers, "", `{"layout": ["2 2"]}`, "level file"},
		{numbers, "", `{"layers": [], "tilewidth": 8}`, "Tiled map in JSON"},
		{kinds, "", "<?xml version=\"1.0\"?>\n<map>", "export its layer as CSV"},
		{kinds, "", "<data>\n1,1\n</data>", "export its layer as CSV"},
		{kinds, "", "1,2147483650", "tile 2 when it is flipped"},
		{kinds, "", "1,-1610612733", "tile 3 when it is flipped"},
		{kinds, "", "1,-2147483647", "tile 1 when it is flipped"},
		{kinds, "", "1,1073741825", "tile 1 when it is flipped"},
		{kinds, "", "0,-1\n1,10", `writes -1 for no tile, and counts tiles from 0`},
		{kinds, "", "0,-1\n1,10", `replace each -1 with ".", in the text or through a level's "legend"` + ends},
		{kinds, "", "My level\n1,1", `line 1, column 1: "My level": no such token` + ends},
		{kinds, "A=1", "A 1,1", "same separator"},

		{kinds, "", "B A\n1 B", `"B": no such token; in a level's layout, a "legend" can give a meaning to "B", "A"` + ends},
		{kinds, "", "BA\nAB", `a meaning to "B", "A"` + ends},
		{numbers, "", "ABC\nCBA", `a meaning to "A", "B", "C"` + ends},
		{kinds, "", "🇫🇷🇩🇪👍🏽\n👩‍🚀e\u0301🇫🇷", "\"🇫🇷\", \"🇩🇪\", \"👍🏽\", \"👩\\u200d🚀\", \"e\u0301\"" + ends},
		{colours, "", "a b c d e f g h i j", `"i", "j"` + ends},
		{colours, "", "012 12.0", `a meaning to "12"` + ends},
		{kinds, "A=1", "A B", `the legend has no entry for "B"` + ends},
	} {
		_, err := read(c.cell, pairs(c.legend), c.text)
		if !errors.Is(err, grid.ErrSyntax) || !strings.Contains(fmt.Sprint(err)+ends, c.says) {
			t.Errorf("%q: got error %v, want one that says %s", c.text, err, c.says)
		}
	}
}

// Advice that does not fit would mislead.
func TestErrorsKeepToThePoint(t *testing.T) {
	for text, wrong := range map[string]string{
		"< 1\n1 >":                     "Tiled",
		"{ 1\n1 1":                     "JSON",
		`{"layers": 1}`:                "Tiled",
		"1 4294967297":                 "Tiled",
		"1 -4294967295":                "Tiled",
		"1 -2":                         "Tiled",
		"1 1\n1 x":                     "title",
		"Level 1\n1 1":                 "title",
		"Level 1\n1,1":                 "separator",
		"1 _\n_ 1":                     `"1"`,
		"1\nx":                         "separators",
		"1 " + strings.Repeat("x", 65): "legend",
	} {
		if _, err := read(kinds, nil, text); err == nil || strings.Contains(err.Error(), wrong) {
			t.Errorf("%q: got error %v, want one that does not say %s", text, err, wrong)
		}
	}
	if _, err := grid.Parse("A B", kinds); strings.Contains(fmt.Sprint(err), "legend") {
		t.Errorf("grid.Parse takes no legend, but offers one: %v", err)
	}
}

func TestSizes(t *testing.T) {
	for _, text := range []string{
		strings.Repeat(strings.Repeat("#", 65)+"\n", 2),
		strings.Repeat("##\n", 65),
		strings.Repeat("|1|2|\n", 65),
		"[" + strings.Repeat("[1],", 4097) + "]",
		"[[" + strings.Repeat("1,", 65) + "]]",
	} {
		_, err := read(kinds, nil, text)
		tiletest.Refused(t, err, grid.ErrSize)
	}
	for _, legend := range []map[string]string{nil, {"A": "1"}} {
		padding := "//" + strings.Repeat("x", 1<<20)
		_, err := read(kinds, legend, "1 1\n1 1"+padding)
		tiletest.OK(t, err)
		_, err = read(kinds, legend, "##\n##"+padding)
		tiletest.Refused(t, err, grid.ErrSyntax)
	}
	b, err := read(kinds, nil, "["+strings.Repeat("[\n"+strings.Repeat("      1,\n", 64)+"],\n", 64)+"]")
	tiletest.OK(t, err)
	tiletest.Equal(t, "cells", 64*64, len(b.Cells))
}

func TestBadLegends(t *testing.T) {
	many := map[string]string{}
	for i := range 257 {
		many[strconv.Itoa(i)] = "1"
	}
	for says, legend := range map[string]map[string]string{
		`"R" stands for "red": no such token`: {"R": "red"},
		`"a b" cannot be a token`:             {"a b": "1"},
		`"," cannot be a token`:               {",": "1"},
		`"//" cannot be a token`:              {"//": "1"},
		"at most 64 bytes":                    {strings.Repeat("x", 65): "1"},
		`both read as "A"`:                    {"A": "1", "Ａ": "2"},
		"257 keys":                            many,
	} {
		_, err := boardtext.NewLegend(legend, kinds)
		tiletest.Fails(t, err, says)
	}
}

func TestWarnings(t *testing.T) {
	for _, c := range []struct{ legend, text, says string }{
		{"", "123\n131", `one column, with "123" as one tile`},
		{"", "sep=;\n12\n12", "one column"},
		{"", "??  \n ?? \n  ??", "not indented alike"},
		{"", "  ??\n  ??", ""},
		{"", "1\n2", ""},
		{"", "[[12],[12]]", ""},
		{"12=1", "12\n12", ""},
		{"12=1", "12", ""},
		{"", ",0,1\n0,5,5\n1,6,6", "headings"},
		{"", ",1,2\n1,5,5\n2,6,6", "headings"},
		{"", ",1,3\n1,5,5\n2,6,6", ""},
		{"", ",1,2\n1,5,5", ""},
		{"", ",1\n1,5\n2,6", ""},
		{"", ",2,3\n2,5,5\n3,6,6", ""},
		{"", ",1,2\n2,5,5\n1,6,6", ""},
		{"", ",2,1\n1,5,5\n2,6,6", ""},
		{"", ". 1 2\n1 5 5\n2 6 6", ""},
		{"", "1,1,\n2,2,", "a separator ends every row"},
		{"", ";1;1\n;2;2", "a separator begins every row"},
		{"", "1,1,\n2,2,.", ""},
		{"", ";\n1;\n1;1", "the first line has only separators"},
		{"", "1\t1\n1\t\n\t", "the last line has only separators"},
		{"-1=.", "-1,0", `"-1" and "0" are read as the same`},
		{"-1=", "-1,0", `"-1" and "0" are read as the same`},
		{"1=#", "1 #", ""},
		{"-1=. 0=1", "-1,0,1", `"0" and "1" are read as the same`},
		{"-1=. 0=1 1=2", "-1,0,1", ""},
		{"R=1", "R 1", ""},
	} {
		b, err := read(kinds, pairs(c.legend), c.text)
		tiletest.OK(t, err)
		if got := strings.Join(b.Warnings(), "\n"); !strings.Contains(got, c.says) || c.says == "" && got != "" {
			t.Errorf("%q: got the warnings %q, want %q", c.text, got, c.says)
		}
	}
}
