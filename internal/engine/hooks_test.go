package engine_test

import (
	"strings"
	"testing"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/match3"
)

// gameWithHook returns a game that calls hook after each move, and its Kit.
func gameWithHook(t *testing.T, hook func()) (*match3.Game, match3.Kit) {
	kit := match3.Kit{"hook": func(match3.Config, []byte) (match3.Mechanic, error) {
		return match3.Mechanic{Rest: func(*match3.Turn) { hook() }}, nil
	}}
	cfg, err := match3.ParseConfig([]byte(`{"time_limit": "60s", "mechanics": [{"name": "hook"}]}`))
	tiletest.OK(t, err)
	g, err := kit.NewGame(cfg)
	tiletest.OK(t, err)
	return g, kit
}

func saveOf(t *testing.T, g *match3.Game) string {
	save, err := g.MarshalJSON()
	tiletest.OK(t, err)
	return string(save)
}

func TestPanicInAHookChangesNothing(t *testing.T) {
	g, _ := gameWithHook(t, func() { panic("oops") })
	m := g.AppendMoves(nil)[0]
	_, _, err := g.Select(m.From)
	tiletest.OK(t, err)
	before := saveOf(t, g)
	for name, call := range map[string]func(){
		"Apply":     func() { _, _ = g.Apply(tilekit.Action{At: time.Second, Move: m}) },
		"Play":      func() { _, _ = g.Play(m) },
		"Simulate":  func() { _, _ = g.Simulate(m) },
		"Select":    func() { _, _, _ = g.Select(m.To) },
		"UseHintAt": func() { _ = g.UseHintAt(m) },
	} {
		tiletest.Panics(t, name, call)
		tiletest.Equal(t, "the save after "+name, before, saveOf(t, g))
	}
}

func TestPanicInAHookIsErrSave(t *testing.T) {
	broken := false
	g, kit := gameWithHook(t, func() {
		if broken {
			panic("oops")
		}
	})
	tiletest.OK(t, g.UseHintAt(g.AppendMoves(nil)[1]))
	save := []byte(saveOf(t, g))
	broken = true
	_, err := kit.Verify(t.Context(), g.Config(), save)
	tiletest.Refused(t, err, tilekit.ErrSave, "panic", "oops")
	kit["hook"] = func(match3.Config, []byte) (match3.Mechanic, error) { panic("bad params") }
	_, err = kit.Load(save)
	tiletest.Refused(t, err, tilekit.ErrSave, "panic", "bad params")
}

func TestLoadPlaysNeitherTheRedoListNorTheHint(t *testing.T) {
	played := 0
	g, kit := gameWithHook(t, func() { played++ })
	var moves []grid.Move
	for range 20 {
		moves = g.AppendMoves(moves[:0])
		_, err := g.Play(moves[0])
		tiletest.OK(t, err)
	}
	last := g.Board()
	for g.CanUndo() {
		tiletest.OK(t, g.Undo())
	}
	first := g.AppendMoves(nil)[0]
	tiletest.OK(t, g.UseHintAt(grid.Move{From: first.To, To: first.From}))
	save := saveOf(t, g)
	tiletest.Equal(t, "has no undo list", true, strings.Contains(save, `"undo":[]`))

	played = 0
	g, err := kit.Load([]byte(save))
	tiletest.OK(t, err)
	tiletest.Equal(t, "moves played by Load", 0, played)
	for range 20 {
		_, err := g.Redo()
		tiletest.OK(t, err)
	}
	tiletest.SameBoard(t, "board", last, g.Board())
}
