package page

import (
	"cmp"
	"encoding/json"
	"strconv"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/merge"
)

// records are what a player has achieved in the levels of one game. Each call
// reads the store afresh, so two tabs add to each other's.
type records interface {
	// describe fills in Locked, Won, Best and BestTime for the level that e names.
	describe(e *Entry)
	// note takes a result, and reports whether it is the level's best.
	note(level string, v *View) bool
}

// A ranking says what makes one game of a level better than another.
type ranking int

const (
	byScore        ranking = iota // of a win
	byRunningScore                // won or not
	byTime                        // of a win
)

// tenths returns a game's time as the page shows it, since one that looks the same is no record.
func tenths(v *View) time.Duration {
	return (time.Duration(v.Elapsed) * time.Millisecond).Truncate(time.Second / 10)
}

func progressSlot[T json.Marshaler](s *shelf, game string, parse func([]byte) (T, error), join func(a, b T) T) slot[T] {
	return newSlot(s, "tilekit/progress/"+game, "Your progress in "+game, parse, join)
}

// bestTimes are the records of merge, which the library keeps.
type bestTimes struct{ slot[merge.Progress] }

func newBestTimes(s *shelf) bestTimes {
	return bestTimes{progressSlot(s, "merge", func(data []byte) (p merge.Progress, err error) {
		err = p.UnmarshalJSON(data)
		return p, err
	}, joinTimes)}
}

func joinTimes(a, b merge.Progress) merge.Progress {
	for n := 1; n <= merge.Levels; n++ {
		if b.Unlocked(n) && !a.Unlocked(n) { // a has all of b's earlier wins, so no win opened it
			a.UnlockAll()
		}
		if best, won := b.Best(n); won {
			_, _ = a.Complete(n, best) // the level is open
		}
	}
	return a
}

func (b bestTimes) describe(e *Entry) {
	progress, _ := b.load()
	n, _ := strconv.Atoi(e.Name)
	e.Locked = !progress.Unlocked(n)
	if best, won := progress.Best(n); won {
		e.Won, e.BestTime = true, ptr(best.Milliseconds())
	}
}

func (b bestTimes) note(level string, v *View) bool {
	progress, _ := b.load()
	n, _ := strconv.Atoi(level)
	record, err := progress.Complete(n, tenths(v))
	if err == nil {
		b.put(progress)
	}
	return record
}

func (b bestTimes) unlockAll() {
	progress, _ := b.load()
	progress.UnlockAll()
	b.put(progress)
}

// bestScores are the records of the games whose levels are all open.
type bestScores struct{ slot[scores] }

// scores has the best results in each level, by name.
type scores map[string]score

type score struct {
	Best int64 `json:"best"`
	Won  bool  `json:"won"`
	Time int64 `json:"time,omitzero"` // in milliseconds, for a level that ranks by it
}

// join returns the best of both.
func (s score) join(o score) score {
	return score{max(s.Best, o.Best), s.Won || o.Won, min(cmp.Or(s.Time, o.Time), cmp.Or(o.Time, s.Time))}
}

type storedScores struct {
	header
	Levels map[string]score `json:"levels"`
}

func (s scores) MarshalJSON() ([]byte, error) {
	return json.Marshal(storedScores{header{scoresFormat, version}, s})
}

func newBestScores(s *shelf, game string) bestScores {
	return bestScores{progressSlot(s, game, func(data []byte) (scores, error) {
		stored, err := decode[storedScores](data, scoresFormat)
		return stored.Levels, err
	}, joinScores)}
}

func joinScores(a, b scores) scores {
	for level, s := range b {
		a[level] = a[level].join(s)
	}
	return a
}

func (b bestScores) describe(e *Entry) {
	all, _ := b.load()
	if s, ok := all[e.Name]; ok {
		e.Won, e.Best = s.Won, &s.Best
		if s.Time > 0 {
			e.BestTime = &s.Time
		}
	}
}

func (b bestScores) note(level string, v *View) bool {
	result := score{Best: v.Score, Won: v.Status == tilekit.Won}
	if v.ranking == byTime {
		result.Time = max(tenths(v).Milliseconds(), 1)
	}
	before, _ := b.load()
	after := joinScores(scores{level: result}, before)
	if after[level] == before[level] {
		return false
	}
	b.put(after)
	return after[level].Best > before[level].Best || after[level].Time != before[level].Time
}
