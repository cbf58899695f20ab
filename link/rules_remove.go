package link

import "github.com/tilekit/tilekit/grid"

// A Result reports a move well enough to animate it: take away the two tiles of
// Move, then apply Moved and then Shuffled, each as [grid.Grid.Relocate] does.
type Result struct {
	// Move is the pair that was removed, or zero for a Game's Shuffle.
	Move grid.Move `json:"move,omitzero"`
	// Path joined the pair, as FindPath gives it.
	Path Path `json:"path,omitempty"`
	// Moved lists each tile that the shift moved, once, in the reading order of
	// To. The moves are simultaneous. A tile that changes both its row and its
	// column turns a corner, at To's row and From's column: see Result.Corner.
	Moved []grid.Move `json:"moved,omitempty"`
	// Shuffled lists each tile that a shuffle moved. The moves are simultaneous.
	// Only a Game fills it: for Game.Shuffle, or when the shifted board is dead.
	Shuffled []grid.Move `json:"shuffled,omitempty"`
	// Score is what the move earned. Only a Game fills it.
	Score int64 `json:"score"`
	// Combo is how many pairs in a row, up to this one, have followed within the
	// level's ComboWindow. Only a Game fills it.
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

// Remove is the function [Remove] under r: once the tiles are gone, it shifts the whole board.
func (r Rules) Remove(b *Board, m grid.Move) (Result, error) {
	var report Result
	_, err := r.remove(b, m, false, &report)
	return report, err
}

// remove is Remove, which leaves out the lists if quiet. It returns the turns of the path.
func (r Rules) remove(b *Board, m grid.Move, quiet bool, report *Result) (turns int, _ error) {
	way, err := r.findRoute(b, m.From, m.To)
	if err != nil {
		return 0, err
	}
	b.Set(m.From, 0)
	b.Set(m.To, 0)
	if report.Move = m; quiet {
		r.Shift.pack(b, nil)
	} else {
		report.Path, report.Moved = way.path(), r.Shift.apply(b)
	}
	return way.turns(), nil
}
