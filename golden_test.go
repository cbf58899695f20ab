package tilekit_test

import (
	"bytes"
	"crypto/sha256"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/internal/test/gametest"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/rng"
)

var update = flag.Bool("update", false, "rewrite the golden games, which is right only after correcting a wrong result")

func golden(t *testing.T, path string, got []byte) {
	t.Helper()
	if *update {
		tiletest.OK(t, os.WriteFile(path, got, 0o644))
	}
	want, err := os.ReadFile(path)
	tiletest.OK(t, err)
	tiletest.Equal(t, path, string(want), string(got))
}

// keep adds a save to testdata under -update, but never replaces one: users
// have files like it.
func keep(t *testing.T, path string, save []byte) {
	t.Helper()
	if _, err := os.Stat(path); *update && err != nil {
		golden(t, path, append(save, '\n'))
	}
}

// The same seed gives the same game, on every platform and in every release.
// Each line of a golden game has an action, the score and a hash of the Result.
func TestGoldenGames(t *testing.T) {
	for _, k := range gametest.Kinds {
		for name, level := range map[string]string{"classic": `{"seed": "2027"}`, "variant": k.Sample} {
			t.Run(k.Name+"-"+name, func(t *testing.T) {
				g, src := gametest.Start(t, k, level), rng.New(1)
				story := bytes.NewBufferString(g.Config() + "\n")
				note := func(a tilekit.Action, r gametest.Report) {
					fmt.Fprintf(story, "%-26v %6d %.4x\n", a, g.Score(), sha256.Sum256([]byte(r)))
				}
				for _, tries := range []int{0, 25, 150} {
					gametest.Play(g, tries, src, note)
					save := gametest.Save(t, g)
					fmt.Fprintf(story, "%v\n%v, and its save is %.8x\n", g.Board(), g.Status(), sha256.Sum256(save))
					if tries == 25 {
						keep(t, "testdata/saves/v1/"+k.Name+"-"+name+".json", save)
					}
				}
				golden(t, "testdata/games/"+k.Name+"-"+name+".txt", story.Bytes())
			})
		}
	}
}

// A save of any released version opens whole: it loses nothing in loading, and
// is the game that its own actions lead to.
func TestReleasedSavesOpen(t *testing.T) {
	for _, k := range gametest.Kinds {
		paths, _ := filepath.Glob("testdata/saves/v*/" + k.Name + "-*.json")
		tiletest.Equal(t, "has saves", true, len(paths) >= 2)
		for _, path := range paths {
			save, err := os.ReadFile(path)
			tiletest.OK(t, err)
			loaded, err := k.Load(save)
			tiletest.OK(t, err)
			verified, err := k.Verify(t.Context(), loaded.Config(), save)
			tiletest.OK(t, err)
			tiletest.Equal(t, path+", loaded", string(save), string(gametest.Save(t, loaded))+"\n")
			tiletest.Equal(t, path+", replayed", string(save), string(gametest.Save(t, verified))+"\n")
		}
	}
}
