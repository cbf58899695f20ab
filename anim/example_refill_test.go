package anim_test

import (
	"errors"
	"fmt"
	"log"
	"time"

	"github.com/tilekit/tilekit/anim"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/puzzle"
)

// This animates a refill. The old tiles fall, and new tiles follow them in from above
// the board. Blast is the SameGame from the example of New, with a refill.
func ExampleScript_FallAlong() {
	game, err := puzzle.New(puzzle.Config[Blast]{Seed: 1, Rules: Blast{SameGame{Rows: 3, Cols: 5, Colors: 3}}})
	if err != nil {
		log.Fatal(err)
	}
	view := anim.New(game, anim.Adapter[int, BlastReport]{
		Board: game.Peek,
		Animate: func(s *anim.Script[int], r BlastReport) {
			s.Remove(r.Removed...)
			s.Then()
			var paths []anim.Path[int]
			for _, m := range r.Fell {
				paths = append(paths, anim.Path[int]{Cells: []grid.Pos{m.From, m.To}})
			}
			newInColumn := map[int]int{}
			for _, t := range r.Added {
				newInColumn[t.Pos.Col]++
			}
			for _, t := range r.Added {
				above := grid.Pos{Row: t.Pos.Row - newInColumn[t.Pos.Col], Col: t.Pos.Col}
				paths = append(paths, anim.Path[int]{Cells: []grid.Pos{above, t.Pos}, New: t.Color})
			}
			s.FallAlong(paths...)
		},
	})

	view.Press(2.5, 1.5)          // this group includes all of column 2
	view.Update(view.Timing.Grow) // the group shrinks
	for view.Busy() {
		view.Update(time.Second / 20)
		fmt.Print("column 2:")
		for s := range view.Sprites() {
			if s.X == 2.5 {
				fmt.Printf("  %d at y=%.1f x%.1f", s.Tile, s.Y, s.Scale)
			}
		}
		fmt.Println()
	}
	// Output:
	// column 2:  3 at y=-0.2 x0.3
	// column 2:  3 at y=0.2 x0.7
	// column 2:  1 at y=-0.1 x0.4  3 at y=0.9 x1.0
	// column 2:  2 at y=-0.3 x0.2  1 at y=0.7 x1.0  3 at y=1.7 x1.0
	// column 2:  2 at y=0.5 x1.0  1 at y=1.5 x1.0  3 at y=2.5 x1.0
}

type Blast struct{ SameGame }

type BlastReport struct {
	Removed []grid.Pos
	Fell    []grid.Move
	Added   []NewTile
}

type NewTile struct {
	Pos   grid.Pos
	Color int
}

func (Blast) Format() string { return "example/blast/1" }

func (rules Blast) Play(b *Board, m grid.Move, t *puzzle.Turn, r *BlastReport) error {
	r.Removed = grid.AppendRegion(nil, b, m.From)
	if m.From != m.To || len(r.Removed) < 2 {
		return errors.New("tap a group of two or more")
	}
	for _, p := range r.Removed {
		b.Set(p, 0)
	}
	grid.Pack(b, grid.Down, &r.Fell)
	for p, color := range b.All() {
		if color == 0 {
			b.Set(p, 1+t.Rand.IntN(rules.Colors))
			r.Added = append(r.Added, NewTile{p, b.At(p)})
		}
	}
	return nil
}
