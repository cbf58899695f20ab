package match3_test

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/match3ref"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/match3"
	"github.com/tilekit/tilekit/rng"
)

// sameResult leaves go-cmp, which is slow on long cascades, to explain a difference.
func sameResult(t tiletest.TB, what string, want, got match3.Result) {
	t.Helper()
	if !reflect.DeepEqual(want, got) {
		tiletest.Equal(t, what, want, got)
	}
}

// checkOutcome checks what holds after every move, without the reference's rounds.
func checkOutcome(t tiletest.TB, r match3.Rules, before, after *match3.Board, res match3.Result) {
	t.Helper()
	replayed := before.Clone()
	tiletest.OK(t, match3ref.Replay(replayed, res))
	tiletest.SameBoard(t, "replayed board", after, replayed)
	tiletest.Equal(t, "runs left", nil, match3ref.Matches(after))
	if mayStayEmpty := r.Colors == 3 && res.Rounds > 100; !mayStayEmpty && !match3ref.Full(after) {
		t.Fatalf("a tile could still fall or enter on\n%v", after)
	}
	for p, was := range before.All() {
		now := after.At(p)
		if cracked := now.Layers() < was.Layers() && (now.Layers() > 0 || !isTerrain(now)); now != was && !cracked && (isTerrain(was) || isTerrain(now)) {
			t.Fatalf("terrain at %v went from %v to %v", p, was, now)
		}
	}
	for _, step := range res.Steps {
		// Replay has seen each tile go once. A blast must come from one that went
		// earlier in the same round, and be one stretch of the list.
		went, fired := map[grid.Pos]bool{}, []grid.Pos{}
		for _, h := range step.Cleared {
			if went[h.Pos] = true; !went[h.By] {
				t.Fatalf("%v was hit by a special that had not gone", h)
			}
			if h.By != h.Pos && h.Cause != match3.CauseCombo && (len(fired) == 0 || fired[len(fired)-1] != h.By) {
				if slices.Contains(fired, h.By) {
					t.Fatalf("the special at %v fired twice", h.By)
				}
				fired = append(fired, h.By)
			}
		}
	}
}

func checkSwap(t tiletest.TB, r match3.Rules, b *match3.Board, m grid.Move, source func() rng.Source) {
	t.Helper()
	before, want, simulated := b.Clone(), b.Clone(), b.Clone()
	var draws [3]tiletest.Counter
	for i := range draws {
		draws[i].Source = source()
	}
	wantRes, wantErr := match3ref.Swap(r, want, m, &draws[0])
	res, err := r.Swap(b, m, &draws[1])
	simulatedRes, simulatedErr := r.Simulate(simulated, m, &draws[2])
	if wantErr != nil {
		tiletest.Refused(t, err, wantErr)
		tiletest.Refused(t, simulatedErr, wantErr)
	} else {
		tiletest.OK(t, err)
		tiletest.OK(t, simulatedErr)
		checkOutcome(t, r, before, b, res)
	}
	sameResult(t, fmt.Sprint("result of ", m, " on\n", before), wantRes, res)
	res.Steps = nil
	sameResult(t, "result of Simulate", res, simulatedRes)
	tiletest.SameBoard(t, "board", want, b)
	tiletest.SameBoard(t, "board after Simulate", want, simulated)
	if !slices.Equal(draws[0].Draws, draws[1].Draws) || !slices.Equal(draws[0].Draws, draws[2].Draws) {
		t.Fatalf("the draws differ: %v", draws)
	}
}

func TestSwapsEqualTheReference(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b, r, source := anyBoard(t, 10), anyRules(t, 3), tiletest.Sources(t)
		cell := rapid.Custom(func(t *rapid.T) grid.Pos {
			return cellAt(rapid.IntRange(-1, b.Rows()).Draw(t, "row"), rapid.IntRange(-1, b.Cols()).Draw(t, "col"))
		})
		from := cell.Draw(t, "from")
		checkSwap(t, r, b, grid.Move{From: from, To: cell.Draw(t, "to")}, source)
		checkSwap(t, r, b, grid.Move{From: from, To: from.Step(grid.Dir(rapid.IntRange(0, 3).Draw(t, "dir")))}, source)
		for range 3 {
			moves := match3.AppendMoves(nil, b)
			if len(moves) == 0 {
				return
			}
			m := rapid.SampledFrom(moves).Draw(t, "move")
			if rapid.Bool().Draw(t, "reverse") {
				m.From, m.To = m.To, m.From
			}
			checkSwap(t, r, b, m, source)
		}
	})
}

func TestSwapsOnLargeBoards(t *testing.T) {
	src := rng.New(2)
	for _, size := range [][2]int{{16, 16}, {17, 17}, {33, 32}, {66, 7}, {7, 66}, {3, 130}, {65, 65}} {
		b := scattered(src, size[0], size[1])
		match3.Fall(b) // the reference takes too long over that many gaps
		_, err := match3.Cascade(b, 9, src)
		tiletest.OK(t, err)
		for range 3 {
			if moves := match3.AppendMoves(nil, b); len(moves) > 0 {
				checkSwap(t, match3.Rules{Colors: 7, Specials: true}, b, moves[src.IntN(len(moves))], func() rng.Source { return rng.New(3) })
			}
		}
	}
}

