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

func TestLoadAt(t *testing.T) {
	tiles := []uint8{1, 2, 3, 4, 5, 6, 7, 8, 9}
	for i, want := range map[int]uint64{0: 0x0807060504030201, 1: 0x0908070605040302, 2: 0x09080706050403, 8: 9, 9: 0} {
		if got := word.LoadAt(tiles, i); got != want {
			t.Errorf("at %d: got %#x, want %#x", i, got, want)
		}
	}
}
