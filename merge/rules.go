package merge

import (
	"fmt"
	"slices"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/rng"
)

// Rules describes a variant. The zero Rules is the classic game.
type Rules struct {
	// Adjacent lets only tiles that share a side combine.
	Adjacent bool `json:"adjacent,omitzero"`
	// Spawns lists the numbers that a new tile can have, at most 256. By default new tiles
	// are 2s and 4s. Deal then picks both equally often, and Refill picks a 2 eight times
	// in ten.
	Spawns []Tile `json:"spawns,omitempty"`
	// Weights holds the relative chance of each tile in Spawns, from 0 to 1,000,000.
	// By default all are equally likely. Each tile is drawn with rng.Weighted.
	Weights []int `json:"weights,omitempty"`
}

const (
	maxSpawns = 256
	maxWeight = 1_000_000
)

// The classic spawn tables.
var (
	classicDeal   = &Rules{Spawns: []Tile{2, 4}}
	classicRefill = &Rules{Spawns: []Tile{2, 4}, Weights: []int{8, 2}}
)

// Validate returns nil if r is valid. Otherwise its error wraps [tilekit.ErrConfig] and
// says what is wrong.
func (r Rules) Validate() error {
	invalid := func(format string, args ...any) error {
		return fmt.Errorf("merge: %w: %s", tilekit.ErrConfig, fmt.Sprintf(format, args...))
	}
	switch {
	case len(r.Spawns) > maxSpawns:
		return invalid("%d spawns, but at most %d are allowed", len(r.Spawns), maxSpawns)
	case slices.Contains(r.Spawns, 0):
		return invalid("spawns has an empty cell")
	case len(r.Weights) == 0:
		return nil
	case len(r.Weights) != len(r.Spawns):
		return invalid("%d weights for %d spawns", len(r.Weights), len(r.Spawns))
	}
	var highest uint // a negative weight counts as a huge one
	for _, w := range r.Weights {
		highest = max(highest, uint(w))
	}
	if highest < 1 || highest > maxWeight {
		return invalid("weights are %v, but must be from 0 to %d and not all 0", r.Weights, maxWeight)
	}
	return nil
}

// drawTile returns a random tile from r.Spawns, or from classic.Spawns if r has none.
func (r *Rules) drawTile(classic *Rules, src rng.Source) Tile {
	if len(r.Spawns) == 0 {
		r = classic
	}
	if len(r.Weights) == 0 {
		return r.Spawns[src.IntN(len(r.Spawns))]
	}
	return r.Spawns[rng.Weighted(r.Weights, src)]
}
