package word_test

import (
	"testing"

	"github.com/tilekit/tilekit/internal/word"
)

func TestLoad(t *testing.T) {
	type tile uint8
	if got := word.Load([]tile{1, 2, 3, 4, 5, 6, 7, 0xf8, 9}); got != 0xf807060504030201 {
		t.Errorf("got %#x", got)
	}
}
