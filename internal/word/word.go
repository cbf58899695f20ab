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

// LoadAt returns the eight tiles from t[i] on, as Load does. If t ends before the last of
// them, the missing tiles are 0.
func LoadAt[T ~uint8](t []T, i int) (w uint64) {
	if i+8 <= len(t) {
		return Load(t[i : i+8])
	}
	for n, tile := range t[i:] {
		w |= uint64(tile) << (8 * n)
	}
	return w
}
