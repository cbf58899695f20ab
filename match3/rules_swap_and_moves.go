package match3

import (
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/match3/internal/board"
	"github.com/tilekit/tilekit/rng"
)

// Swap plays a classic move with the given number of colours; see [Rules.Swap].
func Swap(b *Board, m grid.Move, colors int, src rng.Source) (Result, error) {
	return Rules{Colors: colors}.Swap(b, m, src)
}

// Swap exchanges two neighbouring tiles, and plays the rounds that follow. They are the
// rounds of [Rules.Cascade], except that round 1 comes before anything falls. The board
// may be left with no valid move.
//
// A swap is valid if either tile then lies in a run, or if the two tiles combine. They
// combine if one is a rainbow, or if both are specials.
//
// A move that is refused changes nothing and draws nothing. Its error is that of
// [Rules.Validate], or wraps [grid.ErrOutside], [ErrNotAdjacent], [ErrNoTile] or
// [ErrNoMatch]. Swap checks for these in that order.
func (r Rules) Swap(b *Board, m grid.Move, src rng.Source) (res Result, err error) {
	if err := r.check(b, m.From, m.To); err != nil {
		return res, err
	}
	w := workspaceFor(b, r)
	if err := w.swap(m); err != nil {
		w.release(nil)
		return res, refusal(err, m, b.At(m.From).String(), b.At(m.To).String())
	}
	res.Move = m
	w.playRounds(src, &res)
	res.Steps = w.releaseTo(b)
	return res, nil
}

// Simulate is [Rules.Swap] for bots, and does not allocate on boards of up to 32x32. It
// changes b, draws from src and counts exactly as Swap does. But it leaves out the
// Steps, and returns [ErrNotAdjacent], [ErrNoTile] and [ErrNoMatch] without wrapping
// them. To try a move and keep the board, play it on a copy:
//
//	trial.CopyFrom(b)
//	res, err := rules.Simulate(trial, move, src)
func (r Rules) Simulate(b *Board, m grid.Move, src rng.Source) (res Result, err error) {
	if err := r.check(b, m.From, m.To); err != nil {
		return res, err
	}
	var c cascade
	c.Codes = scratch[board.Code](board.Size(b.Rows(), b.Cols()))
	c.load(b)
	c.marks, c.hits = scratch[mark](c.End), scratch[int32](c.maxHits())
	if c.HasTerrain {
		c.gravity.Sheltered = scratch[bool](c.Padded())
	}
	c.palette, c.makesSpecials = r.palette(), r.Specials
	c.start()
	if err := c.swap(m); err != nil {
		return res, err
	}
	res.Move = m
	c.playRounds(src, &res)
	c.store(b)
	return res, nil
}

// check returns an error if r is not valid, or if p or q is outside b.
func (r *Rules) check(b *Board, p, q grid.Pos) error {
	if err := r.validate(); err != nil || b.Contains(p) && b.Contains(q) {
		return err
	}
	return prefixed(b.Check(p, q))
}

// HasValidMove reports whether [Swap] would accept any move.
// It does not allocate on boards of up to 32x32.
func HasValidMove(b *Board) bool {
	var wb workingBoard
	wb.Codes = scratch[board.Code](board.Size(b.Rows(), b.Cols()))
	wb.load(b)
	return wb.HasMove()
}

// Hint returns the first move that [AppendMoves] would list, if there is one.
// It does not allocate on boards of up to 32x32.
func Hint(b *Board) (grid.Move, bool) {
	var wb workingBoard
	wb.Codes = scratch[board.Code](board.Size(b.Rows(), b.Cols()))
	wb.load(b)
	return wb.Hint()
}

// AppendMoves appends every valid swap to dst, including combinations of specials.
// Each pair of cells is listed once, with From above To or to the left of To. The
// moves are sorted by From and then by To, in reading order. The reverse of a move
// is valid too, and may have a different result.
//
// On boards of up to 32x32, AppendMoves allocates only to grow dst.
func AppendMoves(dst []grid.Move, b *Board) []grid.Move {
	var wb workingBoard
	wb.Codes = scratch[board.Code](board.Size(b.Rows(), b.Cols()))
	wb.load(b)
	return wb.AppendMoves(dst)
}

// HasValidMove is the same as the function [HasValidMove], whatever the rules are.
func (Rules) HasValidMove(b *Board) bool { return HasValidMove(b) }

// Hint is the same as the function [Hint], whatever the rules are.
func (Rules) Hint(b *Board) (grid.Move, bool) { return Hint(b) }

// AppendMoves is the same as the function [AppendMoves], whatever the rules are.
func (Rules) AppendMoves(dst []grid.Move, b *Board) []grid.Move { return AppendMoves(dst, b) }
