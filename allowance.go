package tilekit

import (
	"time"

	"github.com/tilekit/tilekit/internal/codec"
)

// An Allowance is what a game has left of each of its limits. What a game does
// not have at all, such as hammers in link, is [None].
type Allowance struct {
	Time       time.Duration `json:"time"` // Forever without a time limit
	Moves      Limit         `json:"moves"`
	Hints      Limit         `json:"hints"`
	Undos      Limit         `json:"undos"`
	Shuffles   Limit         `json:"shuffles"`
	Hammers    Limit         `json:"hammers"`
	ExtraTime  time.Duration `json:"extra_time"`  // what AddTime can still add
	ExtraMoves Limit         `json:"extra_moves"` // what AddMoves can still add
}

// MarshalJSON writes the allowance with its durations as text, like "90s".
func (a Allowance) MarshalJSON() ([]byte, error) { return codec.Marshal(a) }

// UnmarshalJSON reads what [Allowance.MarshalJSON] writes. Null has no effect.
func (a *Allowance) UnmarshalJSON(data []byte) error {
	return codec.UnlessNull(data, a, codec.Unmarshal)
}

// Spent is what a game has used of each of its limits, in plain counts. Undo
// gives back a move, a shuffle, a hammer or a named booster, and nothing else.
type Spent struct {
	Time       time.Duration  `json:"time"`
	Moves      int            `json:"moves"`
	Hints      int            `json:"hints"`
	Undos      int            `json:"undos"`
	Shuffles   int            `json:"shuffles"` // those of a dead board too
	Hammers    int            `json:"hammers"`
	ExtraTime  time.Duration  `json:"extra_time"`         // what AddTime has added
	ExtraMoves int            `json:"extra_moves"`        // what AddMoves has added
	Boosters   map[string]int `json:"boosters,omitempty"` // by name, for those that were used
}

// MarshalJSON writes the counts with their durations as text, like "90s".
func (s Spent) MarshalJSON() ([]byte, error) { return codec.Marshal(s) }

// UnmarshalJSON reads what [Spent.MarshalJSON] writes. Null has no effect.
func (s *Spent) UnmarshalJSON(data []byte) error { return codec.UnlessNull(data, s, codec.Unmarshal) }
