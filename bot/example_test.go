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

// A game's own hint is the first valid move. A bot's serves the goal.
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

// Rollouts play a game of which they know nothing but its verbs.
func ExampleNewRollout() {
	g, _ := slide.NewGame(slide.Config{Seed: 1, Rules: slide.Rules{Target: 128}})
	next := bot.NewRollout[*slide.Game](5, 20, 1)
	for m, ok := next(g); ok; m, ok = next(g) {
		_, _ = g.Play(m)
	}
	fmt.Println(g.Status())
	// Output: won
}
