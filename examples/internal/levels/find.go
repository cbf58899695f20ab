package levels

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strconv"
	"strings"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/link"
	"github.com/tilekit/tilekit/match3"
	"github.com/tilekit/tilekit/merge"
	"github.com/tilekit/tilekit/merge/slide"
)

var (
	// ErrUnknown reports a level that is neither built in nor a file.
	ErrUnknown = errors.New("no such level")
	// ErrTooLarge reports a file of more than [tilekit.MaxSave] bytes.
	ErrTooLarge = errors.New("file is too large")
)

// FindMatch3 returns the level that arg names: a built-in level by its name or its
// number from 1, or else a level file by its path. The level can be dealt.
func FindMatch3(arg string) (match3.Config, error) {
	return find(arg, Match3(), match3.ParseConfig, match3.NewGame)
}

// FindLink is [FindMatch3] for link.
func FindLink(arg string) (link.Config, error) {
	return find(arg, Link(), link.ParseConfig, link.NewGame)
}

// FindSlide is [FindMatch3] for 2048.
func FindSlide(arg string) (slide.Config, error) {
	return find(arg, Slide(), slide.ParseConfig, slide.NewGame)
}

// FindMerge is [FindMatch3] for merge, whose built-in levels have only numbers.
func FindMerge(arg string) (merge.Config, error) {
	if n, err := strconv.Atoi(arg); err == nil && n >= 1 && n <= merge.Levels {
		return merge.Level(n)
	}
	return fromFile(arg, fmt.Sprint("1 to ", merge.Levels), merge.ParseConfig, merge.NewGame)
}

func find[C, G any](arg string, list []Level[C], parse func([]byte) (C, error), deal func(C) (G, error)) (C, error) {
	number, _ := strconv.Atoi(arg)
	choices := make([]string, len(list))
	for i, l := range list {
		if number == i+1 || strings.EqualFold(arg, l.Name) || strings.EqualFold(arg, l.Title) {
			return l.Config, nil
		}
		choices[i] = fmt.Sprint(i+1, " ", l.Name)
	}
	return fromFile(arg, strings.Join(choices, ", "), parse, deal)
}

// fromFile deals the level once, so that an impossible value is reported with the file's name.
func fromFile[C, G any](path, choices string, parse func([]byte) (C, error), deal func(C) (G, error)) (C, error) {
	var none C
	data, err := ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return none, fmt.Errorf("%w: %q is not a file, and the built-in levels are %s", ErrUnknown, path, choices)
	}
	if err != nil {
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
// a pipe. Every error names the file.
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
