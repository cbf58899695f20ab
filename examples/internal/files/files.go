// Package files is how the examples write a file: whole, or not at all.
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
	"syscall"
	"time"
)

// Write makes the file at path hold what fill writes, which may take any time.
// The text goes to a draft beside the file and takes its name once it is on the
// disk, so an error, a crash or a full disk leaves the old file whole.
//
// A file keeps its permissions, and a new one gets perm less the umask. A symbolic
// link stays a link, even if it leads to no file yet. A pipe or a device is
// written directly.
//
// Write calls fill only if path can be written. An error of fill's own is returned
// as it is, and any other names path.
func Write(path string, perm fs.FileMode, fill func(io.Writer) error) error {
	var own error
	err := write(path, perm, func(f *os.File) error {
		w := bufio.NewWriterSize(f, 64<<10)
		own = fill(w)
		if err := w.Flush(); err != nil { // it repeats the first failure to write
			own = nil
			return err
		}
		return own
	})
	if err == nil || own != nil {
		return own
	}
	return fmt.Errorf("%s: %w", path, cmp.Or(errors.Unwrap(err), err)) // without the draft's name
}

var errReadOnly = errors.New("the file is read-only")

func write(path string, perm fs.FileMode, fill func(*os.File) error) error {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return replace(target(path), perm, fill)
	case err != nil:
		return err
	case info.Mode()&0o222 == 0:
		return errReadOnly
	}
	// A rename asks only the directory for permission, so ask the file too.
	var old *os.File
	if err := retry(func() (err error) { old, err = os.OpenFile(path, os.O_WRONLY, 0); return err }); err != nil {
		return err
	}
	if !info.Mode().IsRegular() {
		return cmp.Or(fill(old), old.Close())
	}
	_ = old.Close() // nothing was written
	return replace(target(path), info.Mode().Perm(), func(f *os.File) error {
		_ = f.Chmod(info.Mode().Perm()) // some file systems have no permissions
		return fill(f)
	})
}

// target follows symbolic links to the name of a file, which need not exist.
// It cleans no path, since ".." after a link is not the directory before it.
func target(path string) string {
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

func replace(path string, perm fs.FileMode, fill func(*os.File) error) error {
	dir, name := filepath.Split(path)
	if name == "" {
		return errors.New("that is not the name of a file")
	}
	sweep(dir)
	f, err := os.OpenFile(dir+draftName(), os.O_WRONLY|os.O_CREATE|os.O_EXCL, perm)
	if err != nil {
		return err
	}
	defer os.Remove(f.Name())
	defer hold(f.Name())()
	defer f.Close()
	if err := fill(f); err != nil {
		return err
	}
	if err := cmp.Or(syncFile(f), f.Close()); err != nil {
		return err
	}
	if err := retry(func() error { return rename(f.Name(), path) }); err != nil {
		return err
	}
	return syncDir(dir)
}

// syncDir puts a rename on the disk, where the system lets a directory be synced.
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

// Tests replace these, to see what no file shows and to fail as Windows does.
var (
	syncFile = (*os.File).Sync
	rename   = os.Rename
	busy     = busyOnWindows
)

// patience is how long another program may keep a file busy.
const patience = 2 * time.Second

// retry calls do until it finds its file free, or patience runs out.
func retry(do func() error) error {
	for start := time.Now(); ; time.Sleep(20 * time.Millisecond) {
		if err := do(); !busy(err) || time.Since(start) >= patience {
			return err
		}
	}
}

// busyOnWindows reports whether err may come of a file that another program has
// open, such as a virus scanner or a second demo.
func busyOnWindows(err error) bool {
	const accessDenied, sharingViolation = syscall.Errno(5), syscall.Errno(32)
	return runtime.GOOS == "windows" && (errors.Is(err, accessDenied) || errors.Is(err, sharingViolation))
}
