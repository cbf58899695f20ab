package playtest

import (
	"math"

	"github.com/tilekit/tilekit"
)

// A Report is the summary of a run.
type Report struct {
	Record
	// Outcomes counts the games by their final status. Playing counts the unfinished games.
	Outcomes map[tilekit.Status]int64 `json:"outcomes"`
	Score    Distribution             `json:"score"`
	Moves    Distribution             `json:"moves"`
	// NearMisses describes the [Outcome.Progress] of the games that were not won.
	// It is zero if every game was won, or if the goals are unknown. No bucket ends
	// above 100.
	NearMisses Distribution `json:"near_misses,omitzero"`
	// Stars describes the [Outcome.Stars] of the games that were won. If the level has no
	// goals, or the goals are unknown, every game counts. Stars is zero if none of these
	// games earned a star.
	Stars Distribution `json:"stars,omitzero"`
}

// A Record is how many games were played, and how many of them were won.
type Record struct {
	Games int64 `json:"games"`
	Wins  int64 `json:"wins"`
}

// WinRate returns the share of the games that were won, from 0 to 1.
func (r Record) WinRate() float64 { return float64(r.Wins) / float64(max(r.Games, 1)) }

// Interval returns Wilson's 95% confidence interval for the true win rate. Unlike
// rate ± error, it stays between 0 and 1, and it has a width even if no game or every
// game was won. The 95% is approximate. Near 0% or 100%, the confidence can be
// as low as 84%.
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

// rounded rounds x to six decimals. This hides the last bits, in which processors differ.
func rounded(x float64) float64 { return math.Round(x*1e6) / 1e6 }

// A tally collects the totals of a run. It uses only integers, and bounded memory.
type tally struct {
	outcomes                        [math.MaxUint8 + 1]int64 // by status
	score, moves, nearMisses, stars histogram
}

func (t *tally) add(r result) {
	t.outcomes[r.Status]++
	t.score.add(r.Score)
	t.moves.add(int64(r.Moves))
	if r.hasGoals && r.Status != tilekit.Won {
		t.nearMisses.add(int64(r.Progress))
	} else {
		t.stars.add(int64(r.Stars))
	}
}

func (t *tally) report() Report {
	r := Report{
		Record:   Record{Games: t.score.n, Wins: t.outcomes[tilekit.Won]},
		Outcomes: map[tilekit.Status]int64{}, Score: t.score.distribution(), Moves: t.moves.distribution(),
		NearMisses: t.nearMisses.distribution(),
	}
	if t.stars.max > 0 {
		r.Stars = t.stars.distribution()
	}
	for i := range r.NearMisses.Histogram { // a game can lose with all goals done, but not with more
		r.NearMisses.Histogram[i].To = min(r.NearMisses.Histogram[i].To, 100)
	}
	for status, n := range t.outcomes {
		if n > 0 {
			r.Outcomes[tilekit.Status(status)] = n
		}
	}
	return r
}
