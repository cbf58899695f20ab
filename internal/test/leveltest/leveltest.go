// Package leveltest checks level files, and their warnings, for all games.
package leveltest

import (
	"strings"
	"testing"

	"github.com/tilekit/tilekit/internal/test/tiletest"
)

// Config reads the keys of a level file, written without its braces. In a
// string, " / " ends a row.
func Config[C any](t tiletest.TB, parse func([]byte) (C, error), keys string) C {
	t.Helper()
	cfg, err := parse([]byte("{" + strings.ReplaceAll(keys, " / ", `\n`) + "}"))
	tiletest.OK(t, err)
	return cfg
}

// Warnings checks that each level, given as for [Config], is dealt without an
// error and has one warning for each of its phrases, in order. In a phrase,
// "..." stands for any words, and "$" for the end.
func Warnings[C interface{ Warnings() []string }, G any](t *testing.T, parse func([]byte) (C, error), deal func(C) (G, error), levels map[string][]string) {
	t.Helper()
	for keys, want := range levels {
		cfg := Config(t, parse, keys)
		if _, err := deal(cfg); err != nil {
			t.Errorf("%s: %v", keys, err)
			continue
		}
		got := cfg.Warnings()
		ok := len(got) == len(want)
		for i := 0; ok && i < len(want); i++ {
			rest := got[i] + "$"
			for words := range strings.SplitSeq(want[i], "...") {
				_, after, found := strings.Cut(rest, words)
				rest, ok = after, ok && found
			}
		}
		if !ok {
			t.Errorf("%s\ngot  %q\nwant %q", keys, got, want)
		}
	}
}
