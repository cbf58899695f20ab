package page

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/tilekit/tilekit"
)

// A save is a game, and what the page knows about it that the library does not.
type save struct {
	table table
	notes
}

type notes struct {
	Date     string `json:"date,omitempty"`     // of a daily puzzle
	Sent     bool   `json:"sent,omitempty"`     // the server has verified it
	File     string `json:"file,omitempty"`     // the name of its level file
	Assisted bool   `json:"assisted,omitempty"` // it has played itself
}

type storedSave struct {
	header
	notes
	Game json.RawMessage `json:"game"`
}

// worthKeeping reports whether the player would lose something with this game.
// Such a game is replaced only by a choice that says so; see [round].
func (s save) worthKeeping() bool {
	return len(s.table.Actions()) > 0 && (s.goesOn() || s.unsent())
}

// goesOn reports whether the game is in play, or has a tool that revives it.
func (s save) goesOn() bool {
	v := describe(s.table)
	return v.Status == tilekit.Playing || slices.ContainsFunc(v.Tools, func(t Tool) bool { return t.Enabled })
}

// unsent reports whether this is a daily result that the server has not had.
func (s save) unsent() bool {
	return s.Date != "" && !s.Sent && s.table.Status() != tilekit.Playing
}

// sameDeal compares two games of one level. A built-in level may be retuned, so
// only a file is known by its whole config.
func (s save) sameDeal(other save) bool {
	return s.Date == other.Date && describe(s.table).Seed == describe(other.table).Seed &&
		(s.File == "" || sameJSON(s.table.config(), other.table.config()))
}

func sameJSON(a, b json.Marshaler) bool {
	x, errX := a.MarshalJSON()
	y, errY := b.MarshalJSON()
	return errX == nil && errY == nil && bytes.Equal(x, y)
}

func (s save) MarshalJSON() ([]byte, error) {
	data, err := s.table.MarshalJSON()
	if err != nil {
		return nil, err
	}
	return json.Marshal(storedSave{header{saveFormat, version}, s.notes, data})
}

// saves returns the slot for the game in play on a level.
func (g *game) saves(level string) slot[save] {
	parse := func(data []byte) (save, error) {
		stored, err := decode[storedSave](data, saveFormat)
		if err != nil {
			return save{}, err
		}
		s := save{g.blank(), stored.notes}
		return s, s.table.UnmarshalJSON(stored.Game)
	}
	return newSlot(g.shelf, "tilekit/save/"+g.name+"/"+level, fmt.Sprintf("The saved game of %s (level %s)", g.name, level),
		parse, func(ours, theirs save) save {
			if theirs.worthKeeping() {
				return theirs
			}
			return ours
		})
}

// sent notes that the server has verified a daily game, if that is still the stored one.
func (g *game) sent(text string) {
	slot := g.saves(dailyName)
	if stored, ok := slot.load(); ok && sameJSON(stored.table, json.RawMessage(text)) {
		stored.Sent = true
		slot.put(stored)
	}
}
