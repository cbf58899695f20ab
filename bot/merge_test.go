package bot

import (
	"math"
	"runtime"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/merge"
)

func TestMerge(t *testing.T) {
	for name, cfg := range map[string]merge.Config{
		"adjacent": {Rows: 4, Cols: 4, Target: 400, Rules: merge.Rules{Adjacent: true}},
		"chain":    {Rows: 4, Cols: 4, Target: 1050, ChainBonus: 30, MoveLimit: 40},
	} {
		t.Run(name, func(t *testing.T) { check(t, 10, Lookahead, Merge, dealer(t, merge.NewGame, &cfg, &cfg.Seed)) })
	}
}

func TestChoicesStandForAllPairs(t *testing.T) {
	tiles := rapid.SampledFrom([]merge.Tile{0, 2, 4, 8, math.MaxUint32 / 2, math.MaxUint32/2 + 1})
	rapid.Check(t, func(t *rapid.T) {
		p := mergePosition{board: *grid.New[merge.Tile](3, 4), chained: rapid.Bool().Draw(t, "chained")}
		copy(p.board.Cells(), rapid.SliceOfN(tiles, 12, 12).Draw(t, "tiles"))
		p.chain = p.board.Pos(rapid.IntRange(0, 11).Draw(t, "chain"))
		b := mergeBot{rules: merge.Rules{Adjacent: rapid.Bool().Draw(t, "adjacent")}, chainBonus: 1}

		all := b.rules.AppendMoves(nil, &p.board)
		choices, pairs := p.appendChoices(nil, b.rules)
		tiletest.Equal(t, "pairs", len(all), pairs)
		for _, m := range choices {
			_, err := b.rules.Combine(p.board.Clone(), m)
			tiletest.OK(t, err)
		}
		for _, m := range all {
			if !slices.ContainsFunc(choices, func(c grid.Move) bool {
				return b.rules.Adjacent && c == grid.Move{From: m.To, To: m.From} ||
					!b.rules.Adjacent && p.board.At(c.From) == p.board.At(m.From) && b.score(&p, c) >= b.score(&p, m)
			}) {
				t.Fatalf("none of %v is as good as %v", choices, m)
			}
		}
	})
}

func TestRandomMergeTakesEveryPairAlike(t *testing.T) {
	g, err := merge.NewGame(merge.Config{Layout: tiletest.Rows("2 4 2/2 8 4")})
	tiletest.OK(t, err)
	taken, bot := map[grid.Move]int{}, Merge(Random, 1)
	for range 2400 {
		m, _ := bot(g)
		taken[m]++
	}
	tiletest.Equal(t, "moves, both ways round", 8, len(taken))
	for m, n := range taken {
		if n < 240 || n > 360 {
			t.Errorf("%v was taken %d times, want about 300", m, n)
		}
	}
}

// This board has four million pairs, which would take 130 MB to list.
func TestMergeOnTheLargestBoard(t *testing.T) {
	bots := map[string]Bot[*merge.Game]{"skilled": Skilled(Merge(Greedy, 1), 0, 1)}
	for s := range Rollout + 1 {
		bots[s.String()] = Merge(s, 1)
	}
	for name, bot := range bots {
		g, err := merge.NewGame(merge.Config{Rows: 64, Cols: 64, ChainBonus: 1, MoveLimit: 2})
		tiletest.OK(t, err)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		finish(t, g, bot)
		runtime.ReadMemStats(&after)
		if used := after.TotalAlloc - before.TotalAlloc; used > 1<<20 {
			t.Errorf("%v allocated %d bytes", name, used)
		}
	}
}
