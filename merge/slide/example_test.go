package slide_test

import (
	"context"
	"fmt"
	"log"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/merge/slide"
)

func Example() {
	g, err := slide.NewGame(slide.Config{Seed: 7})
	if err != nil {
		log.Fatal(err)
	}
	for d := grid.Up; g.Status() == tilekit.Playing; d = (d + 1) % 4 {
		_, _ = g.Play(slide.Move(d)) // a slide that changes nothing is refused
	}
	fmt.Println(g.State().Board)
	fmt.Println(g.Status(), g.Score())
	fmt.Println(g.Undo(), g.Status())
	// Output:
	// 2  4 16 8
	// 4  8 32 2
	// 8 32 16 8
	// 4  8  2 4
	// stuck 412
	// <nil> playing
}

// A report has all that an animation needs.
func ExampleResult() {
	g, _ := slide.NewGame(slide.Config{Seed: 1, Rules: slide.Rules{Rows: 1, Cols: 4}})
	fmt.Println(g.State().Board)
	r, _ := g.Play(slide.Move(grid.Left))
	fmt.Println("move", r.Moved, "merge", r.Merged, "spawn", r.Spawn)
	fmt.Println(g.State().Board)
	// Output:
	// 2 2 . .
	// move [(0,1)-(0,0)] merge [{(0,0) 4}] spawn {(0,1) 2}
	// 4 2 . .
}

// A server issues a level, and checks the save that comes back.
func ExampleVerify() {
	cfg, err := slide.ParseConfig([]byte(`{"seed": "3", "rules": {"rows": 3, "cols": 3, "target": 16}, "undos": "none"}`))
	if err != nil {
		log.Fatal(err)
	}
	g, _ := slide.NewGame(cfg)
	for g.Status() == tilekit.Playing {
		_, _ = g.Play(g.AppendMoves(nil)[0])
	}
	save, _ := g.MarshalJSON()

	checked, err := slide.Verify(context.Background(), cfg, save)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(checked.Status(), checked.Score())
	fmt.Println(checked.State().Board)
	// Output:
	// won 96
	// 8 4 16
	// 2 8  2
	// 8 4  2
}

// With PlayOut, the game goes on after the target is made.
func ExampleRules_playOut() {
	g, _ := slide.NewGame(slide.Config{MoveLimit: 2, Rules: slide.Rules{
		Layout: []string{"1024 1024 . ."}, Target: 2048, PlayOut: true,
	}})
	r, _ := g.Play(slide.Move(grid.Left))
	fmt.Println(r.Reached, g.Status())
	r, _ = g.Play(slide.Move(grid.Right))
	fmt.Println(r.Reached, g.Status())
	// Output:
	// true playing
	// false won
}

func ExampleWarnings() {
	fmt.Println(slide.Warnings(slide.Config{Rules: slide.Rules{Rows: 2, Cols: 2, Target: 2048}})[0])
	// Output:
	// target is 2048, but this 2x2 board cannot make a tile above 32: lower the target, or enlarge the board
}

func ExampleDir() {
	fmt.Println(slide.Dir(slide.Move(grid.Left)))
	fmt.Println(slide.Dir(grid.Move{From: grid.Pos{Row: 2, Col: 1}, To: grid.Pos{Row: 3, Col: 1}}))
	// Output:
	// left true
	// down true
}
