package anim

import (
	"slices"
	"testing"

	"github.com/tilekit/tilekit/internal/test/match3gen"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/rng"
)

func TestNoTileWaitsInAStraightFall(t *testing.T) {
	straight := 0
	for seed := range uint64(300) {
		g := match3gen.Game(match3gen.Dice{Source: rng.New(seed)}, nil)
		for _, m := range g.AppendMoves(nil) {
			report, err := g.Clone().Play(m)
			tiletest.OK(t, err)
			for _, step := range report.Steps[:min(len(report.Steps), 5)] {
				if !fallsStraight(step) {
					continue
				}
				straight++
				if moved, spawned := step.Starts(); slices.Max(slices.Concat(moved, spawned, []int{0})) > 0 {
					t.Fatalf("seed %d, move %v: the tiles start at %v and %v", seed, m, moved, spawned)
				}
			}
		}
	}
	if straight < 100 {
		t.Errorf("only %d falls were straight", straight)
	}
}
