package match3_test

import (
	"errors"
	"fmt"
	"log"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/match3"
	"github.com/tilekit/tilekit/rng"
)

// Clear the runs on a board, let the tiles fall, and refill it with five colours.
func Example() {
	board, _ := match3.Parse(`
		1 2 3
		1 1 1`)
	res, _ := match3.Cascade(board, 5, rng.New(1))
	fmt.Println(res.Cleared, res.Score)
	// Output: 3 30
}

// Deal a board, find a move and play it.
func ExampleSwap() {
	src := rng.New(1)
	b, err := match3.Deal(4, 6, 5, src)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(b)

	move, _ := match3.Hint(b) // a new deal always has one
	res, err := match3.Swap(b, move, 5, src)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(move, "clears", res.Cleared, "tiles for", res.Score, "points")
	fmt.Println(b)
	// Output:
	// 5 5 3 5 1 1
	// 4 1 3 3 2 1
	// 5 5 1 2 4 3
	// 5 2 3 5 1 2
	// (0,0)-(1,0) clears 3 tiles for 30 points
	// 2 5 3 5 1 1
	// 2 1 3 3 2 1
	// 1 5 1 2 4 3
	// 4 2 3 5 1 2
}

func ExampleSwap_refused() {
	b, _ := match3.Parse("1 1 2 3 1")
	_, err := match3.Swap(b, grid.Move{From: b.Pos(2), To: b.Pos(3)}, 5, rng.New(1))
	fmt.Println(err)
	fmt.Println(errors.Is(err, match3.ErrNoMatch), b)
	// Output:
	// match3: the swap makes no run: "2" at (0,2) and "3" at (0,3)
	// true 1 1 2 3 1
}

func ExampleDeal() {
	b, _ := match3.Deal(4, 8, 5, rng.New(7))
	fmt.Println(b)
	// Output:
	// 4 5 3 1 1 4 3 2
	// 3 4 2 5 3 1 1 3
	// 3 2 5 2 1 4 1 3
	// 2 3 4 5 3 1 4 5
}

func ExampleRules_DealLayout() {
	b, _ := match3.Rules{Colors: 4}.DealLayout([]string{
		"_ ?  ? ?  _",
		"? ?  @ ?  ?",
		"? c2 ? c2 ?",
		"? ?  ? ?  ?",
	}, rng.New(1))
	fmt.Println(b)
	// Output:
	// _  3 2  3 _
	// 2  2 @  1 1
	// 4 c2 1 c2 1
	// 2  1 3  1 2
}

func ExampleParse() {
	b, _ := match3.Parse("3 3- 3| 3* @ _ # c2 .")
	for _, t := range b.All() {
		fmt.Println(t, t.Kind(), t.Color(), t.Layers())
	}
	// Output:
	// 3 plain 3 0
	// 3- row-stripe 3 0
	// 3| column-stripe 3 0
	// 3* bomb 3 0
	// @ rainbow 0 0
	// _ hole 0 0
	// # wall 0 0
	// c2 crate 0 2
	// . empty 0 0
}

func ExampleAppendMoves() {
	b, _ := match3.Parse(`
		1 2  1
		3 1  4
		5 2- 3*`)
	fmt.Println(match3.AppendMoves(nil, b))
	// Output:
	// [(0,1)-(1,1) (2,1)-(2,2)]
}

func ExampleMatches() {
	b, _ := match3.Parse(`
		2 1 1 1
		3 1 4 5
		4 1 5 3`)
	for _, m := range match3.Matches(b) {
		fmt.Println("colour", m.Color, "at", m.Cells)
	}
	// Output:
	// colour 1 at [(0,1) (0,2) (0,3) (1,1) (2,1)]
}

func ExampleShuffle() {
	b, _ := match3.Parse(`
		1 2 3
		2 3 1
		3 1 2`)
	fmt.Println(match3.HasValidMove(b))
	if _, err := match3.Shuffle(b, rng.New(1)); err != nil {
		log.Fatal(err)
	}
	fmt.Println(b)
	fmt.Println(match3.HasValidMove(b))
	// Output:
	// false
	// 2 3 3
	// 3 1 1
	// 2 1 2
	// true
}

