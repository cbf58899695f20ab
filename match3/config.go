package match3

import (
	"encoding/json"
	"maps"
	"slices"
	"time"

	"github.com/tilekit/tilekit"
)

// A Config describes a game, and as JSON it is a level file. The zero Config is
// the classic game: 8x8 tiles of five colours, without an end.
type Config struct {
	// Seed decides the deal, every refill and every shuffle.
	Seed uint64 `json:"seed,omitzero"`
	// Rows and Cols are the size of the board, at most 32. With a Layout they
	// can be left out.
	Rows int `json:"rows,omitzero"`
	Cols int `json:"cols,omitzero"`
	// Layout is rows of board text, or a whole file of it in one string. Each "?"
	// is dealt, and the other cells stand as they are written, even gaps and
	// runs, until the first move; see Rules.DealLayout.
	Layout []string `json:"layout,omitempty"`
	// Legend maps the tokens of a Layout from elsewhere to ours, such as "R" to
	// "1". It applies once: a game's Config and its saves hold our tokens and no legend.
	Legend map[string]string `json:"legend,omitempty"`
	// Jelly is a layer under the cells, as rows of board text of the same size:
	// "x" or "1" for jelly, and "." for none. A cell loses its jelly when a tile
	// is cleared on it. There can be none under a wall or a hole.
	Jelly []string `json:"jelly,omitempty"`
	Rules Rules    `json:"rules,omitzero"`
	// Goals win the game once they are all met. Without any, it cannot be won.
	Goals Goals `json:"goals,omitzero"`

	// By default there is no limit on time, moves, hints, undos or shuffles. The
	// shuffle of a dead board counts like one that the player asks for.
	TimeLimit time.Duration `json:"time_limit,omitzero"`
	MoveLimit tilekit.Limit `json:"move_limit,omitzero"`
	Hints     tilekit.Limit `json:"hints,omitzero"`
	Undos     tilekit.Limit `json:"undos,omitzero"`
	Shuffles  tilekit.Limit `json:"shuffles,omitzero"`

	// The boosters, none by default: how much Game.AddTime and Game.AddMoves
	// can add in all, and how often the player can use Game.Hammer.
	ExtraTime  time.Duration `json:"extra_time,omitzero"`
	ExtraMoves tilekit.Limit `json:"extra_moves,omitzero"`
	Hammers    tilekit.Limit `json:"hammers,omitzero"`

	// Schema, Title and Meta are for you and your tools: the address of a JSON
	// schema, the level's name, and any JSON. They have at most 64 KiB together.
	// Saves keep them, they change no result, and Verify ignores them.
	Schema string          `json:"$schema,omitzero"`
	Title  string          `json:"title,omitzero"`
	Meta   json.RawMessage `json:"meta,omitempty"`
}

func (c Config) clone() Config {
	c.Meta, c.Legend = slices.Clone(c.Meta), maps.Clone(c.Legend)
	c.Layout, c.Jelly = slices.Clone(c.Layout), slices.Clone(c.Jelly)
	c.Rules.Weights, c.Goals.Tiles = slices.Clone(c.Rules.Weights), slices.Clone(c.Goals.Tiles)
	return c
}
