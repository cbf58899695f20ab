package link_test

import (
	"bytes"
	"crypto/sha256"
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/internal/test/gametest"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/rng"
)

var update = flag.Bool("update", false, "write the golden files that are missing")

// golden returns a file of testdata. Under -update it adds one, but never replaces one.
func golden(t *testing.T, path string, fresh []byte) []byte {
	t.Helper()
	if _, err := os.Stat(path); *update && err != nil {
		tiletest.OK(t, os.WriteFile(path, fresh, 0o644))
	}
	data, err := os.ReadFile(path)
	tiletest.OK(t, err)
	return data
}

var goldenLevels = map[string]string{
	// The usual attempts do not clear this seed.
	"solvable": fmt.Sprintf(`{"seed": "2", "solvable": true, "time_limit": "600s", "layout": [%q]}`, strings.ReplaceAll(pockets, "/", "\n")),
	"written": `{"solvable": true, "time_limit": "600s", "rules": {"shift": "down"},
		"layout": ["1 2 3 3 5 1", "7 8 8 2 4 4", "5 6 # # 7 6", "8 7 6 5 4 3", "2 1 8 7 6 5", "2 3 . . 4 1"]}`,
	"combo": `{"seed": "2027", "time_limit": "600s", "combo_window": "2.5s", "combo_bonus": 5, "turn_bonus": 1}`,
}

// Each line of a golden game has an action, the score and a hash of the Result.
// The hash of the save covers the solution and the combo.
func TestGoldenGames(t *testing.T) {
	for name, level := range goldenLevels {
		t.Run(name, func(t *testing.T) {
			g, src := gametest.Start(t, gametest.Link, level), rng.New(1)
			story := bytes.NewBufferString(g.Config() + "\n")
			for _, tries := range []int{0, 12, 80} {
				gametest.Play(g, tries, src, func(a tilekit.Action, r gametest.Report) {
					fmt.Fprintf(story, "%-26v %6d %.4x\n", a, g.Score(), sha256.Sum256([]byte(r)))
				})
				fmt.Fprintf(story, "%v\n%v, and its save is %.8x\n", g.Board(), g.Status(), sha256.Sum256(gametest.Save(t, g)))
			}
			tiletest.Equal(t, "game", string(golden(t, "testdata/games/"+name+".txt", story.Bytes())), story.String())
		})
	}
}

// A save opens whole: it loses nothing in loading, and is the game that its actions lead to.
func TestGoldenSavesOpen(t *testing.T) {
	for name, level := range goldenLevels {
		t.Run(name, func(t *testing.T) {
			g := gametest.Start(t, gametest.Link, level)
			gametest.Play(g, 12, rng.New(1), nil)
			save := golden(t, "testdata/saves/v2/"+name+".json", append(gametest.Save(t, g), '\n'))
			loaded, err := gametest.Link.Load(save)
			tiletest.OK(t, err)
			verified, err := gametest.Link.Verify(t.Context(), level, save)
			tiletest.OK(t, err)
			tiletest.Equal(t, "loaded", string(save), string(gametest.Save(t, loaded))+"\n")
			tiletest.Equal(t, "replayed", string(save), string(gametest.Save(t, verified))+"\n")
		})
	}
}
