package tilekit_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/link"
)

// The loop of every game: let time pass, take the player's input, draw.
func Example() {
	g, err := link.NewGame(link.Config{Layout: []string{"1 2 1 2"}})
	if err != nil {
		log.Fatal(err)
	}
	for g.Status() == tilekit.Playing {
		g.Advance(time.Second)
		move := g.AppendMoves(nil)[0]
		if _, err := g.Play(move); err != nil {
			log.Fatal(err)
		}
		fmt.Println(g.Board(), " ", g.Status(), g.Score(), g.Left().Time)
	}
	// Output:
	// . 2 . 2   playing 10 1m29s
	// . . . .   won 20 1m28s
}

// The hints that are left go into the next level, with one more as a reward.
func ExampleLimit_Add() {
	hints := tilekit.Limit(1)
	for level, used := range []int{1, 0, 0} {
		g, _ := link.NewGame(link.Config{Seed: uint64(level), Hints: hints})
		for range used {
			_, _ = g.UseHint()
		}
		fmt.Println("had", hints, "and has", g.Left().Hints)
		hints = g.Left().Hints.Add(1)
	}
	// Output:
	// had 1 and has none
	// had 1 and has 1
	// had 2 and has 2
}

// A server tells the client's faults from its own.
func Example_errors() {
	issued := link.Config{Seed: 7}
	for _, save := range []string{`{"format": "tilekit/link", "version": 1}`, `{"format": "tilekit/link", "version": 9}`} {
		switch _, err := link.Verify(context.Background(), issued, []byte(save)); {
		case errors.Is(err, tilekit.ErrSave), errors.Is(err, tilekit.ErrVersion):
			fmt.Println(400, err)
		case err != nil: // a bad config, or the context has ended
			fmt.Println(500, err)
		}
	}
	// Output:
	// 400 invalid save: line 1: key "config" is missing
	// 400 format is newer than this program: it has version 9, and this program reads up to 4
}
