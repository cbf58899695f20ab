package anim_test

import (
	"errors"
	"fmt"
	"log"
	"slices"
	"time"

	"github.com/tilekit/tilekit/anim"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/puzzle"
	"github.com/tilekit/tilekit/rng"
)

// This shows a game of your own. The player traces a chain of one colour. The chain
// shrinks, the tiles above it fall, and new tiles follow them in from above the board.
// For a game of taps, see the animation example of package puzzle.
func ExampleNew() {
	game, err := puzzle.New(puzzle.Config[Dots]{Seed: 1, Rules: Dots{Rows: 3, Cols: 5, Colors: 3}})
	if err != nil {
		log.Fatal(err)
	}
	view := anim.New(game, anim.Adapter[int, Report]{
		Board:   game.Peek,
		Gesture: anim.Trace,
		Animate: func(s *anim.Script[int], r Report) {
			s.Remove(r.Removed...)
			s.Then()
			s.Refill(r.Fell, r.Added)
		},
	})
	fmt.Println(game.Peek())

	view.Press(2.5, 1.5)
	view.Drag(2.5, 2.5)
	view.Release(2.5, 2.5)
	for view.Busy() {
		view.Update(time.Second / 10)
		fmt.Print("column 2:")
		for s := range view.Sprites() {
			if s.X == 2.5 {
				fmt.Printf("  %d at y=%.1f x%.1f", s.Tile, s.Y, s.Scale)
			}
		}
		fmt.Println()
	}
	// Output:
	// 1 2 2 3 3
	// 3 1 1 3 2
	// 3 2 1 3 1
	// column 2:  1 at y=1.5 x0.4  1 at y=2.5 x0.4  2 at y=0.5 x1.0
	// column 2:  2 at y=0.6 x1.0  1 at y=-0.4 x0.1
	// column 2:  2 at y=1.4 x1.0  1 at y=0.4 x0.9
	// column 2:  2 at y=2.5 x1.0  1 at y=1.5 x1.0  2 at y=0.5 x1.0
}

// Dots: trace two or more tiles of one colour to remove them. A chain may go diagonally.
type Dots struct{ Rows, Cols, Colors int }

type Board = grid.Grid[int]

type Report struct {
	Removed []grid.Pos
	Fell    []grid.Move
	Added   []grid.Spawn[int]
}

func (Dots) Format() string       { return "example/dots/1" }
func (Dots) Copy(dst, src *Board) { dst.CopyFrom(src) }

func (d Dots) Start(src rng.Source) (Board, error) {
	b := grid.New[int](d.Rows, d.Cols)
	d.refill(b, src, nil)
	return *b, nil
}

func (d Dots) refill(b *Board, src rng.Source, added *[]grid.Spawn[int]) {
	grid.Refill(b, grid.Down, func() int { return 1 + src.IntN(d.Colors) }, added)
}

func (Dots) CanExtend(b *Board, chain []grid.Pos, next grid.Pos) bool {
	if !b.Contains(next) || len(chain) == 0 {
		return b.Contains(next)
	}
	last := chain[len(chain)-1]
	rows, cols := next.Row-last.Row, next.Col-last.Col
	return rows*rows+cols*cols <= 2 && b.At(next) == b.At(last) && !slices.Contains(chain, next)
}

func (d Dots) PlayChain(b *Board, chain []grid.Pos, t *puzzle.Turn, r *Report) error {
	if len(chain) < 2 {
		return errors.New("trace two or more tiles")
	}
	for _, p := range chain {
		b.Set(p, 0)
	}
	r.Removed, t.Score = chain, t.Score+int64(len(chain))
	grid.Pack(b, grid.Down, &r.Fell)
	d.refill(b, t.Rand, &r.Added)
	return nil
}

// Hints and bots choose among the listed moves. Here each stands for a chain of two cells.
func (d Dots) AppendMoves(dst []grid.Move, b *Board) []grid.Move {
	for p := range b.All() {
		for q := range b.All() {
			if d.CanExtend(b, []grid.Pos{p}, q) {
				dst = append(dst, grid.Move{From: p, To: q})
			}
		}
	}
	return dst
}

func (Dots) AppendChain(dst []grid.Pos, _ *Board, m grid.Move) []grid.Pos {
	return append(dst, m.From, m.To)
}

func (d Dots) Play(b *Board, m grid.Move, t *puzzle.Turn, r *Report) error {
	if !b.Contains(m.From) || !d.CanExtend(b, []grid.Pos{m.From}, m.To) {
		return puzzle.ErrChain
	}
	return d.PlayChain(b, d.AppendChain(nil, b, m), t, r)
}
