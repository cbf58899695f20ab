package anim_test

import (
	"fmt"
	"log"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/anim"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/link"
	"github.com/tilekit/tilekit/match3"
	"github.com/tilekit/tilekit/merge"
	"github.com/tilekit/tilekit/merge/slide"
	"github.com/tilekit/tilekit/puzzle"
)

// A drag swaps two tiles. The frames that follow show the swap, the match and the fall.
func Example() {
	game, err := match3.NewGame(match3.Config{Seed: 1, Layout: []string{
		"4 5 3 2",
		"2 3 1 4",
		"1 1 2 3",
	}})
	if err != nil {
		log.Fatal(err)
	}
	view := anim.Match3(game)

	view.Press(2.5, 1.5) // the middle of row 1, column 2
	view.Drag(2.5, 2.1)
	view.Release(2.5, 2.1)

	for view.Busy() {
		view.Update(time.Second / 10) // a real game has 60 frames a second
		fmt.Printf("score %2d:", view.Score())
		for s := range view.Sprites() {
			if s.X == 2.5 { // a real game draws every sprite
				fmt.Printf("  %v at y=%.1f x%.1f", s.Tile.Tile, s.Y, s.Scale)
			}
		}
		fmt.Println()
	}
	// Output:
	// score  0:  3 at y=0.5 x1.0  1 at y=2.2 x1.0  2 at y=1.8 x1.0
	// score  0:  1 at y=2.5 x0.8  3 at y=0.5 x1.0  2 at y=1.5 x1.0
	// score  0:  1 at y=2.5 x0.1  3 at y=0.5 x1.0  2 at y=1.5 x1.0
	// score 30:  3 at y=0.8 x1.0  2 at y=1.8 x1.0  1 at y=-0.2 x0.3
	// score 30:  3 at y=1.5 x1.0  2 at y=2.5 x1.0  1 at y=0.5 x1.0
}

func ExampleLink() {
	game, err := link.NewGame(link.Config{Layout: []string{"1 2 1 2"}})
	if err != nil {
		log.Fatal(err)
	}
	view := anim.Link(game)
	view.Press(0.5, 0.5)
	view.Press(2.5, 0.5)

	view.Update(150 * time.Millisecond)
	for e := range view.Effects() {
		fmt.Println(e.Name, e.Cells, e.N, e.Progress)
	}
	// Output:
	// path [(0,0) (-1,0) (-1,2) (0,2)] 0 0.5
	// clear [(0,0)] 1 0.25
	// clear [(0,2)] 1 0.25
	// points [(0,2)] 10 0.25
}

func ExampleMerge() {
	game, err := merge.NewGame(merge.Config{Layout: []string{"2 4 2"}})
	if err != nil {
		log.Fatal(err)
	}
	view := anim.Merge(game)
	view.OnClick = func(click tilekit.Click, err error) { fmt.Println(click, err) }
	for _, x := range []float64{0.5, 1.5, 0.5, 2.5} {
		view.Press(x, 0.5)
	}
	// Output:
	// selected <nil>
	// refused merge: not a pair: (0,0) holds 2 and (0,1) holds 4
	// selected <nil>
	// played <nil>
}

func ExampleSlide() {
	game, err := slide.NewGame(slide.Config{Seed: 1})
	if err != nil {
		log.Fatal(err)
	}
	view := anim.Slide(game)
	if err := view.Do(tilekit.Action{Verb: tilekit.Play, Move: slide.Move(grid.Right)}); err != nil {
		log.Fatal(err)
	}
	view.Update(time.Second)
	for s := range view.Sprites() {
		fmt.Println(s.Tile, "at", s.X, s.Y)
	}
	// Output:
	// 2 at 3.5 0.5
	// 2 at 3.5 2.5
	// 2 at 0.5 1.5
}

func ExampleView_Arm() {
	game, err := match3.NewGame(match3.Config{Seed: 1, Hammers: 1})
	if err != nil {
		log.Fatal(err)
	}
	view := anim.Match3(game)
	view.Arm(tilekit.Action{Verb: tilekit.Hammer}, anim.Tap) // the player has pressed the hammer button
	view.Press(4.5, 3.5)
	_, armed := view.Armed()
	fmt.Println(game.Actions(), armed)
	// Output: [0s hammer 3,4] false
}

func ExampleView_Fit() {
	game, err := match3.NewGame(match3.Config{Rows: 8, Cols: 8})
	if err != nil {
		log.Fatal(err)
	}
	viewport := anim.Match3(game).Fit(0, 80, 640, 400) // the top 80 pixels are for the score
	fmt.Printf("%+v\n", viewport)
	fmt.Println(viewport.ToCells(145, 155))
	fmt.Println(viewport.ToPixels(anim.Center(grid.Pos{Row: 1, Col: 0})))
	// Output:
	// {X:120 Y:80 CellSize:50}
	// 0.5 1.5
	// 145 155
}

// The gesture Trace. Dots is the game from the example of New. With one colour, any
// neighbour can extend a chain.
func ExampleView_Chain() {
	game, err := puzzle.New(puzzle.Config[Dots]{Rules: Dots{Rows: 3, Cols: 4, Colors: 1}})
	if err != nil {
		log.Fatal(err)
	}
	view := anim.New(game, anim.Adapter[int, Report]{Board: game.Peek, Gesture: anim.Trace})

	view.Press(0.5, 0.5)
	view.Drag(3.5, 0.5) // a fast drag misses no cell
	fmt.Println(view.Chain())
	view.Drag(2.5, 0.5) // one step back
	fmt.Println(view.Chain())
	view.Drag(1.5, 1.5) // a diagonal passes between two cells
	fmt.Println(view.Chain())
	view.Release(1.5, 1.5)
	fmt.Println(game.Actions())
	// Output:
	// [(0,0) (0,1) (0,2) (0,3)]
	// [(0,0) (0,1) (0,2)]
	// [(0,0) (0,1) (0,2) (1,1)]
	// [0s chain 0,0 0,1 0,2 1,1]
}