func TestCascadesEqualTheReference(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		before, r, source := anyBoard(t, 9), anyRules(t, 3), tiletest.Sources(t)
		b, want := before.Clone(), before.Clone()
		res, err := r.Cascade(b, source())
		tiletest.OK(t, err)
		sameResult(t, "result", match3ref.Cascade(r, want, source()), res)
		tiletest.SameBoard(t, "board", want, b)
		checkOutcome(t, r, before, b, res)

		p := b.Pos(rapid.IntRange(0, len(b.Cells())-1).Draw(t, "cell"))
		if !b.At(p).Movable() && b.At(p).Layers() == 0 {
			return
		}
		before = b.Clone()
		res, err = match3.HammerBlow(r, b, p, source())
		tiletest.OK(t, err)
		sameResult(t, "result of the hammer", match3ref.Hammer(r, want, p, source()), res)
		checkOutcome(t, r, before, b, res)
	})
}

func TestPhasesMakeUpACascade(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b, r, source := anyBoard(t, 9), anyRules(t, 4), tiletest.Sources(t)
		res, err := r.Cascade(b.Clone(), source())
		tiletest.OK(t, err)
		src := source()
		for _, want := range res.Steps[:min(len(res.Steps), 5)] {
			var step match3.Step
			if want.Round > 0 {
				step, want.Round, want.Score = r.Clear(b), 1, want.Score/int64(want.Round)
			}
			step.Moved = match3.Fall(b)
			step.Spawned, err = r.Refill(b, src)
			tiletest.OK(t, err)
			sameResult(t, "step", match3.Result{Steps: []match3.Step{want}}, match3.Result{Steps: []match3.Step{step}})
		}
	})
	tiletest.Equal(t, "a board without runs", match3.Step{}, match3.Clear(deadBoard(3, 3)))
}

func TestCascade(t *testing.T) {
	for _, tc := range []struct {
		name, before, after string
		rounds              []int
	}{
		{"a still board", "1 2 / 2 1", "1 2 / 2 1", nil},
		{"the top row is refilled", "1 1 1 / 2 3 4", "7 8 9 / 2 3 4", []int{1}},
		{"gaps come first", "1 1 1 / . 3 4", "7 1 1 / 1 3 4", []int{0}},
		{"and may make a run", "1 2 3 / . 1 1", "8 9 7 / 7 2 3", []int{0, 1}},
		{"a gap that nothing reaches", "# / .", "# / .", nil},
	} {
		b := parsed(t, tc.before)
		res, err := match3.Cascade(b, 9, sevenEightNine())
		tiletest.OK(t, err)
		tiletest.SameBoard(t, tc.name, parsed(t, tc.after), b)
		var rounds []int
		for _, step := range res.Steps {
			rounds = append(rounds, step.Round)
		}
		tiletest.Equal(t, tc.name, tc.rounds, rounds)
	}
}

func TestEndlessCascadesEnd(t *testing.T) {
	for _, tc := range []struct {
		name          string
		rules         match3.Rules
		before, after string
	}{
		{"only 0", match3.Rules{}, "1 1 1 / 1 1 1 / 1 1 1", "2 2 1 / 1 1 2 / 1 1 2"},
		{"weight 0 is the last resort", match3.Rules{Weights: []int{0, 0, 7, 0, 0}}, "3 3 3 3", "3 3 1 3"},
		{"other weights come before it", match3.Rules{Weights: []int{0, 0, 7, 0, 1}}, "3 3 3 3", "3 3 5 3"},
	} {
		b := parsed(t, tc.before)
		res, err := tc.rules.Cascade(b, rng.Script())
		tiletest.OK(t, err)
		tiletest.Equal(t, "rounds", 101, res.Rounds)
		tiletest.SameBoard(t, tc.name, parsed(t, tc.after), b)
	}
}

// The middle column refills with 1s until round 101. Its third cell from the
// bottom then lies on two 1s, between two 2s and two 3s.
func TestThreeColoursMayLeaveGaps(t *testing.T) {
	const text = "_ _ 1 _ _ / 2 2 1 3 3 / # # 1 # # / # # 1 # #"
	for colors, after := range map[int]string{
		3: "_ _ . _ _ / 2 2 . 3 3 / # # 1 # # / # # 1 # #",
		4: "_ _ 1 _ _ / 2 2 4 3 3 / # # 1 # # / # # 1 # #",
	} {
		b, r := parsed(t, text), match3.Rules{Colors: colors}
		res, err := r.Cascade(b, rng.Script())
		tiletest.OK(t, err)
		tiletest.SameBoard(t, "board", parsed(t, after), b)
		sameResult(t, "result", match3ref.Cascade(r, parsed(t, text), rng.Script()), res)
	}
}
