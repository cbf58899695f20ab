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

// records keeps a player's merge.Progress. It holds no copy, since another demo may
// write the file at any time: it reads the file for each use, and keeps only the
// changes that it could not write.
type records struct {
	unwritten []func(*merge.Progress)
	trouble   string // the last that was reported
}

// read returns the stored progress with the unwritten changes, or with an error,
// those changes alone.
func (r *records) read(s *session) (p merge.Progress, err error) {
	path, err := s.file(progressFile)
	if err == nil {
		err = readJSON(path, &p)
	}
	if errors.Is(err, fs.ErrNotExist) {
		err = nil
	}
	for _, change := range r.unwritten {
		change(&p)
	}
	return p, err
}

// progress is read, which tells the player of an error once.
func (r *records) progress(s *session) merge.Progress {
	p, err := r.read(s)
	if err != nil && err.Error() != r.trouble {
		r.trouble = err.Error()
		s.say("Progress cannot be read: %v.\nNothing is written over it, so records last only until you quit.", err)
	}
	return p
}

// update makes a change, and writes it unless the file cannot be read.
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
		r.unwritten = append(r.unwritten, change)
		s.say("Progress is not saved: %v.", err)
		return
	}
	r.unwritten = nil
}

// staleLock is far longer than any demo holds the lock.
const staleLock = 5 * time.Second

// lock creates the file at path, once no other demo has it. A file that stays
// the same for staleLock was left by a demo that crashed, and is removed.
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
			_ = os.Remove(path) // if it stays, the deadline reports it
		}
	}
}

func (r *records) unlock(s *session) {
	s.say("Every level is open.")
	r.update(s, (*merge.Progress).UnlockAll)
}

// won notes a win in a standard level.
func (r *records) won(s *session) {
	t := s.table.(mergeTable)
	level, took := t.level(), t.Elapsed().Truncate(time.Second)
	if level == 0 {
		return
	}
	told := false // the change runs again for as long as it is unwritten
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

// levelTable lists the levels with their best times, a tier to a line.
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
