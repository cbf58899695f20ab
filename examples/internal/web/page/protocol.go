package page

import (
	"encoding/json"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/link"
	"github.com/tilekit/tilekit/merge"
	"github.com/tilekit/tilekit/merge/slide"
)

// These types go to and from JavaScript as JSON. The file protocol.d.ts declares
// the same fields there. Times are in milliseconds, and seeds are strings.

// A Request is something that the player did. Op is one of:
//
//	levels, unlock-all   list or unlock the levels of Game
//	stored               return the date of Game's stored daily puzzle
//	unsent               list the daily results whose verdict the player has not seen
//	sent                 add the server's Verdict to Save, a listed result of Game
//	dismiss              remove Save from the list of results
//	set-aside            move the unreadable value at Key to another key
//	flush                try again to store what could not be stored
//	open                 start or resume Level of Game
//
// or, for the game that is open:
//
//	advance, pause       let time pass; pause also stores the game
//	refresh              load what other tabs have stored
//	restart, deal        give up the game, for the same deal or for a new one
//	select               click the cell at Pos
//	play                 play Move
//	swap, pair           spend that booster on the two cells of Move
//	hammer, kind         spend that booster on Move, which is a tap
//	hint, undo, redo, shuffle, add-time, add-moves, auto, keep-going
type Request struct {
	Op string `json:"op"`

	Game  string `json:"game"`
	Level string `json:"level"`
	Seed  string `json:"seed"`  // "" opens the game in play, or a random deal if there is none
	Date  string `json:"date"`  // of a daily puzzle; "" accepts a stored game from yesterday
	Daily *Daily `json:"daily"` // for the level "daily"; nil opens the stored game
	File  *File  `json:"file"`  // for the level "file"; nil opens the stored game
	Key   string `json:"key"`

	Save    string  `json:"save"`
	Verdict Verdict `json:"verdict"`

	Passed     int64     `json:"passed"` // time played since the last request
	Pos        grid.Pos  `json:"pos"`
	Move       grid.Move `json:"move"`
	LongSearch bool      `json:"longSearch"` // set when asking again after the Notice "searching"
}

// Daily is a puzzle as the server issued it.
type Daily struct {
	Date   string          `json:"date"`
	Config json.RawMessage `json:"config"`
}

// A DailyResult is a finished daily puzzle.
type DailyResult struct {
	Game    string         `json:"game"`
	Date    string         `json:"date"`
	Status  tilekit.Status `json:"status"`
	Score   int64          `json:"score"`
	Save    string         `json:"save"`              // what to send to the server
	Verdict *Verdict       `json:"verdict,omitempty"` // set when the server has verified the result
}

// A Verdict is the server's answer to a result that it has verified.
type Verdict struct {
	Score int64 `json:"score"`
	Moves int   `json:"moves"`
}

// A File is a level file or a board file that the player has chosen.
type File struct {
	Name string `json:"name"`
	Data []byte `json:"data"`
}

// A Reply answers a Request. Its Notice is one of:
//
//	other-tab    another tab has played this level, so the request may have been ignored
//	searching    a quick search found no solution: tell the player, and ask again with LongSearch
//	undecided    the long search found no solution, though one may exist
//	unsolvable   no solution exists
type Reply struct {
	Error    string        `json:"error,omitempty"`
	Problems []Problem     `json:"problems,omitempty"` // everything that is wrong with the Store
	Levels   []Entry       `json:"levels,omitempty"`
	Stored   string        `json:"stored,omitempty"`
	Unsent   []DailyResult `json:"unsent,omitempty"`
	View     *View         `json:"view,omitempty"`
	Lessons  []Lesson      `json:"lessons,omitempty"` // of a level that was just opened
	Refusal  *Refusal      `json:"refusal,omitempty"`
	Notice   string        `json:"notice,omitempty"`

	EarnedTime int64 `json:"earnedTime,omitzero"` // what a move has added to the clock

	// What to animate, if the board has changed. The ticks come before the action.
	Ticks  []link.Result `json:"ticks,omitempty"`
	Match3 *Match3Result `json:"match3,omitempty"`
	Link   *link.Result  `json:"link,omitempty"`
	Merge  *merge.Result `json:"merge,omitempty"`
	Slide  *slide.Result `json:"slide,omitempty"`
}

// A Refusal is a move that the rules did not allow.
type Refusal struct {
	Move grid.Move `json:"move"`
	Why  string    `json:"why"` // a result of refusalReason, or "same" for a free swap
}