func ExampleCascade() {
	b, _ := match3.Parse(`
		1 2 3
		. 1 1`)
	res, _ := match3.Cascade(b, 5, rng.Script(3, 4)) // new tiles are 4, 5, 4, ...
	fmt.Println(b)
	fmt.Println(res.Cleared, "cleared")
	// Output:
	// 5 4 5
	// 4 2 3
	// 3 cleared
}

// A round is three phases, which can be played one by one.
func ExampleClear() {
	b, _ := match3.Parse(`
		2 3 4
		1 1 1`)
	match3.Clear(b)
	fmt.Print(b, "\n\n")
	match3.Fall(b)
	fmt.Print(b, "\n\n")
	if _, err := match3.Refill(b, 5, rng.Script(4, 0, 1)); err != nil {
		log.Fatal(err)
	}
	fmt.Println(b)
	// Output:
	// 2 3 4
	// . . .
	//
	// . . .
	// 2 3 4
	//
	// 5 1 2
	// 2 3 4
}

// The 1 falls through a hole, and slides under a wall.
func ExampleFall() {
	b, _ := match3.Parse(`
		1 #
		_ #
		. #
		2 .`)
	fmt.Println(match3.Fall(b)[0].Path)
	fmt.Println(b)
	// Output:
	// [(0,0) (2,0) (3,1)]
	// . #
	// _ #
	// . #
	// 2 1
}

// A Step holds all that a client needs to animate a round.
func ExampleRules_Swap() {
	b, _ := match3.Parse(`
		2 3 1  4
		1 1 5  1
		3 4 c2 2`)
	move := grid.Move{From: grid.Pos{Row: 0, Col: 2}, To: grid.Pos{Row: 1, Col: 2}}
	res, _ := match3.Rules{Specials: true}.Swap(b, move, rng.Script(3, 0, 1))
	for _, step := range res.Steps {
		for _, hit := range step.Cleared {
			fmt.Println("clear", hit.Pos, hit.Cause)
		}
		for _, crate := range step.Cracked {
			fmt.Println("crack", crate.Pos, crate.Tile)
		}
		for _, special := range step.Created {
			fmt.Println("create", special.Pos, special.Tile)
		}
		for _, drop := range step.Moved {
			fmt.Println("move", drop.Path)
		}
		for _, spawn := range step.Spawned {
			fmt.Println("spawn", spawn.Path, spawn.Tile)
		}
	}
	fmt.Println(b)
	// Output:
	// clear (1,0) match
	// clear (1,1) match
	// clear (1,2) match
	// clear (1,3) match
	// crack (2,2) c1
	// create (1,2) 1|
	// move [(0,0) (1,0)]
	// move [(0,1) (1,1)]
	// move [(0,3) (1,3)]
	// spawn [(-1,0) (0,0)] 4
	// spawn [(-1,1) (0,1)] 1
	// spawn [(-1,3) (0,3)] 2
	// 4 1  5 2
	// 2 3 1| 4
	// 3 4 c1 2
}

// A greedy bot tries each move on a copy of the board. It has a generator of its
// own, so it neither sees nor uses up the game's next tiles.
func ExampleRules_Simulate() {
	rules := match3.Rules{Specials: true}
	b, _ := rules.Deal(5, 5, rng.New(3))
	fmt.Println(b)

	var best match3.Result
	scratch, guess := b.Clone(), rng.New(rng.Derive(3, "bot"))
	for _, move := range match3.AppendMoves(nil, b) {
		scratch.CopyFrom(b)
		if res, err := rules.Simulate(scratch, move, guess); err == nil && res.Score > best.Score {
			best = res
		}
	}
	fmt.Println(best.Move, "may score", best.Score)
	// Output:
	// 5 1 1 5 1
	// 2 4 5 5 2
	// 5 3 1 3 2
	// 3 5 1 2 4
	// 3 5 2 1 1
	// (3,2)-(4,2) may score 90
}
