package merge_test

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"log"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/merge"
	"github.com/tilekit/tilekit/rng"
)

func ExampleNewGame() {
	g, err := merge.NewGame(merge.Config{Seed: 7})
	if err != nil {
		log.Fatal(err)
	}
	for g.Status() == tilekit.Playing {
		move, _ := g.UseHint()
		if _, err := g.Play(move); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(g.Board())
	fmt.Println(g.Status(), "with", g.Score(), "points in", g.MovesPlayed(), "moves")
	// Output:
	// 2  4  8
	// 16 64 64
	// 64 16 16
	// won with 1004 points in 88 moves
}

func ExampleLevel() {
	cfg, _ := merge.Level(6)
	cfg.Seed = 7
	g, _ := merge.NewGame(cfg)
	fmt.Println(merge.Tier(cfg.Level), cfg.Target)
	fmt.Println(g.Board())
	// Output:
	// easy 3500
	// 4 4 4 4
	// 2 4 4 2
	// 4 2 4 2
	// 2 2 4 2
}

func ExampleProgress() {
	var p merge.Progress
	fmt.Println(p.Complete(1, 30*time.Second))
	fmt.Println(p.Complete(1, 30*time.Second)) // a tie is no record
	fmt.Println(p.Unlocked(2), p.Unlocked(3))

	data, _ := json.Marshal(p)
	fmt.Println(string(data))
	// Output:
	// true <nil>
	// false <nil>
	// true false
	// {"format":"tilekit/merge-progress","version":1,"completed":[{"level":1,"best":"30s"}]}
}

func ExampleDeal() {
	b, _ := merge.Deal(3, 3, rng.New(7))
	fmt.Println(b)
	// Output:
	// 4 4 4
	// 4 2 4
	// 4 2 4
}

func ExampleCombine() {
	b, _ := merge.Parse(`
		2 8
		4 2`)
	move, _ := merge.Hint(b)
	tile, _ := merge.Combine(b, move)
	spawn, _ := merge.Refill(b, rng.New(7))
	fmt.Println(move, "makes", tile, "and then", spawn.Tile, "appears at", spawn.Pos)
	fmt.Println(b)
	// Output:
	// (0,0)-(1,1) makes 4 and then 2 appears at (0,0)
	// 2 8
	// 4 4
}

func ExampleAppendMoves() {
	b, _ := merge.Parse(`
		2 2
		4 2`)
	fmt.Println(merge.AppendMoves(nil, b))
	fmt.Println(merge.Rules{Adjacent: true}.AppendMoves(nil, b))
	// Output:
	// [(0,0)-(0,1) (0,0)-(1,1) (0,1)-(1,1)]
	// [(0,0)-(0,1) (0,1)-(1,1)]
}

// A whole game of 2048, played by going round the four directions.
func ExampleSlide() {
	rules := merge.Rules{Spawns: []merge.Tile{2, 4}, Weights: []int{9, 1}}
	b, src := grid.New[merge.Tile](4, 4), rng.New(7)
	rules.Refill(b, src)
	rules.Refill(b, src)

	var score int64
	for d := grid.Up; merge.CanSlide(b); d = (d + 1) % 4 {
		if r := merge.Slide(b, d); r.Changed {
			score += r.Score
			rules.Refill(b, src)
		}
	}
	fmt.Println("score", score)
	fmt.Println(b)
	// Output:
	// score 412
	// 2  4 16 8
	// 4  8 32 2
	// 8 32 16 8
	// 4  8  2 4
}

func ExampleParseConfig() {
	cfg, err := merge.ParseConfig([]byte(`{"layout": ["? ? ?", "? 12 ?"], "rules": {"spawns": [3, 6]}, "target": 500}`))
	if err != nil {
		log.Fatal(err)
	}
	g, _ := merge.NewGame(cfg)
	fmt.Println(g.Board())
	// Output:
	// 6  6 6
	// 3 12 6
}

func ExampleGame_Undo() {
	g, _ := merge.NewGame(merge.Config{Layout: []string{"8 8 2"}})
	_, _ = g.Play(g.AppendMoves(nil)[0])
	fmt.Println(g.Board())
	_ = g.Undo()
	fmt.Println(g.Board())
	_, _ = g.Redo() // with the same refill
	fmt.Println(g.Board())
	// Output:
	// 4 16 2
	// 8 8 2
	// 4 16 2
}

func ExampleVerify() {
	issued := merge.Config{Level: 1, Seed: 7}
	played, _ := merge.NewGame(issued)
	_, _ = played.Play(played.AppendMoves(nil)[0])
	save, _ := json.Marshal(played)

	forged := bytes.Replace(save, []byte(`"score":8`), []byte(`"score":800`), 1)
	_, err := merge.Verify(context.Background(), issued, forged)
	fmt.Println(err)

	g, _ := merge.Verify(context.Background(), issued, save)
	fmt.Println(g.Board())
	fmt.Println(g.Score())
	// Output:
	// invalid save: it claims 800 points, but its actions score 8
	// 2 8 4
	// 4 2 4
	// 4 2 4
	// 8
}

// A bot tries each slide on a scratch board.
func ExampleSlideQuietly() {
	b, _ := merge.Parse("2 2 4\n8 . 4")
	scratch := new(merge.Board)
	for d := range grid.Right + 1 {
		scratch.CopyFrom(b)
		score, _ := merge.SlideQuietly(scratch, d)
		fmt.Println(d, merge.Slides(b)[d], score)
	}
	// Output:
	// up true 8
	// down true 8
	// left true 4
	// right true 4
}

// A game that keeps its board as numbers can play a move on a copy.
func ExampleFromInts() {
	b, _ := merge.FromInts([][]int{
		{2, 4, 0},
		{8, 0, 4},
	})
	_, _ = merge.Combine(b, grid.Move{From: grid.Pos{Row: 0, Col: 1}, To: grid.Pos{Row: 1, Col: 2}})
	fmt.Println(grid.Ints(b))

	_, err := merge.FromInts([][]int{{2, -2}})
	fmt.Println(err)
	// Output:
	// [[2 0 0] [8 0 8]]
	// merge: invalid config: -2 at (0,1) is not a tile: use 0 for an empty cell, or 1 to 4294967295
}
