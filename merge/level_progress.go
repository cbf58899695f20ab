package merge

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/internal/codec"
	"github.com/tilekit/tilekit/internal/engine"
)

// ErrLocked reports a win in a level that is not unlocked.
var ErrLocked = errors.New("merge: level is locked")

// Progress is what a player has achieved in the standard levels. The zero
// Progress has no completed level, and only level 1 is unlocked. You can copy a Progress
// by assignment, compare it with ==, and store it as JSON.
type Progress struct {
	completed [Levels]bool
	best      [Levels]time.Duration
	allOpen   bool
}

// Unlocked reports whether a level can be played. Level 1 is always unlocked. Any other
// level is unlocked if it is completed, if the level before it is completed, or after
// [Progress.UnlockAll].
func (p Progress) Unlocked(level int) bool {
	_, done := p.Best(level)
	_, previousDone := p.Best(level - 1)
	return isLevel(level) && (level == 1 || done || previousDone || p.allOpen)
}

// UnlockAll unlocks every level.
func (p *Progress) UnlockAll() { p.allOpen = true }

// Best returns a level's best time, and whether the level is completed.
func (p Progress) Best(level int) (best time.Duration, completed bool) {
	if !isLevel(level) {
		return 0, false
	}
	return p.best[level-1], p.completed[level-1]
}

// Complete records a win in the given time, which unlocks the next level. record is true
// for the level's first win and for a better time, but not for an equal time. Times are
// compared exactly. So if you show whole seconds, pass g.Elapsed().Truncate(time.Second).
//
// Complete returns [ErrLocked] for a level that is locked or does not exist, and
// [tilekit.ErrAction] for a negative time.
func (p *Progress) Complete(level int, elapsed time.Duration) (record bool, err error) {
	if !p.Unlocked(level) {
		return false, fmt.Errorf("%w: %d", ErrLocked, level)
	}
	if elapsed < 0 {
		return false, fmt.Errorf("merge: %w: a time of %v", tilekit.ErrAction, elapsed)
	}
	if best, completed := p.Best(level); completed && best <= elapsed {
		return false, nil
	}
	p.best[level-1], p.completed[level-1] = elapsed, true
	return true, nil
}

const (
	progressFormat  = "tilekit/merge-progress"
	progressVersion = 1
)

type savedProgress struct {
	Format    string       `json:"format"`
	Version   int          `json:"version"`
	Completed []savedLevel `json:"completed"`
	UnlockAll bool         `json:"unlock_all,omitzero"`
}

type savedLevel struct {
	Level int           `json:"level"`
	Best  time.Duration `json:"best"`
}

// MarshalJSON returns the progress as versioned JSON.
func (p Progress) MarshalJSON() ([]byte, error) {
	s := savedProgress{Format: progressFormat, Version: progressVersion, UnlockAll: p.allOpen}
	for i, completed := range p.completed {
		if completed {
			s.Completed = append(s.Completed, savedLevel{i + 1, p.best[i]})
		}
	}
	return codec.Marshal(s)
}

// UnmarshalJSON replaces p with stored progress. It returns [tilekit.ErrVersion]
// for a file from a newer tilekit and [tilekit.ErrSave] for any other problem.
// After an error, p is unchanged. The JSON value null changes nothing.
func (p *Progress) UnmarshalJSON(data []byte) error { return codec.UnlessNull(data, p, readProgress) }

func readProgress(data []byte, p *Progress) error {
	var s savedProgress
	if err := engine.Read(context.Background(), data, progressFormat, progressVersion, &s); err != nil {
		return err
	}
	read := Progress{allOpen: s.UnlockAll}
	for _, l := range s.Completed {
		switch _, twice := read.Best(l.Level); {
		case !isLevel(l.Level):
			return fmt.Errorf("%w: there is no level %d", tilekit.ErrSave, l.Level)
		case twice:
			return fmt.Errorf("%w: level %d is there twice", tilekit.ErrSave, l.Level)
		case l.Best < 0:
			return fmt.Errorf("%w: level %d has a best time of %v", tilekit.ErrSave, l.Level, l.Best)
		}
		read.best[l.Level-1], read.completed[l.Level-1] = l.Best, true
	}
	*p = read
	return nil
}
