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
	// Layout is rows of board text, or a whole file of it in one string. Each "?"
	// is dealt, and the other cells stand as they are written; see
	// Rules.DealLayout. Walls and written tiles can make a deal that cannot be
	// cleared, unless you ask for Solvable.
	Layout []string `json:"layout,omitempty"`
	// Legend maps the tokens of a Layout from elsewhere to ours, such as "R" to
	// "1". It applies once: a game's Config and its saves hold our tokens and no legend.
	Legend map[string]string `json:"legend,omitempty"`
	// Kinds is how many kinds of tile are dealt, up to MaxKinds.
	Kinds int   `json:"kinds,omitzero"`
	Rules Rules `json:"rules,omitzero"`
	// Solvable has the deal and every shuffle proved clearable, and Game.Solution
	// gives the proof. Where Shuffle would give up, the dealer makes up to 256 more
	// attempts, or fewer above 512 cells. A Layout without "?" goes to SolveWithin,
	// whose work for n cells is 100,000,000 + 32*n*n. Without a proof, NewGame returns
	// ErrUnsolvable and tilekit.ErrConfig, Game.Shuffle returns ErrUnsolvable, and a
	// dead board is Stuck.
	Solvable bool `json:"solvable,omitzero"`

	// A pair scores 10 points, and TurnBonus for each turn in its path. The last
	// pair also scores TimeBonus for each whole second left of a time limit.
	// No bonus is more than 1,000,000.
	TurnBonus int64 `json:"turn_bonus,omitzero"`
	TimeBonus int64 `json:"time_bonus,omitzero"`
	// A pair that comes at most ComboWindow after the last one goes on a combo, and
	// the n-th in a row to do so scores n times ComboBonus. A later pair ends the
	// combo, but a shuffle does not. Without a window there are no combos.
	ComboWindow time.Duration `json:"combo_window,omitzero"`
	ComboBonus  int64         `json:"combo_bonus,omitzero"`

	// TimeLimit is 90 seconds by default; tilekit.Forever is no limit.
	TimeLimit time.Duration `json:"time_limit,omitzero"`
	// By default there is no limit on moves, hints, undos or shuffles. The
	// shuffle of a dead board counts like one that the player asks for.
	MoveLimit tilekit.Limit `json:"move_limit,omitzero"`
	Hints     tilekit.Limit `json:"hints,omitzero"`
	Undos     tilekit.Limit `json:"undos,omitzero"`
	Shuffles  tilekit.Limit `json:"shuffles,omitzero"`

	// The boosters, none by default: how much Game.AddTime and Game.AddMoves
	// can add in all.
	ExtraTime  time.Duration `json:"extra_time,omitzero"`
	ExtraMoves tilekit.Limit `json:"extra_moves,omitzero"`

	// Schema, Title and Meta are for you and your tools: the address of a JSON
	// schema, the level's name, and any JSON. They have at most 64 KiB together.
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
