package link

import (
	"fmt"
	"slices"

	"github.com/tilekit/tilekit/grid"
)

// A Result describes a move, a booster, a shuffle or a tick in enough detail to animate it.
// First remove the two tiles of Move, if there is a Path, and those of Removed. Then put
// down the tiles of Added. Then apply Moved, and then Shuffled, each as
// [grid.Grid.Relocate] does. [Result.Replay] does all that to a board.
type Result struct {
	// Move is the pair that was removed. It is zero for a booster, a shuffle or a tick.
	Move grid.Move `json:"move,omitzero"`
	// Path is the path that joined the pair, as FindPath returns it.
	Path Path `json:"path,omitempty"`
	// Removed lists the tiles that a booster removed.
	Removed []grid.Pos `json:"removed,omitempty"`
	// Added lists the tiles that a tick added, pair by pair, where they were before the shift.
	Added []Spawn `json:"added,omitempty"`
	// Exploded lists the bombs whose time has come in a tick. Their tiles stay on the board.
	Exploded []grid.Pos `json:"exploded,omitempty"`
	// Moved lists each tile that the shift moved, once, in the reading order of
	// To. The moves are simultaneous. A tile that changes both its row and its
	// column turns a corner, at To's row and From's column: see Result.Corner.
	Moved []grid.Move `json:"moved,omitempty"`
	// Shuffled lists each tile that a shuffle moved. The moves are simultaneous.
	// Only a Game sets it: in Game.Shuffle, or when the board is dead after the shift.
	Shuffled []grid.Move `json:"shuffled,omitempty"`
	// Score is the points that the move or the booster earned. Only a Game sets it.
	Score int64 `json:"score"`
	// Combo counts the consecutive pairs, including this one, that each came within the
	// level's ComboWindow of the pair before. Only a Game sets it.
	Combo int `json:"combo,omitzero"`
}

// Corner returns the cell where the tile of Moved[i] stops moving up or down and
// starts moving left or right. The cell is in the row of To and the column of From.
// Only [ShiftInward] and [ShiftOutward] move a tile both ways. For a tile that
// moves in a straight line, the corner is From or To.
//
// To animate any shift, first move all tiles from From to their corners, and then
// move them all on to To. No tile then passes through a wall or another tile.
//
// Corner panics if i is not an index of Moved.
func (r Result) Corner(i int) grid.Pos {
	return grid.Pos{Row: r.Moved[i].To.Row, Col: r.Moved[i].From.Col}
}

// A Spawn is a new tile, on the cell where it appeared.
type Spawn struct {
	Pos  grid.Pos `json:"pos"`
	Tile Tile     `json:"tile"`
}

// Replay changes b as the report says. It checks no rules. A client can use Replay to follow a
// game that a server plays. If the report names a cell that is not on b, the error wraps
// [grid.ErrOutside], and b is unchanged.
func (r Result) Replay(b *Board) error {
	removed := slices.Clip(r.Removed)
	if len(r.Path) > 0 {
		removed = append(removed, r.Move.From, r.Move.To)
	}
	cells := slices.Clone(removed)
	for _, added := range r.Added {
		cells = append(cells, added.Pos)
	}
	for _, m := range slices.Concat(r.Moved, r.Shuffled) {
		cells = append(cells, m.From, m.To)
	}
	if err := b.Check(cells...); err != nil {
		return fmt.Errorf("link: %w", err)
	}
	for _, cell := range removed {
		b.Set(cell, Empty)
	}
	for _, added := range r.Added {
		b.Set(added.Pos, added.Tile)
	}
	b.Relocate(r.Moved)
	b.Relocate(r.Shuffled)
	return nil
}
