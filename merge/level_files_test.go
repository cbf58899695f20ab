package merge_test

import (
	"testing"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/leveltest"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/merge"
)

func TestBoardFiles(t *testing.T) {
	for text, want := range map[string]string{
		"2020\n0420":                "2020 / 420",
		"[[2,0],[16,2]]":            "2 . / 16 2",
		"+--+--+\n|  |16|\n+--+--+": ". 16",
		"sep=;\n2.0;1024,00\n４；１６":  "2 1024 / 4 16",
	} {
		b, err := merge.Parse(text)
		tiletest.OK(t, err)
		tiletest.SameBoard(t, text, tiletest.Board(t, merge.Parse, want), b)
	}
	for text, says := range map[string]string{
		"2.2\n.4.": "separators",
		"2.0\n4.0": "separators",
		"2 1.000":  `"1.000"`,
		"A B\nB A": `a "legend" can give a meaning to "A", "B"`,
	} {
		_, err := merge.Parse(text)
		tiletest.Refused(t, err, grid.ErrSyntax, says)
	}
}

func TestLegendCutsRows(t *testing.T) {
	g, err := merge.NewGame(leveltest.Config(t, merge.ParseConfig, `"layout": ["216?", "0216"], "legend": {"16": "16"}`))
	tiletest.OK(t, err)
	tiletest.Equal(t, "layout", []string{"2 16 ?", ". 2 16"}, g.Config().Layout)
}
