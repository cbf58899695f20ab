package playtest

import (
	"math"
	"math/big"

	"github.com/tilekit/tilekit"
)

// A tally sums up games in integers and in bounded memory.
type tally struct {
	games        int64
	outcomes     [tilekit.Stuck + 1]int64
	score, moves histogram
}

func (t *tally) add(games []result) {
	for _, g := range games {
		t.games++
		t.outcomes[g.status]++
		t.score.add(g.score)
		t.moves.add(int64(g.moves))
	}
}

// wilson returns the 95% Wilson score interval of a rate. Unlike rate ± error, it
// holds near 0 and 1, where easy and impossible levels are.
func wilson(wins, games int64) (low, high float64) {
	const z = 1.959963984540054
	w, n := float64(wins), float64(games)
	centre := (w + z*z/2) / (n + z*z)
	margin := z * math.Sqrt(w*(n-w)/n+z*z/4) / (n + z*z)
	return max(0, centre-margin), min(1, centre+margin)
}

// A histogram counts numbers that are not negative, in bins whose width is the
// least power of ten that spans them with maxBins. A bin of one width lies within a
// bin of the next, so the counts do not depend on the order of the numbers.
type histogram struct {
	n, min, max int64
	sum, term   big.Int
	width       int64
	bins        map[int64]int64 // by number / width
}

const (
	maxBins    = 1000
	maxBuckets = 15
)

func (h *histogram) add(v int64) {
	if h.n == 0 {
		h.min, h.width, h.bins = v, 1, map[int64]int64{}
	}
	h.n, h.min, h.max = h.n+1, min(h.min, v), max(h.max, v)
	h.sum.Add(&h.sum, h.term.SetInt64(v))
	for h.span(h.width) > maxBins {
		wider := map[int64]int64{}
		for bin, n := range h.bins {
			wider[bin/10] += n
		}
		h.width, h.bins = h.width*10, wider
	}
	h.bins[v/h.width]++
}

// span returns how many bins of a width reach from the least number to the greatest.
func (h *histogram) span(width int64) int64 { return h.max/width - h.min/width + 1 }

// A distribution is a histogram as it is reported.
type distribution struct {
	Min     int64    `json:"min"`
	Mean    float64  `json:"mean"`
	Max     int64    `json:"max"`
	Buckets []bucket `json:"histogram"`
}

// A bucket counts the games from From to To, both included.
type bucket struct {
	From  int64 `json:"from"`
	To    int64 `json:"to"`
	Games int64 `json:"games"`
}

// distribution groups the bins into buckets that are 1, 2 or 5 times a power of ten
// wide. The histogram must not be empty.
func (h *histogram) distribution() distribution {
	var width int64
	for _, bins := range []int64{1, 2, 5, 10, 20, 50, 100} {
		if width = bins * h.width; h.span(width) <= maxBuckets {
			break
		}
	}
	d := distribution{Min: h.min, Max: h.max, Buckets: make([]bucket, h.span(width))}
	d.Mean, _ = new(big.Rat).SetFrac(&h.sum, big.NewInt(h.n)).Float64()
	d.Mean = rounded(d.Mean)
	first := h.min / width
	for i := range d.Buckets {
		from := (first + int64(i)) * width
		d.Buckets[i] = bucket{From: from, To: from + width - 1}
	}
	for bin, n := range h.bins {
		d.Buckets[bin*h.width/width-first].Games += n
	}
	return d
}

// rounded keeps six decimals, which hides the last bits, where processors differ.
func rounded(x float64) float64 { return math.Round(x*1e6) / 1e6 }
