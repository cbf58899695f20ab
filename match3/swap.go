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
	if err := newCascade(b, r).swap(b, m, src, &res); err != nil {
		return res, fmt.Errorf("%w: %q at %v and %q at %v", err, b.At(m.From), m.From, b.At(m.To), m.To)
	}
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
	tiles, marks, hits := cascadeSizes(b)
	c.rules, c.tiles, c.marks, c.hits = &r, room[Tile](tiles), room[mark](marks), room[int32](hits)
	c.start(b)
	err = c.swap(b, m, src, &res)
	return res, err
}

// check returns an error if r is not valid, or if p or q is outside b.
func (r *Rules) check(b *Board, p, q grid.Pos) error {
	if err := r.validate(); err != nil || b.Contains(p) && b.Contains(q) {
		return err
	}
	return prefixed(b.Check(p, q))
}

func (c *cascade) swap(b *Board, m grid.Move, src rng.Source, res *Result) error {
	c.from, c.to = c.index(m.From), c.index(m.To)
	// One test serves both directions, so there is no branch to mispredict.
	if rows, cols := m.To.Row-m.From.Row, m.To.Col-m.From.Col; rows*rows+cols*cols != 1 {
		return ErrNotAdjacent
	}
	from, to := c.tiles[c.from], c.tiles[c.to]
	if !from.loose() || !to.loose() {
		return ErrNoTile
	}
	c.tiles[c.from], c.tiles[c.to] = to, from
	if combines(from, to) {
		c.combine()
	} else if c.markRuns(); (c.marks[c.from].state|c.marks[c.to].state)&matched == 0 {
		return ErrNoMatch
	}
	res.Move = m
	c.finish(b, src, res)
	return nil
}

// hammer strikes the tile or the crate at p in round 1, and plays the cascade.
func (r Rules) hammer(b *Board, p grid.Pos, src rng.Source) (res Result, err error) {
	if err := r.check(b, p, p); err != nil {
		return res, err
	}
	if t := b.At(p); !t.Movable() && t.Layers() == 0 {
		return res, fmt.Errorf("%w: %q at %v", ErrNoTile, t, p)
	}
	c := newCascade(b, r)
	c.strike(c.index(p), CauseHammer, c.index(p))
	c.markRuns()
	c.finish(b, src, &res)
	return res, nil
}
