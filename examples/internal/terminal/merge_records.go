package terminal

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/tilekit/tilekit/merge"
)

const progressFile = "merge-progress.json"

// records manages the file that holds the player's merge.Progress. Another demo may
// write the file at any time, so records reads the file for each use. It keeps in
// memory only the changes that it could not write.
type records struct {
	unsaved   []func(*merge.Progress)
	lastError string // the last read error that the player was told about
}

// read returns the stored progress with the unsaved changes applied. If the file cannot
// be read, it returns the error and a Progress that holds only those changes.
func (r *records) read(s *session) (p merge.Progress, err error) {
	path, err := s.file(progressFile)
	if err == nil {
		err = readJSON(path, &p)
	}
	if errors.Is(err, fs.ErrNotExist) {
		err = nil
	}
	for _, change := range r.unsaved {
		change(&p)
	}
	return p, err
}

// progress is like read, but tells the player about an error instead of returning it.
// The same error is not repeated.
func (r *records) progress(s *session) merge.Progress {
	p, err := r.read(s)
	if err != nil && err.Error() != r.lastError {
		r.lastError = err.Error()
		s.say("Progress cannot be read: %v.\nThe file is left unchanged, so new records last only until you quit.", err)
	}
	return p
}

// update applies change to the progress and writes the file. It never overwrites a file
// that it cannot read.
func (r *records) update(s *session, change func(*merge.Progress)) {
	path, err := s.file(progressFile)
	if err == nil {
		err = os.MkdirAll(s.Dir, 0o755)
	}
	if err == nil {
		if err = lock(path + ".lock"); err == nil {
			defer os.Remove(path + ".lock")
		}
	}
	p, readErr := r.read(s)
	change(&p)
	if err == nil {
		err = readErr
	}
	if err == nil {
		err = writeJSON(path, p)
	}
	if err != nil {
		r.unsaved = append(r.unsaved, change)
		s.say("Progress is not saved: %v.", err)
		return
	}
	r.unsaved = nil
}

// staleLock is the age at which a lock file is removed. No demo holds the lock nearly
// that long.
const staleLock = 5 * time.Second

// lock creates the lock file at path. If the file exists, lock waits until another demo
// removes it. A file that does not change for staleLock was left by a demo that
// crashed, and lock removes it.
func lock(path string) error {
	var seen fs.FileInfo
	var since time.Time
	for deadline := time.Now().Add(3 * staleLock); ; time.Sleep(10 * time.Millisecond) {
		f, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
		if err == nil {
			return f.Close()
		}
		if !errors.Is(err, fs.ErrExist) || time.Now().After(deadline) {
			return err
		}
		switch info, err := os.Lstat(path); {
		case err != nil:
		case seen == nil || !info.ModTime().Equal(seen.ModTime()):
			seen, since = info, time.Now()
		case time.Since(since) > staleLock:
			_ = os.Remove(path) // if this fails, lock returns an error at the deadline
		}
	}
}

func (r *records) unlock(s *session) {
	s.say("Every level is unlocked.")
	r.update(s, (*merge.Progress).UnlockAll)
}

// won records a win in a standard level.
func (r *records) won(s *session) {
	g := s.game.(mergeGame)
	level, took := g.level(), g.Elapsed().Truncate(time.Second)
	if level == 0 {
		return
	}
	told := false // read applies the change again until it has been saved
	r.update(s, func(p *merge.Progress) {
		best, _ := p.Best(level)
		record, err := p.Complete(level, took)
		switch {
		case told:
		case err != nil:
			s.say("Level %d is locked, so this win sets no record.", level)
		case record:
			s.say("New record for level %d: %s!", level, minutes(took))
		default:
			s.say("Level %d took %s. Your best is %s.", level, minutes(took), minutes(best))
		}
		told = true
	})
}

func (r *records) list(s *session) {
	s.say("%sType level and a number or a level file, or unlock to open them all.", levelTable(r.progress(s)))
}

// firstToWin returns the first level that is not completed, or else the last.
func firstToWin(p merge.Progress) int {
	for n := 1; n < merge.Levels; n++ {
		if _, done := p.Best(n); !done {
			return n
		}
	}
	return merge.Levels
}

// levelTable lists the levels with their best times, one tier on each line.
func levelTable(p merge.Progress) string {
	var tiers, lines []string
	for n := 1; n <= merge.Levels; n++ {
		if tier := merge.Tier(n); !slices.Contains(tiers, tier) {
			cfg, _ := merge.Level(n)
			tiers, lines = append(tiers, tier), append(lines, fmt.Sprintf("%-8s %dx%d", tier, cfg.Rows, cfg.Cols))
		}
		state := "locked"
		if best, done := p.Best(n); done {
			state = minutes(best)
		} else if p.Unlocked(n) {
			state = "open"
		}
		lines[len(lines)-1] += fmt.Sprintf("  %3d %-6s", n, state)
	}
	for i, l := range lines {
		lines[i] = strings.TrimRight(l, " ")
	}
	return "Levels and best times:\n" + strings.Join(lines, "\n") + "\n"
}
