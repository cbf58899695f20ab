package link_test

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/link"
	"github.com/tilekit/tilekit/rng"
)

func ExampleDeal() {
	b, _ := link.Deal(3, 6, 5, rng.New(1))
	fmt.Println(b)
	// Output:
	// 2 5 3 1 1 1
	// 4 3 4 3 1 2
	// 4 2 3 5 4 2
}

func ExampleParse() {
	b, _ := link.Parse("1,12,#\n,12,1")
	fmt.Println(b)
	// Output:
	// 1 12 #
	// . 12 1
}

func ExampleFindPath() {
	b, _ := link.Parse(`
		1 2 1
		3 3 2`)
	path, _ := link.FindPath(b, grid.Pos{Row: 0, Col: 0}, grid.Pos{Row: 0, Col: 2})
	fmt.Println(path, "has", path.Turns(), "turns")
	_, err := link.FindPath(b, grid.Pos{Row: 0, Col: 1}, grid.Pos{Row: 1, Col: 2})
	fmt.Println(err)
	// Output:
	// [(0,0) (-1,0) (-1,2) (0,2)] has 2 turns
	// link: no path with at most two turns joins (0,1) and (1,2)
}

func ExampleCanConnect() {
	b, _ := link.Parse(`
		1 2
		. 1
		2 #`)
	fmt.Println(link.CanConnect(b, grid.Pos{Row: 0, Col: 0}, grid.Pos{Row: 1, Col: 1}))
	fmt.Println(link.CanConnect(b, grid.Pos{Row: 0, Col: 1}, grid.Pos{Row: 2, Col: 0}))
	// Output:
	// true
	// false
}

func ExampleRemove() {
	b, _ := link.Parse(`
		1 2 1
		3 3 2`)
	move, _ := link.Hint(b)
	result, _ := link.Remove(b, move)
	fmt.Println("removed", result.Move)
	fmt.Println(b)
	// Output:
	// removed (0,0)-(0,2)
	// . 2 .
	// 3 3 2
}

func ExampleHasValidMove() {
	b, _ := link.Parse(`
		1 2
		2 1`)
	fmt.Println(link.HasValidMove(b))
	// Output: false
}

func ExampleAppendMoves() {
	b, _ := link.Parse(`
		1 2 1
		3 3 2`)
	fmt.Println(link.AppendMoves(nil, b))
	// Output:
	// [(0,0)-(0,2) (1,0)-(1,1)]
}

func ExampleShuffle() {
	b, _ := link.Parse(`
		1 2
		2 1`)
	a, _ := link.Shuffle(b, rng.New(1))
	fmt.Println(b)
	fmt.Println("solution:", a.Solution)
	// Output:
	// 1 1
	// 2 2
	// solution: [(1,0)-(1,1) (0,0)-(0,1)]
}

// A valid move can lose the game. The first move of a solution is a hint that cannot.
func ExampleSolve() {
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	b, _ := link.Parse(`
		1 1 2
		1 2 1`)
	solution, _ := link.Solve(ctx, b)
	fmt.Println("safe hint:", solution[0])

	_, _ = link.Remove(b, grid.Move{From: grid.Pos{Row: 0, Col: 0}, To: grid.Pos{Row: 1, Col: 0}})
	fmt.Println(b)
	_, err := link.Solve(ctx, b)
	fmt.Println("lost:", errors.Is(err, link.ErrUnsolvable))
	// Output:
	// safe hint: (0,0)-(0,1)
	// . 1 2
	// . 2 1
	// lost: true
}

func ExampleRules_Remove() {
	rules := link.Rules{Shift: link.ShiftDown, Groups: [][]link.Tile{{8, 9}}}
	b, _ := link.Parse(`
		1 2 2
		8 9 1`)
	result, _ := rules.Remove(b, grid.Move{From: grid.Pos{Row: 1, Col: 0}, To: grid.Pos{Row: 1, Col: 1}})
	fmt.Println(b)
	fmt.Println("fell:", result.Moved)
	// Output:
	// . . 2
	// 1 2 1
	// fell: [(0,0)-(1,0) (0,1)-(1,1)]
}

func ExampleRules_DealLayout() {
	rules := link.Rules{Shift: link.ShiftLeft}
	b, a, _ := rules.DealLayout([]string{
		". ? ? ? .",
		"? ? # ? ?",
		". ? 9 ? .",
	}, 3, rng.New(1))
	fmt.Println(b)
	for _, move := range a.Solution {
		_, _ = rules.Remove(b, move)
	}
	fmt.Println("after", len(a.Solution), "moves:")
	fmt.Println(b)
	// Output:
	// . 2 3 1 .
	// 1 1 # 1 9
	// . 2 9 3 .
	// after 5 moves:
	// . . . . .
	// . . # . .
	// . . . . .
}

// A game that keeps its board as numbers can ask the rules about a copy.
func ExampleFromInts() {
	b, _ := link.FromInts([][]int{
		{1, 2, 0},
		{2, 1, 255},
	})
	fmt.Println(b)
	if !link.HasValidMove(b) {
		_, _ = link.Shuffle(b, rng.New(1))
	}
	fmt.Println(grid.Ints(b))

	_, err := link.FromInts([][]int{{1, -1}})
	fmt.Println(err)
	// Output:
	// 1 2 .
	// 2 1 #
	// [[1 1 0] [2 2 255]]
	// link: invalid config: -1 at (0,1) is not a tile: use 0 for an empty cell, or 1 to 254 for a kind, or 255 for a wall
}

// The rule functions alone play a whole game.
func Example() {
	src := rng.New(1)
	board, _ := link.Deal(3, 6, 5, src)
	pairs := 0
	for {
		if !link.HasValidMove(board) {
			if _, err := link.Shuffle(board, src); err != nil {
				break // no tile is left
			}
		}
		move, _ := link.Hint(board) // in your game, the two cells that the player picked
		if link.CanConnect(board, move.From, move.To) {
			board.Set(move.From, link.Empty)
			board.Set(move.To, link.Empty)
			pairs++
		}
	}
	fmt.Println("removed", pairs, "pairs")
	fmt.Println(board)
	// Output:
	// removed 9 pairs
	// . . . . . .
	// . . . . . .
	// . . . . . .
}
