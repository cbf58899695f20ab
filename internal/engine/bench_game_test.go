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

// benchMove times a move and its undo in games that are so many actions old.
func benchMove[G benchGame[G, R], R any](b *testing.B, start G) {
	move := start.AppendMoves(nil)[0]
	turn := func(g G) {
		if _, err := g.Play(move); err != nil || g.Undo() != nil {
			b.Fatal("refused: ", err)
		}
	}
	for _, age := range []int{0, 10_000, 90_000} {
		b.Run(fmt.Sprint("after=", age), func(b *testing.B) {
			var g G
			for i := 0; b.Loop(); i++ {
				if i%5000 == 0 { // begin again, to stay within 10,000 actions of that age
					b.StopTimer()
					g = start.Clone()
					for range age / 2 {
						turn(g)
					}
					b.StartTimer()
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
