// Package tiletest holds what the tests of all three games need.
package tiletest

import (
	"errors"
	"math"
	"reflect"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/rng"
)

// TB is a *testing.T, a *testing.B or a *rapid.T.
type TB interface {
	Helper()
	Fatalf(format string, args ...any)
}

// Rows splits board text in which "/" ends a row, as in "1 2 / 2 1".
func Rows(text string) []string { return strings.Split(text, "/") }

// Board reads board text in which "/" ends a row.
func Board[T any](t TB, parse func(string) (*grid.Grid[T], error), text string) *grid.Grid[T] {
	t.Helper()
	b, err := parse(strings.Join(Rows(text), "\n"))
	OK(t, err)
	return b
}

// Move returns the move from (r1,c1) to (r2,c2).
func Move(r1, c1, r2, c2 int) grid.Move {
	return grid.Move{From: grid.Pos{Row: r1, Col: c1}, To: grid.Pos{Row: r2, Col: c2}}
}

// OK stops the test if err is not nil.
func OK(t TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("unexpected error: %v", err)
	}
}

// Refused stops the test unless err wraps want and says each of words.
func Refused(t TB, err, want error, words ...string) {
	t.Helper()
	if !errors.Is(err, want) {
		t.Fatalf("got error %v, want %v", err, want)
	}
	Fails(t, err, words...)
}

// Fails stops the test unless err is an error that says each of words.
func Fails(t TB, err error, words ...string) {
	t.Helper()
	if err == nil {
		t.Fatalf("got no error, want one that says %q", words)
	}
	for _, w := range words {
		if !strings.Contains(err.Error(), w) {
			t.Fatalf("error %q does not say %q", err, w)
		}
	}
}

// Equal stops the test if got differs from want. Nil and empty slices are equal.
func Equal[T any](t TB, what string, want, got T, opts ...cmp.Option) {
	t.Helper()
	if reflect.DeepEqual(want, got) { // as it nearly always is, and cmp takes far longer to say
		return
	}
	if opts = append(opts, cmpopts.EquateEmpty()); !cmp.Equal(want, got, opts...) {
		t.Fatalf("%s (-want +got):\n%s", what, cmp.Diff(want, got, opts...))
	}
}

// SameBoard stops the test if got differs from want.
func SameBoard[T comparable](t TB, what string, want, got *grid.Grid[T]) {
	t.Helper()
	if !grid.Equal(want, got) {
		t.Fatalf("%s (-want +got):\n%s", what, cmp.Diff(want.String(), got.String()))
	}
}

// Panics stops the test unless f panics.
func Panics(t TB, what string, f func()) {
	t.Helper()
	defer func() {
		t.Helper()
		if recover() == nil {
			t.Fatalf("%s did not panic", what)
		}
	}()
	f()
}

// Allocations returns the fewest allocations of f in several calls. A single count can be
// too high: it includes the runtime's own, and under the race detector a sync.Pool drops
// what it holds at random.
func Allocations(f func()) float64 {
	least := math.Inf(1)
	for try := 0; try < 50 && least > 0; try++ {
		least = min(least, testing.AllocsPerRun(1, f))
	}
	return least
}

// Sources draws a function that returns the same stream afresh at each call.
// Most streams are seeded; some repeat a few numbers, or only 0.
func Sources(t *rapid.T) func() rng.Source {
	if rapid.IntRange(0, 4).Draw(t, "kind of source") == 4 {
		values := rapid.SliceOfN(rapid.IntRange(0, 9), 0, 3).Draw(t, "script")
		return func() rng.Source { return rng.Script(values...) }
	}
	seed := rapid.Uint64().Draw(t, "seed")
	return func() rng.Source { return rng.New(seed) }
}

// A Counter is a Source that records the n of each draw.
type Counter struct {
	Source rng.Source
	Draws  []int
}

// IntN records n and draws from the Source.
func (c *Counter) IntN(n int) int {
	c.Draws = append(c.Draws, n)
	return c.Source.IntN(n)
}
