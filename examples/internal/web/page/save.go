package page

import (
	"encoding/json"
	"fmt"

	"github.com/tilekit/tilekit"
)

const saveFormat = "tilekit/web-save"

// A save is a game, and what the page knows about it that the library does not.
type save struct {
	table    table
	date     string // of a daily puzzle
	assisted bool   // it has played itself
}

type storedSave struct {
	header
	Date     string          `json:"date,omitempty"`
	Assisted bool            `json:"assisted,omitempty"`
	Game     json.RawMessage `json:"game"`
}

func (s save) inPlay() bool {
	return s.table.Status() == tilekit.Playing && s.table.MovesPlayed() > 0
}

func (s save) sameDeal(other save) bool {
	return s.date == other.date && describe(s.table).Seed == describe(other.table).Seed
}

func (s save) MarshalJSON() ([]byte, error) {
	data, err := s.table.MarshalJSON()
	if err != nil {
		return nil, err
	}
	return json.Marshal(storedSave{header{saveFormat, version}, s.date, s.assisted, data})
}

// saves returns the slot for the game in play on a level.
func (g game) saves(level string) slot[save] {
	what := fmt.Sprintf("The saved game of %s (level %s)", g.name, level)
	return slot[save]{g.shelf, "tilekit/save/" + g.name + "/" + level, what, func(data []byte) (save, error) {
		stored, err := decode[storedSave](data, saveFormat)
		if err != nil {
			return save{}, err
		}
		s := save{g.blank(), stored.Date, stored.Assisted}
		return s, s.table.UnmarshalJSON(stored.Game)
	}}
}
