package linkref

import (
	"fmt"
	"testing"

	"github.com/tilekit/tilekit/link"
	"github.com/tilekit/tilekit/rng"
)

// A Size is the shape of the boards in a benchmark.
type Size struct{ Rows, Cols, Kinds int }

func (s Size) String() string { return fmt.Sprintf("%dx%d", s.Rows, s.Cols) }

// The sizes of the classic game, and of the benchmark that the README quotes.
var (
	Classic = Size{8, 12, 12}
	Large   = Size{20, 30, 36}
)

// FullDead returns n full boards that have no move.
func (s Size) FullDead(n int) (boards []*link.Board) {
	for src := rng.New(1); len(boards) < n; {
		boards = append(boards, Kill(Uniform(s.Rows, s.Cols, s.Kinds, 0, src), s.Kinds, src))
	}
	return boards
}

// HalfDead returns n half-played boards that have no move.
func (s Size) HalfDead(n int) (boards []*link.Board) {
	for src := rng.New(1); len(boards) < n; {
		boards = append(boards, Kill(HalfPlayed(s.Rows, s.Cols, s.Kinds, src), s.Kinds, src))
	}
	return boards
}

// HalfLive returns n half-played boards that have a move.
func (s Size) HalfLive(n int) (boards []*link.Board) {
	for src := rng.New(1); len(boards) < n; {
		if b := HalfPlayed(s.Rows, s.Cols, s.Kinds, src); NewTextbook(b).HasValidMove() {
			boards = append(boards, b)
		}
	}
	return boards
}

// Textbooks returns the textbook's copy of each board.
func Textbooks(boards []*link.Board) (books []Textbook) {
	for _, b := range boards {
		books = append(books, NewTextbook(b))
	}
	return books
}

// Time is a benchmark that calls ask on each of boards in turn, and checks every answer.
func Time[B any](b *testing.B, boards []B, ask func(B) bool, want bool) {
	b.ReportAllocs()
	for i := 0; b.Loop(); {
		if ask(boards[i]) != want {
			b.Fatalf("board %d: want %v", i, want)
		}
		if i++; i == len(boards) {
			i = 0
		}
	}
}
