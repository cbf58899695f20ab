package merge_test

import (
	"testing"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/merge"
	"github.com/tilekit/tilekit/rng"
)

func BenchmarkRules(b *testing.B) {
	src := rng.New(1)
	var boards [256]*merge.Board
	for i := range boards {
		boards[i], _ = merge.Rules{Spawns: []merge.Tile{2, 4, 8, 16, 32, 64}}.Deal(4, 4, src)
	}
	var (
		scratch merge.Board
		moves   []grid.Move
	)
	run := func(name string, do func(*merge.Board)) {
		b.Run(name+"/4x4", func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				scratch.CopyFrom(boards[i%len(boards)])
				do(&scratch)
			}
		})
	}
	run("AppendMoves", func(board *merge.Board) { moves = merge.AppendMoves(moves[:0], board) })
	run("Slide", func(board *merge.Board) { merge.Slide(board, grid.Left) })
	run("HintCombineRefill", func(board *merge.Board) {
		move, _ := merge.Hint(board)
		_, _ = merge.Combine(board, move)
		merge.Refill(board, src)
	})
}
