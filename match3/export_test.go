package match3

import (
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/rng"
)

// These two rules are only offered by a Game. The tests also try them on a bare board.

func HammerBlow(r Rules, b *Board, p grid.Pos, src rng.Source) (res Result, err error) {
	if err := r.check(b, p, p); err != nil {
		return res, err
	}
	w := workspaceFor(b, r)
	if !w.hammer(p) {
		err = ErrNoTile
	}
	w.playRounds(src, &res)
	res.Steps = w.releaseTo(b)
	return res, err
}

func Recolor(r Rules, b *Board, src rng.Source) ([]Spawn, error) {
	if err := r.Validate(); err != nil {
		return nil, err
	}
	wb := newWorkingBoard(b)
	changed, err := r.recolor(wb, src)
	if err == nil {
		wb.store(b)
	}
	return changed, err
}
