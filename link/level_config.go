package link

import (
	"encoding/json"
	"maps"
	"slices"
	"time"

	"github.com/tilekit/tilekit"
)

// A Config describes a game, and as JSON it is a level file. The zero Config is
// the classic game: clear 8x12 tiles of 12 kinds in 90 seconds.
type Config struct {
	// Seed decides the deal and every shuffle.
	Seed uint64 `json:"seed,omitzero"`
	// Rows and Cols are the size of the board, at most 64. With a Layout they
	// can be left out.
	Rows int `json:"rows,omitzero"`
	Cols int `json:"cols,omitzero"`
	// Layout is the starting board, in the text form that Parse reads. Give one string for
	// each row, such as "1 ? ? 1", or all rows in one string. Each "?" gets a random tile,
	// and the other cells stay as they are written; see Rules.DealLayout. With walls, or
	// tiles that the Layout fixes, a deal may be impossible to clear. Set Solvable to
	// prevent that.
	Layout []string `json:"layout,omitempty" codec:"rows"`
	// Legend lets a Layout use your own names for cells: {"R": "1"} reads each "R" as "1".
	// It is applied once: Game.Config and saves hold the translated Layout and no Legend.
	Legend map[string]string `json:"legend,omitempty"`
	// Kinds is how many kinds of tile are dealt, up to MaxKinds.
	Kinds int   `json:"kinds,omitzero"`
	Rules Rules `json:"rules,omitzero"`
	// Solvable guarantees that the deal and every shuffle can be cleared.
	// Game.Solution returns the moves that prove it.
	//
	// If the attempts of the function Shuffle find no solution, the game makes up to 256
	// more. It makes fewer on a board of more than 512 cells. A Layout without "?" is
	// passed to SolveWithin, with a work limit of 100,000,000 + 32*n*n for n cells.
	//
	// If no solution is found, NewGame's error wraps ErrUnsolvable and tilekit.ErrConfig,
	// Game.Shuffle returns ErrUnsolvable, and a dead board makes the game Stuck.
	Solvable bool `json:"solvable,omitzero"`

	// A pair scores 10 points, plus TurnBonus for each turn in its path. If there is a
	// time limit, the last pair also scores TimeBonus for each whole second left.
	// Each bonus can be at most 1,000,000.
	TurnBonus int64 `json:"turn_bonus,omitzero"`
	TimeBonus int64 `json:"time_bonus,omitzero"`
	// A pair continues a combo if it comes at most ComboWindow after the previous pair.
	// The second pair of a combo scores an extra ComboBonus, the third 2*ComboBonus, and
	// so on. A slower pair ends the combo, but a shuffle does not. Without a ComboWindow
	// there are no combos.
	ComboWindow time.Duration `json:"combo_window,omitzero"`
	ComboBonus  int64         `json:"combo_bonus,omitzero"`

	// TimeLimit is 90 seconds by default; tilekit.Forever is no limit.
	TimeLimit time.Duration `json:"time_limit,omitzero"`
	// By default there is no limit on moves, hints, undos or shuffles. The automatic
	// shuffle of a dead board counts toward Shuffles too.
	MoveLimit tilekit.Limit `json:"move_limit,omitzero"`
	Hints     tilekit.Limit `json:"hints,omitzero"`
	Undos     tilekit.Limit `json:"undos,omitzero"`
	Shuffles  tilekit.Limit `json:"shuffles,omitzero"`

	// ExtraTime and ExtraMoves are the most that Game.AddTime and Game.AddMoves can add
	// in one game. By default they can add nothing.
	ExtraTime  time.Duration `json:"extra_time,omitzero"`
	ExtraMoves tilekit.Limit `json:"extra_moves,omitzero"`

	// Schema, Title and Meta are for you and your tools. They hold the address of a JSON
	// schema, the level's name, and any JSON. Together they can have at most 64 KiB.
	// Saves keep them, they change no result, and Verify ignores them.
	Schema string          `json:"$schema,omitzero"`
	Title  string          `json:"title,omitzero"`
	Meta   json.RawMessage `json:"meta,omitempty"`
}

func (c Config) clone() Config {
	c.Meta, c.Legend = slices.Clone(c.Meta), maps.Clone(c.Legend)
	groups := c.Rules.Groups
	c.Layout, c.Rules.Groups = slices.Clone(c.Layout), nil
	for _, group := range groups {
		c.Rules.Groups = append(c.Rules.Groups, slices.Clone(group))
	}
	return c
}
