package chainmerge_test

import (
	"context"
	"fmt"
	"log"
	"slices"
	"testing"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/anim"
	"github.com/tilekit/tilekit/bot"
	"github.com/tilekit/tilekit/examples/chainmerge"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/playtest"
	"github.com/tilekit/tilekit/puzzle"
	"github.com/tilekit/tilekit/puzzle/puzzletest"
)

// deal deals the level file with a seed.
func deal(seed uint64) (*chainmerge.Game, error) {
	cfg, err := puzzle.ParseConfig[chainmerge.Rules](chainmerge.Level)
	if err != nil {
		return nil, err
	}
	cfg.Seed = seed
	return puzzle.New(cfg)
}

func TestRules(t *testing.T) {
	if err := puzzletest.Test(puzzle.Config[chainmerge.Rules]{Rules: chainmerge.Rules{Rows: 3, Cols: 3, Kinds: 3, Target: 128}}); err != nil {
		t.Fatal(err)
	}
}

// longest returns the length of the longest chain that begins with chain, by trying them all.
func longest(b *chainmerge.Board, chain []grid.Pos) int {
	n := len(chain)
	for p := range b.All() {
		if (chainmerge.Rules{}).CanExtend(b, chain, p) {
			n = max(n, longest(b, append(chain, p)))
		}
	}
	return n
}

func TestHintsAreLongChains(t *testing.T) {
	hinted, possible := 0, 0
	for seed := range uint64(20) {
		g, _ := deal(seed)
		hint, _ := g.UseHint()
		hinted, possible = hinted+len(g.AppendChain(nil, hint)), possible+longest(g.Peek(), nil)
	}
	if t.Log(hinted, "of", possible); 100*hinted < 95*possible {
		t.Errorf("the hints have %d cells, but %d are possible", hinted, possible)
	}
}

// A drag through the cells of a hint plays that chain, and the sprites end on the new board.
func TestView(t *testing.T) {
	g, _ := deal(1)
	view := chainmerge.NewView(g)
	chain := g.AppendChain(nil, g.AppendMoves(nil)[0])
	view.Press(anim.Center(chain[0]))
	for _, p := range chain {
		view.Drag(anim.Center(p))
	}
	view.Release(anim.Center(chain[len(chain)-1]))
	if got := g.Actions(); len(got) != 1 || !slices.Equal(got[0].Chain.Cells(), chain) {
		t.Fatalf("dragging through %v played %v", chain, got)
	}
	view.Update(time.Minute)
	shown := grid.New[int](view.Size())
	for s := range view.Sprites() {
		shown.Set(grid.Pos{Row: int(s.Y), Col: int(s.X)}, s.Tile)
	}
	if !grid.Equal(shown, g.Peek()) || view.Score() != g.Score() {
		t.Errorf("the view shows %d points and\n%v", view.Score(), shown)
	}
}

// Play a chain, and let a server verify the save.
func Example() {
	cfg := puzzle.Config[chainmerge.Rules]{Seed: 1, Rules: chainmerge.Rules{Rows: 3, Cols: 4, Kinds: 3, Target: 64}}
	g, err := puzzle.New(cfg)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(g.Peek())
	hint, _ := g.UseHint()
	report, _ := g.PlayChain(g.AppendChain(nil, hint)[:4])
	fmt.Println(report.Chain, "makes", report.Tile)

	save, _ := g.MarshalJSON()
	if g, err = puzzle.Verify(context.Background(), cfg, save); err != nil {
		log.Fatal(err)
	}
	fmt.Println(g.Peek(), g.AppendGoals(nil))
	// Output:
	// 2 4 4 8
	// 8 2 2 8
	// 8 4 2 8
	// [(0,0) (1,1) (2,2) (1,2)] makes 8
	// 2 4 8 8
	// 8 4 4 8
	// 8 4 8 8 [{tile  56 64}]
}

// Rate the level file with a bot that takes the most points.
func Example_playtest() {
	greedy := func(seed uint64) bot.Bot[*chainmerge.Game] { return bot.NewGreedy((*chainmerge.Game).Score, seed) }
	report, err := playtest.Run(context.Background(), deal, greedy, playtest.Options{Games: 10})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(report.Outcomes[tilekit.Won], "of", report.Games, "games won")
	// Output:
	// 4 of 10 games won
}
