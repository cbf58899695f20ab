package puzzle_test

import (
	"fmt"
	"log"
	"time"

	"github.com/tilekit/tilekit/anim"
	"github.com/tilekit/tilekit/puzzle"
)

// This shows the SameGame of the package example with package anim. The tapped group
// shrinks, the tiles above the group fall, and the columns close up.
func Example_animation() {
	game, err := puzzle.New(puzzle.Config[SameGame]{Seed: 1, Rules: SameGame{Rows: 3, Cols: 5, Colors: 3}})
	if err != nil {
		log.Fatal(err)
	}
	view := anim.New(game, anim.Adapter[int, Report]{
		Board: game.Peek,
		Animate: func(s *anim.Script[int], r Report) {
			s.Remove(r.Removed...)
			s.AddScore(r.Points, r.Removed[0])
			s.Then()
			s.Fall(r.Fell...)
			s.Then()
			s.Move(r.ClosedUp...)
		},
	})

	view.Press(2.5, 1.5)
	for view.Busy() {
		view.Update(time.Second / 10)
		for s := range view.Sprites() {
			if s.ID == 2 || s.ID == 3 || s.ID == 4 {
				fmt.Printf("%d at (%.1f, %.1f) x%.1f   ", s.Tile, s.X, s.Y, s.Scale)
			}
		}
		fmt.Println("score", view.Score())
	}
	// Output:
	// 1 at (2.5, 0.5) x0.4   3 at (1.5, 0.5) x1.0   2 at (3.5, 0.5) x1.0   score 0
	// 2 at (3.5, 0.5) x1.0   3 at (1.5, 0.6) x1.0   score 12
	// 2 at (3.5, 0.5) x1.0   3 at (1.5, 1.3) x1.0   score 12
	// 3 at (1.5, 1.5) x1.0   2 at (3.0, 0.5) x1.0   score 12
	// 3 at (1.5, 1.5) x1.0   2 at (2.5, 0.5) x1.0   score 12
}
