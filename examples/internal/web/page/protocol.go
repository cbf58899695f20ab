package page

import (
	"encoding/json"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/link"
	"github.com/tilekit/tilekit/match3"
	"github.com/tilekit/tilekit/merge"
)

// These types cross into JavaScript as JSON, where protocol.d.ts describes
// them again. Times are in milliseconds, and seeds are strings.

// A Request is something that the player did. Op is one of:
//
//	levels, unlock-all   list the levels of Game
//	set-aside            move what cannot be read from Key
//	open                 start or resume Level of Game
//	tick, pause, resume  let time pass; pause also stores the game
//	export               return the save
//	select, hammer       at Pos
//	play                 Move
//	hint, undo, redo, shuffle, add-time, add-moves, auto
type Request struct {
	Op string `json:"op"`

	Game  string `json:"game"`
	Level string `json:"level"`
	Seed  string `json:"seed"`  // "" for the game in play, or else any deal
	Fresh bool   `json:"fresh"` // replace the game in play
	Daily *Daily `json:"daily"` // for the level "daily"
	Key   string `json:"key"`

	Passed int64     `json:"passed"` // time played since the last request
	Pos    grid.Pos  `json:"pos"`
	Move   grid.Move `json:"move"`
}

// Daily is a puzzle as the server issued it.
type Daily struct {
	Date   string          `json:"date"`
	Config json.RawMessage `json:"config"`
}

// A Reply answers a Request.
type Reply struct {
	Error    string    `json:"error,omitempty"`
	Problems []Problem `json:"problems,omitempty"` // all that is wrong with the store
	Levels   []Entry   `json:"levels,omitempty"`
	View     *View     `json:"view,omitempty"`
	Save     string    `json:"save,omitempty"`
	Refusal  *Refusal  `json:"refusal,omitempty"`

	// What to animate, if the board has changed.
	Match3 *match3.Result `json:"match3,omitempty"`
	Link   *link.Result   `json:"link,omitempty"`
	Merge  *merge.Result  `json:"merge,omitempty"`
}

// A Refusal is a move that the rules did not allow.
type Refusal struct {
	Move grid.Move `json:"move"`
	Why  string    `json:"why"` // "no-run", "no-path", "mismatch" or "other"
}

// A Problem is a store that fails, or with a Key, a value that cannot be read.
type Problem struct {
	Key  string `json:"key,omitempty"`
	Text string `json:"text"`
}

// An Entry is a level in a picker.
type Entry struct {
	Name   string `json:"name"`
	Title  string `json:"title"`
	Tier   string `json:"tier,omitempty"`
	Locked bool   `json:"locked"`
	Won    bool   `json:"won"`
	Best   *int64 `json:"best,omitempty"` // a time in merge, and else a score
	InPlay bool   `json:"inPlay"`
	Sample *View  `json:"sample,omitempty"` // a deal, for a picture of the level
}

// A View is all that the game screen shows.
type View struct {
	Entry
	Game string `json:"game"`
	Seed string `json:"seed"`
	Date string `json:"date,omitempty"` // of a daily puzzle
	Next string `json:"next,omitempty"` // the following level, if it is open

	Board     [][]string       `json:"board"` // board text
	Jelly     *grid.Grid[bool] `json:"jelly,omitempty"`
	Groups    [][]link.Tile    `json:"groups,omitempty"`
	Shift     link.Shift       `json:"shift,omitzero"`
	Selection *grid.Pos        `json:"selection,omitempty"`
	Hint      *grid.Move       `json:"hint,omitempty"`

	Status    tilekit.Status `json:"status"`
	Score     int64          `json:"score"`
	Moves     int            `json:"moves"`
	MovesLeft *int           `json:"movesLeft,omitempty"`
	Elapsed   int64          `json:"elapsed"`
	TimeLeft  *int64         `json:"timeLeft,omitempty"`
	Timed     bool           `json:"timed"` // the clock counts, so a pause hides the board
	Goals     []Goal         `json:"goals,omitempty"`
	Tools     []Tool         `json:"tools"`

	Record   bool `json:"record"`   // this game has set the level's best
	Assisted bool `json:"assisted"` // it has played itself, so it sets none
	Guest    bool `json:"guest"`    // its first move will replace a stored game
}

// A Goal is something to do to win.
type Goal struct {
	Kind  string `json:"kind"` // "score", "tiles", "crates", "jelly" or "pairs"
	Tile  string `json:"tile,omitempty"`
	Left  int64  `json:"left"`
	Total int64  `json:"total"`
}

// A Tool is a button that the game has.
type Tool struct {
	Op      string `json:"op"`
	Left    *int   `json:"left,omitempty"` // absent if unlimited; seconds for add-time
	Enabled bool   `json:"enabled"`
}
