package playtest

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/tilekit/tilekit"
)

// ErrUnreachable reports a target win rate that a tuner could not reach. The error's
// message gives the lowest and the highest rate that the tuner saw.
var ErrUnreachable = errors.New("playtest: win rate out of reach")

// A Tuning is what [TuneLimit] or [TuneDeal] found.
type Tuning struct {
	// Chosen has one Trial for each target rate, in the order of the rates. It is
	// nil after an error.
	Chosen []Trial `json:"chosen"`
	// Tried has every Trial that was rated. Move limits are in rising order, and
	// deals in the order in which they were tried.
	Tried []Trial `json:"tried"`
}

// A Trial is one variant of a level, with the bot's results in it.
type Trial struct {
	MoveLimit tilekit.Limit `json:"move_limit,omitzero"` // only from TuneLimit
	Seed      uint64        `json:"seed,omitzero"`       // only from TuneDeal
	Record
}

// distance returns how far the trial's win rate is from a target rate.
func (t Trial) distance(want float64) float64 { return rounded(math.Abs(t.WinRate() - want)) }

// Curve returns the win rates for a campaign of n levels, in equal steps from first to
// last. If n is 1, the only rate is first.
//
//	Curve(4, 0.9, 0.3) // 0.9, 0.7, 0.5, 0.3
func Curve(n int, first, last float64) []float64 {
	rates := make([]float64, max(n, 0))
	for i := range rates {
		rates[i] = rounded(first + (last-first)*float64(i)/float64(max(n-1, 1)))
	}
	return rates
}

// forTuning is [Options.resolved], and also checks the target rates.
func (o Options) forTuning(rates []float64) (Options, error) {
	if len(rates) == 0 || !(slices.Min(rates) > 0 && slices.Max(rates) <= 1) { // so that NaN fails too
		return o, fmt.Errorf("playtest: %w: want win rates above 0 and up to 1, not %v", tilekit.ErrConfig, rates)
	}
	if o.OnTrial == nil {
		o.OnTrial = func(Trial) {}
	}
	return o.resolved()
}

// unreachable returns an ErrUnreachable with the target and the rates that were seen.
// tried must not be empty.
func unreachable(want float64, tried []Trial, what string) error {
	low, high := 1.0, 0.0
	for _, t := range tried {
		low, high = min(low, t.WinRate()), max(high, t.WinRate())
	}
	return fmt.Errorf("%w: want %.1f%%, but %s won from %.1f%% to %.1f%%", ErrUnreachable, 100*want, what, 100*low, 100*high)
}
