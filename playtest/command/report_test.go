package command

import (
	"bytes"
	"testing"

	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/playtest"
)

func TestHistogramColumnsLineUp(t *testing.T) {
	for want, buckets := range map[string][]playtest.Bucket{
		"   95 -  99  0\n  100 - 100  0\n": {{From: 95, To: 99}, {From: 100, To: 100}}, // near misses end at 100
		"  -10 -  -1  0\n    0 -   9  0\n": {{From: -10, To: -1}, {From: 0, To: 9}},
		"   9  0\n  10  0\n":               {{From: 9, To: 9}, {From: 10, To: 10}},
	} {
		var b bytes.Buffer
		drawHistogram(&b, "Title", playtest.Distribution{Histogram: buckets})
		tiletest.Equal(t, "histogram", "\nTitle: min 0, mean 0.0, max 0\n"+want, b.String())
	}
}
