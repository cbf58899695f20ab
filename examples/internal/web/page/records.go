package page

import (
	"encoding/json"
	"strconv"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/merge"
)

// records are what a player has achieved in the levels of one game. Each call
// reads the store afresh, so two tabs add to each other's.
type records interface {
	// describe fills in Locked, Won and Best for the level that e names.
	describe(e *Entry)
	// note takes a result, and reports whether it is the level's best.
	note(level string, t table) bool
}

func progressSlot[T json.Marshaler](s *shelf, game string, parse func([]byte) (T, error)) slot[T] {
	return slot[T]{s, "tilekit/progress/" + game, "Your progress in " + game, parse}
}

// bestTimes are the records of merge, which the library keeps.
type bestTimes struct{ slot[merge.Progress] }

func newBestTimes(s *shelf) bestTimes {
	return bestTimes{progressSlot(s, "merge", func(data []byte) (p merge.Progress, err error) {
		err = p.UnmarshalJSON(data)
		return p, err
	})}
}

func (b bestTimes) describe(e *Entry) {
	progress, _ := b.load()
	n, _ := strconv.Atoi(e.Name)
	e.Locked = !progress.Unlocked(n)
	if best, won := progress.Best(n); won {
		e.Won, e.Best = true, ptr(best.Milliseconds())
	}
}

func (b bestTimes) note(level string, t table) bool {
	progress, _ := b.load()
	n, _ := strconv.Atoi(level)
	// The page shows tenths, and a time that looks the same is no record.
	record, err := progress.Complete(n, t.Elapsed().Truncate(time.Second/10))
	if err == nil {
		b.store(progress)
	}
	return record
}

func (b bestTimes) unlockAll() {
	progress, _ := b.load()
	progress.UnlockAll()
	b.store(progress)
}

const scoresFormat = "tilekit/web-progress"

// bestScores are the records of match3 or link, whose levels are all open.
type bestScores struct{ slot[scores] }

// scores has the best result in each level, by name.
type scores map[string]score

type score struct {
	Best int64 `json:"best"`
	Won  bool  `json:"won"`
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
	})}
}

func (b bestScores) describe(e *Entry) {
	all, _ := b.load()
	if s, ok := all[e.Name]; ok {
		e.Won, e.Best = s.Won, &s.Best
	}
}

func (b bestScores) note(level string, t table) bool {
	all, _ := b.load()
	if s, ok := all[level]; ok && s.Best >= t.Score() {
		return false
	}
	if all == nil {
		all = scores{}
	}
	all[level] = score{t.Score(), t.Status() == tilekit.Won}
	b.store(all)
	return true
}
