package gametest

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/rng"
)

// Golden plays a level at random with the verbs of a save version, and compares
// the transcript with testdata/games/NAME.txt. Each line has an action, the score and
// a hash of the Result. It also keeps a save in testdata/saves.
//
// The hashes of a released version cover only the keys that reports had then, so a report
// can gain keys. Before a version is released, list its keys in [reportKeys].
//
// A file that is missing is written, and the test fails so that it gets looked at.
// None is ever replaced: users have games and saves like them.
func Golden(t *testing.T, k Kind, name, level string, version int) {
	t.Helper()
	g, src, play := Start(t, k, level), rng.New(1), Play
	if version > 1 {
		play = k.PlayAll
	}
	transcript := bytes.NewBufferString(g.Config() + "\n")
	note := func(a tilekit.Action, r Report) {
		if version <= lastReleased {
			r = Report(keepKeys(t, version, []byte(r), ""))
		}
		fmt.Fprintf(transcript, "%-26v %6d %.4x\n", a, g.Score(), sha256.Sum256([]byte(r)))
	}
	for _, tries := range []int{0, 25, 150} {
		play(g, tries, src, note)
		save := Save(t, g)
		fmt.Fprintf(transcript, "%v\n%v, and its save is %.8x\n", g.Board(), g.Status(), sha256.Sum256(save))
		if tries == 25 {
			tiletest.Equal(t, "version", fmt.Sprint(version), fields(t, save)["version"])
			compareWithFile(t, fmt.Sprintf("testdata/saves/v%d/%s.json", version, name), append(save, '\n'))
		}
	}
	compareWithFile(t, "testdata/games/"+name+".txt", transcript.Bytes())
}

func compareWithFile(t *testing.T, path string, got []byte) {
	t.Helper()
	want, err := os.ReadFile(path)
	if errors.Is(err, os.ErrNotExist) {
		t.Error("wrote", path, errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, got, 0o644)))
		return
	}
	tiletest.OK(t, err)
	tiletest.Equal(t, path, string(want), string(got))
}

// SavesOpen checks each save of the kind in testdata. Loading must lose nothing, and
// replaying the save's actions must give the same game.
func SavesOpen(t *testing.T, k Kind) {
	t.Helper()
	paths, _ := filepath.Glob("testdata/saves/v*/" + k.Name + "*.json")
	tiletest.Equal(t, "has saves", true, len(paths) > 0)
	for _, path := range paths {
		save, err := os.ReadFile(path)
		tiletest.OK(t, err)
		loaded, err := k.Load(save)
		tiletest.OK(t, err)
		verified, err := k.Verify(t.Context(), loaded.Config(), save)
		tiletest.OK(t, err)
		tiletest.Equal(t, path+", loaded", string(save), string(Save(t, loaded))+"\n")
		tiletest.Equal(t, path+", replayed", string(save), string(Save(t, verified))+"\n")
	}
}
