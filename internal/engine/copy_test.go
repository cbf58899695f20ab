package engine_test

import (
	"errors"
	"testing"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/gametest"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/link"
	"github.com/tilekit/tilekit/match3"
	"github.com/tilekit/tilekit/merge"
	"github.com/tilekit/tilekit/rng"
)

// A game and its clone go separate ways, in turns. Each ends as it would alone.
func TestCloneSharesNothingThatChanges(t *testing.T) {
	eachKind(t, func(t *testing.T, k gametest.Kind) {
		for seed := range uint64(10) {
			g := gametest.Start(t, k, k.Sample)
			playFirst(t, g, 6)
			for range 3 {
				tiletest.OK(t, g.Undo())
			}
			save, pair := gametest.Save(t, g), []gametest.Game{g, g.Clone()}
			players := []*rng.Rand{rng.New(seed), rng.New(seed + 100)}
			for turn := range 12 {
				gametest.Play(pair[turn%2], 1, players[turn%2], nil)
			}
			for i, together := range pair {
				alone, err := k.Load(save)
				tiletest.OK(t, err)
				gametest.Play(alone, 6, rng.New(seed+100*uint64(i)), nil)
				tiletest.Equal(t, "save", string(gametest.Save(t, alone)), string(gametest.Save(t, together)))
			}
		}
	})
}

func TestShuffleThatFailsDrawsNothing(t *testing.T) {
	for k, layout := range map[*gametest.Kind]string{&gametest.Match3: `["1 2", "3 4"]`, &gametest.Link: `["1 2 3"]`} {
		tried := gametest.Save(t, gametest.Start(t, *k, `{"layout": `+layout+`}`))
		untried := gametest.Save(t, gametest.Start(t, *k, `{"layout": `+layout+`, "shuffles": "none"}`))
		tiletest.Equal(t, "save", string(untried), string(edit(t, string(tried), `"shuffles":"unlimited"`, `"shuffles":"none"`)))
	}
}

func TestBotsAllocateNothing(t *testing.T) {
	m3, err1 := match3.NewGame(match3.Config{Rules: match3.Rules{Specials: true}, Shuffles: tilekit.None, Goals: match3.Goals{Tiles: []match3.Quota{{Color: 1, Count: 999}}}})
	l, err2 := link.NewGame(link.Config{Rules: link.Rules{Shift: link.ShiftDown}, Shuffles: tilekit.None})
	m, err3 := merge.NewGame(merge.Config{Level: 20})
	tiletest.OK(t, errors.Join(err1, err2, err3))
	tiletest.Equal(t, "allocations", []float64{0, 0, 0}, []float64{allocations(m3, new(match3.Game)), allocations(l, new(link.Game)), allocations(m, new(merge.Game))})
}

// allocations counts those of a fork and its first move.
func allocations[G interface {
	AppendMoves(dst []grid.Move) []grid.Move
	ForkInto(dst G, seed uint64)
	Simulate(m grid.Move) (R, error)
}, R any](g, fork G) float64 {
	move := g.AppendMoves(nil)[0]
	return tiletest.Allocations(func() {
		g.ForkInto(fork, 1)
		if _, err := fork.Simulate(move); err != nil {
			panic(err)
		}
	})
}

func TestActionsHoldOnlyWhatTheirVerbsUse(t *testing.T) {
	g := gametest.Start(t, gametest.Merge, `{}`)
	_, err := g.Apply(tilekit.Action{Verb: tilekit.UseHint, At: 5, Move: tiletest.Move(1, 1, 1, 1), Pos: grid.Pos{Row: 1}, Time: 1, Moves: 1})
	tiletest.OK(t, err)
	clear(g.Actions()) // a copy
	tiletest.Equal(t, "actions", []tilekit.Action{{Verb: tilekit.UseHint, At: 5}}, g.Actions())
}

func TestHintAtIsFreeForTheMoveThatIsShowing(t *testing.T) {
	eachKind(t, func(t *testing.T, k gametest.Kind) {
		g := gametest.Start(t, k, k.Sample)
		m, err := g.UseHint()
		tiletest.OK(t, errors.Join(err, g.UseHintAt(m)))
		tiletest.Equal(t, "hints", 1, g.Spent().Hints)
		tiletest.OK(t, g.UseHintAt(grid.Move{From: m.To, To: m.From}))
		tiletest.Equal(t, "the reverse is free", k.Name == "link", g.Spent().Hints == 1)
	})
}

func TestRevisionGrowsWhenThePositionIsReplaced(t *testing.T) {
	eachKind(t, func(t *testing.T, k gametest.Kind) {
		g, fresh := gametest.Start(t, k, k.Sample), gametest.Start(t, k, k.Sample)
		playFirst(t, g, 3)
		for name, change := range map[string]func(){
			"load":     func() { tiletest.OK(t, g.UnmarshalJSON(gametest.Save(t, fresh))) },
			"fork":     func() { fresh.ForkInto(g, 1) },
			"simulate": func() { _, _ = g.Simulate(g.AppendMoves(nil)[0]) },
		} {
			before := g.Revision()
			change()
			tiletest.Equal(t, name, true, g.Revision() > before)
		}
	})
}
