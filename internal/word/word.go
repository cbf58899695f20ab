// Package word reads eight tiles at once, for the scans that compare them as the
// bytes of one number.
package word

// Load returns the first eight tiles as a word, the first in its lowest byte.
// It is inlined, and compiles to a single load where the processor has one.
func Load[T ~uint8](t []T) uint64 {
	_ = t[7]
	return uint64(t[0]) | uint64(t[1])<<8 | uint64(t[2])<<16 | uint64(t[3])<<24 |
		uint64(t[4])<<32 | uint64(t[5])<<40 | uint64(t[6])<<48 | uint64(t[7])<<56
}
