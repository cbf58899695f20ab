package engine

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/codec"
	"github.com/tilekit/tilekit/rng"
)

// LastVersion is the highest version of a save.
const LastVersion = 4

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
	Undo      []savedUndo      `json:"undo"`
	Redo      []tilekit.Action `json:"redo"`
	Actions   string           `json:"actions"`
	Partial   bool             `json:"partial,omitzero"`
	Revived   bool             `json:"revived,omitzero"`
	Trimmed   bool             `json:"trimmed,omitzero"`
	Fallback  bool             `json:"fallback,omitzero"`
}

type savedUndo struct {
	Position savedPosition  `json:"position"`
	Action   tilekit.Action `json:"action"`
}

type savedPosition struct {
	Board        []string       `json:"board,omitempty" codec:"rows"`
	State        codec.Raw      `json:"state,omitempty"`
	Rand         rng.Rand       `json:"rand"`
	Score        int64          `json:"score"`
	Status       tilekit.Status `json:"status,omitzero"`
	Moves        int            `json:"moves"`
	Shuffles     int            `json:"shuffles,omitzero"`
	AutoShuffles int            `json:"auto_shuffles,omitzero"`
	EarnedTime   time.Duration  `json:"earned_time,omitzero"`
	Hammers      int            `json:"hammers,omitzero"`
	Boosters     map[string]int `json:"boosters,omitempty"`
	Extra        codec.Raw      `json:"extra,omitempty"`
}

// Saved is a Level's part of a saved position. A built-in game has a Board and may
// have an Extra. A puzzle has a State.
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
		return nil, fmt.Errorf("tilekit: cannot save the game: %w", codec.EscapeError(err))
	}
	return data, nil
}

func (g *Game[L, S, R]) write() (_ []byte, err error) {
	s := g.savedHistory()
	s.Format, s.Version = g.settings.Format, g.version()
	if g.settings.WritesVersion4 {
		s.Version = max(s.Version, 4)
	}
	if s.Config, err = g.level.MarshalJSON(); err != nil {
		return nil, err
	}
	if s.Position, err = g.savePosition(g.now); err != nil {
		return nil, err
	}
	for i, entry := range g.undo {
		if s.Undo[i].Position, err = g.savePosition(entry.before); err != nil {
			return nil, err
		}
	}
	data, err := codec.Marshal(s)
	if errors.Is(err, codec.ErrTooLong) {
		return writeTrimmed(s)
	}
	return data, err
}

// trimmedVersion is the first version that has the key "trimmed".
const trimmedVersion = 3

// writeTrimmed writes a save that is too long as a whole. It keeps as many of the
// newest undo positions as fit.
func writeTrimmed(s save) ([]byte, error) {
	undo := s.Undo
	s.Undo, s.Trimmed, s.Version = nil, true, max(s.Version, trimmedVersion)
	data, err := codec.Marshal(s)
	if err != nil {
		return nil, err
	}
	size := len(data)
	for i, entry := range slices.Backward(undo) {
		data, err := codec.Marshal(entry)
		if size += len(data) + len(","); err != nil || size > codec.MaxSize {
			break
		}
		s.Undo = undo[i:]
	}
	return codec.Marshal(s)
}

// version returns the lowest version of a save that can hold and verify the game.
func (g *Game[L, S, R]) version() int {
	version := g.settings.version
	needs := func(applies bool, v int) {
		if applies {
			version = max(version, v)
		}
	}
	needs(g.revived || g.hint.givenMove() != nil || g.now.Status != tilekit.Playing, 2)
	needs(g.trimmed, trimmedVersion)
	needs(g.fallback, fallbackVersion)
	needs(g.now.earned > 0, 4)
	for _, actions := range [...][]tilekit.Action{g.actions, g.undoAndRedoActions()} {
		for _, a := range actions {
			needs(a.Verb == tilekit.UseHintAt, 2)
			needs(a.Verb == tilekit.PlayChain, 4)
		}
	}
	return version
}

// savedHistory returns a save without its header, its config and its positions.
func (g *Game[L, S, R]) savedHistory() save {
	var actions strings.Builder
	for i, a := range g.actions {
		if i > 0 {
			actions.WriteString(actionSeparator)
		}
		actions.WriteString(a.String())
	}
	s := save{
		Spent: g.spent, Hinted: g.hint != nil, Hint: g.hint.givenMove(), Selection: g.selection,
		Undo: make([]savedUndo, len(g.undo)), Redo: g.redo, Actions: actions.String(),
		Partial: g.partial, Revived: g.revived, Trimmed: g.trimmed, Fallback: g.fallback,
	}
	for i, entry := range g.undo {
		s.Undo[i].Action = entry.action
	}
	return s
}

func (g *Game[L, S, R]) savePosition(p *Position[S]) (savedPosition, error) {
	own, err := g.level.Save(&p.State)
	boosters, hammers := g.boostersUsed(p)
	return savedPosition{
		Board: own.Board, State: own.State, Extra: own.Extra, Rand: p.Rand, Score: p.Score, Status: p.Status,
		Moves: p.moves, Shuffles: p.shuffles, AutoShuffles: p.autoShuffles, EarnedTime: p.earned, Hammers: hammers, Boosters: boosters,
	}, err
}
