package link_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/leveltest"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/link"
)

func TestBoardFiles(t *testing.T) {
	for text, want := range map[string]string{
		"#1.2\n1.2#":            "# 1 . 2 / 1 . 2 #",
		"123\n231":              "123 / 231",
		"[[1,2],[2,1]]":         "1 2 / 2 1",
		"|01|02|\n|02||":        "1 2 / 2 .",
		"sep=;\n1.0;2\n2;1":     "1 2 / 2 1",
		"１，２\n２，１":              "1 2 / 2 1",
		"1 | 12\n---|---\n12|1": "1 12 / 12 1",
	} {
		b, err := link.Parse(text)
		tiletest.OK(t, err)
		tiletest.SameBoard(t, text, tiletest.Board(t, link.Parse, want), b)
	}
	for text, says := range map[string]string{
		"#12\n21#":           "separators",
		"321\n123":           "separators",
		"A B\nB A":           `a "legend" can give a meaning to "A", "B"`,
		"🍒🍋\n🍋🍒":             `a meaning to "🍒", "🍋"`,
		"-1,0,1\n1,0,-1":     "Tiled's CSV export writes -1",
		"1,-2147483647":      "flipped",
		"<map>\n1,1\n</map>": ".tmx",
	} {
		_, err := link.Parse(text)
		tiletest.Refused(t, err, grid.ErrSyntax, says)
	}
}

func TestLayoutFiles(t *testing.T) {
	for level, want := range map[string]string{
		`"layout": ["##???##", "???????"]`:                                        "# # ? ? ? # #/? ? ? ? ? ? ?",
		`"layout": [[1, "#", 1], "? . ?", [null, "", 0]]`:                         "1 # 1/? . ?/. . .",
		`"layout": ["A B", "A B"], "legend": {"A": "1", "B": "2"}`:                "1 2/1 2",
		`"layout": ["0110", "1111"], "legend": {"1": "?"}`:                        ". ? ? ./? ? ? ?",
		`"layout": [[true, false, true]], "legend": {"true": "?", "false": "#"}`:  "? # ?",
		`"layout": ["-1,0,1\n-1,0,1"], "legend": {"-1": ".", "0": "1", "1": "2"}`: ". 1 2/. 1 2",
	} {
		g, err := link.NewGame(leveltest.Config(t, link.ParseConfig, level))
		tiletest.OK(t, err)
		tiletest.Equal(t, level, tiletest.Rows(want), g.Config().Layout)
	}
	for level, says := range map[string]string{
		`"layout": ["1 1 2", "3 3 ."], "solvable": true`: "kind 2 has no partner",
		`"layout": ["A B"], "legend": {"A": "1"}`:        `the legend has no entry for "B"`,
		`"layout": ["1 1"], "legend": {"A": "one"}`:      `legend: "A" stands for "one": want a kind`,
		`"layout": ["12", "21"], "rows": 2, "cols": 2`:   "the layout is 2x1; it is read as one column",
	} {
		_, err := link.NewGame(leveltest.Config(t, link.ParseConfig, level))
		tiletest.Refused(t, err, tilekit.ErrConfig, says)
	}
}

func TestUnknownTokensAreNamedAndNotGuessed(t *testing.T) {
	for layout, want := range map[string]string{
		"_ ? ? _ / ? ? ? ?": `line 1, column 1: "_"`,
		"?__? / ????":       `line 1, column 2: "_"`,
		"1 2 / 2 x":         `line 2, column 2: "x"`,
		"x 2 / 2 1":         `line 1, column 1: "x"`,
	} {
		_, err := link.NewGame(link.Config{Layout: tiletest.Rows(layout)})
		tiletest.Refused(t, err, tilekit.ErrConfig, want)
		if message := err.Error(); strings.Contains(message, "title") || strings.Contains(message, "{") {
			t.Errorf("%s: the error guesses: %v", layout, err)
		}
	}
}

// A legend that exchanges two tokens would show if it applied twice.
func TestLegendAppliesOnce(t *testing.T) {
	written := link.Config{Layout: []string{"1 1 ? ? 2 2"}, Legend: map[string]string{"1": "2", "2": "1"}}
	plain := link.Config{Layout: []string{"2 2 ? ? 1 1"}}
	save := func(cfg link.Config) []byte {
		g, err := link.NewGame(cfg)
		tiletest.OK(t, err)
		tiletest.Equal(t, "legend", nil, g.Config().Legend)
		data, err := json.Marshal(g)
		tiletest.OK(t, err)
		return data
	}
	tiletest.Equal(t, "save", string(save(plain)), string(save(written)))
	tiletest.Equal(t, "the caller's layout", "1 1 ? ? 2 2", written.Layout[0])
	_, err := link.Verify(t.Context(), written, save(written))
	tiletest.OK(t, err)
}

func TestLevelNotesAndNull(t *testing.T) {
	g, err := link.NewGame(leveltest.Config(t, link.ParseConfig, `"$schema": "s", "title": "t", "meta": {"by":[1]}`))
	tiletest.OK(t, err)
	cfg := g.Config()
	tiletest.Equal(t, "notes", `s t {"by":[1]}`, strings.Join([]string{cfg.Schema, cfg.Title, string(cfg.Meta)}, " "))

	mine := struct {
		Level link.Config
		Left  tilekit.Allowance
	}{link.Config{Rows: 2}, tilekit.Allowance{Hints: 3}}
	want := mine
	tiletest.OK(t, json.Unmarshal([]byte(`{"Level": null, "Left": null}`), &mine))
	tiletest.Equal(t, "after null", want, mine)
	_, err = link.ParseConfig([]byte("null"))
	tiletest.Refused(t, err, tilekit.ErrConfig)
}

func TestRowsAsArraysAreChecked(t *testing.T) {
	for layout, says := range map[string]string{
		"[[1],\n[1, [2]]]":                       "line 2: layout[1][1]: want one cell",
		`[1, 2]`:                                 `layout[0]: want a string, in quotes: a row of a board is "1 2" or [1, 2]`,
		`[[{}]]`:                                 "layout[0][0]: want one cell",
		`[["1 2"]]`:                              "want one cell",
		`[["1,2"]]`:                              "want one cell",
		`[["1//"]]`:                              "want one cell",
		`[[1], []]`:                              "layout[1]: the row has no cells",
		`[["` + strings.Repeat("1", 200) + `"]]`: "want one cell",
		"[" + strings.Repeat("[1],", 1<<14) + "[1]]": "more than 16384 items",
	} {
		_, err := link.ParseConfig([]byte(`{"layout": ` + layout + "}"))
		tiletest.Refused(t, err, tilekit.ErrConfig, says)
	}
}

func TestLevelErrorsSayWhatToChange(t *testing.T) {
	for level, says := range map[string]string{
		"{\"rows\": 2,\n}":                "delete the comma",
		`{"layout": ["1 1",]}`:            "delete the comma",
		"{// easy\n}":                     `"meta"`,
		`{'rows': 2}`:                     "straight double quotes",
		`{“rows”: 2}`:                     "straight double quotes",
		"{\"title\": \"Caf\xe9\"}":        "title: it is not UTF-8",
		"{\"legend\": {\"\xe9\": \"1\"}}": "legend: it is not UTF-8",
	} {
		_, err := link.ParseConfig([]byte(level))
		tiletest.Refused(t, err, tilekit.ErrConfig, says)
	}
	_, err := link.ParseConfig([]byte("{\"layout\": [\"1 1 // caf\xe9\"]}"))
	tiletest.OK(t, err)
}
