package puzzle_test

import (
	"errors"
	"fmt"
	"log"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/puzzle"
	"github.com/tilekit/tilekit/rng"
)

// Moles: a mole comes up every second, and a tap sends it back. Two moles in one hole lose the game.
type Moles struct{}

// Lawn is one row of holes, and the time of the next mole.
type Lawn struct {
	Up   [4]bool
	Next time.Duration
}

func (Moles) Format() string                 { return "example/moles/1" }
func (Moles) Start(rng.Source) (Lawn, error) { return Lawn{Next: time.Second}, nil }
func (Moles) Copy(dst, src *Lawn)            { *dst = *src }

func (Moles) NextTick(l *Lawn) (time.Duration, bool) { return l.Next, true }

func (Moles) Tick(l *Lawn, t *puzzle.Turn, hole *int) {
	if *hole = t.Rand.IntN(len(l.Up)); l.Up[*hole] {
		t.Status = tilekit.Lost
	}
	l.Up[*hole], l.Next = true, t.Elapsed+time.Second
}

func (Moles) AppendMoves(dst []grid.Move, l *Lawn) []grid.Move {
	for col, up := range l.Up {
		if up {
			dst = append(dst, grid.Tap(grid.Pos{Col: col}))
		}
	}
	return dst
}

func (Moles) Play(l *Lawn, m grid.Move, t *puzzle.Turn, hole *int) error {
	if *hole = m.To.Col; uint(*hole) >= uint(len(l.Up)) || !l.Up[*hole] {
		return errors.New("no mole is there")
	}
	l.Up[*hole] = false
	t.Score++
	t.EarnTime(time.Second)
	return nil
}

// A real-time game: things happen while the player waits.
func ExampleTicker() {
	g, err := puzzle.New(puzzle.Config[Moles]{Seed: 1, TimeLimit: 10 * time.Second})
	if err != nil {
		log.Fatal(err)
	}
	g.Advance(2500 * time.Millisecond)
	fmt.Println(g.Peek().Up, g.Left().Time)
	_, _ = g.Play(g.AppendMoves(nil)[0])
	fmt.Println(g.Peek().Up, g.Left().Time)

	at, _ := g.NextTick()
	hole, _ := g.Apply(tilekit.Action{Verb: tilekit.Tick, At: at}) // a tick with its report
	fmt.Println("a mole in hole", hole)

	g.Advance(time.Minute)
	fmt.Println(g.Status(), g.Actions())
	// Output:
	// [true false false true] 7.5s
	// [false false false true] 8.5s
	// a mole in hole 1
	// lost [1s tick 2s tick 2.5s play 0,0 0,0 3s tick 4s tick 5s tick]
}
