package playtest

import (
	"math/big"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/tilekit/tilekit/internal/test/tiletest"
)

func TestInterval(t *testing.T) {
	for _, c := range []struct {
		wins, games int64
		low, high   float64
	}{
		{0, 10, 0, 0.277533},
		{10, 10, 0.722467, 1},
		{50, 100, 0.403832, 0.596168},
		{0, 0, 0, 1},
	} {
		low, high := Record{Games: c.games, Wins: c.wins}.Interval()
		tiletest.Equal(t, "interval", []float64{c.low, c.high}, []float64{low, high})
	}
}

// plainDistribution keeps every number, and tries each width in turn.
func plainDistribution(values []int64) Distribution {
	d := Distribution{Min: slices.Min(values), Max: slices.Max(values)}
	var sum big.Rat
	for _, v := range values {
		sum.Add(&sum, big.NewRat(v, int64(len(values))))
	}
	mean, _ := sum.Float64()
	d.Mean = rounded(mean)
	for power := int64(1); ; power *= 10 {
		for _, width := range []int64{power, 2 * power, 5 * power} {
			first := d.Min - (d.Min%width+width)%width
			if (d.Max-first)/width >= maxBuckets {
				continue
			}
			for from := first; from <= d.Max; from += width {
				b := Bucket{From: from, To: from + width - 1}
				for _, v := range values {
					if b.From <= v && v <= b.To {
						b.Games++
					}
				}
				d.Histogram = append(d.Histogram, b)
			}
			return d
		}
	}
}

func TestHistogramIsThePlainOneInAnyOrder(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		least := rapid.Int64Range(-1<<61, 1<<61).Draw(t, "least")
		spread := int64(1) << rapid.IntRange(0, 61).Draw(t, "bits")
		values := rapid.SliceOfN(rapid.Int64Range(least, least+spread), 1, 200).Draw(t, "values")
		var h histogram
		for _, v := range values {
			h.add(v)
		}
		tiletest.Equal(t, "distribution", plainDistribution(values), h.distribution())
	})
}

func TestHistogramStaysSmall(t *testing.T) {
	var h histogram
	for v := range int64(100_000) {
		if h.add(v * 7); len(h.bins) > maxBins {
			t.Fatalf("%d bins after %d numbers", len(h.bins), v+1)
		}
	}
}
