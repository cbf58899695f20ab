package files

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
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

// holds checks the name and the text of each file in the working directory.
func holds(t *testing.T, want map[string]string) {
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

// withOld moves to a directory with one file, "save", which holds "old".
func withOld(t *testing.T) {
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
		t.Skip("needs the links, locks and permissions of Unix")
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
			withOld(t)
			err := fail(t)
			tiletest.Refused(t, err, errBroken)
			tiletest.Equal(t, "error", name, err.Error())
			holds(t, map[string]string{"save": "old"})
		})
	}
}

func TestBadPathIsRefusedBeforeAnyWork(t *testing.T) {
	withOld(t)
	tiletest.OK(t, os.Chmod("save", 0o444))
	for _, path := range []string{"", ".", "nowhere/", "nowhere/save", "save/save", "save"} {
		err := Write(path, 0o600, func(io.Writer) error { return errBroken })
		if err == nil || !strings.HasPrefix(err.Error(), path+": ") || strings.Contains(err.Error(), ".tmp") {
			t.Errorf("%q: got error %v", path, err)
		}
	}
	holds(t, map[string]string{"save": "old"})
}

func TestFileThenDirectoryIsSynced(t *testing.T) {
	withOld(t)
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
	}{{time.Second, time.Second, "new"}, {time.Hour, patience, "old"}} {
		synctest.Test(t, func(t *testing.T) {
			withOld(t)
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
			holds(t, map[string]string{"save": c.text})
		})
	}
}

func TestPermissions(t *testing.T) {
	needsUnix(t)
	withOld(t)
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

// The test runs itself as a program that stalls in the middle of a save.
func TestDraftOfAKilledProgramIsRemoved(t *testing.T) {
	if os.Getenv("TILEKIT_STALL") != "" {
		tiletest.OK(t, Write("save", 0o600, func(w io.Writer) error {
			_, _ = w.Write(make([]byte, 1<<17))
			fmt.Println("stalled")
			_, err := io.ReadAll(os.Stdin)
			return err
		}))
		return
	}
	needsUnix(t)
	self, err := os.Executable()
	tiletest.OK(t, err)
	withOld(t)
	cmd := exec.CommandContext(t.Context(), self, "-test.run=^"+t.Name()+"$")
	cmd.Env = append(cmd.Environ(), "TILEKIT_STALL=1")
	in, _ := cmd.StdinPipe()
	defer in.Close()
	out, _ := cmd.StdoutPipe()
	tiletest.OK(t, cmd.Start())
	_, err = bufio.NewReader(out).ReadString('\n')
	tiletest.OK(t, err)

	tiletest.OK(t, put("other", "1"))
	drafts, _ := filepath.Glob("*.tmp")
	tiletest.Equal(t, "drafts while it runs", 1, len(drafts))
	tiletest.OK(t, cmd.Process.Kill())
	_ = cmd.Wait() // it was killed
	tiletest.OK(t, put("other", "2"))
	holds(t, map[string]string{"save": "old", "other": "2"})
}

func TestSweepTakesOnlyOldDrafts(t *testing.T) {
	needsUnix(t)
	withOld(t)
	begun, left, past := draftName(), draftName(), time.Now().Add(-time.Minute)
	for _, name := range []string{begun, left, "tilekit-notes.tmp"} {
		if tiletest.OK(t, os.WriteFile(name, nil, 0o600)); name != begun {
			tiletest.OK(t, os.Chtimes(name, past, past))
		}
	}
	tiletest.OK(t, put("save", "new"))
	holds(t, map[string]string{"save": "new", begun: "", "tilekit-notes.tmp": ""})
}
