package playtest_test

import (
	"context"
	"fmt"
	"log"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/bot"
	"github.com/tilekit/tilekit/link"
	"github.com/tilekit/tilekit/match3"
	"github.com/tilekit/tilekit/playtest"
)

func ExampleRun() {
	deal := func(seed uint64) (*match3.Game, error) {
		return match3.NewGame(match3.Config{Seed: seed, MoveLimit: 10, Goals: match3.Goals{Score: 1500}})
	}
	r, err := playtest.Run(context.Background(), deal, bot.NewRandom[*match3.Game], playtest.Options{Games: 500})
	if err != nil {
		log.Fatal(err)
	}
	low, high := r.Interval()
	fmt.Printf("%.0f%% won (%.0f%% to %.0f%%)\n", 100*r.WinRate(), 100*low, 100*high)
	fmt.Println(r.Outcomes)
	// Output:
	// 26% won (23% to 30%)
	// map[won:131 out-of-moves:369]
}

// Three levels that differ only in their move limit.
func ExampleTuneLimit() {
	deal := func(seed uint64, limit tilekit.Limit) (*match3.Game, error) {
		return match3.NewGame(match3.Config{Seed: seed, MoveLimit: limit, Goals: match3.Goals{Score: 4000}})
	}
	greedy := func(seed uint64) bot.Bot[*match3.Game] { return bot.Match3(bot.Greedy, seed) }
	t, err := playtest.TuneLimit(context.Background(), deal, greedy, playtest.Options{Games: 25}, playtest.Curve(3, 0.9, 0.3)...)
	if err != nil {
		log.Fatal(err)
	}
	for _, level := range t.Chosen {
		fmt.Printf("%v moves win %.0f%%\n", level.MoveLimit, 100*level.WinRate())
	}
	// Output:
	// 16 moves win 92%
	// 12 moves win 56%
	// 9 moves win 36%
}

// An easy deal and a hard one of the same level, both of which can be cleared.
func ExampleTuneDeal() {
	ctx := context.Background()
	deal := func(seed uint64) (*link.Game, error) {
		g, err := link.NewGame(link.Config{
			Seed: seed, Rows: 4, Cols: 6, Kinds: 6, Rules: link.Rules{Shift: link.ShiftInward}, Shuffles: tilekit.None,
		})
		if err != nil {
			return nil, err
		}
		if _, err := g.SolveWithin(ctx, 1e6); err != nil {
			return nil, playtest.ErrSkip
		}
		return g, nil
	}
	t, err := playtest.TuneDeal(ctx, deal, bot.NewRandom[*link.Game], playtest.Options{Games: 100}, 0.9, 0.5)
	if err != nil {
		log.Fatal(err)
	}
	for _, level := range t.Chosen {
		g, _ := deal(level.Seed)
		fmt.Printf("%.0f%% won:\n%v\n", 100*level.WinRate(), g.Board())
	}
	// Output:
	// 91% won:
	// 3 4 5 6 4 5
	// 6 2 1 3 2 3
	// 4 6 1 6 4 5
	// 2 2 1 3 1 5
	// 49% won:
	// 6 6 3 5 1 6
	// 4 4 1 4 2 3
	// 5 1 2 2 2 6
	// 1 5 4 3 5 3
}
