package gametest

import (
	"time"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/puzzle"
	"github.com/tilekit/tilekit/rng"
)

// Doodle is the rules of a game that accepts every chain, and scores its length.
type Doodle struct{}

// Format implements [puzzle.Rules].
func (Doodle) Format() string { return "test/doodle" }

// Start implements [puzzle.Rules]. The state is the time of the last tick.
func (Doodle) Start(rng.Source) (time.Duration, error) { return 0, nil }

// Copy implements [puzzle.Rules].
func (Doodle) Copy(dst, src *time.Duration) { *dst = *src }

// AppendMoves implements [puzzle.Rules].
func (Doodle) AppendMoves(dst []grid.Move, _ *time.Duration) []grid.Move {
	return append(dst, grid.Move{})
}

// Play implements [puzzle.Rules].
func (d Doodle) Play(s *time.Duration, m grid.Move, t *puzzle.Turn, report *int) error {
	return d.PlayChain(s, d.AppendChain(nil, s, m), t, report)
}

// CanExtend implements [puzzle.Chainer].
func (Doodle) CanExtend(*time.Duration, []grid.Pos, grid.Pos) bool { return true }

// AppendChain implements [puzzle.Chainer].
func (Doodle) AppendChain(dst []grid.Pos, _ *time.Duration, _ grid.Move) []grid.Pos {
	return append(dst, grid.Pos{})
}

// PlayChain implements [puzzle.Chainer].
func (Doodle) PlayChain(_ *time.Duration, chain []grid.Pos, t *puzzle.Turn, _ *int) error {
	t.Score += int64(len(chain))
	t.EarnTime(time.Second)
	return nil
}

// tickingDoodle is Doodle with a tick in every second.
type tickingDoodle struct{ Doodle }

func (tickingDoodle) NextTick(last *time.Duration) (time.Duration, bool) {
	return *last + time.Second, true
}

func (tickingDoodle) Tick(last *time.Duration, t *puzzle.Turn, _ *int) { *last = t.Elapsed }

// Doodles is the kind of a game that accepts every chain, and ticks in every second.
var Doodles = Puzzle[tickingDoodle](Kind{Name: "doodle"}, func(time.Duration) *grid.Grid[int] { return grid.New[int](1, 1) })
