package tilekit_test

import (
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
		})
	}
}

func TestReleasedSavesOpen(t *testing.T) {
	for _, k := range gametest.Kinds {
		gametest.SavesOpen(t, k)
	}
}
