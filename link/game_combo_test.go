package link_test

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/link"
)

func TestCombos(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		const window = 2 * time.Second
		cfg := link.Config{Rows: 2, Cols: 8, Kinds: 1, ComboWindow: window, ComboBonus: 100}
		g, err := link.NewGame(cfg)
		tiletest.OK(t, err)
		want, total := -1, int64(0)
		for g.Status() == tilekit.Playing {
			wait := rapid.SampledFrom([]time.Duration{0, time.Second, window, window + 1}).Draw(t, "wait")
			if want++; wait > window {
				want = 0
			}
			g.Advance(wait)
			switch rapid.IntRange(0, 4).Draw(t, "between") {
			case 0:
				g = reloaded(t, g)
			case 1:
				_, err := g.Shuffle()
				tiletest.OK(t, err)
			}
			r, err := g.Play(g.AppendMoves(nil)[0])
			tiletest.OK(t, err)
			total += 10 + 100*int64(want)
			tiletest.Equal(t, "combo, score and total", [3]int64{int64(want), 10 + 100*int64(want), total}, [3]int64{int64(r.Combo), r.Score, g.Score()})
		}
		_, err = link.Verify(t.Context(), cfg, saveOf(t, g))
		tiletest.OK(t, err)
	})
}

func TestRedoScoresAComboAsAtFirst(t *testing.T) {
	g := startGame(t, "1 1 2 2 3 3 4 4", link.Config{ComboWindow: time.Second, ComboBonus: 5})
	playPair(t, g, 0, 0, 0, 1)
	first := playPair(t, g, 0, 2, 0, 3)
	tiletest.Equal(t, "score", 15, first.Score)
	tiletest.OK(t, g.Undo())
	g.Advance(time.Minute)
	tiletest.Equal(t, "played again too late", 10, playPair(t, g.Clone(), 0, 2, 0, 3).Score)

	g = reloaded(t, g)
	again, err := g.Redo()
	tiletest.OK(t, err)
	tiletest.Equal(t, "redone", first, again)
	tiletest.Equal(t, "the next pair, a minute after that one", 10, playPair(t, g, 0, 4, 0, 5).Score)
}

func TestNoCombosWithoutAWindow(t *testing.T) {
	g := startGame(t, "1 1 2 2", link.Config{ComboBonus: 5})
	playPair(t, g, 0, 0, 0, 1)
	r := playPair(t, g, 0, 2, 0, 3)
	tiletest.Equal(t, "combo and score", [2]int64{0, 10}, [2]int64{int64(r.Combo), r.Score})
}

func TestRefusedCombos(t *testing.T) {
	for says, cfg := range map[string]link.Config{
		"combo_window is -1ns": {ComboWindow: -1}, "combo_bonus is -1": {ComboBonus: -1}, "combo_bonus is 1000001": {ComboBonus: 1e6 + 1},
	} {
		_, err := link.NewGame(cfg)
		tiletest.Refused(t, err, tilekit.ErrConfig, says)
	}
}

func TestDamagedCombosAreRefused(t *testing.T) {
	g := startGame(t, "1 1 2 2", link.Config{ComboWindow: time.Minute, ComboBonus: 1})
	g.Advance(time.Second)
	playPair(t, g, 0, 0, 0, 1)
	for _, c := range []struct{ old, new, says string }{
		{`"pairs":1`, `"pairs":2`, "combo.pairs is 2"},
		{`"pairs":1`, `"pairs":0`, "combo.pairs is 0"},
		{`"last":"1s"`, `"last":"-1s"`, "last"},
		{`"combo_window":"60s",`, ``, "no combo_window"},
	} {
		damaged := strings.Replace(string(saveOf(t, g)), c.old, c.new, 1)
		tiletest.Refused(t, new(link.Game).UnmarshalJSON([]byte(damaged)), tilekit.ErrSave, c.says)
	}
}

func TestSaveHasTheLowestVersionThatServes(t *testing.T) {
	for _, c := range []struct {
		cfg     link.Config
		version int
	}{{link.Config{TurnBonus: 1}, 1}, {link.Config{Solvable: true}, 2}, {link.Config{ComboWindow: 1}, 2}, {link.Config{ComboBonus: 1}, 2}} {
		g := startGame(t, "1 1 1 1", c.cfg)
		playPair(t, g, 0, 0, 0, 1)
		var header struct{ Version int }
		tiletest.OK(t, json.Unmarshal(saveOf(t, g), &header))
		tiletest.Equal(t, "version", c.version, header.Version)
		if c.version == 1 {
			tiletest.Equal(t, "has an extra", false, bytes.Contains(saveOf(t, g), []byte(`"extra"`)))
		}
	}
}
