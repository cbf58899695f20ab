package anim_test

import (
	"errors"
	"fmt"
	"log"
	"time"

	"github.com/tilekit/tilekit/anim"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/puzzle"
	"github.com/tilekit/tilekit/rng"
)

// This animates the SameGame of package puzzle. A tap removes a group of one
// colour. The tiles above the group fall, and the columns close up.
func ExampleNew() {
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

// SameGame has the rules from the example of package puzzle, with a fuller Report.
type SameGame struct{ Rows, Cols, Colors int }

type Board = grid.Grid[int] // 0 is an empty cell

type Report struct {
	Removed        []grid.Pos
	Fell, ClosedUp []grid.Move
	Points         int64
}

func (SameGame) Play(b *Board, m grid.Move, t *puzzle.Turn, r *Report) error {
	r.Removed = grid.AppendRegion(nil, b, m.From)
	if m.From != m.To || len(r.Removed) < 2 || b.At(m.From) == 0 {
		return errors.New("tap a group of two or more")
	}
	for _, p := range r.Removed {
		b.Set(p, 0)
	}
	grid.Pack(b, grid.Down, &r.Fell)
	grid.PackLines(b, grid.Left, &r.ClosedUp)
	r.Points = int64(len(r.Removed) * (len(r.Removed) - 1))
	t.Score += r.Points
	return nil
}

func (r SameGame) Start(src rng.Source) (Board, error) {
	b := grid.New[int](r.Rows, r.Cols)
	for p := range b.All() {
		b.Set(p, 1+src.IntN(r.Colors))
	}
	return *b, nil
}

func (SameGame) AppendMoves(dst []grid.Move, b *Board) []grid.Move {
	for p, color := range b.All() {
		if color != 0 && len(grid.AppendRegion(nil, b, p)) > 1 {
			dst = append(dst, grid.Tap(p))
		}
	}
	return dst
}

func (SameGame) Format() string       { return "example/samegame/1" }
func (SameGame) Copy(dst, src *Board) { dst.CopyFrom(src) }
