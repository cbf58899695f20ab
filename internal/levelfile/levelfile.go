// Package levelfile finds the level that a -level flag names: a built-in level, or a
// level file.
//
//	list, err := levelfile.List(embedded, "link", link.ParseConfig)
//	cfg, err := levelfile.Find(arg, list, link.ParseConfig, link.NewGame)
package levelfile

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/merge"
)

var (
	// ErrUnknown reports a level that is neither built in nor a file.
	ErrUnknown = errors.New("no such level")
	// ErrTooLarge reports a file of more than [tilekit.MaxSave] bytes.
	ErrTooLarge = errors.New("file is too large")
)

// A Level is a built-in level. Its number, name and title come from the name of its
// file, such as 4-jelly-pond.json.
type Level[C any] struct {
	Number int    // 4; it is 0 if the file's name has no number
	Name   string // to type: "jelly-pond"; it is "" if the file's name is only a number
	Title  string // to show: "Jelly pond"
	Config C
}

var digits = regexp.MustCompile(`\d+`)

// Names returns the names of the level files among a directory's entries: the .json
// files that are not hidden. It sorts numbers by value, so 2.json comes before 10.json.
func Names(entries []fs.DirEntry) (names []string) {
	for _, e := range entries {
		if !e.IsDir() && !strings.HasPrefix(e.Name(), ".") && strings.EqualFold(path.Ext(e.Name()), ".json") {
			names = append(names, e.Name())
		}
	}
	padded := func(name string) string {
		return digits.ReplaceAllStringFunc(name, func(n string) string { return fmt.Sprintf("%20s", n) })
	}
	slices.SortStableFunc(names, func(a, b string) int { return cmp.Compare(padded(a), padded(b)) })
	return names
}

// List reads the level files in a directory of fsys, in the order of [Names]. It
// returns no level if fsys is nil or has no such directory.
func List[C any](fsys fs.FS, dir string, parse func([]byte) (C, error)) (list []Level[C], err error) {
	if fsys == nil {
		return nil, nil
	}
	entries, err := fs.ReadDir(fsys, dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	for _, file := range Names(entries) {
		l := Level[C]{Name: strings.TrimSuffix(file, path.Ext(file))}
		prefix, rest, _ := strings.Cut(l.Name, "-")
		if n, err := strconv.Atoi(prefix); err == nil {
			l.Number, l.Name = n, rest
		}
		if words := []rune(strings.ReplaceAll(l.Name, "-", " ")); len(words) > 0 {
			l.Title = strings.ToUpper(string(words[0])) + string(words[1:])
		}
		data, err := fs.ReadFile(fsys, path.Join(dir, file))
		if err == nil {
			l.Config, err = parse(data)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path.Join(dir, file), err)
		}
		list = append(list, l)
	}
	return list, nil
}

// Find returns the level that arg names. That is the level in list with this number,
// name or title, or else the level file at this path.
func Find[C, G any](arg string, list []Level[C], parse func([]byte) (C, error), deal func(C) (G, error)) (C, error) {
	number, _ := strconv.Atoi(arg)
	choices := make([]string, len(list))
	for i, l := range list {
		if l.Number > 0 && number == l.Number || l.Name != "" && (strings.EqualFold(arg, l.Name) || strings.EqualFold(arg, l.Title)) {
			return l.Config, nil
		}
		if choices[i] = l.Name; l.Number > 0 {
			choices[i] = strings.TrimSpace(fmt.Sprint(l.Number, " ", l.Name))
		}
	}
	return fromFile(arg, strings.Join(choices, ", "), parse, deal)
}

// FindMerge is [Find] for the standard levels of merge, which have only numbers.
func FindMerge(arg string) (merge.Config, error) {
	if n, err := strconv.Atoi(arg); err == nil && n >= 1 && n <= merge.Levels {
		return merge.Level(n)
	}
	return fromFile(arg, fmt.Sprint("1 to ", merge.Levels), merge.ParseConfig, merge.NewGame)
}

// fromFile reads a level file. It also deals the level once, so that the error for an
// impossible value has the file's name. choices lists the built-in levels.
func fromFile[C, G any](path, choices string, parse func([]byte) (C, error), deal func(C) (G, error)) (C, error) {
	var none C
	data, err := ReadFile(path)
	switch {
	case errors.Is(err, fs.ErrNotExist) && choices == "":
		return none, fmt.Errorf("%w: %q is not a file, and this game has no built-in levels", ErrUnknown, path)
	case errors.Is(err, fs.ErrNotExist):
		return none, fmt.Errorf("%w: %q is not a file, and the built-in levels are %s", ErrUnknown, path, choices)
	case err != nil:
		return none, err
	}
	cfg, err := parse(data)
	if err == nil {
		_, err = deal(cfg)
	}
	if err != nil {
		return none, fmt.Errorf("%s: %w", path, err)
	}
	return cfg, nil
}

// ReadFile reads a level file, a save or a progress file. It stops with
// [ErrTooLarge] once it has read more than [tilekit.MaxSave] bytes, so path may be
// a pipe that never ends. Every error names the file.
func ReadFile(path string) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	data, err := io.ReadAll(io.LimitReader(f, tilekit.MaxSave+1))
	if err != nil {
		return nil, err
	}
	if len(data) > tilekit.MaxSave {
		return nil, fmt.Errorf("%s: %w: the limit is %d MiB", path, ErrTooLarge, tilekit.MaxSave>>20)
	}
	return data, nil
}
