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

// ErrLocked reports a result for a level that is not open.
var ErrLocked = errors.New("merge: level is locked")

// Progress is what a player has achieved in the standard levels. The zero
// Progress has completed none, and has level 1 open. It can be copied by
// assignment and compared with ==, and is stored as JSON.
type Progress struct {
	completed [Levels]bool
	best      [Levels]time.Duration
	allOpen   bool
}

// Unlocked reports whether a level can be played: it is the first, or it or the
// one before it is completed, or [Progress.UnlockAll] was called.
func (p Progress) Unlocked(level int) bool {
	_, done := p.Best(level)
	_, next := p.Best(level - 1)
	return isLevel(level) && (level == 1 || done || next || p.allOpen)
}

// UnlockAll opens every level.
func (p *Progress) UnlockAll() { p.allOpen = true }

// Best returns a level's best time, and whether the level is completed.
func (p Progress) Best(level int) (best time.Duration, completed bool) {
	if !isLevel(level) {
		return 0, false
	}
	return p.best[level-1], p.completed[level-1]
}

// Complete notes a win in the given time, which opens the next level. It reports
// a record for the level's first win and for a strictly better time; a tie is
// none. Times are compared as they are given, so if you show whole seconds, pass
// g.Elapsed().Truncate(time.Second).
//
// It returns [ErrLocked] for a level that is not open or does not exist, and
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
// for a file from a newer tilekit and [tilekit.ErrSave] for anything else that
// is wrong, and then p is as it was.
func (p *Progress) UnmarshalJSON(data []byte) error {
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
