package engine_test

import (
	"testing"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/gametest"
	"github.com/tilekit/tilekit/internal/test/tiletest"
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

func TestActionsHoldOnlyWhatTheirVerbsUse(t *testing.T) {
	g := gametest.Start(t, gametest.Merge, `{}`)
	_, err := g.Apply(tilekit.Action{Verb: tilekit.UseHint, At: 5, Move: tiletest.Move(1, 1, 1, 1), Pos: grid.Pos{Row: 1}, Time: 1, Moves: 1})
	tiletest.OK(t, err)
	clear(g.Actions()) // a copy
	tiletest.Equal(t, "actions", []tilekit.Action{{Verb: tilekit.UseHint, At: 5}}, g.Actions())
}
