package slide_test

import (
	"encoding/binary"
	"go/build"
	"strings"
	"testing"

	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/merge/slide"
)

func save(t testing.TB, g *slide.Game) []byte {
	t.Helper()
	data, err := g.MarshalJSON()
	tiletest.OK(t, err)
	return data
}

func TestEveryFormOfALayoutGivesTheSameGame(t *testing.T) {
	want := save(t, newGame(t, slide.Config{Rules: slide.Rules{Layout: []string{"2 0", ". 4"}, Target: 8}}))
	var configs []slide.Config
	for _, member := range []string{`"layout": [[2, 0], [null, 4]]`, `"Layout": ["2 0",` + "\n" + `["", "4"]]`} {
		level := `{"rules": {` + member + `, "target": 8}}`
		data := []byte(level)
		cfg, err := slide.ParseConfig(data)
		tiletest.OK(t, err)
		tiletest.Equal(t, "the caller's bytes", level, string(data))
		configs = append(configs, cfg)
	}
	for _, order := range []binary.AppendByteOrder{binary.LittleEndian, binary.BigEndian} {
		var text []byte
		for _, r := range "\ufeff2 0\n. 4" {
			text = order.AppendUint16(text, uint16(r))
		}
		for _, rows := range [][]string{{string(text)}, strings.Split(string(text), "\n")} {
			configs = append(configs, slide.Config{Rules: slide.Rules{Layout: rows, Target: 8}})
		}
	}
	for _, cfg := range configs {
		tiletest.Equal(t, "save", string(want), string(save(t, newGame(t, cfg))))
		_, err := slide.Verify(t.Context(), cfg, want)
		tiletest.OK(t, err)
	}
}

func TestErrorsOfALevelFileNameTheCause(t *testing.T) {
	for level, want := range map[string]string{
		`{"rows": 3, "cols": 3}`:                              `"rows": it goes under "rules"`,
		`{"rules": {"layout": [[2, [0]]]}}`:                   "rules.layout[0][1]: want one cell",
		`{"rules": {"layout": [2, 0]}}`:                       `a row of a board is "1 2" or [1, 2]`,
		`{"rules": {"layout": [[2, 0]], "layout": ["2 2"]}}`:  "there twice",
		"{\"rules\": {\"layout\": [\n[2, 0]\n], \"row\": 1}}": "line 3: rules.row: unknown key",
	} {
		if _, err := slide.ParseConfig([]byte(level)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", level, err, want)
		}
	}
}

func TestAMisreadLayoutGetsAWarning(t *testing.T) {
	for layout, want := range map[string]string{"2,2,/4,4,": "layout: a separator ends every row", "22/22": "layout: it is read as one column"} {
		if got := slide.Warnings(slide.Config{Rules: slide.Rules{Layout: tiletest.Rows(layout)}}); len(got) != 1 || !strings.HasPrefix(got[0], want) {
			t.Errorf("%s: got %q, want %q", layout, got, want)
		}
	}
}

// paddedLayout is a 6x6 board after 60 KB of comments.
var paddedLayout = []string{strings.Repeat("//\n", 20_000) + strings.Repeat("2 . . . . .\n", 6)}

// Loading calls Check of the prepared rules for each position. Reading a layout allocates.
func TestPreparedRulesCheckWithoutReadingTheLayout(t *testing.T) {
	rules := slide.Rules{Layout: paddedLayout}
	state, prepared := newGame(t, slide.Config{Rules: rules}).State(), rules.Prepared()
	var err error
	tiletest.Equal(t, "allocations", 0, tiletest.Allocations(func() { err = prepared.Check(&state) }))
	tiletest.OK(t, err)
}

func BenchmarkLoadPaddedLayout(b *testing.B) {
	g, err := slide.NewGame(slide.Config{Rules: slide.Rules{Layout: paddedLayout}})
	tiletest.OK(b, err)
	for range 100 {
		_, err := g.Play(g.AppendMoves(nil)[0])
		tiletest.OK(b, err)
	}
	data := save(b, g)
	for b.Loop() {
		tiletest.OK(b, new(slide.Game).UnmarshalJSON(data))
	}
}

// The package is a model for a game of one's own, which cannot import internal packages.
func TestImportsNothingInternal(t *testing.T) {
	p, err := build.ImportDir(".", 0)
	tiletest.OK(t, err)
	for _, path := range p.Imports {
		tiletest.Equal(t, path+" is internal", false, strings.Contains(path, "/internal/"))
	}
}
