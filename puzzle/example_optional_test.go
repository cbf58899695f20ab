package puzzle_test

import (
	"errors"
	"fmt"
	"log"
	"slices"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/puzzle"
	"github.com/tilekit/tilekit/rng"
)

// Cups: lift them one by one until you find the ball.
type Cups struct{}

type Table struct {
	Lifted [5]bool
	Ball   int // hidden from the player
}

var (
	_ puzzle.Checker[Table]       = Cups{}
	_ puzzle.Redrawer[Table]      = Cups{}
	_ puzzle.Booster[Table, bool] = Cups{}
)

func (Cups) Format() string                      { return "example/cups/1" }
func (Cups) Start(src rng.Source) (Table, error) { return Table{Ball: src.IntN(5)}, nil }
func (Cups) Copy(dst, src *Table)                { *dst = *src }

func (Cups) AppendMoves(dst []grid.Move, s *Table) []grid.Move {
	for cup, lifted := range s.Lifted {
		if !lifted {
			dst = append(dst, grid.Tap(grid.Pos{Col: cup}))
		}
	}
	return dst
}

func (c Cups) Play(s *Table, m grid.Move, t *puzzle.Turn, found *bool) error {
	if !slices.Contains(c.AppendMoves(nil, s), m) {
		return errors.New("no such cup")
	}
	s.Lifted[m.To.Col], *found = true, m.To.Col == s.Ball
	if *found {
		t.Status = tilekit.Won
	}
	return nil
}

func (Cups) Check(s *Table) error {
	if s.Ball < 0 || s.Ball >= len(s.Lifted) {
		return errors.New("the ball is under no cup")
	}
	return nil
}

// Redraw puts the ball under any cup that is still down.
func (c Cups) Redraw(s *Table, src rng.Source) {
	if down := c.AppendMoves(nil, s); !s.Lifted[s.Ball] {
		s.Ball = down[src.IntN(len(down))].To.Col
	}
}

func (Cups) Boosters() []string { return []string{"peek"} }

// Use reports whether the ball is under a cup, without spending a move.
func (Cups) Use(s *Table, _ string, m grid.Move, _ *puzzle.Turn, found *bool) error {
	*found = m.To.Col == s.Ball
	return nil
}

// Rules with a booster, hidden state and a check of what they load.
func Example_optional() {
	g, err := puzzle.New(puzzle.Config[Cups]{Seed: 3, Boosters: map[string]tilekit.Limit{"peek": 1}})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("the ball is under cup", g.State().Ball, "but a client sees", g.Redacted().State().Ball)
	fmt.Println(g.Use("peek", grid.Tap(grid.Pos{Col: 2})))
	fmt.Println(g.Use("peek", grid.Tap(grid.Pos{Col: 3})))
	// Output:
	// the ball is under cup 1 but a client sees 3
	// false <nil>
	// false limit reached: no booster "peek" is left
}