// A Lesson explains one rule.
type Lesson struct {
	Title string `json:"title"`
	Art   string `json:"art"` // a tile, or the name of an icon or of a layer
	Text  string `json:"text"`
	New   bool   `json:"new"` // no earlier level has this rule
	// Always is true for a rule that the start card shows even if it is not new: the
	// game's basic rule, and what the clock does to the board.
	Always bool `json:"always,omitzero"`
	// Defines is the word that this lesson explains, if any. The lesson is shown
	// whenever another lesson uses that word.
	Defines string `json:"defines,omitempty"`
}

// A Problem says that the Store fails. With a Key, it says that the value at that
// key cannot be read.
type Problem struct {
	Key  string `json:"key,omitempty"`
	Text string `json:"text"`
}

// An Entry is a level in a list of levels.
type Entry struct {
	Name     string   `json:"name"`
	Title    string   `json:"title"`
	Number   int      `json:"number,omitzero"`
	Tier     string   `json:"tier,omitempty"`
	Locked   bool     `json:"locked"`
	Won      bool     `json:"won"`
	Best     *int64   `json:"best,omitempty"`
	BestTime *int64   `json:"bestTime,omitempty"` // only in a level whose record is a time
	InPlay   bool     `json:"inPlay"`             // the stored game is worth keeping
	Sample   *View    `json:"sample,omitempty"`   // a deal, for a picture of the level
	Lessons  []Lesson `json:"lessons,omitempty"`
}

// A View is all that the game screen shows.
type View struct {
	Entry
	Game string `json:"game"`
	Seed string `json:"seed"`
	Next string `json:"next,omitempty"` // the next level, if it is unlocked

	Date     string       `json:"date,omitempty"`     // of a daily puzzle
	Unsent   *DailyResult `json:"unsent,omitempty"`   // its result, until that is sent or discarded
	Sent     bool         `json:"sent"`               // the server has verified the result
	Warnings []string     `json:"warnings,omitempty"` // about a level file

	Board [][]string `json:"board"` // board text
	Layers
	Groups    [][]link.Tile `json:"groups,omitempty"`
	Shift     link.Shift    `json:"shift,omitzero"`
	Selection *grid.Pos     `json:"selection,omitempty"`
	Hint      *grid.Move    `json:"hint,omitempty"`

	NextTick     *int64 `json:"nextTick,omitempty"`     // the game time of the next tick
	HasBombs     bool   `json:"hasBombs,omitzero"`      // the level has bombs, even if none is left
	Bombs        []Bomb `json:"bombs,omitempty"`        // the earliest first
	PairsEvery   int64  `json:"pairsEvery,omitzero"`    // the time between the arrivals of new pairs
	PairsIn      *int64 `json:"pairsIn,omitempty"`      // the time until the next pairs, unless the time limit comes first
	Waiting      bool   `json:"waiting,omitzero"`       // there is no move until new pairs arrive
	AutoShuffles *int   `json:"autoShuffles,omitempty"` // how many are left, if they have a limit of their own

	Status     tilekit.Status `json:"status"`
	Score      int64          `json:"score"`
	Moves      int            `json:"moves"`
	MovesLeft  *int           `json:"movesLeft,omitempty"`
	Elapsed    int64          `json:"elapsed"`
	TimeLeft   *int64         `json:"timeLeft,omitempty"`
	Timed      bool           `json:"timed"`   // time matters, so a pause hides the board
	PlayOut    bool           `json:"playOut"` // the game goes on after its goals are met
	Goals      []Goal         `json:"goals,omitempty"`
	Stars      int            `json:"stars"`                // how many are earned
	StarScores []int64        `json:"starScores,omitempty"` // the score needed for each star
	Tools      []Tool         `json:"tools"`

	Record    bool `json:"record"`    // this game has set the level's record
	Assisted  bool `json:"assisted"`  // autoplay was used, so this game sets no record
	Temporary bool `json:"temporary"` // another game is stored, and the next move will replace it
	OnlyCopy  bool `json:"onlyCopy"`  // this game is worth keeping, and only this tab has it

	ranking ranking
}

// A Goal is a goal of the library with a picture. Its Kind is a key of goalWords in text.js.
type Goal struct {
	tilekit.Goal
	Art string `json:"art,omitempty"` // as in a Lesson
}

// A Bomb is a time bomb of link.
type Bomb struct {
	Pos grid.Pos `json:"pos"`
	In  int64    `json:"in"` // the time until the explosion
}

// A Tool is a button under the board, or a button of the end card that continues the game.
type Tool struct {
	Op      string `json:"op"`
	Left    *int   `json:"left,omitempty"` // absent if unlimited; seconds for add-time
	Enabled bool   `json:"enabled"`
}
