package tilekit_test

import (
	"strings"
	"testing"

	"github.com/tilekit/tilekit/internal/test/gametest"
)

// The same seed gives the same game, on every platform and in every release.
func TestGoldenGames(t *testing.T) {
	for _, k := range gametest.Kinds {
		t.Run(k.Name, func(t *testing.T) {
			gametest.Golden(t, k, k.Name+"-classic", `{"seed": "2027"}`, 1)
			gametest.Golden(t, k, k.Name+"-variant", k.Sample, 1)
			gametest.Golden(t, k, k.Name+"-titled", `{"seed": "2027", "title": "Första", "meta": {"pack": [1, 2]}, "$schema": "level.json"}`, 2)
			gametest.Golden(t, k, k.Name+"-earned-time", strings.Replace(k.Sample, "{", `{"time_per_move": "1.5s", "stars": [100, 400], `, 1), 4)
		})
	}
}

func TestReleasedSavesOpen(t *testing.T) {
	for _, k := range gametest.Kinds {
		gametest.SavesOpen(t, k)
	}
}
