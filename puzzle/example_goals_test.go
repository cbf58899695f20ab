package puzzle_test

import (
	"errors"
	"fmt"
	"log"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/puzzle"
	"github.com/tilekit/tilekit/rng"
)

// Blast: tap a group to remove it, and new tiles fall in. Remove Goal tiles of colour 1 to win.
type Blast struct{ Goal int64 }

// BlastState has a grid and a counter.
type BlastState struct {
	Board grid.Grid[int]
	Left  int64
}

var _ puzzle.GoalLister[BlastState] = Blast{}

func (Blast) Format() string { return "example/blast/1" }

func (r Blast) Start(src rng.Source) (BlastState, error) {
	s := BlastState{Board: *grid.New[int](3, 5), Left: r.Goal}
	refill(&s.Board, src)
	return s, nil
}

func refill(b *grid.Grid[int], src rng.Source) {
	grid.Refill(b, grid.Down, func() int { return 1 + src.IntN(2) }, nil)
}

func (Blast) AppendMoves(dst []grid.Move, s *BlastState) []grid.Move {
	for p := range s.Board.All() {
		if len(grid.AppendRegion(nil, &s.Board, p)) > 1 {
			dst = append(dst, grid.Tap(p))
		}
	}
	return dst
}

func (Blast) Play(s *BlastState, m grid.Move, t *puzzle.Turn, removed *int) error {
	group := grid.AppendRegion(nil, &s.Board, m.From)
	if m.From != m.To || len(group) < 2 {
		return errors.New("tap a group of two or more")
	}
	if *removed = len(group); s.Board.At(m.From) == 1 {
		s.Left = max(s.Left-int64(len(group)), 0)
	}
	for _, p := range group {
		s.Board.Set(p, 0)
	}
	grid.Pack(&s.Board, grid.Down, nil)
	refill(&s.Board, t.Rand)
	if s.Left == 0 {
		t.Status = tilekit.Won
	}
	return nil
}

func (Blast) Copy(dst, src *BlastState) {
	dst.Board.CopyFrom(&src.Board)
	dst.Left = src.Left
}

func (r Blast) AppendGoals(dst []tilekit.Goal, s *BlastState) []tilekit.Goal {
	return append(dst, tilekit.Goal{Kind: "tiles", Name: "1", Left: s.Left, Total: r.Goal})
}

// Rules with a goal and a refill.
func ExampleGoalLister() {
	g, err := puzzle.New(puzzle.Config[Blast]{Seed: 1, Rules: Blast{Goal: 20}})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(&g.Peek().Board, g.AppendGoals(nil))
	fmt.Println(g.Play(grid.Tap(grid.Pos{Row: 2, Col: 0})))
	fmt.Println(&g.Peek().Board, g.AppendGoals(nil))
	// Output:
	// 2 2 2 1 2
	// 2 2 1 1 1
	// 1 1 2 2 2 [{tiles 1 20 20}]
	// 2 <nil>
	// 1 1 2 1 2
	// 2 2 1 1 1
	// 2 2 2 2 2 [{tiles 1 18 20}]
}
