package engine

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/codec"
	"github.com/tilekit/tilekit/rng"
)

// LastVersion is the highest version of a save.
const LastVersion = 3

// A save is a Game as JSON. docs/saves.md describes it.
type save struct {
	Format    string           `json:"format"`
	Version   int              `json:"version"`
	Config    codec.Raw        `json:"config"`
	Position  savedPosition    `json:"position"`
	Spent     spent            `json:"spent"`
	Hinted    bool             `json:"hinted,omitzero"`
	Hint      *grid.Move       `json:"hint,omitzero"`
	Selection *grid.Pos        `json:"selection,omitzero"`
	Undo      []savedPast      `json:"undo"`
	Redo      []tilekit.Action `json:"redo"`
	Actions   string           `json:"actions"`
	Partial   bool             `json:"partial,omitzero"`
	Revived   bool             `json:"revived,omitzero"`
}

type savedPast struct {
	Position savedPosition  `json:"position"`
	Action   tilekit.Action `json:"action"`
}

type savedPosition struct {
	Board    []string       `json:"board,omitempty"`
	State    codec.Raw      `json:"state,omitempty"`
	Rand     rng.Rand       `json:"rand"`
	Score    int64          `json:"score"`
	Status   tilekit.Status `json:"status,omitzero"`
	Moves    int            `json:"moves"`
	Shuffles int            `json:"shuffles,omitzero"`
	Hammers  int            `json:"hammers,omitzero"`
	Boosters map[string]int `json:"boosters,omitempty"`
	Extra    codec.Raw      `json:"extra,omitempty"`
}

// Saved is a Level's part of a saved position: a board and any extra, or a state.
type Saved struct {
	Board        []string
	Extra, State codec.Raw
}

const actionSeparator = ";"

// Save returns the game as JSON.
func (g *Game[L, S, R]) Save() ([]byte, error) {
	if g.now == nil {
		return nil, errors.New("tilekit: cannot save the zero Game")
	}
	data, err := g.write()
	if err != nil {
		return nil, fmt.Errorf("tilekit: cannot save the game: %w", err)
	}
	return data, nil
}

func (g *Game[L, S, R]) write() ([]byte, error) {
	s, err := g.saved()
	if err != nil {
		return nil, err
	}
	s.Format, s.Version = g.terms.Format, g.version()
	if s.Config, err = g.level.MarshalJSON(); err != nil {
		return nil, err
	}
	return codec.Marshal(s)
}

// version returns the lowest version of a save that can hold and verify the game.
func (g *Game[L, S, R]) version() int {
	hintAt := func(a tilekit.Action) bool { return a.Verb == tilekit.UseHintAt }
	if g.revived || g.hint != nil || g.now.Status != tilekit.Playing || slices.ContainsFunc(g.actions, hintAt) {
		return max(g.terms.version, 2)
	}
	return g.terms.version
}

// saved returns what a save says of the play: all but its header and config.
func (g *Game[L, S, R]) saved() (s save, err error) {
	var actions strings.Builder
	for i, a := range g.actions {
		if i > 0 {
			actions.WriteString(actionSeparator)
		}
		actions.WriteString(a.String())
	}
	s = save{
		Spent: g.spent, Hinted: g.hinted, Hint: g.hint, Selection: g.selection,
		Undo: make([]savedPast, len(g.undo)), Redo: g.redo, Actions: actions.String(), Partial: g.partial, Revived: g.revived,
	}
	for i, t := range g.undo {
		s.Undo[i].Action = t.action
		if s.Undo[i].Position, err = g.savedPosition(t.before); err != nil {
			return s, err
		}
	}
	s.Position, err = g.savedPosition(g.now)
	return s, err
}

func (g *Game[L, S, R]) savedPosition(p *Position[S]) (savedPosition, error) {
	own, err := g.level.Save(&p.State)
	return savedPosition{
		Board: own.Board, State: own.State, Extra: own.Extra, Rand: p.Rand, Score: p.Score, Status: p.Status,
		Moves: p.moves, Shuffles: p.shuffles, Hammers: p.hammers, Boosters: g.boostersUsed(p),
	}, err
}
