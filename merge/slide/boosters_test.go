package slide_test

import (
	"bytes"
	"testing"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/merge/slide"
)

func withLayout(t *testing.T, layout string, rules slide.Rules) *slide.Game {
	t.Helper()
	rules.Layout = tiletest.Rows(layout)
	g, err := slide.NewGame(slide.Config{Rules: rules, Boosters: map[string]tilekit.Limit{"hammer": 1, "swap": 1}})
	tiletest.OK(t, err)
	return g
}

func TestBoostersReviveAStuckGame(t *testing.T) {
	for name, c := range map[string]struct {
		move   grid.Move
		board  string
		report slide.Result
	}{
		"hammer": {tiletest.Move(0, 1, 0, 1), "2 .\n4 2", slide.Result{Removed: []grid.Pos{{Col: 1}}}},
		"swap":   {tiletest.Move(0, 0, 0, 1), "4 2\n4 2", slide.Result{Moved: []grid.Move{tiletest.Move(0, 0, 0, 1), tiletest.Move(0, 1, 0, 0)}}},
	} {
		g := withLayout(t, "2 4 / 4 2", slide.Rules{})
		tiletest.Equal(t, "status before", tilekit.Stuck, g.Status())
		report, err := g.Use(name, c.move)
		tiletest.OK(t, err)
		tiletest.Equal(t, "report", c.report, report)
		tiletest.Equal(t, "board", c.board, g.Peek().Board.String())
		tiletest.Equal(t, "playing without a score", true, g.Status() == tilekit.Playing && g.Score() == 0)
		save, err := g.MarshalJSON()
		tiletest.OK(t, err)
		tiletest.Equal(t, "version 4", true, bytes.Contains(save, []byte(`"version":4`)))
	}
}

func TestRefusedBoosters(t *testing.T) {
	reached := withLayout(t, "4 4 2 .", slide.Rules{Target: 8, PlayOut: true})
	_, err := reached.Play(slide.Move(grid.Left))
	tiletest.OK(t, err)
	for _, c := range []struct {
		game       *slide.Game
		name, says string
		move       grid.Move
	}{
		{withLayout(t, "2 4 .", slide.Rules{}), "hammer", "empty", tiletest.Move(0, 2, 0, 2)},
		{withLayout(t, "2 4 .", slide.Rules{}), "hammer", "one cell", tiletest.Move(0, 0, 0, 1)},
		{withLayout(t, "2 . .", slide.Rules{}), "hammer", "only tile", grid.Move{}},
		{reached, "hammer", "target", grid.Move{}},
		{withLayout(t, "2 2 .", slide.Rules{}), "swap", "equal", tiletest.Move(0, 0, 0, 1)},
		{withLayout(t, "2 2 .", slide.Rules{}), "swap", "empty", tiletest.Move(0, 0, 0, 2)},
	} {
		before := c.game.State().Board
		_, err := c.game.Use(c.name, c.move)
		tiletest.Refused(t, err, slide.ErrBooster, c.says)
		tiletest.SameBoard(t, "board", before, c.game.Peek().Board)
		tiletest.Equal(t, "left", 1, c.game.BoosterLeft(c.name))
	}
	_, err = reached.Use("swap", tiletest.Move(0, 0, 0, 9))
	tiletest.Refused(t, err, grid.ErrOutside)
}
