package buffer_test

import (
	"testing"

	"github.com/tilekit/tilekit/internal/buffer"
)

func TestResized(t *testing.T) {
	s := make([]int, 2, 4)
	for n := 1; n <= 8; n++ {
		got := buffer.Resized(s, n)
		if reused := &got[0] == &s[0]; len(got) != n || reused != (n <= cap(s)) {
			t.Errorf("for %d elements: the length is %d, and reused is %v", n, len(got), reused)
		}
	}
}
