package match3_test

import (
	"context"
	"encoding/json"
	"fmt"
	"log"
	"slices"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/match3"
	"github.com/tilekit/tilekit/rng"
)

func ExampleNewGame() {
	g, err := match3.NewGame(match3.Config{
		Seed: 7, Rows: 5, Cols: 6,
		Rules:     match3.Rules{Specials: true},
		Goals:     match3.Goals{Tiles: []match3.Quota{{Color: 1, Count: 10}}},
		MoveLimit: 20,
	})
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
	fmt.Println(g.Status(), "with", g.Score(), "points; moves left:", g.Left().Moves)
	// Output:
	// 4 1 3 3 4 3
	// 2 5 5 2 3 4
	// 3 3 1 5 4 5
	// 2 2 4 2 4 3
	// 4 3 4 3 2 1
	// won with 890 points; moves left: 12
}

func ExampleParseConfig() {
	cfg, err := match3.ParseConfig([]byte(`{
		"layout": ["_ ? ? ? _", "? ? ? ? ?", "c2 ? ? ? c2"],
		"goals": {"crates": 2},
		"hammers": 1
	}`))
	if err != nil {
		log.Fatal(err)
	}
	g, _ := match3.NewGame(cfg)
	_, _ = g.Hammer(grid.Pos{Row: 2, Col: 0})
	fmt.Println(g.Board())
	fmt.Println("crates left:", g.Goals().Crates)

	_, err = match3.ParseConfig([]byte(`{"rules": {"colours": 6}}`))
	fmt.Println(err)
	// Output:
	// _ 2 2 3  _
	//  2 3 3 1  5
	// c1 1 2 3 c2
	// crates left: 2
	// invalid config: line 1: rules: unknown key "colours": the keys are colors, weights, specials
}

// A bot that takes the move with the best score on a fork, whose refills are
// not those of the real game.
func ExampleGame_Fork() {
	g, _ := match3.NewGame(match3.Config{Seed: 7, Rows: 5, Cols: 6})
	var best match3.Result
	for _, move := range g.AppendMoves(nil) {
		if r, _ := g.Fork(1).Play(move); r.Score > best.Score {
			best = r
		}
	}
	fmt.Println(g.Board())
	fmt.Println(best.Move, "might score", best.Score)
	// Output:
	// 4 5 3 1 1 4
	// 3 2 3 4 2 5
	// 3 1 5 2 3 2
	// 2 2 5 4 1 3
	// 4 3 4 5 3 1
	// (4,2)-(4,3) might score 90
}

func ExampleVerify() {
	// The server issues the day's puzzle.
	const secret = 12345
	puzzle := match3.Config{Seed: rng.Derive(secret, "2027-01-01"), Rows: 5, Cols: 6, MoveLimit: 3, Undos: tilekit.None}

	// The client plays it and sends its save.
	played, _ := match3.NewGame(puzzle)
	for played.Status() == tilekit.Playing {
		_, _ = played.Play(played.AppendMoves(nil)[0])
	}
	save, _ := json.Marshal(played)

	// The server takes the score from its own replay.
	g, err := match3.Verify(context.Background(), puzzle, save)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(g.Board())
	fmt.Println(g.Status(), g.Score())

	puzzle.MoveLimit = 2
	_, err = match3.Verify(context.Background(), puzzle, save)
	fmt.Println(err)
	// Output:
	// 3 2 5 1 4 1
	// 2 2 3 3 5 2
	// 5 5 4 2 2 5
	// 2 1 2 4 5 5
	// 1 5 4 2 2 4
	// out-of-moves 90
	// invalid save: its config is not the one that was issued
}

// A client keeps one sprite for each tile, in a grid beside the board. Here a
// sprite is only its tile; a real one would glide along each Path. Jelly, locks
// and tags are left out: for those, see Result.Replay.
func ExampleResult() {
	g, _ := match3.NewGame(match3.Config{Seed: 7, Rows: 4, Cols: 5, Rules: match3.Rules{Specials: true}})
	sprites := g.Board()

	r, _ := g.Play(g.AppendMoves(nil)[0])
	place := func(tiles []match3.Spawn) {
		for _, s := range tiles {
			sprites.Set(s.Pos, s.Tile)
		}
	}
	sprites.Swap(r.Move.From, r.Move.To)
	for _, step := range r.Steps {
		place(step.Transformed)
		for _, change := range step.Changed {
			if change.Moves == nil {
				sprites.Set(change.Pos, change.Cell.Tile)
			}
			sprites.Relocate(change.Moves)
		}
		for _, hit := range slices.Concat(step.Collected, step.Cleared) {
			sprites.Set(hit.Pos, match3.Empty)
		}
		place(step.Cracked)
		place(step.Created)
		var falls []grid.Move
		for _, drop := range step.Moved {
			falls = append(falls, grid.Move{From: drop.From, To: drop.To})
		}
		sprites.Relocate(falls)
		place(step.Spawned)
	}
	sprites.Relocate(r.Shuffled)
	place(r.Recolored)

	fmt.Println(sprites)
	fmt.Println(grid.Equal(sprites, g.Board()))
	// Output:
	// 1 2 5 3 1
	// 4 3 2 1 4
	// 2 5 3 1 1
	// 2 3 2 5 2
	// true
}

// A mailbox is an endless piece: each hit adds 1 to its count.
func ExampleGame_Counts() {
	g, err := match3.NewGame(match3.Config{
		Layout: []string{
			"1 1    2   1",
			"2 mail egg 3",
		},
		Pieces: []match3.Piece{
			{Name: "mail", Endless: true, HitBy: []string{"match"}},
			{Name: "egg", HitBy: []string{"match"}, Becomes: []string{"@"}},
		},
	})
	if err != nil {
		log.Fatal(err)
	}
	if _, err := g.Play(grid.Move{From: grid.Pos{Col: 3}, To: grid.Pos{Col: 2}}); err != nil {
		log.Fatal(err)
	}
	for name, n := range g.Counts() {
		fmt.Println(name, n)
	}
	fmt.Println("the egg became", g.Cell(grid.Pos{Row: 1, Col: 2}).Tile)
	// Output:
	// mail 1
	// egg 1
	// the egg became @
}
