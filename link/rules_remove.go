package link

import "github.com/tilekit/tilekit/grid"

// A Result describes a move in enough detail to animate it. First remove the two
// tiles of Move. Then apply Moved, and then Shuffled, each as [grid.Grid.Relocate] does.
type Result struct {
	// Move is the pair that was removed. It is zero in the Result of Game.Shuffle.
	Move grid.Move `json:"move,omitzero"`
	// Path is the path that joined the pair, as FindPath returns it.
	Path Path `json:"path,omitempty"`
	// Moved lists each tile that the shift moved, once, in the reading order of
	// To. The moves are simultaneous. A tile that changes both its row and its
	// column turns a corner, at To's row and From's column: see Result.Corner.
	Moved []grid.Move `json:"moved,omitempty"`
	// Shuffled lists each tile that a shuffle moved. The moves are simultaneous.
	// Only a Game sets it: in Game.Shuffle, or when the board is dead after the shift.
	Shuffled []grid.Move `json:"shuffled,omitempty"`
	// Score is the points that the move earned. Only a Game sets it.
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

// Remove takes the two tiles of m off the board. If the move is not valid, it
// returns the error from [FindPath] and changes nothing.
func Remove(b *Board, m grid.Move) (Result, error) { return Rules{}.Remove(b, m) }

// Remove is like the function [Remove], but uses the rules r. After it removes the
// tiles, it shifts the whole board.
func (r Rules) Remove(b *Board, m grid.Move) (Result, error) {
	var report Result
	_, err := r.remove(b, m, false, &report)
	return report, err
}

// remove implements Remove, and returns the number of turns in the path. If quiet is
// true, it leaves the report's Path and Moved empty, and does not allocate.
func (r Rules) remove(b *Board, m grid.Move, quiet bool, report *Result) (turns int, _ error) {
	found, err := r.findRoute(b, m.From, m.To)
	if err != nil {
		return 0, err
	}
	b.Set(m.From, 0)
	b.Set(m.To, 0)
	if report.Move = m; quiet {
		r.Shift.pack(b, nil)
	} else {
		report.Path, report.Moved = found.path(), r.Shift.apply(b)
	}
	return found.turns(), nil
}
