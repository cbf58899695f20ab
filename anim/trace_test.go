package anim_test

import (
	"math"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/anim"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/puzzle"
)

// dotsTable shows a variant of Dots with the gesture Trace. edits change the adapter.
func dotsTable[L puzzle.Rules[Board, Report]](t tiletest.TB, cfg puzzle.Config[L], edits ...func(*anim.Adapter[int, Report])) (table[int], *puzzle.Game[L, Board, Report]) {
	t.Helper()
	g, err := puzzle.New(cfg)
	tiletest.OK(t, err)
	a := anim.Adapter[int, Report]{Board: g.Peek, Gesture: anim.Trace, Animate: func(s *anim.Script[int], r Report) {
		s.Remove(r.Removed...)
		s.Effect(anim.Effect{Name: "removed", Cells: r.Removed})
		s.Then()
		s.Refill(r.Fell, r.Added)
	}}
	for _, edit := range edits {
		edit(&a)
	}
	return plainTable(anim.New(g, a), g, g.Peek, g.Play), g
}

var oneColor = puzzle.Config[Dots]{Rules: Dots{Rows: 4, Cols: 5, Colors: 1}}

// anyChain accepts every cell of the board, also one that is in the chain already.
type anyChain struct{ Dots }

func (anyChain) CanExtend(b *Board, _ []grid.Pos, next grid.Pos) bool { return b.Contains(next) }

func expectChain(t tiletest.TB, tb table[int], want ...grid.Pos) {
	t.Helper()
	if !slices.Equal(tb.Chain(), want) {
		t.Fatalf("the chain is %v, want %v", tb.Chain(), want)
	}
}

func TestTheChainThatIsPlayedIsTheOneThatWasShown(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		tb, g := dotsTable(t, puzzle.Config[Dots]{Seed: rapid.Uint64().Draw(t, "seed"), Rules: Dots{Rows: 5, Cols: 6, Colors: 2}})
		wobble := rapid.Float64Range(-0.17, 0.17)
		near := func(p grid.Pos) (x, y float64) {
			x, y = anim.Center(p)
			return x + wobble.Draw(t, "dx"), y + wobble.Draw(t, "dy")
		}
		want := []grid.Pos{at(rapid.IntRange(0, 4).Draw(t, "row"), rapid.IntRange(0, 5).Draw(t, "col"))}
		x, y := near(want[0])
		tb.Press(x, y)
		for range rapid.IntRange(1, 20).Draw(t, "steps") {
			var next []grid.Pos
			for p := range g.Peek().All() {
				if g.CanExtend(want, p) {
					next = append(next, p)
				}
			}
			if n := len(want); len(next) > 0 && rapid.IntRange(0, 5).Draw(t, "forward") < 5 {
				want = append(want, rapid.SampledFrom(next).Draw(t, "next"))
			} else if n > 1 {
				want = want[:n-1]
			}
			toX, toY := near(want[len(want)-1])
			for frames := rapid.IntRange(1, 12).Draw(t, "frames"); frames > 0; frames-- {
				x, y = x+(toX-x)/float64(frames), y+(toY-y)/float64(frames)
				tb.Drag(x, y)
				tb.Update(0)
			}
			expectChain(t, tb, want...)
		}
		tb.Release(rapid.Float64().Draw(t, "x"), rapid.Float64().Draw(t, "y"))
		var played []tilekit.Action
		if len(want) > 1 {
			played = append(played, tilekit.Action{Verb: tilekit.PlayChain, Chain: grid.NewChain(want...)})
		}
		tiletest.Equal(t, "actions", played, g.Actions())
		expectChain(t, tb)
	})
}

// The reference walks each line in small steps, and looks only at the cell under the pointer.
func TestATraceTakesTheCellsOnAnyLine(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		tb, g := dotsTable(t, puzzle.Config[anyChain]{Rules: anyChain{Dots{Rows: 4, Cols: 6, Colors: 1}}})
		x, y, want := 2.5, 1.5, []grid.Pos{at(1, 2)}
		tb.Press(x, y)
		for range 4 {
			toX, toY := float64(rapid.IntRange(-30, 90).Draw(t, "x"))/10, float64(rapid.IntRange(-30, 70).Draw(t, "y"))/10
			nearest := map[grid.Pos]float64{}
			const steps = 3000
			for i := range steps + 1 {
				px, py := x+(toX-x)*float64(i)/steps, y+(toY-y)*float64(i)/steps
				p := at(int(math.Floor(py)), int(math.Floor(px)))
				cx, cy := anim.Center(p)
				d, n := math.Hypot(px-cx, py-cy), len(want)
				if old, ok := nearest[p]; !ok || d < old {
					nearest[p] = d
				}
				switch {
				case d > 0.45 || !g.Peek().Contains(p) || want[n-1] == p:
				case n > 1 && want[n-2] == p:
					want = want[:n-1]
				default:
					want = append(want, p)
				}
			}
			for _, d := range nearest {
				if math.Abs(d-0.45) < 1e-4 {
					return // the steps are too coarse to tell
				}
			}
			x, y = toX, toY
			tb.Drag(x, y)
			expectChain(t, tb, want...)
		}
	})
}

