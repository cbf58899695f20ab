// Package files writes a file atomically: the file gets all of its new contents, or
// keeps its old ones. The package also tells whether a file is a terminal.
package files

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"time"
)

// Write replaces the contents of the file at path with what fill writes. fill may take
// any amount of time. Its output goes to a temporary file in the same directory, which
// is synced and then renamed to path. An error, a crash or a full disk therefore
// leaves the old file unchanged.
//
// An existing file keeps its permissions. A new file gets perm, before the umask. A
// symbolic link stays a link, even if its target does not exist yet. A pipe or a
// device is written directly.
//
// Write calls fill only if path can be written. An error that fill itself causes is
// returned unchanged. Every other error starts with path.
func Write(path string, perm fs.FileMode, fill func(io.Writer) error) error {
	err := WriteOrKeep(path, perm, fill)
	if kept := (keptError{}); errors.As(err, &kept) {
		_ = os.Remove(kept.path) // a file that stays does no harm
		return fmt.Errorf("%s: %w", path, kept.cause)
	}
	return err
}

// WriteOrKeep is [Write] for contents that took long to make. If the finished file cannot
// be renamed to path, the file is kept under another name. The error has that name.
func WriteOrKeep(path string, perm fs.FileMode, fill func(io.Writer) error) error {
	var fillErr error
	err := write(path, perm, func(f *os.File) error {
		w := bufio.NewWriterSize(f, 64<<10)
		fillErr = fill(w)
		if err := w.Flush(); err != nil { // Flush returns the first write error, which fill may have ignored
			fillErr = nil
			return err
		}
		return fillErr
	})
	if err == nil || fillErr != nil {
		return fillErr
	}
	return fmt.Errorf("%s: %w", path, cmp.Or(errors.Unwrap(err), err)) // Unwrap drops the temporary file's name
}

// A keptError says why a finished file could not be renamed, and where the file is.
type keptError struct {
	cause error
	path  string
}

func (e keptError) Error() string {
	return fmt.Sprintf("%v; the new contents are in %s", e.cause, e.path)
}

var errReadOnly = errors.New("the file is read-only")

func write(path string, perm fs.FileMode, fill func(*os.File) error) error {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return replace(followLinks(path), perm, fill)
	case err != nil:
		return err
	case info.Mode()&0o222 == 0:
		return errReadOnly
	}
	// A rename needs only permission for the directory. Open the file to check its own permission.
	var old *os.File
	if err := retry(func() (err error) { old, err = os.OpenFile(path, os.O_WRONLY, 0); return err }); err != nil {
		return err
	}
	if !info.Mode().IsRegular() {
		return cmp.Or(fill(old), old.Close())
	}
	_ = old.Close() // nothing was written
	return replace(followLinks(path), info.Mode().Perm(), func(f *os.File) error {
		_ = f.Chmod(info.Mode().Perm()) // some file systems have no permissions
		return fill(f)
	})
}

// followLinks returns the path that a chain of symbolic links ends at. That file need
// not exist. The path is not cleaned, because "link/.." is the parent of the link's
// target and not the directory that holds the link.
func followLinks(path string) string {
	for range 255 { // more links than any system follows
		next, err := os.Readlink(path)
		if err != nil {
			break
		}
		if dir, _ := filepath.Split(path); !filepath.IsAbs(next) {
			next = dir + next
		}
		path = next
	}
	return path
}

// replace lets fill write a temporary file, and renames that file to path.
func replace(path string, perm fs.FileMode, fill func(*os.File) error) error {
	dir, name := filepath.Split(path)
	if name == "" {
		return errors.New("that is not the name of a file")
	}
	removeStaleTemps(dir)
	f, err := os.OpenFile(dir+tempName(), os.O_WRONLY|os.O_CREATE|os.O_EXCL, perm)
	if err != nil {
		return err
	}
	finished := false
	defer func() {
		if !finished {
			_ = f.Close()
			_ = os.Remove(f.Name()) // a later write removes a file that stays
		}
	}()
	defer keepFresh(f.Name())()
	if err := fill(f); err != nil {
		return err
	}
	if err := cmp.Or(syncFile(f), f.Close()); err != nil {
		return err
	}
	finished = true
	if err := retry(func() error { return rename(f.Name(), path) }); err != nil {
		// removeStaleTemps must not find the kept file.
		kept := strings.TrimSuffix(f.Name(), ".tmp") + ".kept" + filepath.Ext(name)
		if os.Rename(f.Name(), kept) != nil {
			kept = f.Name()
		}
		return keptError{cmp.Or(errors.Unwrap(err), err), kept}
	}
	return syncDir(dir)
}

// syncDir makes a rename in dir durable. It does nothing on a system that cannot sync
// a directory.
func syncDir(dir string) error {
	f, err := os.Open(dir + ".")
	if err == nil {
		defer f.Close()
		err = syncFile(f)
	}
	if errors.Is(err, fs.ErrPermission) || errors.Is(err, errors.ErrUnsupported) || errors.Is(err, syscall.EINVAL) {
		return nil
	}
	return err
}

// Tests replace these functions to record the syncs, and to fail as Windows does.
var (
	syncFile = (*os.File).Sync
	rename   = os.Rename
	busy     = busyOnWindows
)

// busyTimeout is how long Write waits for a file that another program has open.
const busyTimeout = 2 * time.Second

// retry calls do again while it fails on a busy file, for at most busyTimeout.
func retry(do func() error) error {
	for start := time.Now(); ; time.Sleep(20 * time.Millisecond) {
		if err := do(); !busy(err) || time.Since(start) >= busyTimeout {
			return err
		}
	}
}

// busyOnWindows reports whether err may mean that another program has the file open.
// That program could be a virus scanner or a second demo.
func busyOnWindows(err error) bool {
	const accessDenied, sharingViolation = syscall.Errno(5), syscall.Errno(32)
	return runtime.GOOS == "windows" && (errors.Is(err, accessDenied) || errors.Is(err, sharingViolation))
}
