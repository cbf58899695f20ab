package match3

import (
	"fmt"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/rng"
)

// Swap plays a classic move with so many colours; see [Rules.Swap].
func Swap(b *Board, m grid.Move, colors int, src rng.Source) (Result, error) {
	return Rules{Colors: colors}.Swap(b, m, src)
}

// Swap exchanges two neighbouring tiles and plays the rounds that follow, as
// [Rules.Cascade] does, except that round 1 comes before anything falls. The
// swap is valid if either tile then lies in a run, or if the two combine: one
// is a rainbow, or both are special. The board may be left with no valid move.
//
// A move that is refused changes nothing and draws nothing. Its error is that
// of [Rules.Validate], or wraps [grid.ErrOutside], [ErrNotAdjacent], [ErrNoTile]
// or [ErrNoMatch], checked in that order.
func (r Rules) Swap(b *Board, m grid.Move, src rng.Source) (res Result, err error) {
	if err := r.check(b, m.From, m.To); err != nil {
		return res, err
	}
	w := borrowFor(b, r)
	if err := w.swap(m); err != nil {
		w.giveBack(nil)
		return res, refusal(err, m, b.At(m.From).String(), b.At(m.To).String())
	}
	res.Move = m
	w.finish(src, &res)
	res.Steps = w.giveBackTo(b)
	return res, nil
}

// Simulate is [Rules.Swap] for bots. It changes b, draws from src and counts
// exactly as Swap does, but leaves out the Steps, and returns [ErrNotAdjacent],
// [ErrNoTile] and [ErrNoMatch] bare. So it does not allocate on boards of up to
// 32x32. To try a move and keep the board, play it on a [grid.Grid.CopyFrom].
func (r Rules) Simulate(b *Board, m grid.Move, src rng.Source) (res Result, err error) {
	if err := r.check(b, m.From, m.To); err != nil {
		return res, err
	}
	var c cascade
	marks, hits := scratchSizes(b.Rows(), b.Cols())
	c.rules, c.tiles, c.marks, c.hits = &r, room[Tile](fieldSize(b.Rows(), b.Cols())), room[mark](marks), room[int32](hits)
	c.load(b)
	c.start()
	if err := c.swap(m); err != nil {
		return res, err
	}
	res.Move = m
	c.finish(src, &res)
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

// refusal adds the move and its tiles to the reason why it was refused.
func refusal(reason error, m grid.Move, from, to string) error {
	return fmt.Errorf("%w: %q at %v and %q at %v", reason, from, m.From, to, m.To)
}

// swap opens round 1 with a swap. After an error the cascade is of no more use.
func (c *cascade) swap(m grid.Move) error {
	c.from, c.to = c.index(m.From), c.index(m.To)
	// One test serves both directions, so there is no branch to mispredict.
	if rows, cols := m.To.Row-m.From.Row, m.To.Col-m.From.Col; rows*rows+cols*cols != 1 {
		return ErrNotAdjacent
	}
	from, to := c.tiles[c.from], c.tiles[c.to]
	if !from.loose() || !to.loose() {
		return immovable(from, to)
	}
	c.exchange(c.from, c.to)
	if c.specials && combines(from, to) {
		c.combine()
		return nil
	}
	c.markAll()
	if (c.marks[c.from].state|c.marks[c.to].state)&matched == 0 {
		return ErrNoMatch
	}
	return nil
}

// immovable says why two faces, of which one is not loose, do not swap.
func immovable(a, b Tile) error {
	if a.isLocked() || b.isLocked() {
		return ErrLocked
	}
	return ErrNoTile
}
