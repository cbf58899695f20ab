package link_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/link"
)

// A walled level that can be won whatever its seed, such as a puzzle of the day.
func ExampleGame_Solution() {
	g, err := link.NewGame(link.Config{Seed: 20270101, Kinds: 4, Solvable: true, Layout: []string{
		"? # ? ? # ?",
		"# ? ? ? ? #",
		"? ? # # ? ?",
	}})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(g.Board())
	moves, _ := g.Solution()
	for _, move := range moves {
		_, _ = g.Play(move)
	}
	fmt.Println(g.Status(), "in", len(moves), "moves")
	// Output:
	// 3 # 1 1 # 2
	// # 1 3 2 2 #
	// 4 4 # # 1 2
	// won in 6 moves
}

// The first valid move of this board leaves a dead board. With no shuffle to mend that, the
// hints lead to a win.
func ExampleGame_UseHint() {
	g, _ := link.NewGame(link.Config{Layout: []string{"1 1", "1 2", "2 1"}, Shuffles: tilekit.None})
	fmt.Println("first move:", g.AppendMoves(nil)[0])
	for g.Status() == tilekit.Playing {
		move, _ := g.UseHint()
		_, _ = g.Play(move)
		fmt.Println("hint:", move, g.Status())
	}
	// Output:
	// first move: (0,0)-(0,1)
	// hint: (0,0)-(1,0) playing
	// hint: (0,1)-(2,1) playing
	// hint: (1,1)-(2,0) won
}

func ExampleSolveWithin() {
	b, _ := link.Parse("1 1 2\n1 2 1")
	for _, work := range []int64{10, 1000} {
		moves, err := link.SolveWithin(context.Background(), b, work)
		fmt.Println(len(moves), errors.Is(err, link.ErrUndecided))
	}
	// Output:
	// 0 true
	// 3 false
}

func ExampleConfig_combos() {
	g, _ := link.NewGame(link.Config{Layout: []string{"1 1 2 2 3 3 4 4"}, ComboWindow: 2 * time.Second, ComboBonus: 5})
	for _, wait := range []time.Duration{time.Second, time.Second, 2 * time.Second, 3 * time.Second} {
		g.Advance(wait)
		result, _ := g.Play(g.AppendMoves(nil)[0])
		fmt.Println(g.Elapsed(), "combo", result.Combo, "scores", result.Score)
	}
	// Output:
	// 1s combo 0 scores 10
	// 2s combo 1 scores 15
	// 4s combo 2 scores 20
	// 7s combo 0 scores 10
}
