package match3_test

import (
	"slices"

	"pgregory.net/rapid"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/match3"
	"github.com/tilekit/tilekit/rng"
)

var withSpecials = match3.Rules{Specials: true}

func parsed(t tiletest.TB, text string) *match3.Board {
	t.Helper()
	return tiletest.Board(t, match3.Parse, text)
}

func cellAt(row, col int) grid.Pos { return grid.Pos{Row: row, Col: col} }

// pathOf returns the path through (row, col) pairs.
func pathOf(coords ...int) (path []grid.Pos) {
	for pair := range slices.Chunk(coords, 2) {
		path = append(path, cellAt(pair[0], pair[1]))
	}
	return path
}

func isTerrain(t match3.Tile) bool { return t != match3.Empty && !t.Movable() }

// anyRules draws rules with at least so many colours. Some have lopsided weights.
func anyRules(t *rapid.T, colors int) match3.Rules {
	r := match3.Rules{Colors: rapid.IntRange(colors, 9).Draw(t, "colours"), Specials: rapid.Bool().Draw(t, "specials")}
	if rapid.IntRange(0, 3).Draw(t, "weighted") == 3 {
		r.Weights = rapid.SliceOfN(rapid.SampledFrom([]int{0, 1, 2, 9}), r.Colors, r.Colors).Draw(t, "weights")
		r.Weights[rapid.IntRange(0, r.Colors-1).Draw(t, "positive")]++
	}
	return r
}

// anyBoard draws a board whose sides are evenly spread up to side. It has runs,
// and may have gaps, specials and terrain, each scarce or plentiful.
func anyBoard(t *rapid.T, side int) *match3.Board {
	src := rng.New(rapid.Uint64().Draw(t, "board"))
	return scattered(src, 1+src.IntN(side), 1+src.IntN(side))
}

func scattered(src rng.Source, rows, cols int) *match3.Board {
	b, colors, lowest := grid.New[match3.Tile](rows, cols), 2+src.IntN(8), src.IntN(9)
	color := func() int { return 1 + (lowest+src.IntN(colors))%9 }
	makers := []func() match3.Tile{
		func() match3.Tile { return match3.Tile(color()) },
		func() match3.Tile { return match3.Empty },
		func() match3.Tile { return match3.Hole },
		func() match3.Tile { return match3.Wall },
		func() match3.Tile { return match3.Crate(1 + src.IntN(3)) },
		func() match3.Tile {
			c := color()
			return []match3.Tile{match3.RowStripe(c), match3.ColumnStripe(c), match3.Bomb(c), match3.Rainbow}[src.IntN(4)]
		},
	}
	weights := []int{30, 0, 0, 0, 0, 0}
	for i := 1; i < len(weights) && src.IntN(12) > 0; i++ {
		weights[i] = []int{0, 0, 2, 8}[src.IntN(4)]
	}
	for i := range b.Cells() {
		b.Cells()[i] = makers[rng.Weighted(weights, src)]()
	}
	return b
}

// deadBoard returns a board in which no tile has its colour among its nearest.
func deadBoard(rows, cols int) *match3.Board {
	b := grid.New[match3.Tile](rows, cols)
	for p := range b.All() {
		b.Set(p, match3.Tile(1+(p.Row*2+p.Col)%5))
	}
	return b
}
