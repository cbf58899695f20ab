package page

import (
	"cmp"
	"encoding/json"
	"strconv"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/merge"
)

// records holds the player's best results in the levels of one game. Each call
// reads the Store again, so two tabs add to each other's records.
type records interface {
	// describe fills in Locked, Won, Best and BestTime for the level that e names.
	describe(e *Entry)
	// add stores the result in v, and reports whether it is the level's best.
	add(level string, v *View) bool
}

// A ranking says what makes one game of a level better than another.
type ranking int

const (
	byScore        ranking = iota // the highest score of a won game
	byRunningScore                // the highest score, won or not
	byTime                        // the shortest time of a won game
)

// shownTime returns a game's time as the page shows it, in tenths of a second. A
// time that looks the same as the record must not count as a new record.
func shownTime(v *View) time.Duration {
	return (time.Duration(v.Elapsed) * time.Millisecond).Truncate(time.Second / 10)
}

func progressSlot[T json.Marshaler](s *storage, game string, parse func([]byte) (T, error), combine func(a, b T) T) slot[T] {
	return newSlot(s, "tilekit/progress/"+game, "Your progress in "+game, parse, combine)
}

// bestTimes holds the records of merge, as a [merge.Progress].
type bestTimes struct{ slot[merge.Progress] }

func newBestTimes(s *storage) bestTimes {
	return bestTimes{progressSlot(s, "merge", func(data []byte) (p merge.Progress, err error) {
		err = p.UnmarshalJSON(data)
		return p, err
	}, combineTimes)}
}

func combineTimes(a, b merge.Progress) merge.Progress {
	for n := 1; n <= merge.Levels; n++ {
		if b.Unlocked(n) && !a.Unlocked(n) { // a has all of b's earlier wins, so b must have used UnlockAll
			a.UnlockAll()
		}
		if best, won := b.Best(n); won {
			_, _ = a.Complete(n, best) // the level is unlocked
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

func (b bestTimes) add(level string, v *View) bool {
	progress, _ := b.load()
	n, _ := strconv.Atoi(level)
	record, err := progress.Complete(n, shownTime(v))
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

// bestScores holds the records of a game that has no locked levels.
type bestScores struct{ slot[scores] }

// scores maps the name of a level to the best results in that level.
type scores map[string]score

type score struct {
	Best int64 `json:"best"`
	Won  bool  `json:"won"`
	Time int64 `json:"time,omitzero"` // in milliseconds, only in a level whose record is a time
}

// combine returns the better value of each field.
func (s score) combine(o score) score {
	return score{max(s.Best, o.Best), s.Won || o.Won, min(cmp.Or(s.Time, o.Time), cmp.Or(o.Time, s.Time))}
}

type storedScores struct {
	header
	Levels map[string]score `json:"levels"`
}

func (s scores) MarshalJSON() ([]byte, error) {
	return json.Marshal(storedScores{header{scoresFormat, version}, s})
}

func newBestScores(s *storage, game string) bestScores {
	return bestScores{progressSlot(s, game, func(data []byte) (scores, error) {
		stored, err := decode[storedScores](data, scoresFormat)
		return stored.Levels, err
	}, combineScores)}
}

func combineScores(a, b scores) scores {
	for level, s := range b {
		a[level] = a[level].combine(s)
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

func (b bestScores) add(level string, v *View) bool {
	result := score{Best: v.Score, Won: v.Status == tilekit.Won}
	if v.ranking == byTime {
		result.Time = max(shownTime(v).Milliseconds(), 1)
	}
	before, _ := b.load()
	after := combineScores(scores{level: result}, before)
	if after[level] == before[level] {
		return false
	}
	b.put(after)
	return after[level].Best > before[level].Best || after[level].Time != before[level].Time
}
