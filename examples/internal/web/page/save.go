package page

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
)

// A save is a game, together with what the page stores beside the library's save.
type save struct {
	game game
	saveInfo
}

type saveInfo struct {
	Date      string     `json:"date,omitempty"`      // of a daily puzzle
	Sent      bool       `json:"sent,omitempty"`      // the server has verified the result
	Discarded bool       `json:"discarded,omitempty"` // the player chose not to send the result
	File      string     `json:"file,omitempty"`      // the name of the level file
	Warnings  []string   `json:"warnings,omitempty"`  // about the level file, whose own text is not stored
	Assisted  bool       `json:"assisted,omitempty"`  // autoplay was used
	Expired   []grid.Pos `json:"expired,omitempty"`   // the tiles whose countdown lost the game
}

type storedSave struct {
	header
	saveInfo
	Game json.RawMessage `json:"game"`
}

// worthKeeping reports whether the player has done something in the game, and can
// continue it. [currentGame] says when such a game may be replaced.
func (s save) worthKeeping() bool {
	byPlayer := func(a tilekit.Action) bool { return a.Verb != tilekit.Tick }
	return slices.ContainsFunc(s.game.Actions(), byPlayer) && s.canContinue()
}

// canContinue reports whether the game is in play, or a tool can bring it back into play.
func (s save) canContinue() bool {
	v := describe(s.game)
	return v.Status == tilekit.Playing || slices.ContainsFunc(v.Tools, func(t Tool) bool { return t.Enabled })
}

// sameDeal reports whether two games of one level started from the same deal. A
// built-in level may change between versions, so its config is not compared.
func (s save) sameDeal(other save) bool {
	return s.Date == other.Date && describe(s.game).Seed == describe(other.game).Seed &&
		(s.File == "" || sameJSON(s.game.config(), other.game.config()))
}

func sameJSON(a, b json.Marshaler) bool {
	x, errX := a.MarshalJSON()
	y, errY := b.MarshalJSON()
	return errX == nil && errY == nil && bytes.Equal(x, y)
}

func (s save) MarshalJSON() ([]byte, error) {
	data, err := s.game.MarshalJSON()
	if err != nil {
		return nil, err
	}
	return json.Marshal(storedSave{header{saveFormat, version}, s.saveInfo, data})
}

// saves returns the slot for the game in play on a level.
func (g *gameType) saves(level string) slot[save] {
	parse := func(data []byte) (save, error) {
		stored, err := decode[storedSave](data, saveFormat)
		if err != nil {
			return save{}, err
		}
		if string(stored.Game) == "null" { // which UnmarshalJSON accepts, without loading anything
			return save{}, fmt.Errorf("%w: its game is null", tilekit.ErrSave)
		}
		s := save{g.blank(), stored.saveInfo}
		return s, s.game.UnmarshalJSON(stored.Game)
	}
	return newSlot(g.storage, "tilekit/save/"+g.name+"/"+level, fmt.Sprintf("The saved game of %s (level %s)", g.name, level),
		parse, func(ours, theirs save) save {
			if theirs.worthKeeping() {
				return theirs
			}
			return ours
		})
}
