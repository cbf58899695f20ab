package match3_test

import (
	"testing"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/leveltest"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/match3"
)

func TestBoardFiles(t *testing.T) {
	for text, want := range map[string]string{
		"12312\n23123":        "1 2 3 1 2 / 2 3 1 2 3",
		"#0@\n_02":            "# . @ / _ . 2",
		"1.0\n2.0":            "1 . . / 2 . .",
		`[[1,"2|"],["c1",0]]`: "1 2| / c1 .",
		"1| 2| 3":             "1| 2| 3",
		"|01|02|\n|02|3*|":    "1 2 / 2 3*",
		"sep=;\n1.0;2\n２；ｃ１":  "1 2 / 2 c1",
	} {
		b, err := match3.Parse(text)
		tiletest.OK(t, err)
		tiletest.SameBoard(t, text, tiletest.Board(t, match3.Parse, want), b)
	}
	for text, says := range map[string]string{
		"12312":        "separators",
		"12-3\n23*1":   "separators",
		"|1||2|":       "empty field between pipes",
		"R G\nG R":     `a "legend" can give a meaning to "R", "G"`,
		"-1,0\n0,1":    "Tiled",
		"1,2147483649": "flipped",
	} {
		_, err := match3.Parse(text)
		tiletest.Refused(t, err, grid.ErrSyntax, says)
	}
}

func TestLayersAreBoardText(t *testing.T) {
	for _, jelly := range []string{`["0010", "0100"]`, `["..x.", ".x.."]`, `[[0,0,1,0], [0,1,0,0]]`, `["|00|00|01|00|", "|00|1.0|00|00|"]`} {
		// The legend is the layout's alone.
		g, err := match3.NewGame(leveltest.Config(t, match3.ParseConfig, `"layout": ["1111", "111X"], "legend": {"1": "?", "X": "_"}, "jelly": `+jelly))
		tiletest.OK(t, err)
		tiletest.Equal(t, "layout", []string{"? ? ? ?", "? ? ? _"}, g.Config().Layout)
		tiletest.Equal(t, jelly, []string{". . x .", ". x . ."}, g.Config().Jelly)
	}
	_, err := match3.NewGame(match3.Config{Jelly: []string{"J ."}})
	tiletest.Refused(t, err, tilekit.ErrConfig, `"J"`)
}
