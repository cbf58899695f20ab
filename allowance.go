package tilekit

import (
	"time"

	"github.com/tilekit/tilekit/internal/codec"
)

// An Allowance is what a game has left of each of its limits. A limit that does
// not apply to the game, such as hammers in link, is [None].
type Allowance struct {
	Time       time.Duration `json:"time"` // Forever without a time limit
	Moves      Limit         `json:"moves"`
	Hints      Limit         `json:"hints"`
	Undos      Limit         `json:"undos"`
	Shuffles   Limit         `json:"shuffles"`
	Hammers    Limit         `json:"hammers"`
	ExtraTime  time.Duration `json:"extra_time"`  // what AddTime can still add
	ExtraMoves Limit         `json:"extra_moves"` // what AddMoves can still add
	// AutoShuffles is 0 if the config does not set it. In that case the automatic
	// shuffles count against Shuffles.
	AutoShuffles Limit `json:"auto_shuffles,omitzero"`
}

// MarshalJSON writes the allowance with its durations as text, like "90s".
func (a Allowance) MarshalJSON() ([]byte, error) { return codec.Marshal(a) }

// UnmarshalJSON reads what [Allowance.MarshalJSON] writes. The JSON value null changes
// nothing.
func (a *Allowance) UnmarshalJSON(data []byte) error {
	return codec.UnlessNull(data, a, codec.Unmarshal)
}

// Spent is how much a game has used of each of its limits. Undo gives back a move, a
// shuffle, a hammer or a named booster. Undo does not give back time, hints or undos.
// It also does not cancel AddTime or AddMoves.
type Spent struct {
	Time         time.Duration  `json:"time"`
	Moves        int            `json:"moves"`
	Hints        int            `json:"hints"`
	Undos        int            `json:"undos"`
	Shuffles     int            `json:"shuffles"` // includes the automatic shuffles, unless the config sets AutoShuffles
	Hammers      int            `json:"hammers"`
	ExtraTime    time.Duration  `json:"extra_time"`             // what AddTime has added
	ExtraMoves   int            `json:"extra_moves"`            // what AddMoves has added
	Boosters     map[string]int `json:"boosters,omitempty"`     // uses of each named booster that was used
	AutoShuffles int            `json:"auto_shuffles,omitzero"` // 0 unless the config sets AutoShuffles
}

// MarshalJSON writes the counts with their durations as text, like "90s".
func (s Spent) MarshalJSON() ([]byte, error) { return codec.Marshal(s) }

// UnmarshalJSON reads what [Spent.MarshalJSON] writes. The JSON value null changes
// nothing.
func (s *Spent) UnmarshalJSON(data []byte) error { return codec.UnlessNull(data, s, codec.Unmarshal) }
