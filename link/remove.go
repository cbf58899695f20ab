package link

import "github.com/tilekit/tilekit/grid"

// A Result reports a move well enough to animate it: take away the two tiles of
// Move, then apply Moved and then Shuffled, each as [grid.Grid.Relocate] does.
type Result struct {
	// Move is the pair that was removed, or zero for a Game's Shuffle.
	Move grid.Move `json:"move,omitzero"`
	// Path joined the pair, as [FindPath] gives it.
	Path Path `json:"path,omitempty"`
	// Moved lists each tile that the shift moved, once, in the reading order of
	// To. The moves are simultaneous.
	Moved []grid.Move `json:"moved,omitempty"`
	// Shuffled lists each tile that a shuffle moved. The moves are simultaneous.
	// Only a Game fills it: for [Game.Shuffle], or when the shifted board is dead.
	Shuffled []grid.Move `json:"shuffled,omitempty"`
	// Score is what the move earned. Only a Game fills it.
	Score int64 `json:"score"`
}

// Remove takes the two tiles of m off the board. If the move is not valid, it
// returns the error from [FindPath] and changes nothing.
func Remove(b *Board, m grid.Move) (Result, error) { return Rules{}.Remove(b, m) }

// Remove is the function [Remove] under r: once the tiles are gone, it shifts the whole board.
func (r Rules) Remove(b *Board, m grid.Move) (Result, error) {
	path, err := r.FindPath(b, m.From, m.To)
	if err != nil {
		return Result{}, err
	}
	b.Set(m.From, 0)
	b.Set(m.To, 0)
	return Result{Move: m, Path: path, Moved: r.Shift.apply(b)}, nil
}
