package grid_test

import (
	"encoding/binary"
	"errors"
	"strconv"
	"strings"
	"testing"
	"unicode/utf16"

	"pgregory.net/rapid"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/tiletest"
)

func number(token string) (int, error) {
	if token == "" || token == "." {
		return 0, nil
	}
	return strconv.Atoi(token)
}

func parse(text string) (*grid.Grid[int], error) { return grid.Parse(text, number) }

func toUTF16(text string, order binary.AppendByteOrder) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		data = order.AppendUint16(data, unit)
	}
	return string(data)
}

func TestParse(t *testing.T) {
	for _, c := range []struct{ name, text, want string }{
		{"one cell", "7", "7"},
		{"empty fields", ",1,\n2,,3", "0 1 0 / 2 0 3"},
		{"an empty last column", "1,\n2,", "1 0 / 2 0"},
		{"Tiled", "1,2,\n0,3,\n4,5\n", "1 2 / 0 3 / 4 5"},
		{"Tiled with an empty field", "1,,\n2,", "1 0 / 2 0"},
		{"tabs that only indent", "\t1 2\n\t\t3 4\t\n\t", "1 2 / 3 4"},
		{"empty fields between tabs", "\t1\t2\n3\t\t", "0 1 2 / 3 0 0"},
		{"an empty row between others", "1;2\n;\n3;4", "1 2 / 0 0 / 3 4"},
		{"an empty row between tabs", "1\t2\n\t\n\t\t\t\n3\t4", "1 2 / 0 0 / 3 4"},
		{"an empty top row", ",\n1,", "0 0 / 1 0"},
		{"only empty fields", ",\n,", "0 0 / 0 0"},
		{"lines of tabs around", "\t\n1\t2\n\t\n", "1 2"},
		{"separators in comments", "// a, b; c\n1 2 // d,\te", "1 2"},
		{"a comment in a spreadsheet", "\"// a, b\",\n// c,\n1,2", "1 2"},
		{"no-break spaces", "1\u00a02\n\u00a0\n3 4", "1 2 / 3 4"},
	} {
		t.Run(c.name, func(t *testing.T) {
			got, err := parse(c.text)
			tiletest.OK(t, err)
			tiletest.SameBoard(t, "grid", tiletest.Board(t, parse, c.want), got)
		})
	}
}

func TestParseErrors(t *testing.T) {
	for _, c := range []struct {
		text string
		want error
		says string
	}{
		{"", grid.ErrSyntax, "no rows"},
		{"\ufeff \n// nothing", grid.ErrSyntax, "no rows"},
		{"1 2\r\n\r\n3 x", grid.ErrSyntax, `line 3, column 2: "x"`},
		{"1 x", strconv.ErrSyntax, "line 1"},
		{"Level one\n1 2 3", grid.ErrSyntax, `line 1, column 1: "Level"`},
		{"1 2\n3 4 5", grid.ErrSyntax, `line 2, column 3: "5" is one cell too many`},
		{"1 2 3\n4 5", grid.ErrSyntax, `line 2, column 3: a cell is missing after "4 5"`},
		{"1,2,\n3,4\n5,6", grid.ErrSyntax, "line 2, column 3"},
		{"1,2\n3;4", grid.ErrSyntax, `"3;4"`},
		{",\n1,2", grid.ErrSyntax, "line 1, column 1: \",\" has only separators"},
		{"1;2\n;\n;", grid.ErrSyntax, "line 2, column 1: \";\" has only separators"},
		{toUTF16("1 23", binary.LittleEndian)[:7], grid.ErrSyntax, "line 1, column 2"},
		{strings.Repeat("1 ", grid.MaxSide+1), grid.ErrSize, "4096 cells"},
		{strings.Repeat("1\n", grid.MaxSide+1), grid.ErrSize, "4096 rows"},
		{"1" + strings.Repeat(" ", grid.MaxText), grid.ErrSize, "16 MiB"},
	} {
		_, err := parse(c.text)
		tiletest.Refused(t, err, c.want, c.says)
	}
}

func TestParseAtTheLimits(t *testing.T) {
	for text, cells := range map[string]int{
		strings.Repeat("1 ", grid.MaxSide):           grid.MaxSide,
		strings.Repeat("1\n", grid.MaxSide):          grid.MaxSide,
		"1 //" + strings.Repeat("x", grid.MaxText-4): 1,
	} {
		g, err := parse(text)
		tiletest.OK(t, err)
		tiletest.Equal(t, "cells", cells, len(g.Cells()))
	}
}

// However an editor or a spreadsheet saves a grid, it reads the same.
func TestParseEveryForm(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pick := func(label string, from ...string) string { return rapid.SampledFrom(from).Draw(t, label) }
		want := grid.New[int](rapid.IntRange(1, 5).Draw(t, "rows"), rapid.IntRange(1, 5).Draw(t, "cols"))
		for i := range want.Cells() {
			want.Cells()[i] = rapid.IntRange(0, 120).Draw(t, "cell")
		}
		separator, quote := pick("separator", " ", "   ", ",", ", ", ";", "\t"), pick("quote", "", `"`)
		indent, newline := pick("indent", "", "  ", "\t", "\t\t"), pick("newline", "\n", "\r\n", "\r")
		tiled := separator == "," && rapid.Bool().Draw(t, "tiled")

		text := pick("mark", "", "\ufeff")
		for r, line := range strings.Split(want.String(), "\n") {
			text += pick("before", "", newline, " "+newline, "// größe; 1, 2"+newline)
			text += indent + quote + strings.Join(strings.Fields(line), quote+separator+quote) + quote
			if tiled && r < want.Rows()-1 {
				text += ","
			}
			text += pick("after", "", " ", " // note") + newline
		}
		if order := rapid.SampledFrom([]binary.AppendByteOrder{nil, binary.LittleEndian, binary.BigEndian}).Draw(t, "UTF-16"); order != nil {
			text = toUTF16(text, order)
		}
		got, err := parse(text)
		tiletest.OK(t, err)
		tiletest.SameBoard(t, "grid", want, got)
	})
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"1 2\n3 4", "1,2,\r\n3,4", "\t\"1\"\t\n\t\t2", "\xff\xfe1\x00;\x00", "// a\n;\n1;"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		g, err := parse(text)
		if errors.Is(err, grid.ErrSyntax) || errors.Is(err, grid.ErrSize) {
			return
		}
		tiletest.OK(t, err)
		again, err := parse(g.String())
		tiletest.OK(t, err)
		tiletest.SameBoard(t, "read back", g, again)
	})
}
