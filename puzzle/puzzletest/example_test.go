package puzzletest_test

import (
	"fmt"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/puzzle"
	"github.com/tilekit/tilekit/puzzle/puzzletest"
	"github.com/tilekit/tilekit/rng"
)

// lamps is a row of lamps to put out, with a mistake in its Copy.
type lamps struct{ Count int }

type row struct{ Out []bool }

func (lamps) Format() string { return "example/lamps/1" }

func (l lamps) Start(rng.Source) (row, error) { return row{make([]bool, l.Count)}, nil }

func (lamps) AppendMoves(dst []grid.Move, s *row) []grid.Move {
	for i, out := range s.Out {
		if p := (grid.Pos{Col: i}); !out {
			dst = append(dst, grid.Move{From: p, To: p})
		}
	}
	return dst
}

func (lamps) Play(s *row, m grid.Move, _ *puzzle.Turn, _ *struct{}) error {
	i := m.From.Col
	if i < 0 || i >= len(s.Out) || s.Out[i] {
		return fmt.Errorf("no lamp is lit at %v", m.From)
	}
	s.Out[i] = true
	return nil
}

func (lamps) Copy(dst, src *row) { *dst = *src }

func ExampleTest() {
	fmt.Println(puzzletest.Test(puzzle.Config[lamps]{Rules: lamps{Count: 3}}))
	// Output:
	// puzzletest: shallow Copy: dst and src share the memory of State.Out
	// with seed 0, after the actions []
}
