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
	// Level is the standard level, from 1 to Levels, that gives Rows, Cols and
	// Target their defaults. 0 takes level 1's; Game.Config then says 1 if the
	// size and the target were left out too, and otherwise 0, for a game of your own.
	Level int `json:"level,omitzero"`
	// Rows and Cols are the size of the board, at most 64. With a Layout they
	// can be left out.
	Rows int `json:"rows,omitzero"`
	Cols int `json:"cols,omitzero"`
	// Layout is rows of board text, or a whole file of it in one string. Each "?"
	// is dealt, and the other cells stand as they are written.
	Layout []string `json:"layout,omitempty"`
	// Legend maps the tokens of a Layout from elsewhere to ours, such as "R" to
	// "1". It applies once: a game's Config and its saves hold our tokens and no legend.
	Legend map[string]string `json:"legend,omitempty"`
	Rules  Rules             `json:"rules,omitzero"`

	// Target is the score that wins, below 2⁵³.
	Target int64 `json:"target,omitzero"`
	// ChainBonus is added, up to 1,000,000, when one of the two tiles of a move
	// is the one that the move before it made.
	ChainBonus int64 `json:"chain_bonus,omitzero"`

	// By default there is no limit on time, moves, hints or undos.
	TimeLimit time.Duration `json:"time_limit,omitzero"`
	MoveLimit tilekit.Limit `json:"move_limit,omitzero"`
	Hints     tilekit.Limit `json:"hints,omitzero"`
	Undos     tilekit.Limit `json:"undos,omitzero"`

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
	c.Layout = slices.Clone(c.Layout)
	c.Rules.Spawns, c.Rules.Weights = slices.Clone(c.Rules.Spawns), slices.Clone(c.Rules.Weights)
	return c
}
