package linkref

import (
	"slices"
	"strings"
	"time"

	"pgregory.net/rapid"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/link"
	"github.com/tilekit/tilekit/rng"
)

// DrawLevel draws a small level without a time limit, which mixes walls, empty cells, groups,
// every shift, goals, new pairs, bombs and boosters. NewGame accepts the level. DrawLevel also
// returns the layout, with a 1 in place of each "?".
func DrawLevel(t *rapid.T) (link.Config, *link.Board) {
	src := rng.New(rapid.Uint64().Draw(t, "level"))
	for {
		cfg, layout := randomLevel(src)
		if _, err := link.NewGame(cfg); err == nil {
			text, _ := cfg.MarshalJSON()
			t.Logf("%s", text)
			return cfg, layout
		}
	}
}

func randomLevel(src *rng.Rand) (link.Config, *link.Board) {
	often := func() bool { return src.IntN(2) == 0 }
	limit := func() tilekit.Limit { return []tilekit.Limit{0, 0, tilekit.None, 1, 3}[src.IntN(5)] }
	layout, walls, gaps := grid.New[link.Tile](2+src.IntN(5), 2+src.IntN(6)), 20*src.IntN(4), 10*src.IntN(2)
	for i := range layout.Cells() {
		switch n := src.IntN(100); {
		case n < walls:
			layout.Cells()[i] = link.Wall
		case n >= walls+gaps:
			layout.Cells()[i] = 1
		}
	}
	cfg := link.Config{
		Seed: src.Uint64(), Kinds: 2 + src.IntN(8), Solvable: often(), TimeLimit: tilekit.Forever,
		Layout:   strings.Split(strings.ReplaceAll(layout.String(), "1", "?"), "\n"),
		Rules:    link.Rules{Shift: link.Shift(src.IntN(2) * src.IntN(13)), Split: src.IntN(2) * src.IntN(3)},
		Shuffles: limit(), AutoShuffles: limit(),
		Boosters: map[string]tilekit.Limit{"pair": 2, "kind": 1},
	}
	if often() {
		cfg.Rules.Groups = [][]link.Tile{{2, 1}, {3, 5, 6}}
	}
	for kind := range link.Tile(src.IntN(3)) {
		cfg.Goals.Tiles = append(cfg.Goals.Tiles, link.Quota{Kind: 3 - kind, Count: 1 + src.IntN(7)})
	}
	if often() {
		cfg.NewPairs = link.NewPairs{Every: time.Duration(2+src.IntN(6)) * time.Second, Count: 1 + src.IntN(3)}
	}
	for range src.IntN(2) * src.IntN(7) {
		cfg.Bombs = slices.Insert(cfg.Bombs, 0, time.Duration(3+src.IntN(25))*time.Second)
	}
	return cfg, layout
}
