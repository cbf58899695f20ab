package files

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tilekit/tilekit/internal/test/tiletest"
)

func put(path, text string) error {
	return Write(path, 0o600, func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return err
	})
}

// checkFiles checks the name and the text of each file in the working directory.
func checkFiles(t *testing.T, want map[string]string) {
	t.Helper()
	entries, err := os.ReadDir(".")
	tiletest.OK(t, err)
	got := map[string]string{}
	for _, e := range entries {
		data, _ := os.ReadFile(e.Name())
		got[e.Name()] = string(data)
	}
	tiletest.Equal(t, "files", want, got)
}

// chdirWithOldSave moves to a directory with one file, "save", which holds "old".
func chdirWithOldSave(t *testing.T) {
	t.Chdir(t.TempDir())
	tiletest.OK(t, put("save", "old"))
}

func swap[T any](t *testing.T, v *T, with T) {
	was := *v
	*v = with
	t.Cleanup(func() { *v = was })
}

func needsUnix(t *testing.T) {
	if runtime.GOOS != "linux" && runtime.GOOS != "darwin" {
		t.Skip("needs the links and permissions of Unix")
	}
}

var errBroken = errors.New("broken")

func TestFailureLeavesTheOldFile(t *testing.T) {
	for name, fail := range map[string]func(*testing.T) error{
		"broken": func(*testing.T) error {
			return Write("save", 0o600, func(w io.Writer) error { fmt.Fprint(w, "half"); return errBroken })
		},
		"save: broken": func(t *testing.T) error {
			swap(t, &syncFile, func(f *os.File) error { return &fs.PathError{Op: "sync", Path: f.Name(), Err: errBroken} })
			return put("save", "new")
		},
	} {
		t.Run(name, func(t *testing.T) {
			chdirWithOldSave(t)
			err := fail(t)
			tiletest.Refused(t, err, errBroken)
			tiletest.Equal(t, "error", name, err.Error())
			checkFiles(t, map[string]string{"save": "old"})
		})
	}
}

func TestBadPathIsRefusedBeforeAnyWork(t *testing.T) {
	chdirWithOldSave(t)
	tiletest.OK(t, os.Chmod("save", 0o444))
	for _, path := range []string{"", ".", "nowhere/", "nowhere/save", "save/save", "save"} {
		err := Write(path, 0o600, func(io.Writer) error { return errBroken })
		if err == nil || !strings.HasPrefix(err.Error(), path+": ") || strings.Contains(err.Error(), ".tmp") {
			t.Errorf("%q: got error %v", path, err)
		}
	}
	checkFiles(t, map[string]string{"save": "old"})
}

func TestFileThenDirectoryIsSynced(t *testing.T) {
	chdirWithOldSave(t)
	var synced []string
	swap(t, &syncFile, func(f *os.File) error {
		info, _ := f.Stat()
		text, _ := os.ReadFile("save")
		if synced = append(synced, fmt.Sprintf("%v %s", info.IsDir(), text)); info.IsDir() {
			return errors.ErrUnsupported
		}
		return nil
	})
	tiletest.OK(t, put("save", "new"))
	tiletest.Equal(t, "a directory? and the file by then", []string{"false old", "true new"}, synced)
}

func TestBusyFileIsTriedAgain(t *testing.T) {
	for _, c := range []struct {
		busyFor, waited time.Duration
		text            string
	}{{time.Second, time.Second, "new"}, {time.Hour, busyTimeout, "old"}} {
		synctest.Test(t, func(t *testing.T) {
			chdirWithOldSave(t)
			start := time.Now()
			swap(t, &busy, func(err error) bool { return errors.Is(err, errBroken) })
			swap(t, &rename, func(from, to string) error {
				if time.Since(start) < c.busyFor {
					return errBroken
				}
				return os.Rename(from, to)
			})
			tiletest.Equal(t, "saved", c.text == "new", put("save", "new") == nil)
			tiletest.Equal(t, "wait", c.waited, time.Since(start))
			checkFiles(t, map[string]string{"save": c.text})
		})
	}
}

func TestPermissions(t *testing.T) {
	needsUnix(t)
	chdirWithOldSave(t)
	for _, want := range []fs.FileMode{0o600, 0o666, 0o640} {
		if want != 0o600 {
			tiletest.OK(t, os.Chmod("save", want))
		}
		tiletest.OK(t, put("save", "new"))
		info, err := os.Stat("save")
		tiletest.OK(t, err)
		tiletest.Equal(t, "permissions", want, info.Mode())
	}
}

func TestLinksStayLinks(t *testing.T) {
	needsUnix(t)
	t.Chdir(t.TempDir())
	whole, _ := filepath.Abs("first")
	tiletest.OK(t, errors.Join(os.MkdirAll("a/b", 0o755), os.Symlink("a/b", "short"), os.Symlink("../save", "a/b/last"),
		os.Symlink("short/last", "first"), os.Symlink(whole, "a/whole"), os.Symlink("loop", "loop"), os.Symlink("nowhere/save", "lost")))
	for _, path := range []string{"a/whole", "first", "short/last"} { // at first they lead to no file
		tiletest.OK(t, put(path, path))
		text, err := os.ReadFile("a/save")
		tiletest.OK(t, err)
		tiletest.Equal(t, "target", path, string(text))
	}
	for _, path := range []string{"loop", "lost"} {
		tiletest.Equal(t, path+" is refused", true, put(path, "") != nil)
		_, err := os.Readlink(path)
		tiletest.OK(t, err)
	}
}

func TestPipeIsWrittenDirectly(t *testing.T) {
	needsUnix(t)
	r, w, err := os.Pipe()
	tiletest.OK(t, err)
	path := fmt.Sprint("/dev/fd/", w.Fd())
	tiletest.OK(t, put(path, "rows"))
	text := make([]byte, 4)
	_, err = io.ReadFull(r, text)
	tiletest.OK(t, errors.Join(err, r.Close(), w.Close()))
	tiletest.Equal(t, "text", "rows", string(text))
}

// A Write that takes days, and writes nothing until the end, keeps its temporary file
// while other Writes clean the directory.
func TestSlowWriteKeepsItsTempFile(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		chdirWithOldSave(t)
		tiletest.OK(t, Write("save", 0o600, func(w io.Writer) error {
			temps, _ := filepath.Glob("*.tmp")
			tiletest.OK(t, os.Chtimes(temps[0], time.Now(), time.Now())) // by the test's fake clock
			time.Sleep(3*staleAge + time.Minute)
			tiletest.OK(t, put("other", "1"))
			_, err := io.WriteString(w, "new")
			return err
		}))
		checkFiles(t, map[string]string{"save": "new", "other": "1"})
	})
}

func TestOnlyStaleTempFilesAreRemoved(t *testing.T) {
	chdirWithOldSave(t)
	inUse := tempName()
	for name, age := range map[string]time.Duration{
		inUse:               staleAge - time.Minute,
		tempName():          staleAge + time.Minute,
		"tilekit-notes.tmp": staleAge + time.Minute,
	} {
		tiletest.OK(t, os.WriteFile(name, []byte("half"), 0o600))
		tiletest.OK(t, os.Chtimes(name, time.Time{}, time.Now().Add(-age)))
	}
	tiletest.OK(t, put("save", "new"))
	checkFiles(t, map[string]string{"save": "new", inUse: "half", "tilekit-notes.tmp": "half"})
}
