package link_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/link"
)

func ExampleNewGame() {
	g, err := link.NewGame(link.Config{Seed: 7, Rows: 3, Cols: 6, Kinds: 5, Rules: link.Rules{Shift: link.ShiftDown}})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(g.Board())
	for g.Status() == tilekit.Playing {
		g.Advance(2 * time.Second)
		move, _ := g.UseHint()
		if _, err := g.Play(move); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(g.Status(), "with", g.Score(), "points and", g.Left().Time, "left")
	// Output:
	// 1 2 2 3 3 2
	// 4 1 2 4 4 3
	// 1 3 5 4 5 1
	// won with 90 points and 1m12s left
}

func ExampleGame_Select() {
	g, _ := link.NewGame(link.Config{Layout: []string{"1 2 1 2"}})
	for _, col := range []int{0, 1, 3} {
		click, result, _ := g.Select(grid.Pos{Col: col})
		fmt.Println(click, result.Path)
	}
	fmt.Println(g.Board())
	// Output:
	// selected []
	// refused []
	// played [(0,1) (-1,1) (-1,3) (0,3)]
	// 1 . 1 .
}

func ExampleGame_AddTime() {
	g, _ := link.NewGame(link.Config{ExtraTime: time.Minute})
	g.Advance(time.Hour)
	fmt.Println(g.Status(), g.Elapsed())

	_ = g.AddTime(20 * time.Second)
	fmt.Println(g.Status(), g.Left().Time, g.Left().ExtraTime)
	// Output:
	// out-of-time 1m30s
	// playing 20s 40s
}

func ExampleGame_UnmarshalJSON() {
	g, _ := link.NewGame(link.Config{Layout: []string{"1 2 1 2"}})
	_, _ = g.Play(g.AppendMoves(nil)[0])
	save, err := json.Marshal(g)
	if err != nil {
		log.Fatal(err)
	}

	loaded := new(link.Game)
	if err := loaded.UnmarshalJSON(save); err != nil {
		log.Fatal(err)
	}
	fmt.Println(loaded.Board())
	_ = loaded.Undo() // the history is saved too
	fmt.Println(loaded.Board())
	// Output:
	// . 2 . 2
	// 1 2 1 2
}

// Actions can be applied one by one, as they arrive or to play a game back.
func ExampleGame_Apply() {
	g, _ := link.NewGame(link.Config{Layout: []string{"1 2 1 2"}})
	for _, request := range []string{"3s play 0,0 0,2", "91s play 0,1 0,3"} {
		var a tilekit.Action
		if err := a.UnmarshalText([]byte(request)); err != nil {
			log.Fatal(err)
		}
		_, err := g.Apply(a)
		fmt.Println(g.Board(), err)
	}
	// Output:
	// . 2 . 2 <nil>
	// . 2 . 2 the game is over: out-of-time
}

func ExampleVerify() {
	issued := link.Config{Layout: []string{"1 2 1 2"}}
	played, _ := link.NewGame(issued)
	_, _ = played.Play(played.AppendMoves(nil)[0])
	save, _ := json.Marshal(played)

	g, err := link.Verify(context.Background(), issued, save)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(g.Board())
	fmt.Println(g.Status(), g.Score()) // a game need not be finished to verify
	// Output:
	// . 2 . 2
	// playing 10
}

// A light that says whether the level can still be won. The search runs on a
// clone, so the player need not wait for it.
func ExampleGame_Solve() {
	g, _ := link.NewGame(link.Config{Layout: []string{"1 1 2", "1 2 1"}, Shuffles: tilekit.None})
	light := func(g *link.Game, colour chan<- string) {
		ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
		defer cancel()
		switch _, err := g.Solve(ctx); {
		case err == nil:
			colour <- "green"
		case errors.Is(err, link.ErrUnsolvable):
			colour <- "red"
		default:
			colour <- "not known"
		}
	}
	colour := make(chan string)
	go light(g.Clone(), colour)
	fmt.Println(<-colour)

	_, _ = g.Play(grid.Move{From: grid.Pos{Row: 0}, To: grid.Pos{Row: 1}})
	go light(g.Clone(), colour)
	fmt.Println(g.Board())
	fmt.Println(<-colour)
	// Output:
	// green
	// . 1 2
	// . 2 1
	// red
}

func ExampleParseConfig() {
	cfg, err := link.ParseConfig([]byte(`{
		"layout": [". ? ? .", "? ? ? ?", "? # # ?"],
		"kinds": 4,
		"rules": {"shift": "left"},
		"time_limit": "2m"
	}`))
	if err != nil {
		log.Fatal(err)
	}
	cfg.Seed = 7
	g, err := link.NewGame(cfg)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(g.Board())
	fmt.Println(g.Left().Time)
	// Output:
	// . 3 4 .
	// 1 2 4 3
	// 2 # # 1
	// 2m0s
}

// A level of a real game: collect four tiles of kind 1 before a bomb explodes, with one booster.
func ExampleGame_Use() {
	g, err := link.NewGame(link.Config{
		Seed: 1, Rows: 3, Cols: 4, Kinds: 3,
		Goals:    link.Goals{Tiles: []link.Quota{{Kind: 1, Count: 4}}},
		Bombs:    []time.Duration{20 * time.Second},
		Boosters: map[string]tilekit.Limit{"kind": 1},
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(g.Board())
	bomb := g.Bombs()[0]
	fmt.Println("a bomb on", bomb.Pos, "explodes at", bomb.At)

	result, _ := g.Use("kind", grid.Tap(bomb.Pos))
	fmt.Println("the booster removes", result.Removed)
	fmt.Println(len(g.Bombs()), "bombs are left; the goals:", g.AppendGoals(nil))
	// Output:
	// 3 2 2 1
	// 3 3 3 1
	// 2 1 1 2
	// a bomb on (2,1) explodes at 20s
	// the booster removes [(0,3) (1,3) (2,1) (2,2)]
	// 0 bombs are left; the goals: [{tiles 1 0 4}]
}

// New pairs arrive while the player waits.
func ExampleGame_NextTick() {
	g, err := link.NewGame(link.Config{Layout: []string{"1 1 2 2"}, NewPairs: link.NewPairs{Every: 10 * time.Second, Count: 1}})
	if err != nil {
		log.Fatal(err)
	}
	_, _ = g.Play(g.AppendMoves(nil)[0])
	at, _ := g.NextTick()
	result, _ := g.Apply(tilekit.Action{Verb: tilekit.Tick, At: at}) // or just call Advance
	fmt.Println(g.Elapsed(), result.Added)
	fmt.Println(g.Board())
	// Output:
	// 10s [{(0,1) 9} {(0,0) 9}]
	// 9 9 2 2
}
