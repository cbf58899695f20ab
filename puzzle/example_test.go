package puzzle_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"slices"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/puzzle"
	"github.com/tilekit/tilekit/rng"
)

// SameGame: tap a group of one colour to remove it. Clear the board to win.
type SameGame struct{ Rows, Cols, Colors int }

type Board = grid.Grid[int] // 0 is an empty cell

// A Report has what is needed to animate a move.
type Report struct {
	Removed        []grid.Pos  `json:",omitempty"`
	Fell, ClosedUp []grid.Move `json:",omitempty"`
	Points         int64
}

func (SameGame) Format() string { return "example/samegame/1" }

func (r SameGame) Start(src rng.Source) (Board, error) {
	if min(r.Rows, r.Cols, r.Colors) < 1 || max(r.Rows, r.Cols, r.Colors) > 32 {
		return Board{}, errors.New("rows, cols and colors must be from 1 to 32")
	}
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

func (SameGame) Play(b *Board, m grid.Move, t *puzzle.Turn, report *Report) error {
	group := grid.AppendRegion(nil, b, m.From)
	if m.From != m.To || len(group) < 2 || b.At(m.From) == 0 {
		return errors.New("tap a group of two or more")
	}
	for _, p := range group {
		b.Set(p, 0)
	}
	var fell, closedUp *[]grid.Move
	if !t.Quiet { // a bot needs no lists
		report.Removed, fell, closedUp = group, &report.Fell, &report.ClosedUp
	}
	grid.Pack(b, grid.Down, fell)
	grid.PackLines(b, grid.Left, closedUp)
	report.Points = int64(len(group) * (len(group) - 1))
	t.Score += report.Points
	if slices.Max(b.Cells()) == 0 {
		t.Status = tilekit.Won
	}
	return nil
}

func (SameGame) Copy(dst, src *Board) { dst.CopyFrom(src) }

// A whole SameGame, with undo, a save and Verify.
func Example() {
	cfg := puzzle.Config[SameGame]{Seed: 1, Rules: SameGame{Rows: 3, Cols: 5, Colors: 3}}
	g, err := puzzle.New(cfg)
	if err != nil {
		log.Fatal(err)
	}
	board := g.State()
	fmt.Println(&board)
	for g.Status() == tilekit.Playing {
		move := g.AppendMoves(nil)[0]
		report, _ := g.Play(move)
		fmt.Println("tap", move.From, "removes", len(report.Removed))
	}
	fmt.Println(g.Status(), "with", g.Score(), "points; undo:", g.Undo())

	save, _ := g.MarshalJSON()
	verified, err := puzzle.Verify(context.Background(), cfg, save)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("verified:", verified.Status(), "with", verified.Score(), "points")
	// Output:
	// 3 3 1 2 1
	// 2 1 1 2 3
	// 3 3 1 2 3
	// tap (0,0) removes 2
	// tap (0,2) removes 4
	// tap (0,2) removes 3
	// tap (1,2) removes 4
	// stuck with 32 points; undo: <nil>
	// verified: playing with 20 points
}
