package bot

import (
	"testing"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/link"
)

func TestLink(t *testing.T) {
	cfg := link.Config{Rows: 6, Cols: 8, Kinds: 12, Rules: link.Rules{Shift: link.ShiftInward}, Shuffles: tilekit.None}
	check(t, 60, Solver, Link, dealer(t, link.NewGame, &cfg, &cfg.Seed))
}

func TestAShuffleIsADeadEnd(t *testing.T) {
	g, err := link.NewGame(link.Config{Layout: tiletest.Rows("1 2 3/2 1 3")})
	tiletest.OK(t, err)
	b := linkBot{depth: 2}
	tiletest.Equal(t, "mobility", -2, b.mobility(g, tiletest.Move(0, 2, 1, 2)))
}

func TestSolverPlansAgainAfterAnUndoOrAShuffle(t *testing.T) {
	for seed := range uint64(20) {
		g, err := link.NewGame(link.Config{Seed: seed, Rules: link.Rules{Shift: link.ShiftDown}, Shuffles: 1})
		tiletest.OK(t, err)
		bot := Link(Solver, seed)
		for i := range 6 {
			m, _ := bot(g)
			_, err := g.Play(m)
			tiletest.OK(t, err)
			if i == 2 {
				tiletest.OK(t, g.Undo())
			}
		}
		_, err = g.Shuffle()
		tiletest.OK(t, err)
		tiletest.Equal(t, "won", true, finish(t, g, bot))
	}
}

func TestSolverPlaysOnWithoutASolution(t *testing.T) {
	g, err := link.NewGame(link.Config{Layout: tiletest.Rows("1 2 3/2 1 3")})
	tiletest.OK(t, err)
	_, err = link.Solve(t.Context(), g.Board())
	tiletest.Refused(t, err, link.ErrUnsolvable)
	tiletest.Equal(t, "won after a shuffle", true, finish(t, g, Link(Solver, 1)))
}
