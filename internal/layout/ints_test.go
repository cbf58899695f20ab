package layout_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/layout"
	"github.com/tilekit/tilekit/internal/test/tiletest"
)

func fromInts(rows [][]int) (*grid.Grid[uint8], error) {
	return layout.FromInts(rows, func(t uint8) bool { return t >= 1 && t <= 9 }, "1 to 9")
}

func TestIntsRoundTrip(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		cols := rapid.IntRange(1, 6).Draw(t, "cols")
		rows := rapid.SliceOfN(rapid.SliceOfN(rapid.IntRange(0, 9), cols, cols), 1, 6).Draw(t, "rows")
		board, err := fromInts(rows)
		tiletest.OK(t, err)
		tiletest.Equal(t, "rows", rows, grid.Ints(board))
	})
}

func TestFromIntsNamesTheFault(t *testing.T) {
	for want, rows := range map[string][][]int{
		"10 at (1,0) is not a tile":   {{1, 2}, {10, 0}},
		"257 at (0,1) is not a tile":  {{1, 257}}, // 1 if cut to a byte
		"256 at (0,0) is not a tile":  {{256}},
		"-255 at (0,0) is not a tile": {{-255}},
		"row 2 has 1 cells":           {{1, 2}, {1, 2}, {1}},
		"0x0":                         nil,
	} {
		_, err := fromInts(rows)
		tiletest.Refused(t, err, tilekit.ErrConfig)
		if !strings.Contains(err.Error(), want) {
			t.Errorf("got %q, want it to contain %q", err, want)
		}
	}
}
