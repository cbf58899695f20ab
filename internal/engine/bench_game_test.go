package engine_test

import (
	"fmt"
	"testing"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/link"
	"github.com/tilekit/tilekit/match3"
	"github.com/tilekit/tilekit/merge"
)

type benchGame[G, R any] interface {
	AppendMoves(dst []grid.Move) []grid.Move
	Play(m grid.Move) (R, error)
	Undo() error
	Clone() G
}

// benchMove times a move and its undo, as the mean over whole games of several lengths. The
// list of actions grows in a few large steps, so a part of a game would mislead.
func benchMove[G benchGame[G, R], R any](b *testing.B, start G) {
	move := start.AppendMoves(nil)[0]
	turn := func(g G) {
		if _, err := g.Play(move); err != nil || g.Undo() != nil {
			b.Fatal("refused: ", err)
		}
	}
	for _, actions := range []int{100, 10_000, tilekit.MaxActions} {
		b.Run(fmt.Sprint("actions=", actions), func(b *testing.B) {
			var g G
			for i := 0; b.Loop(); i++ {
				if i%(actions/2) == 0 {
					g = start.Clone()
				}
				turn(g)
			}
		})
	}
}

func BenchmarkGameMove(b *testing.B) {
	m3, _ := match3.NewGame(match3.Config{})
	b.Run("match3", func(b *testing.B) { benchMove(b, m3) })
	l, _ := link.NewGame(link.Config{})
	b.Run("link", func(b *testing.B) { benchMove(b, l) })
	m, _ := merge.NewGame(merge.Config{})
	b.Run("merge", func(b *testing.B) { benchMove(b, m) })
}

// BenchmarkGameSave times saving, loading and verifying an endless game of
// match-3 that was played by its hints.
func BenchmarkGameSave(b *testing.B) {
	g, _ := match3.NewGame(match3.Config{})
	var moves []grid.Move
	for _, actions := range []int{10_000, tilekit.MaxActions} {
		for g.MovesPlayed() < actions {
			moves = g.AppendMoves(moves[:0])
			g.Advance(1_234_567_890)
			_, err := g.Play(moves[0])
			tiletest.OK(b, err)
		}
		save, err := g.MarshalJSON()
		tiletest.OK(b, err)
		run := func(name string, do func() error) {
			b.Run(fmt.Sprintf("%s/actions=%d", name, actions), func(b *testing.B) {
				for b.Loop() {
					tiletest.OK(b, do())
				}
				b.ReportMetric(float64(len(save)), "save-bytes")
			})
		}
		run("save", func() error { _, err := g.MarshalJSON(); return err })
		run("load", func() error { return new(match3.Game).UnmarshalJSON(save) })
		run("verify", func() error { _, err := match3.Verify(b.Context(), match3.Config{}, save); return err })
	}
}
