package rng

import (
	"math"
	"slices"
)

// A Source gives random numbers. A *[Rand] is one, and so is a
// *[math/rand/v2.Rand].
type Source interface {
	// IntN returns a number from 0 to n-1. n is positive.
	IntN(n int) int
}

// Shuffle puts s in a random order. For each i from len(s)-1 down to 1, it
// exchanges s[i] with s[src.IntN(i+1)].
func Shuffle[T any](s []T, src Source) {
	for i := len(s) - 1; i > 0; i-- {
		j := src.IntN(i + 1)
		s[i], s[j] = s[j], s[i]
	}
}

// Weighted returns an index into weights, each with a chance in proportion to
// its weight. It calls src.IntN(sum) once, and returns the first index at which the
// running total of the weights exceeds that number. It panics if a weight is negative,
// or if the sum is not between 1 and [math.MaxInt32].
func Weighted(weights []int, src Source) int {
	sum := 0
	for _, w := range weights {
		if w < 0 || w > math.MaxInt32-sum {
			panic("rng: weights are negative or too large")
		}
		sum += w
	}
	if sum == 0 {
		panic("rng: no weight is positive")
	}
	i := 0
	for draw := src.IntN(sum); draw >= weights[i]; i++ {
		draw -= weights[i]
	}
	return i
}

// Script returns a Source for tests and tutorials. Its IntN(n) gives each of
// values in turn, modulo n, and starts again after the last. With no values it
// always gives 0. Script panics if a value is negative.
func Script(values ...int) Source {
	if len(values) == 0 {
		values = []int{0}
	}
	if slices.Min(values) < 0 {
		panic("rng: a scripted value is negative")
	}
	return &script{values: slices.Clone(values)}
}

type script struct {
	values []int
	next   int
}

func (s *script) IntN(n int) int {
	v := s.values[s.next]
	s.next = (s.next + 1) % len(s.values)
	return v % n
}
