package buffer_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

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

func TestZeroed(t *testing.T) {
	for n := 1; n <= 8; n++ {
		s := []int{1, 2, 3, 4}[:2]
		got := buffer.Zeroed(s, n)
		if diff := cmp.Diff(make([]int, n), got); diff != "" {
			t.Errorf("for %d elements (-want +got):\n%s", n, diff)
		}
		if reused := &got[0] == &s[0]; reused != (n <= cap(s)) {
			t.Errorf("for %d elements: reused is %v", n, reused)
		}
	}
}
