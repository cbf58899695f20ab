package slide

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/merge"
	"github.com/tilekit/tilekit/puzzle"
)

// Warnings returns a sentence for each setting in cfg that is valid but
// probably a mistake: a target that cannot be reached on this board or within the move
// limit, a layout that was probably misread or has no move, a time limit of less than a
// second, or a setting that has no effect. It returns nil if there is none, or if [NewGame]
// refuses cfg.
//
// A level without warnings may still be impossible to win. The same Config always
// has the same warnings, but their words may change in any release.
func Warnings(cfg Config) []string {
	g, err := NewGame(cfg)
	if err != nil {
		return nil
	}
	var warnings []string
	r, start := cfg.Rules, g.State().Board
	for _, warning := range grid.ParseWarnings(strings.Join(r.Layout, "\n"), parseTile) {
		warnings = append(warnings, "layout: "+warning)
	}
	spawn, target := r.largestSpawn(), int64(r.Target)
	moves := int64(g.Left().Moves.Count()) + int64(g.Left().ExtraMoves.Count())
	sum, written := 2*spawn, []merge.Tile(nil) // without a layout, a game starts with two spawns
	if len(r.Layout) > 0 {
		sum, written = 0, slices.DeleteFunc(slices.Clone(start.Cells()), func(t merge.Tile) bool { return t == merge.Empty })
	}
	for _, t := range written {
		sum += int64(t)
	}
	// Each move adds one spawn to the sum, but the last comes too late to merge.
	limited, finalSum := moves < int64(tilekit.Unlimited), uint64(sum)+uint64(moves-1)*uint64(spawn)
	switch largest := largestTile(len(start.Cells()), spawn, written); {
	case r.PlayOut && target == 0:
		warnings = append(warnings, "play_out has no effect, because there is no target")
	case target > largest:
		warnings = append(warnings, fmt.Sprintf("target is %d, but this %dx%d board cannot make a tile above %d: lower the target, or enlarge the board",
			target, start.Rows(), start.Cols(), largest))
	case limited && uint64(target) > finalSum:
		warnings = append(warnings, fmt.Sprintf("target is %d, but %d moves cannot make a tile above %d: lower the target, or raise move_limit",
			target, moves, finalSum))
	}
	return append(warnings, puzzle.Warnings(cfg)...)
}

// largestSpawn returns the largest tile that has a chance to appear.
func (r *Rules) largestSpawn() (largest int64) {
	table := r.spawns()
	for i, t := range table.Spawns {
		if len(table.Weights) == 0 || table.Weights[i] > 0 {
			largest = max(largest, int64(t))
		}
	}
	return largest
}

// largestTile returns an upper bound for the tiles that can be made on a board of so
// many cells, from spawns up to spawn and the tiles that are written in the layout.
func largestTile(cells int, spawn int64, written []merge.Tile) int64 {
	// Making a tile takes one more cell than making its half does.
	fromSpawns := spawn
	for n := 1; n < cells && fromSpawns <= math.MaxUint32; n++ {
		fromSpawns *= 2
	}
	// A written tile takes up a cell, so spawns can raise it to fromSpawns at most.
	// After that, the written tiles can only merge with each other.
	var fromLayout int64
	for _, t := range written {
		fromLayout += max(int64(t), fromSpawns)
	}
	return max(fromSpawns, fromLayout)
}
