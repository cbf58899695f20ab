package tilekit

import "github.com/tilekit/tilekit/internal/codec"

// The limits that every game has.
const (
	// MaxUndo is how many moves back a game can undo.
	MaxUndo = 100
	// MaxActions is how many actions a game records. A longer game can still be
	// played and saved, but it records no more actions and cannot be verified. A tick
	// is an action, and a chain counts once for each 8 cells, rounded up.
	MaxActions = 100_000
	// MaxSave is the most bytes in a save, a level file or a progress file:
	// 16 MiB. No game writes a larger save, so a server can refuse any larger upload.
	MaxSave = codec.MaxSize
)

// A Status says whether a game is still being played, and if not, why it ended.
type Status uint8

// The statuses. If several apply, the game has the first of these: Won, Lost,
// OutOfTime, Stuck, OutOfMoves.
const (
	Playing    Status = iota
	Won               // the goal is reached; nothing changes this status
	OutOfTime         // AddTime lets the game go on
	OutOfMoves        // AddMoves or Undo lets the game go on
	Stuck             // the board has no move and cannot be shuffled; Undo or a booster may let the game go on
	Lost              // a rule of the level ended the game; Undo lets it go on, unless a tick ended it
)

var statuses = codec.Enum[Status]{Type: "Status", Names: []string{"playing", "won", "out-of-time", "out-of-moves", "stuck", "lost"}}

// String returns "playing", "won", "out-of-time", "out-of-moves", "stuck" or
// "lost".
func (s Status) String() string { return statuses.String(s) }

// MarshalText returns the status's name.
func (s Status) MarshalText() ([]byte, error) { return statuses.Marshal(s) }

// UnmarshalText reads a status's name.
func (s *Status) UnmarshalText(text []byte) error { return statuses.Unmarshal(s, text) }

// A Click says what a game's Select did.
type Click uint8

// The outcomes of a click.
const (
	Ignored    Click = iota // the cell holds no tile that can be picked
	Selected                // the cell is now the selection
	Deselected              // the cell was the selection, and now there is none
	Played                  // the selection and the cell made a move, which the Result reports
	Refused                 // the two cells make no move; the clicked cell is now the selection (in merge, nothing is selected)
)

var clicks = codec.Enum[Click]{Type: "Click", Names: []string{"ignored", "selected", "deselected", "played", "refused"}}

// String returns "ignored", "selected", "deselected", "played" or "refused".
func (c Click) String() string { return clicks.String(c) }

// MarshalText returns the click's name.
func (c Click) MarshalText() ([]byte, error) { return clicks.Marshal(c) }

// UnmarshalText reads a click's name.
func (c *Click) UnmarshalText(text []byte) error { return clicks.Unmarshal(c, text) }
