package bot_test

import (
	"fmt"

	"github.com/tilekit/tilekit/bot"
	"github.com/tilekit/tilekit/link"
	"github.com/tilekit/tilekit/match3"
	"github.com/tilekit/tilekit/merge/slide"
)

// A bot plays a game to its end.
func Example() {
	g, _ := link.NewGame(link.Config{Layout: []string{"1 2 1", "3 3 2"}})
	fmt.Println(g.Board())
	next := bot.Link(bot.Solver, 1)
	for m, ok := next(g); ok; m, ok = next(g) {
		_, _ = g.Play(m)
	}
	fmt.Println(g.Status(), "in", g.MovesPlayed(), "moves")
	// Output:
	// 1 2 1
	// 3 3 2
	// won in 3 moves
}

// A game's own hint is the first valid move. A bot's hint works toward the goal.
func ExampleMatch3() {
	g, _ := match3.NewGame(match3.Config{
		Layout: []string{"1 1 2 1", "4 5 6 7", "3 3 2 3"},
		Goals:  match3.Goals{Tiles: []match3.Quota{{Color: 3, Count: 3}}},
	})
	fmt.Println(g.Board())
	if m, ok := bot.Match3(bot.Lookahead, 1)(g); ok {
		_ = g.UseHintAt(m)
	}
	fmt.Println(g.Hinted())
	// Output:
	// 1 1 2 1
	// 4 5 6 7
	// 3 3 2 3
	// (2,2)-(2,3) true
}

// A rollout bot plays 2048 without knowing anything about its rules.
func ExampleNewRollout() {
	g, _ := slide.NewGame(slide.Config{Seed: 1, Rules: slide.Rules{Target: 128}})
	next := bot.NewRollout[*slide.Game](5, 20, 1)
	for m, ok := next(g); ok; m, ok = next(g) {
		_, _ = g.Play(m)
	}
	fmt.Println(g.Status())
	// Output: won
}

// A bot with your own value function: this one keeps as many cells empty as it can.
func ExampleNewGreedy() {
	emptyCells := func(g *slide.Game) (n int64) {
		for _, tile := range g.Peek().Board.Cells() {
			if tile == 0 {
				n++
			}
		}
		return n
	}
	g, _ := slide.NewGame(slide.Config{Seed: 1, Rules: slide.Rules{Target: 128}})
	next := bot.NewGreedy(emptyCells, 1)
	for m, ok := next(g); ok; m, ok = next(g) {
		_, _ = g.Play(m)
	}
	fmt.Println(g.Status())
	// Output: won
}

// The less often a player finds the bot's move, the lower the score.
func ExampleSkilled() {
	for _, percent := range []int{100, 50, 0} {
		g, _ := match3.NewGame(match3.Config{Seed: 1, MoveLimit: 100})
		next := bot.Skilled(bot.Match3(bot.Greedy, 1), percent, 1)
		for m, ok := next(g); ok; m, ok = next(g) {
			_, _ = g.Play(m)
		}
		fmt.Printf("%d%% skill scores %d\n", percent, g.Score())
	}
	// Output:
	// 100% skill scores 35780
	// 50% skill scores 21190
	// 0% skill scores 10560
}
