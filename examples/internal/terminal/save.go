package terminal

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/tilekit/tilekit/examples/internal/levels"
	"github.com/tilekit/tilekit/internal/files"
)

// readJSON reads a save or a progress file into v. Every error names the file.
func readJSON(path string, v json.Unmarshaler) error {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return fmt.Errorf("%s is not an ordinary file", path)
	}
	data, err := levels.ReadFile(path)
	if err != nil {
		return err
	}
	if string(data) == "null" { // which UnmarshalJSON accepts, without loading anything
		return fmt.Errorf("%s holds only null", path)
	}
	if err := v.UnmarshalJSON(data); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}

// writeJSON writes a save or a progress file. Every error names the file.
func writeJSON(path string, v json.Marshaler) error {
	data, err := v.MarshalJSON()
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return files.Write(path, 0o600, func(w io.Writer) error {
		_, err := w.Write(append(data, '\n'))
		return err
	})
}

// fileName returns the path in text, which a person typed or pasted. It removes quotes
// around the path, and expands a leading ~/.
func fileName(text string) string {
	if n := len(text); n > 2 && text[0] == text[n-1] && (text[0] == '"' || text[0] == '\'') {
		text = text[1 : n-1]
	}
	if rest, ok := strings.CutPrefix(text, "~/"); ok {
		if home, err := os.UserHomeDir(); err == nil {
			return filepath.Join(home, rest)
		}
	}
	return text
}

// savePath returns the file that the argument of save or load names.
func (s *session) savePath(arg string) (string, error) {
	if arg != "" {
		return fileName(arg), nil
	}
	return s.file(s.name + "-save.json")
}

func (s *session) save(arg string) error {
	path, err := s.savePath(arg)
	if err == nil && arg == "" {
		err = os.MkdirAll(s.Dir, 0o755)
	}
	if err != nil {
		return playerErrorf("Not saved: %v.\nType save and a file name.", err)
	}
	if err := readJSON(path, s.emptyGame()); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return playerErrorf("Not saved: %v.\nThat file is left as it is. Type save and another file name.", err)
	}
	if err := writeJSON(path, s.game); err != nil {
		return playerErrorf("Not saved: %v.", err)
	}
	s.say("Saved to %s.", path)
	return nil
}

func (s *session) load(arg string) error {
	g := s.emptyGame()
	path, err := s.savePath(arg)
	if err == nil {
		err = readJSON(path, g)
	}
	if err != nil {
		return playerErrorf("Not loaded: %v.", err)
	}
	s.say("Loaded %s.", path)
	s.startGame(g)
	return nil
}
