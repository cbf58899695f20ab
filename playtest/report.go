package playtest

import (
	"math"

	"github.com/tilekit/tilekit"
)

// A Report sums up a run.
type Report struct {
	Record
	// Outcomes counts the games by how they ended. Playing counts those that did not.
	Outcomes map[tilekit.Status]int64 `json:"outcomes"`
	Score    Distribution             `json:"score"`
	Moves    Distribution             `json:"moves"`
}

// A Record is how many games were played, and how many of them were won.
type Record struct {
	Games int64 `json:"games"`
	Wins  int64 `json:"wins"`
}

// WinRate returns the share of the games that were won, from 0 to 1.
func (r Record) WinRate() float64 { return float64(r.Wins) / float64(max(r.Games, 1)) }

// Interval returns the range that holds the true win rate with 95% confidence. It is
// Wilson's, which unlike rate ± error holds near 0 and 1, where easy and impossible
// levels are.
func (r Record) Interval() (low, high float64) {
	if r.Games == 0 {
		return 0, 1
	}
	const z = 1.959963984540054
	w, n := float64(r.Wins), float64(r.Games)
	centre := (w + z*z/2) / (n + z*z)
	margin := z * math.Sqrt(w*(n-w)/n+z*z/4) / (n + z*z)
	return rounded(max(0, centre-margin)), rounded(min(1, centre+margin))
}

// rounded keeps six decimals, which hides the last bits, where processors differ.
func rounded(x float64) float64 { return math.Round(x*1e6) / 1e6 }

// A tally sums up games in integers and in bounded memory.
type tally struct {
	outcomes     [math.MaxUint8 + 1]int64 // by status
	score, moves histogram
}

func (t *tally) add(r Outcome) {
	t.outcomes[r.Status]++
	t.score.add(r.Score)
	t.moves.add(int64(r.Moves))
}

func (t *tally) report() Report {
	r := Report{
		Record:   Record{Games: t.score.n, Wins: t.outcomes[tilekit.Won]},
		Outcomes: map[tilekit.Status]int64{}, Score: t.score.distribution(), Moves: t.moves.distribution(),
	}
	for status, n := range t.outcomes {
		if n > 0 {
			r.Outcomes[tilekit.Status(status)] = n
		}
	}
	return r
}
