package gametest

import (
	"errors"
	"strings"
	"testing"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/internal/test/tiletest"
	"github.com/tilekit/tilekit/rng"
)

// TryLevel checks that a text is either refused as a level, or makes a game that can
// be played, saved and verified.
func TryLevel(t *testing.T, k Kind, level string) {
	g, err := k.New(level)
	if errors.Is(err, tilekit.ErrConfig) {
		return
	}
	tiletest.OK(t, err)
	playable(t, k, g)
	_, err = k.Verify(t.Context(), level, Save(t, g))
	tiletest.OK(t, err)
}

// TrySave checks that a text is either refused as a save, or is a game that can be
// played and saved.
func TrySave(t *testing.T, k Kind, save []byte) {
	if string(save) == "null" {
		return // it loads nothing
	}
	g, err := k.Load(save)
	failOnPanic(t, err)
	if errors.Is(err, tilekit.ErrSave) || errors.Is(err, tilekit.ErrVersion) {
		return
	}
	tiletest.OK(t, err)
	_, err = k.Verify(t.Context(), g.Config(), save)
	if failOnPanic(t, err); !errors.Is(err, tilekit.ErrSave) && !errors.Is(err, tilekit.ErrConfig) {
		tiletest.OK(t, err)
	}
	playable(t, k, g)
}

// failOnPanic fails if err is a panic that Load or Verify has turned into an error.
func failOnPanic(t *testing.T, err error) {
	if err != nil && strings.HasPrefix(err.Error(), "invalid save: the rules panic") {
		t.Fatal(err)
	}
}

func playable(t *testing.T, k Kind, g Game) {
	k.PlayAll(g, 12, rng.New(1), nil)
	save := Save(t, g)
	again, err := k.Load(save)
	tiletest.OK(t, err)
	tiletest.Equal(t, "save", string(save), string(Save(t, again)))
}
