package board_test

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/match3ref"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/match3"
	"github.com/tilekit/tilekit/match3/internal/board"
	"github.com/tilekit/tilekit/rng"
)

func TestMatchesEqualTheReference(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		src := rng.New(rapid.Uint64().Draw(t, "seed"))
		b := board.New(1+src.IntN(7), 1+src.IntN(10))
		b.Squares = src.IntN(2) == 0
		ref := match3ref.Game{Config: match3.Config{Flyers: b.Squares}, Cells: grid.New[match3.Cell](b.Rows, b.Cols)}
		for p := range ref.Cells.All() {
			color := src.IntN(4) // 0 is an empty cell
			b.Codes[b.Index(p)] = board.Code(color)
			ref.Cells.Set(p, match3.Cell{Tile: match3.Tile(color)})
		}
		tiletest.Equal(t, "HasMatch", len(ref.Matches()) > 0, b.HasMatch())
		for p, was := range ref.Cells.All() {
			var want board.ColorSet
			for color := 1; color <= 3; color++ {
				if ref.Cells.Set(p, match3.Cell{Tile: match3.Tile(color)}); ref.InMatch(p) {
					want |= 1 << color
				}
			}
			ref.Cells.Set(p, was)
			tiletest.Equal(t, "MatchingColors at "+p.String(), want, b.MatchingColors(b.Index(p)))
		}
	})
}
