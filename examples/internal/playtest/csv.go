package playtest

import (
	"bufio"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// A csvFile is written beside its path and takes that name on commit, so a run
// that fails leaves an earlier file as it was. A pipe or a device is written directly.
type csvFile struct {
	file *os.File
	rows *bufio.Writer
	path string // empty if file is written directly
}

// createCSV refuses the path of the level file, and any that it could not write.
func createCSV(path, level string) (*csvFile, error) {
	old, err := os.OpenFile(path, os.O_WRONLY, 0)
	if errors.Is(err, fs.ErrNotExist) {
		return createBeside(path, 0o666)
	}
	if err != nil {
		return nil, errors.Unwrap(err)
	}
	info, err := old.Stat()
	if err == nil && !info.Mode().IsRegular() {
		return newCSV(old, ""), nil
	}
	if err = errors.Join(err, old.Close()); err != nil {
		return nil, err
	}
	if other, err := os.Stat(level); err == nil && os.SameFile(info, other) {
		return nil, errors.New("that is the level file")
	}
	if other, err := os.Stdout.Stat(); err == nil && os.SameFile(info, other) {
		return nil, errors.New("the report is going to that file")
	}
	if path, err = filepath.EvalSymlinks(path); err != nil {
		return nil, err
	}
	return createBeside(path, info.Mode().Perm())
}

func createBeside(path string, perm fs.FileMode) (*csvFile, error) {
	f, err := os.OpenFile(path+"."+rand.Text()[:8]+".tmp", os.O_WRONLY|os.O_CREATE|os.O_EXCL, perm)
	if err != nil {
		return nil, errors.Unwrap(err) // without the temporary name
	}
	return newCSV(f, path), nil
}

func newCSV(f *os.File, path string) *csvFile {
	c := &csvFile{file: f, rows: bufio.NewWriterSize(f, 64<<10), path: path}
	_, _ = c.rows.WriteString("game,seed,outcome,score,moves\n") // into the buffer
	return c
}

// write needs no quoting: every field is a number or a word.
func (c *csvFile) write(games []result) error {
	for _, g := range games {
		if _, err := fmt.Fprintf(c.rows, "%d,%d,%s,%d,%d\n", g.game, g.seed, outcome(g.status), g.score, g.moves); err != nil {
			return err
		}
	}
	return nil
}

func (c *csvFile) commit() error {
	if err := c.rows.Flush(); err != nil || c.path == "" {
		return err
	}
	if err := errors.Join(c.file.Sync(), c.file.Close()); err != nil {
		return err
	}
	return os.Rename(c.file.Name(), c.path)
}

// discard removes whatever has not been committed.
func (c *csvFile) discard() {
	_ = c.file.Close()
	if c.path != "" {
		_ = os.Remove(c.file.Name())
	}
}
