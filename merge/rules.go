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
	// Spawns lists the tiles that deals and refills draw, at most 256. Without
	// it they draw 2s and 4s: evenly in a deal, and 8 to 2 in a refill.
	Spawns []Tile `json:"spawns,omitempty"`
	// Weights has the relative chance of each of Spawns, from 0 to 1,000,000.
	// Without it, all are equally likely. Each draw is that of rng.Weighted.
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

// Validate returns an error that wraps [tilekit.ErrConfig] and names the fault,
// if r has one.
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
	var most uint // a negative weight counts as a huge one
	for _, w := range r.Weights {
		most = max(most, uint(w))
	}
	if most < 1 || most > maxWeight {
		return invalid("weights are %v, but must be from 0 to %d and not all 0", r.Weights, maxWeight)
	}
	return nil
}

// draw returns a tile from r's spawn table, or from classic's if r has none.
func (r *Rules) draw(classic *Rules, src rng.Source) Tile {
	if len(r.Spawns) == 0 {
		r = classic
	}
	if len(r.Weights) == 0 {
		return r.Spawns[src.IntN(len(r.Spawns))]
	}
	return r.Spawns[rng.Weighted(r.Weights, src)]
}
