package rng_test

import (
	"encoding/json"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/rng"
)

var (
	_ rng.Source  = (*rand.Rand)(nil)
	_ rand.Source = (*rng.Rand)(nil)
)

func TestSameStreamAsTheStandardLibrary(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		// The first two outputs of SplitMix64 from state 0.
		ours, theirs := rng.New(0), rand.New(rand.NewPCG(0xe220a8397b1dcdaf, 0x6e789e6aa1b965f4))
		// Near two thirds of the largest int, many draws are thrown away.
		sizes := rapid.OneOf(rapid.IntRange(1, 17), rapid.IntRange(1, math.MaxInt), rapid.Just(math.MaxInt/3*2))
		for _, n := range rapid.SliceOf(sizes).Draw(t, "sizes") {
			tiletest.Equal(t, "IntN", theirs.IntN(n), ours.IntN(n))
		}
		tiletest.Equal(t, "Uint64", theirs.Uint64(), ours.Uint64())
	})
}

// The expected values were computed apart from this package.
func TestGolden(t *testing.T) {
	state, err := rng.New(math.MaxUint64).MarshalText()
	tiletest.OK(t, err)
	tiletest.Equal(t, "state", "e4d971771b652c20e99ff867dbf682c9", string(state))
	tiletest.Equal(t, "Derive", 0x1c6c00474fd5f319, rng.Derive(258, "level 7"))
}

func TestStateCarriesOn(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := rng.New(rapid.Uint64().Draw(t, "seed"))
		r.IntN(10)
		copied := *r
		data, err := json.Marshal([]struct{ R rng.Rand }{{*r}})
		tiletest.OK(t, err)
		var loaded []struct{ R *rng.Rand }
		tiletest.OK(t, json.Unmarshal(data, &loaded))
		want := r.Uint64()
		tiletest.Equal(t, "copy", want, copied.Uint64())
		tiletest.Equal(t, "loaded", want, loaded[0].R.Uint64())
	})
}

func TestBadState(t *testing.T) {
	r := rng.New(1)
	for _, text := range []string{"", "00", "0123456789abcdef0123456789abcdeg", "0123456789abcdef0123456789abcdef00"} {
		tiletest.Refused(t, r.UnmarshalText([]byte(text)), rng.ErrState, text)
	}
	tiletest.Equal(t, "next draw", rng.New(1).Uint64(), r.Uint64())
}

func TestShuffleReachesEachOrderOnce(t *testing.T) {
	seen := map[[4]int]bool{}
	for n := range 4 * 3 * 2 {
		s, src := [4]int{1, 2, 3, 4}, &tiletest.Counter{Source: rng.Script(n%4, n/4%3, n/12)}
		rng.Shuffle(s[:], src)
		seen[s] = true
		tiletest.Equal(t, "draws", []int{4, 3, 2}, src.Draws)
		tiletest.Equal(t, "items", []int{1, 2, 3, 4}, slices.Sorted(slices.Values(s[:])))
	}
	tiletest.Equal(t, "orders", 24, len(seen))
}

func TestWeighted(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		weights := append(rapid.SliceOf(rapid.IntRange(0, 4)).Draw(t, "weights"), 1, 0)
		draw := 0
		for i, w := range weights {
			for range w {
				tiletest.Equal(t, "index", i, rng.Weighted(weights, rng.Script(draw)))
				draw++
			}
		}
	})
}

func TestMisusePanics(t *testing.T) {
	tiletest.Panics(t, "IntN(0)", func() { rng.New(1).IntN(0) })
	tiletest.Panics(t, "Script(-1)", func() { rng.Script(-1) })
	for _, weights := range [][]int{nil, {0}, {2, -1}, {math.MaxInt32, 1}} {
		tiletest.Panics(t, "Weighted", func() { rng.Weighted(weights, rng.Script()) })
	}
}
