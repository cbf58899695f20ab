package engine

import (
	"errors"
	"fmt"
	"strings"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/codec"
	"github.com/tilekit/tilekit/internal/layout"
	"github.com/tilekit/tilekit/rng"
)

// saveVersion is the version of the format that Save writes.
const saveVersion = 1

// A save is a Game as JSON. docs/formats.md describes it.
type save[L, X any] struct {
	Format    string           `json:"format"`
	Version   int              `json:"version"`
	Config    L                `json:"config"`
	Position  savedPosition[X] `json:"position"`
	Spent     spent            `json:"spent"`
	Hinted    bool             `json:"hinted,omitzero"`
	Selection *grid.Pos        `json:"selection,omitzero"`
	Undo      []savedTurn[X]   `json:"undo"`
	Redo      []tilekit.Action `json:"redo"`
	Actions   string           `json:"actions"`
	Partial   bool             `json:"partial,omitzero"`
}

type savedTurn[X any] struct {
	Position savedPosition[X] `json:"position"`
	Action   tilekit.Action   `json:"action"`
}

type savedPosition[X any] struct {
	Board    []string `json:"board"`
	Rand     rng.Rand `json:"rand"`
	Score    int64    `json:"score"`
	Moves    int      `json:"moves"`
	Shuffles int      `json:"shuffles,omitzero"`
	Hammers  int      `json:"hammers,omitzero"`
	Extra    X        `json:"extra,omitzero"`
}

const actionSeparator = ";"

func saveFormat(game string) string { return "tilekit/" + game }

// Save returns the game as JSON.
func (g *Game[L, T, X, R]) Save() ([]byte, error) {
	if g.now.Board == nil {
		return nil, errors.New("tilekit: cannot save the zero Game")
	}
	var actions strings.Builder
	for i, a := range g.actions {
		if i > 0 {
			actions.WriteString(actionSeparator)
		}
		actions.WriteString(a.String())
	}
	s := save[L, X]{
		Format: saveFormat(g.level.Kind().Name), Version: saveVersion, Config: g.level,
		Position: g.now.saved(), Spent: g.spent, Hinted: g.hinted, Selection: g.selection,
		Redo: g.redo, Actions: actions.String(), Partial: g.partial,
	}
	for _, t := range g.undo {
		s.Undo = append(s.Undo, savedTurn[X]{t.before.saved(), t.action})
	}
	return codec.Marshal(s)
}

func (p *Position[T, X]) saved() savedPosition[X] {
	return savedPosition[X]{layout.Layout[T]{Board: p.Board}.Rows(), p.Rand, p.Score, p.moves, p.shuffles, p.hammers, p.Extra}
}

// Read reads a versioned document into *v.
// Its error wraps [tilekit.ErrVersion] or [tilekit.ErrSave].
func Read[V any](data []byte, format string, version int64, v *V) error {
	h, err := codec.ReadHeader(data)
	switch {
	case err != nil:
	case h.Format != format:
		err = fmt.Errorf("its format is %.40q, not %q", h.Format, format)
	case h.Version > version:
		return fmt.Errorf("%w: it has version %d, and this program reads up to %d", tilekit.ErrVersion, h.Version, version)
	case h.Version < 1:
		err = fmt.Errorf("its version is %d", h.Version)
	default:
		err = codec.Unmarshal(data, v)
	}
	return Damaged(err)
}

// Damaged returns nil for nil, and otherwise an error with err's message that
// wraps [tilekit.ErrSave] alone: a bad config in a save is no fault of the
// program's own config.
func Damaged(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%w: %s", tilekit.ErrSave, err.Error())
}
