package page

import (
	"encoding/json"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/link"
	"github.com/tilekit/tilekit/merge"
	"github.com/tilekit/tilekit/merge/slide"
)

// These types cross into JavaScript as JSON, where protocol.d.ts describes
// them again. Times are in milliseconds, and seeds are strings.

// A Request is something that the player did. Op is one of:
//
//	levels, unlock-all   list or unlock the levels of Game
//	stored               return the date of Game's stored daily puzzle
//	sent                 note that the server has verified Save, a daily puzzle of Game
//	set-aside            move what cannot be read from Key
//	flush                store what could not be stored so far
//	open                 start or resume Level of Game
//
// or, for the game that is open:
//
//	tick, pause          let time pass; pause also stores the game
//	look                 take in what other tabs have stored
//	restart, deal        give the game up for the same deal, or for another
//	select, hammer       at Pos
//	play, swap           Move
//	hint, undo, redo, shuffle, add-time, add-moves, auto
type Request struct {
	Op string `json:"op"`

	Game  string `json:"game"`
	Level string `json:"level"`
	Seed  string `json:"seed"`  // "" for the game in play, or else any deal
	Date  string `json:"date"`  // the same for a daily puzzle
	Daily *Daily `json:"daily"` // for the level "daily"; without it, the stored game
	File  *File  `json:"file"`  // the same for the level "file"
	Key   string `json:"key"`
	Save  string `json:"save"`

	Passed  int64     `json:"passed"` // time played since the last request
	Pos     grid.Pos  `json:"pos"`
	Move    grid.Move `json:"move"`
	Patient bool      `json:"patient"` // asked again after the News "searching"
}

// Daily is a puzzle as the server issued it.
type Daily struct {
	Date   string          `json:"date"`
	Config json.RawMessage `json:"config"`
}

// A File is a level file or a board file of the player's.
type File struct {
	Name string `json:"name"`
	Data []byte `json:"data"`
}

// A Reply answers a Request. Its News is one of:
//
//	elsewhere    another tab has played this level, so the request may not have been done
//	searching    no solution is found yet: show that, and ask again with Patient
//	undecided    none was found
//	unsolvable   there is none
type Reply struct {
	Error    string    `json:"error,omitempty"`
	Problems []Problem `json:"problems,omitempty"` // all that is wrong with the store
	Levels   []Entry   `json:"levels,omitempty"`
	Stored   string    `json:"stored,omitempty"`
	View     *View     `json:"view,omitempty"`
	Lessons  []Lesson  `json:"lessons,omitempty"`  // of a level that was just opened
	Warnings []string  `json:"warnings,omitempty"` // about a File
	Refusal  *Refusal  `json:"refusal,omitempty"`
	News     string    `json:"news,omitempty"`

	// What to animate, if the board has changed.
	Match3 *Match3Result `json:"match3,omitempty"`
	Link   *link.Result  `json:"link,omitempty"`
	Merge  *merge.Result `json:"merge,omitempty"`
	Slide  *slide.Result `json:"slide,omitempty"`
}

// A Refusal is a move that the rules did not allow.
type Refusal struct {
	Move grid.Move `json:"move"`
	Why  string    `json:"why"` // a word from reason
}

// A Lesson explains one rule.
type Lesson struct {
	Title string `json:"title"`
	Art   string `json:"art"` // a tile, or the name of an icon or of a layer
	Text  string `json:"text"`
	New   bool   `json:"new"` // no earlier level has it
}

// A Problem is a store that fails, or with a Key, a value that cannot be read.
type Problem struct {
	Key  string `json:"key,omitempty"`
	Text string `json:"text"`
}

// An Entry is a level in a picker.
type Entry struct {
	Name     string   `json:"name"`
	Title    string   `json:"title"`
	Tier     string   `json:"tier,omitempty"`
	Locked   bool     `json:"locked"`
	Won      bool     `json:"won"`
	Best     *int64   `json:"best,omitempty"`
	BestTime *int64   `json:"bestTime,omitempty"` // in a level that ranks by it
	InPlay   bool     `json:"inPlay"`             // its game is worth keeping
	Sample   *View    `json:"sample,omitempty"`   // a deal, for a picture of the level
	Lessons  []Lesson `json:"lessons,omitempty"`
}

// A View is all that the game screen shows.
type View struct {
	Entry
	Game string `json:"game"`
	Seed string `json:"seed"`
	Next string `json:"next,omitempty"` // the following level, if it is open

	Date string `json:"date,omitempty"` // of a daily puzzle
	Save string `json:"save,omitempty"` // its result, until the server has had it
	Sent bool   `json:"sent"`

	Board [][]string `json:"board"` // board text
	Layers
	Groups    [][]link.Tile `json:"groups,omitempty"`
	Shift     link.Shift    `json:"shift,omitzero"`
	Selection *grid.Pos     `json:"selection,omitempty"`
	Hint      *grid.Move    `json:"hint,omitempty"`

	Status    tilekit.Status `json:"status"`
	Score     int64          `json:"score"`
	Moves     int            `json:"moves"`
	MovesLeft *int           `json:"movesLeft,omitempty"`
	Elapsed   int64          `json:"elapsed"`
	TimeLeft  *int64         `json:"timeLeft,omitempty"`
	Timed     bool           `json:"timed"` // the clock counts, so a pause hides the board
	Goals     []Goal         `json:"goals,omitempty"`
	Stars     []int64        `json:"stars,omitempty"` // the score that each takes
	Tools     []Tool         `json:"tools"`

	Record   bool `json:"record"`   // this game has set the level's best
	Assisted bool `json:"assisted"` // it has played itself, so it sets none
	Guest    bool `json:"guest"`    // its next move will replace a stored game

	ranking ranking
}

// A Goal is something to do to win.
type Goal struct {
	Kind  string `json:"kind"`           // "score", "tiles", "crates", "jelly", "count", "pairs" or "tile"
	Art   string `json:"art,omitempty"`  // as in a Lesson
	Name  string `json:"name,omitempty"` // of a count
	Left  int64  `json:"left"`
	Total int64  `json:"total"`
}

// A Tool is a button that the game has.
type Tool struct {
	Op      string `json:"op"`
	Left    *int   `json:"left,omitempty"` // absent if unlimited; seconds for add-time
	Enabled bool   `json:"enabled"`
}
