package playtest_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/bot"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/playtest"
	"github.com/tilekit/tilekit/puzzle"
	"github.com/tilekit/tilekit/rng"
)

// Leaks is a real-time puzzle. Every second, one of four pipes starts to leak, and a tap
// mends the pipe. A second leak in one pipe loses the game. Ten repairs win the game.
type Leaks struct{}

type Pipes struct {
	Leaking  [4]bool
	NextLeak time.Duration
}

type LeaksGame = puzzle.Game[Leaks, Pipes, struct{}]

func (Leaks) Format() string                          { return "example/leaks/1" }
func (Leaks) Start(rng.Source) (Pipes, error)         { return Pipes{NextLeak: time.Second}, nil }
func (Leaks) Copy(dst, src *Pipes)                    { *dst = *src }
func (Leaks) NextTick(p *Pipes) (time.Duration, bool) { return p.NextLeak, true }

func (Leaks) Tick(p *Pipes, t *puzzle.Turn, _ *struct{}) {
	i := t.Rand.IntN(len(p.Leaking))
	if p.Leaking[i] {
		t.Status = tilekit.Lost
	}
	p.Leaking[i], p.NextLeak = true, t.Elapsed+time.Second
}

func (Leaks) AppendMoves(dst []grid.Move, p *Pipes) []grid.Move {
	for i, leaking := range p.Leaking {
		if leaking {
			dst = append(dst, grid.Tap(grid.Pos{Col: i}))
		}
	}
	return dst
}

func (Leaks) Play(p *Pipes, m grid.Move, t *puzzle.Turn, _ *struct{}) error {
	i := m.To.Col
	if m != grid.Tap(grid.Pos{Col: i}) || i < 0 || i >= len(p.Leaking) || !p.Leaking[i] {
		return errors.New("tap a pipe that leaks")
	}
	p.Leaking[i] = false
	if t.Score++; t.Score == 10 {
		t.Status = tilekit.Won
	}
	return nil
}

// A game with ticks is rated at the player's pace. The game starts without a move, so the
// playtest waits for the first leak.
func Example_realTime() {
	deal := func(seed uint64) (*LeaksGame, error) { return puzzle.New(puzzle.Config[Leaks]{Seed: seed}) }
	for _, pace := range []time.Duration{900 * time.Millisecond, 1100 * time.Millisecond, 1500 * time.Millisecond} {
		r, err := playtest.Run(context.Background(), deal, bot.NewRandom[*LeaksGame], playtest.Options{Games: 200, Pace: pace})
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf("%v a move: %.1f%% won, %.1f repairs\n", pace, 100*r.WinRate(), r.Score.Mean)
	}
	// Output:
	// 900ms a move: 100.0% won, 10.0 repairs
	// 1.1s a move: 3.5% won, 2.9 repairs
	// 1.5s a move: 0.0% won, 1.2 repairs
}
