package match3ref

import (
	"slices"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/match3"
	"github.com/tilekit/tilekit/rng"
)

// Deal deals the cells of cfg's size as the documentation of match3.Rules.Deal says, with
// cfg's Rules and Flyers. It returns nil if none of the first eight boards has a move, or if
// every colour completes a match on some cell.
func Deal(cfg match3.Config, src rng.Source) *match3.Board {
	high := uint64(src.IntN(1 << 30))
	own := rng.New(high<<30 | uint64(src.IntN(1<<30)))
	for range 8 {
		g := &Game{Config: cfg, Cells: grid.New[match3.Cell](cfg.Rows, cfg.Cols)}
		for p := range g.Cells.All() {
			even, weighted := make([]int, cfg.Rules.Colors), make([]int, cfg.Rules.Colors)
			for i := range even {
				if g.Cells.Set(p, match3.Cell{Tile: match3.Tile(i + 1)}); g.InMatch(p) {
					continue
				}
				even[i] = 1
				if len(cfg.Rules.Weights) > 0 {
					weighted[i] = cfg.Rules.Weights[i]
				}
			}
			if slices.Max(even) == 0 {
				return nil
			}
			if slices.Max(weighted) == 0 {
				weighted = even
			}
			g.Cells.Set(p, match3.Cell{Tile: match3.Tile(1 + rng.Weighted(weighted, own))})
		}
		if len(g.Moves()) > 0 {
			b := grid.New[match3.Tile](cfg.Rows, cfg.Cols)
			store(g.Cells, b)
			return b
		}
	}
	return nil
}
