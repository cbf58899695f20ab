package match3

import (
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/match3/internal/board"
)

// HasValidMove reports whether [Swap] would accept any move.
// It does not allocate on boards of up to 32x32.
func HasValidMove(b *Board) bool {
	var f field
	f.Codes = board.Scratch[board.Code](board.Size(b.Rows(), b.Cols()))
	f.load(b)
	return f.HasMove()
}

// Hint returns the first move that [AppendMoves] would list, if there is one.
// It does not allocate on boards of up to 32x32.
func Hint(b *Board) (grid.Move, bool) {
	var f field
	f.Codes = board.Scratch[board.Code](board.Size(b.Rows(), b.Cols()))
	f.load(b)
	return f.Hint()
}

// AppendMoves appends every valid swap to dst, including combinations of specials.
// Each pair of cells is listed once, with From above To or to the left of To. The
// moves are sorted by From and then by To, in reading order. The reverse of a move
// is valid too, and may have a different result.
//
// On boards of up to 32x32, AppendMoves allocates only to grow dst.
func AppendMoves(dst []grid.Move, b *Board) []grid.Move {
	var f field
	f.Codes = board.Scratch[board.Code](board.Size(b.Rows(), b.Cols()))
	f.load(b)
	return f.AppendMoves(dst)
}

// HasValidMove is the same as the function [HasValidMove], whatever the rules are.
func (Rules) HasValidMove(b *Board) bool { return HasValidMove(b) }

// Hint is the same as the function [Hint], whatever the rules are.
func (Rules) Hint(b *Board) (grid.Move, bool) { return Hint(b) }

// AppendMoves is the same as the function [AppendMoves], whatever the rules are.
func (Rules) AppendMoves(dst []grid.Move, b *Board) []grid.Move { return AppendMoves(dst, b) }
