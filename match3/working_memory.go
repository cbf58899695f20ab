package match3

import "github.com/tilekit/tilekit/match3/internal/board"

// scratch returns n zero values. The compiler inlines scratch, and then takes the
// values from the caller's stack if there are no more than a 32x32 board has. The
// first cases spare the usual boards from zeroing that much memory.
func scratch[T any](n int) []T {
	const large = board.Size32x32
	switch {
	case n <= 84:
		return make([]T, n, 84)
	case n <= 128:
		return make([]T, n, 128)
	case n <= 256:
		return make([]T, n, 256)
	case n <= large:
		return make([]T, n, large)
	}
	return make([]T, n)
}
