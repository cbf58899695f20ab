package levelfile

import (
	"testing"
	"testing/fstest"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/link"
)

// The tests of examples/internal/levels cover level files, and the usual names.

func TestBuiltInLevelsWithAnyNames(t *testing.T) {
	fsys := fstest.MapFS{
		"link/10-éclair-shop.JSON": {Data: []byte(`{"kinds": 1}`)},
		"link/02.json":             {Data: []byte(`{"kinds": 2}`)},
		"link/the-end.json":        {Data: []byte(`{"kinds": 3}`)},
		"link/notes.txt":           {},
		"link/._02.json":           {},
		"bad/1-typo.json":          {Data: []byte(`{"knds": 3}`)},
	}
	list, err := List(fsys, "link", link.ParseConfig)
	tiletest.OK(t, err)
	tiletest.Equal(t, "levels", []Level[link.Config]{
		{2, "", "", link.Config{Kinds: 2}}, {10, "éclair-shop", "Éclair shop", link.Config{Kinds: 1}}, {0, "the-end", "The end", link.Config{Kinds: 3}},
	}, list)
	for arg, kinds := range map[string]int{"2": 2, "02": 2, "10": 1, "éclair shop": 1, "THE-END": 3} {
		cfg, err := Find(arg, list, link.ParseConfig, link.NewGame)
		tiletest.OK(t, err)
		tiletest.Equal(t, arg, kinds, cfg.Kinds)
	}
	for _, arg := range []string{"", "0", "1"} {
		_, err = Find(arg, list, link.ParseConfig, link.NewGame)
		tiletest.Refused(t, err, ErrUnknown, "the built-in levels are 2, 10 éclair-shop, the-end")
	}
	_, err = List(fsys, "bad", link.ParseConfig)
	tiletest.Refused(t, err, tilekit.ErrConfig, "bad/1-typo.json", "knds")

	list, err = List(fsys, "missing", link.ParseConfig)
	tiletest.OK(t, err)
	_, err = Find("1", list, link.ParseConfig, link.NewGame)
	tiletest.Refused(t, err, ErrUnknown, "no built-in levels")
}
