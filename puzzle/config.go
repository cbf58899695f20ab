package puzzle

import (
	"encoding/json"
	"maps"
	"slices"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/internal/codec"
)

// A Config describes a game, and as JSON it is a level file. L is the [Rules].
type Config[L any] struct {
	// Seed decides every random number that the rules draw.
	Seed uint64 `json:"seed,omitzero"`
	// Rules holds the parameters of your game. New encodes Rules as JSON and decodes it
	// again, so unexported fields are lost, just as they would be in a save.
	Rules L `json:"rules,omitzero" codec:"foreign"`
	// Stars are up to 64 scores in rising order. Game.Stars counts those that are reached.
	Stars []int64 `json:"stars,omitempty"`

	// By default there is no limit on time, moves, hints or undos. 0 means that default,
	// so write tilekit.None to allow no hints or undos.
	TimeLimit time.Duration `json:"time_limit,omitzero"`
	MoveLimit tilekit.Limit `json:"move_limit,omitzero"`
	Hints     tilekit.Limit `json:"hints,omitzero"`
	Undos     tilekit.Limit `json:"undos,omitzero"`
	// TimePerMove is the time that each move adds to the clock. It needs a TimeLimit.
	TimePerMove time.Duration `json:"time_per_move,omitzero"`

	// ExtraTime and ExtraMoves are the totals that Game.AddTime and Game.AddMoves can
	// add. Boosters says how often Game.Use can spend each booster of the rules. For all
	// three the default is none, so here 0 allows nothing.
	ExtraTime  time.Duration            `json:"extra_time,omitzero"`
	ExtraMoves tilekit.Limit            `json:"extra_moves,omitzero"`
	Boosters   map[string]tilekit.Limit `json:"boosters,omitempty"`

	// Schema, Title and Meta are for you and your tools: the address of a JSON schema,
	// the level's name, and any JSON. Together they can have at most 64 KiB. Saves keep
	// them, they change no result, and Verify ignores them.
	// A Meta with a repeated key is not safe everywhere: see Game.MarshalJSON.
	Schema string          `json:"$schema,omitzero"`
	Title  string          `json:"title,omitzero"`
	Meta   json.RawMessage `json:"meta,omitempty"`
}

// clone copies c, and copies its rules through their JSON. Rules that cannot be
// written as JSON stay as they are, and Resolve then refuses them.
func (c Config[L]) clone() Config[L] {
	c.Meta, c.Stars, c.Boosters = slices.Clone(c.Meta), slices.Clone(c.Stars), maps.Clone(c.Boosters)
	codec.RowsToUTF8(&c.Rules)
	if rules, err := copyThroughJSON(c.Rules); err == nil {
		c.Rules = rules
	}
	return c
}

func copyThroughJSON[V any](v V) (read V, err error) {
	data, err := json.Marshal(&v)
	if err == nil {
		err = json.Unmarshal(data, &read)
	}
	return read, err
}
