package link_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/test/linkref"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/link"
	"github.com/tilekit/tilekit/rng"
)

// checkVerdict checks what Solve returned for b.
func checkVerdict(t tiletest.TB, r link.Rules, b *link.Board, solvable bool, moves []grid.Move, err error) {
	t.Helper()
	if !solvable {
		tiletest.Refused(t, err, link.ErrUnsolvable, "link: ")
		return
	}
	tiletest.OK(t, err)
	checkClears(t, r, b, moves)
}

func TestSolve(t *testing.T) {
	for _, c := range []struct {
		board    string
		rules    link.Rules
		solvable bool
	}{
		{"1 2 / 3 3 / 2 1", link.Rules{}, true},
		{"1 2 / 3 3 / 2 1", link.Rules{Shift: link.ShiftDown}, false},
		{"1 1 2 / 1 2 1", link.Rules{}, true},
		{". 1 2 / . 2 1", link.Rules{}, false}, // the same, after a valid move
		{". #", link.Rules{}, true},
		{"1 1 1", link.Rules{}, false},
		{"1 2", link.Rules{Groups: [][]link.Tile{{1, 2}}}, true},
	} {
		b := boardOf(t, c.board)
		moves, err := c.rules.Solve(t.Context(), b)
		checkVerdict(t, c.rules, b, c.solvable, moves, err)
	}
}

func TestSolveEqualsBruteForce(t *testing.T) {
	checkShifts(t, func(t *rapid.T, r link.Rules) {
		b := drawPairs(t, 4, 4, true)
		r = drawSplit(t, r, b)
		before := b.Clone()
		moves, err := r.Solve(t.Context(), b)
		tiletest.SameBoard(t, "after Solve", before, b)
		checkVerdict(t, r, b, linkref.Solvable(r, b), moves, err)
	})
}

// Walls and kinds of four or six tiles make boards that are lost by a wrong pairing,
// which is where the deductions for tiles that stay could go wrong.
func TestSolveOnBoardsThatNeedSearch(t *testing.T) {
	src, verdicts := rng.New(1), map[bool]int{}
	for i := range 600 {
		r, b := link.Rules{Shift: []link.Shift{0, 0, 0, 0, link.ShiftOutward}[i%5]}, linkref.Uniform(5, 5, 3+i%2, 9, src)
		for i, tile := range b.Cells() {
			if tile == 0 {
				b.Cells()[i] = link.Wall
			}
		}
		moves, err := r.Solve(t.Context(), b)
		solvable := err == nil || linkref.Solvable(r, b)
		verdicts[solvable]++
		checkVerdict(t, r, b, solvable, moves, err)
		if solvable { // with so little memory, a refutation would take too long
			moves, err = link.SolveInMemory(t.Context(), b, r.Shift, 400)
			checkVerdict(t, r, b, true, moves, err)
		}
		if r.Shift == link.ShiftNone && link.SolveByPairings(t.Context(), b) != solvable {
			t.Fatalf("pairing up does not say %v for\n%v", solvable, b)
		}
	}
	if verdicts[true] < 100 || verdicts[false] < 100 {
		t.Errorf("the boards are one-sided: %v", verdicts)
	}
}

func TestSolveFindsWhatDealPromises(t *testing.T) {
	src := rng.New(1)
	for i, c := range append(slices.Repeat([][3]int{{8, 18, 36}, {8, 12, 16}}, 20), [3]int{64, 64, 12}) {
		r := link.Rules{}
		if c[2] == 16 {
			r.Shift = link.Shift(i % 13)
		}
		b, _, err := r.Deal(c[0], c[1], c[2], src)
		tiletest.OK(t, err)
		moves, err := r.Solve(t.Context(), b)
		checkVerdict(t, r, b, true, moves, err)
		again, _ := r.Solve(t.Context(), b)
		tiletest.Equal(t, "the same solution", true, slices.Equal(moves, again))
	}
}

func TestSolveWithinAgreesWithSolveOrGivesUp(t *testing.T) {
	checkShifts(t, func(t *rapid.T, r link.Rules) {
		b := drawPairs(t, 4, 4, true)
		want, wantErr := r.Solve(t.Context(), b)
		got, err := r.SolveWithin(t.Context(), b, rapid.Int64Range(-1, 600).Draw(t, "work"))
		if errors.Is(err, link.ErrUndecided) {
			want, wantErr = nil, err
		}
		if !slices.Equal(want, got) || fmt.Sprint(wantErr) != fmt.Sprint(err) {
			t.Fatalf("got %v, %v, but Solve gives %v, %v", got, err, want, wantErr)
		}
	})
}

func TestSolveWithinNoWork(t *testing.T) {
	for _, work := range []int64{0, -1, math.MinInt64} {
		for text, want := range map[string]error{". #": nil, "1 1 1": link.ErrUnsolvable, "1 1": link.ErrUndecided} {
			if _, err := link.SolveWithin(t.Context(), boardOf(t, text), work); !errors.Is(err, want) {
				t.Errorf("%s with %d: got %v, want %v", text, work, err, want)
			}
		}
	}
}

// Whether a level is solvable can hang on the count of work, so that never changes.
func TestGoldenWork(t *testing.T) {
	for seed, least := range map[uint64]int64{0: 12184, 1: 3000, 3: 14200, 4: 43896} {
		r, b := link.Rules{Shift: link.Shift(seed % 3)}, linkref.Uniform(6, 10, 20, 0, rng.New(seed))
		_, err := r.SolveWithin(t.Context(), b, least-1)
		tiletest.Refused(t, err, link.ErrUndecided, "link: ")
		moves, err := r.SolveWithin(t.Context(), b, least)
		checkVerdict(t, r, b, true, moves, err)
	}
}

// A timerless context has a deadline but never ends, as on a single thread.
type timerless struct {
	context.Context
	deadline time.Time
}

func (c timerless) Deadline() (time.Time, bool) { return c.deadline, true }

// A countdown is a context that is cancelled once it has been asked so many times.
type countdown struct {
	context.Context
	left int
}

func (c *countdown) Err() error {
	if c.left--; c.left < 0 {
		return context.Canceled
	}
	return nil
}

func TestSolveEndsWithItsContext(t *testing.T) {
	// The 9s are walled in, but under a shift Solve has to try everything else first.
	hard, _, err := link.Rules{}.DealLayout(append([]string{"# # # # # # # #", "# 9 # # # # 9 #", "# # # # # # # #"},
		slices.Repeat([]string{"? ? ? ? ? ? ? ?"}, 12)...), 4, rng.New(1))
	tiletest.OK(t, err)
	_, err = link.Rules{Shift: link.ShiftDown}.Solve(timerless{t.Context(), time.Now().Add(20 * time.Millisecond)}, hard)
	tiletest.Refused(t, err, context.DeadlineExceeded)

	// Wherever the search is when the context ends, it does not guess.
	for seed := range uint64(12) {
		b, err := link.Deal(8, 18, 36, rng.New(seed))
		tiletest.OK(t, err)
		for n := range 6 {
			moves, err := link.Solve(&countdown{t.Context(), n}, b)
			if n == 0 || errors.Is(err, context.Canceled) {
				tiletest.Refused(t, err, context.Canceled)
			} else {
				checkVerdict(t, link.Rules{}, b, true, moves, err)
			}
		}
	}
}
