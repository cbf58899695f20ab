package dropmerge_test

import (
	"context"
	"fmt"
	"log"
	"testing"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/bot"
	"github.com/tilekit/tilekit/examples/dropmerge"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/playtest"
	"github.com/tilekit/tilekit/puzzle"
	"github.com/tilekit/tilekit/puzzle/puzzletest"
	"github.com/tilekit/tilekit/rng"
)

// deal deals the level file with a seed.
func deal(seed uint64) (*dropmerge.Game, error) {
	cfg, err := puzzle.ParseConfig[dropmerge.Rules](dropmerge.Level)
	if err != nil {
		return nil, err
	}
	cfg.Seed = seed
	return puzzle.New(cfg)
}

func TestRules(t *testing.T) {
	rules := dropmerge.Rules{Rows: 3, Cols: 3, Kinds: 4, Target: 128, WaitMillis: 2000}
	if err := puzzletest.Test(puzzle.Config[dropmerge.Rules]{Rules: rules}); err != nil {
		t.Fatal(err)
	}
}

func TestCascade(t *testing.T) {
	board, _ := grid.FromRows([][]int{{0, 2, 0}, {0, 0, 0}, {2, 0, 2}, {4, 8, 16}})
	s, turn := dropmerge.State{Board: *board}, puzzle.Turn{Rand: rng.Script(0)}
	err := dropmerge.Rules{Rows: 3, Cols: 3, Kinds: 1, Target: 64}.Play(&s, grid.Tap(grid.Pos{Col: 1}), &turn, new(dropmerge.Report))
	// The 2 absorbs two tiles and becomes an 8, then a 16, which falls, and then a 32.
	if got := fmt.Sprint(grid.Ints(&s.Board), turn.Score, err); got != "[[0 2 0] [0 0 0] [0 0 0] [4 32 0]] 56 <nil>" {
		t.Error("got", got)
	}
}

// A player who taps only once sees the other tiles drop by themselves.
func TestView(t *testing.T) {
	g, _ := deal(1)
	view := dropmerge.NewView(g)
	view.Press(0.5, 3.5)
	view.Release(0.5, 3.5)
	for view.Status() == tilekit.Playing {
		view.Update(time.Second / 60)
	}
	shown := grid.New[int](view.Size())
	for s := range view.Sprites() {
		shown.Set(grid.Pos{Row: int(s.Y), Col: int(s.X)}, s.Tile)
	}
	if !grid.Equal(shown, &g.Peek().Board) || view.Status() != tilekit.Lost || g.MovesPlayed() != 1 {
		t.Errorf("after %d moves, the view shows a game that is %v, and\n%v", g.MovesPlayed(), view.Status(), shown)
	}
}

// Drop a tile, wait for two more to drop by themselves, and let a server verify the save.
func Example() {
	cfg := puzzle.Config[dropmerge.Rules]{Seed: 1, Rules: dropmerge.Rules{Rows: 3, Cols: 3, Kinds: 2, Target: 64, WaitMillis: 2000}}
	g, err := puzzle.New(cfg)
	if err != nil {
		log.Fatal(err)
	}
	_, _ = g.Play(grid.Tap(grid.Pos{Col: 0}))
	g.Advance(5 * time.Second)

	save, _ := g.MarshalJSON()
	if g, err = puzzle.Verify(context.Background(), cfg, save); err != nil {
		log.Fatal(err)
	}
	fmt.Println(&g.Peek().Board)
	fmt.Println(g.Actions(), g.AppendGoals(nil))
	// Output:
	// 0 2 0
	// 0 0 0
	// 0 0 0
	// 2 8 0
	// [0s play 0,0 0,0 2s tick 4s tick] [{tile  56 64}]
}

// Rate the level file for a player who is quick enough, and for one who is not.
func Example_playtest() {
	greedy := func(seed uint64) bot.Bot[*dropmerge.Game] { return bot.NewGreedy((*dropmerge.Game).Score, seed) }
	for _, pace := range []time.Duration{2 * time.Second, 7 * time.Second} {
		report, err := playtest.Run(context.Background(), deal, greedy, playtest.Options{Games: 100, Pace: pace})
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(report.Outcomes[tilekit.Won], "of", report.Games, "games won at", pace, "a move")
	}
	// Output:
	// 73 of 100 games won at 2s a move
	// 0 of 100 games won at 7s a move
}
