package tilekit_test

import (
	"context"
	"fmt"
	"log"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/anim"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/link"
	"github.com/tilekit/tilekit/match3"
	"github.com/tilekit/tilekit/merge"
	"github.com/tilekit/tilekit/rng"
)

// Match-3 on your own board: clear the matches, let tiles fall and refill, until no
// match is left.
func Example_match3() {
	board, _ := match3.FromInts([][]int{
		{1, 2, 3, 4},
		{2, 4, 4, 4},
		{3, 1, 2, 1},
	})
	result, _ := match3.Cascade(board, 4, rng.New(1)) // 4 colours, seed 1
	fmt.Println(result.Cleared, "tiles cleared:", grid.Ints(board))
	// Output: 3 tiles cleared: [[1 1 4 2] [2 2 3 4] [3 1 2 1]]
}

// Link on your own board: check a pair, notice a dead board, and shuffle it.
func Example_link() {
	board, _ := link.FromInts([][]int{{1, 2}, {2, 1}})
	fmt.Println(link.CanConnect(board, grid.Pos{Row: 0, Col: 0}, grid.Pos{Row: 1, Col: 1})) // false
	if !link.HasValidMove(board) {
		_, _ = link.Shuffle(board, rng.New(1)) // to an order that can be cleared
	}
	fmt.Println(link.HasValidMove(board)) // true
	// Output:
	// false
	// true
}

// Number merge on your own board: combine two equal numbers, and add a new tile.
func Example_merge() {
	board, _ := merge.FromInts([][]int{{2, 0}, {8, 2}})
	move := grid.Move{From: grid.Pos{Row: 0, Col: 0}, To: grid.Pos{Row: 1, Col: 1}}
	if _, err := merge.Combine(board, move); err == nil {
		merge.Refill(board, rng.New(1))
	}
	fmt.Println(grid.Ints(board)) // [[2 0] [8 4]]
	// Output: [[2 0] [8 4]]
}

// A Game keeps the board, and adds the score, limits, undo and saves.
func Example_game() {
	game, _ := match3.NewGame(match3.Config{Seed: 1, MoveLimit: 20, Goals: match3.Goals{Score: 500}})
	for game.Status() == tilekit.Playing {
		move, _ := game.UseHint() // or pass the player's clicks to game.Select
		_, _ = game.Play(move)
	}
	save, _ := game.MarshalJSON()
	verified, _ := match3.Verify(context.Background(), game.Config(), save) // on your server
	fmt.Println(verified.Status(), verified.Score())                        // won 510
	// Output: won 510
}

// Package anim turns a Game into sprites, for any renderer.
func Example_screen() {
	const cellSize, dt, x, y = 64.0, time.Second / 60, 100.0, 30.0
	draw := func(c match3.Cell, x, y, scale float64) { fmt.Println("tile", c.Tile, "at", x, y, "scale", scale) }
	game, _ := match3.NewGame(match3.Config{Layout: []string{"1 1 2 1"}})

	view := anim.Match3(game)
	// In each frame:
	view.Update(dt)
	for s := range view.Sprites() {
		draw(s.Tile, s.X*cellSize, s.Y*cellSize, s.Scale)
	}
	// On input, and Drag and Release likewise:
	view.Press(x/cellSize, y/cellSize)

	fmt.Println(view.Selection())
	// Output:
	// tile 1 at 32 32 scale 1
	// tile 1 at 96 32 scale 1
	// tile 2 at 160 32 scale 1
	// tile 1 at 224 32 scale 1
	// (0,1) true
}

// A rule of your own: a bomb also clears its whole row.
func Example_mechanic() {
	cfg := match3.Config{Layout: []string{"1* 1 2 1 3 4 5"}}
	kit := match3.Kit{"wide-bombs": func(match3.Config, []byte) (match3.Mechanic, error) {
		return match3.Mechanic{Hit: func(t *match3.Turn, h match3.Hit) {
			if h.Tile.Kind() == match3.KindBomb && !h.Stays {
				for col := range t.Cols() {
					t.Strike(grid.Pos{Row: h.Pos.Row, Col: col})
				}
			}
		}}, nil
	}}
	cfg.Mechanics = []match3.MechanicConfig{{Name: "wide-bombs"}}
	g, err := kit.NewGame(cfg)
	if err != nil {
		log.Fatal(err)
	}
	result, _ := g.Play(g.AppendMoves(nil)[0])
	fmt.Println("round 1 clears", len(result.Steps[0].Cleared), "tiles")
	// Output: round 1 clears 7 tiles
}
