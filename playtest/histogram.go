package playtest

import "math/big"

// A Distribution describes one value, such as the score, over the games of a run.
type Distribution struct {
	Min  int64   `json:"min"`
	Mean float64 `json:"mean"` // to six decimals
	Max  int64   `json:"max"`
	// Histogram has up to 15 buckets of equal width. The width is 1, 2 or 5 times
	// a power of ten.
	Histogram []Bucket `json:"histogram"`
}

// A Bucket counts the games whose value is between From and To, inclusive.
type Bucket struct {
	From  int64 `json:"from"`
	To    int64 `json:"to"`
	Games int64 `json:"games"`
}

// A histogram counts numbers in bins. The width of a bin is the smallest power of ten
// for which maxBins bins cover all the numbers. Each bin lies inside one bin of the next
// larger width, so the counts do not depend on the order in which the numbers come.
type histogram struct {
	n, min, max int64
	sum, term   big.Int
	width       int64
	bins        map[int64]int64 // by floor(number, width)
}

const (
	maxBins    = 1000
	maxBuckets = 15
)

func (h *histogram) add(v int64) {
	if h.n == 0 {
		h.min, h.max, h.width, h.bins = v, v, 1, map[int64]int64{}
	}
	h.n, h.min, h.max = h.n+1, min(h.min, v), max(h.max, v)
	h.sum.Add(&h.sum, h.term.SetInt64(v))
	for h.span(h.width) > maxBins {
		wider := map[int64]int64{}
		for bin, n := range h.bins {
			wider[floor(bin, 10)] += n
		}
		h.width, h.bins = h.width*10, wider
	}
	h.bins[floor(v, h.width)]++
}

// floor divides and rounds down, also for negative numbers, since a score can be negative.
func floor(v, width int64) int64 {
	if v%width < 0 {
		return v/width - 1
	}
	return v / width
}

// span returns how many bins of this width it takes to cover all the numbers.
func (h *histogram) span(width int64) int64 { return floor(h.max, width) - floor(h.min, width) + 1 }

func (h *histogram) distribution() Distribution {
	if h.n == 0 {
		return Distribution{}
	}
	var width int64
	for _, bins := range []int64{1, 2, 5, 10, 20, 50, 100} {
		if width = bins * h.width; h.span(width) <= maxBuckets {
			break
		}
	}
	mean, _ := new(big.Rat).SetFrac(&h.sum, big.NewInt(h.n)).Float64()
	d := Distribution{Min: h.min, Mean: rounded(mean), Max: h.max, Histogram: make([]Bucket, h.span(width))}
	first := floor(h.min, width)
	for i := range d.Histogram {
		from := (first + int64(i)) * width
		d.Histogram[i] = Bucket{From: from, To: from + width - 1}
	}
	for bin, n := range h.bins {
		d.Histogram[floor(bin*h.width, width)-first].Games += n
	}
	return d
}
