// Package buffer resizes the slices that hot code reuses from call to call.
package buffer

import "slices"

// Resized returns a slice of length n. It reuses the memory of s if s has the
// capacity. The elements may hold old values, so write each one before reading it.
func Resized[T any](s []T, n int) []T { return slices.Grow(s[:0], n)[:n] }

// Zeroed returns n zero values. It reuses the memory of s if s has the capacity.
func Zeroed[T any](s []T, n int) []T {
	s = Resized(s, n)
	clear(s)
	return s
}