func TestOddPointersDuringATrace(t *testing.T) {
	tb, g := dotsTable(t, oneColor)
	tb.Press(3.5, 0.5)
	for _, x := range []float64{math.NaN(), math.Inf(1), -math.MaxFloat64, 1e300} {
		tb.Drag(x, 0.5)
		tb.Drag(3.5, x)
	}
	expectChain(t, tb, at(0, 3))
	tb.Drag(1e6, 0.5) // off the board, around it, and back in far from the chain
	tb.Drag(1e6, 3.5)
	tb.Drag(2.5, 3.5)
	expectChain(t, tb, at(0, 3), at(0, 4))
	tb.Release(math.NaN(), 0)
	tiletest.Equal(t, "the action", "0s chain 0,3 0,4", g.Actions()[0].String())
}

func TestAChainIsDropped(t *testing.T) {
	for name, interrupt := range map[string]func(tb table[int]){
		"an undo":          func(tb table[int]) { tiletest.OK(t, tb.Do(undo)) },
		"a direct undo":    func(tb table[int]) { tiletest.OK(t, tb.game.Undo()) },
		"Cancel":           func(tb table[int]) { tb.Cancel() },
		"a pause":          func(tb table[int]) { tb.Paused = true; tb.Update(0); tb.Paused = false },
		"a paused frame":   func(tb table[int]) { tb.Paused = true; expectChain(t, tb); tb.Paused = false },
		"a paused sleep":   func(tb table[int]) { tb.Paused = true; tb.Idle(); tb.Paused = false },
		"the time limit":   func(tb table[int]) { tb.Update(time.Hour) },
		"a press with NaN": func(tb table[int]) { tb.Press(math.NaN(), 0) },
	} {
		t.Run(name, func(t *testing.T) {
			cfg := oneColor
			cfg.TimeLimit = time.Minute
			tb, g := dotsTable(t, cfg)
			tb.drag(tiletest.Move(0, 0, 0, 1))
			tb.Update(time.Second)
			tb.Press(0.5, 2.5)
			tb.Drag(1.5, 2.5)
			expectChain(t, tb, at(2, 0), at(2, 1))
			interrupt(tb)
			actions := g.Actions()
			expectChain(t, tb)
			tb.Drag(3.5, 2.5)
			tb.Release(3.5, 2.5)
			tiletest.Equal(t, "actions", actions, g.Actions())
		})
	}
}

// noChain refuses every whole chain.
type noChain struct{ Dots }

func (noChain) PlayChain(*Board, []grid.Pos, *puzzle.Turn, *Report) error { return puzzle.ErrChain }

func TestARefusedChain(t *testing.T) {
	tb, _ := dotsTable(t, puzzle.Config[noChain]{Rules: noChain{oneColor.Rules}})
	log := listen(tb)
	tb.click(at(0, 0))
	tb.click(at(-1, 0))
	log.expect(t, nil, tilekit.Selected, tilekit.Deselected, tilekit.Ignored)
	tb.drag(tiletest.Move(0, 0, 2, 0))
	log.expect(t, puzzle.ErrChain, tilekit.Selected, tilekit.Refused)
	tb.Update(0)
	tiletest.Equal(t, "effects", []string{"refused[(0,0) (1,0) (2,0)] 0"}, appendStarted(nil, tb.View))
}

// A press on a falling tile starts the chain where that tile lands.
func TestAPointerThatStaysInItsCellAddsNoCell(t *testing.T) {
	for _, press := range [][2]float64{{0.5, 1.5}, {0.1, 1.1}} { // at the centre of a cell, and in its corner
		tb, _ := dotsTable(t, oneColor)
		tb.drag(tiletest.Move(3, 0, 3, 1))
		tb.Press(press[0], press[1])
		tb.Drag(0.15, 1.15)
		tb.Drag(0.5, 1.51)
		expectChain(t, tb, at(2, 0))
		tb.Drag(-1, 1.5) // a pointer that comes back does add the cell
		tb.Drag(0.5, 1.5)
		expectChain(t, tb, at(2, 0), at(1, 0))
	}
}
