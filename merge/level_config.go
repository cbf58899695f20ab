package merge

import (
	"encoding/json"
	"maps"
	"slices"
	"time"

	"github.com/tilekit/tilekit"
)

// A Config describes a game, and as JSON it is a level file. The zero Config is
// level 1: reach 1,000 points on a 3x3 board.
type Config struct {
	// Seed decides the deal and every refill.
	Seed uint64 `json:"seed,omitzero"`
	// Level is a standard level, from 1 to Levels. It sets the defaults of Rows, Cols and
	// Target. Level 0 has the same defaults as level 1. If Level, Rows, Cols, Layout and
	// Target are all unset, Game.Config reports Level 1. Otherwise Level 0 means a custom
	// game.
	Level int `json:"level,omitzero"`
	// Rows and Cols are the size of the board, at most 64. With a Layout they
	// can be left out.
	Rows int `json:"rows,omitzero"`
	Cols int `json:"cols,omitzero"`
	// Layout is the starting board, in the text form that Parse reads. Give one string for
	// each row, such as "8 ? ? .", or all rows in one string. Each "?" gets a random tile,
	// and the other cells stay as they are written.
	Layout []string `json:"layout,omitempty" codec:"rows"`
	// Legend lets a Layout use your own names for cells: {"R": "1"} reads each "R" as "1".
	// It is applied once: Game.Config and saves hold the translated Layout and no Legend.
	Legend map[string]string `json:"legend,omitempty"`
	Rules  Rules             `json:"rules,omitzero"`

	// Target is the score that wins, below 2⁵³.
	Target int64 `json:"target,omitzero"`
	// ChainBonus is added to the score of a move that uses the tile made by the previous
	// move. It can be at most 1,000,000.
	ChainBonus int64 `json:"chain_bonus,omitzero"`
	// Stars are up to 64 scores in rising order. Game.Stars counts those that are reached.
	Stars []int64 `json:"stars,omitempty"`

	// By default there is no limit on time, moves, hints or undos.
	TimeLimit time.Duration `json:"time_limit,omitzero"`
	MoveLimit tilekit.Limit `json:"move_limit,omitzero"`
	Hints     tilekit.Limit `json:"hints,omitzero"`
	Undos     tilekit.Limit `json:"undos,omitzero"`
	// TimePerMove is the time that each move adds to the clock. It needs a TimeLimit.
	TimePerMove time.Duration `json:"time_per_move,omitzero"`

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
	c.Layout, c.Stars = slices.Clone(c.Layout), slices.Clone(c.Stars)
	c.Rules.Spawns, c.Rules.Weights = slices.Clone(c.Rules.Spawns), slices.Clone(c.Rules.Weights)
	return c
}
