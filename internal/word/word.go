// Package word reads eight tiles at once, so that a scan can compare them as the bytes
// of one uint64.
package word

// Load returns the first eight tiles of t as a uint64, with t[0] in the lowest byte.
// Load is inlined, and compiles to one load instruction on processors that have one.
func Load[T ~uint8](t []T) uint64 {
	_ = t[7]
	return uint64(t[0]) | uint64(t[1])<<8 | uint64(t[2])<<16 | uint64(t[3])<<24 |
		uint64(t[4])<<32 | uint64(t[5])<<40 | uint64(t[6])<<48 | uint64(t[7])<<56
}
