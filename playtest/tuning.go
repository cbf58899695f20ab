package playtest

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/tilekit/tilekit"
)

// ErrUnreachable reports a win rate that tuning could not give a level. Its message
// has the range of the rates that were seen.
var ErrUnreachable = errors.New("playtest: win rate out of reach")

// A Tuning is what [TuneLimit] or [TuneDeal] found.
type Tuning struct {
	// Chosen has the choice for each wanted rate, in their order. It is nil after
	// an error.
	Chosen []Trial `json:"chosen"`
	// Tried has all that was rated, by rising limit or in the order of the deals.
	Tried []Trial `json:"tried"`
}

// A Trial is one variant of a level, and how the bot fared in it.
type Trial struct {
	MoveLimit tilekit.Limit `json:"move_limit,omitzero"` // only from TuneLimit
	Seed      uint64        `json:"seed,omitzero"`       // only from TuneDeal
	Record
}

// miss returns how far the trial is from a wanted win rate.
func (t Trial) miss(want float64) float64 { return rounded(math.Abs(t.WinRate() - want)) }

// Curve returns the win rates of a campaign of n levels, in even steps from first to
// last. A single level has the first.
func Curve(n int, first, last float64) []float64 {
	rates := make([]float64, max(n, 0))
	for i := range rates {
		rates[i] = rounded(first + (last-first)*float64(i)/float64(max(n-1, 1)))
	}
	return rates
}

// forTuning is [Options.resolved], and also checks the wanted rates.
func (o Options) forTuning(rates []float64) (Options, error) {
	if len(rates) == 0 || !(slices.Min(rates) > 0 && slices.Max(rates) <= 1) { // so that NaN fails too
		return o, fmt.Errorf("playtest: %w: want win rates above 0 and up to 1, not %v", tilekit.ErrConfig, rates)
	}
	if o.OnTrial == nil {
		o.OnTrial = func(Trial) {}
	}
	return o.resolved()
}

// unreachable says what was wanted and what was seen. There must be a trial.
func unreachable(want float64, tried []Trial, what string) error {
	low, high := 1.0, 0.0
	for _, t := range tried {
		low, high = min(low, t.WinRate()), max(high, t.WinRate())
	}
	return fmt.Errorf("%w: want %.1f%%, but %s won from %.1f%% to %.1f%%", ErrUnreachable, 100*want, what, 100*low, 100*high)
}
