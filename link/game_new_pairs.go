package link

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/codec"
	"github.com/tilekit/tilekit/internal/engine"
)

// NewPairs adds tiles while the player waits. At each multiple of Every, a tick adds Count
// pairs, or as many as fit; see [Game.NextTick]. The tiles go on random empty cells, but
// not on those that the Layout leaves empty. Then the board shifts.
//
// Each pair takes three random numbers: one for its kind, from 1 to the config's Kinds, and
// one for each of its cells, among the cells that are still free, in reading order.
type NewPairs struct {
	Every time.Duration `json:"every"` // at least a millisecond
	Count int           `json:"count"` // from 1 to 2048
}

func (n NewPairs) check() error {
	switch {
	case n == NewPairs{}:
		return nil
	case n.Every < time.Millisecond || n.Every == tilekit.Forever:
		return engine.Invalid("new_pairs.every is %s, but must be at least 1ms, and not unlimited", codec.FormatDuration(n.Every))
	}
	return engine.InRange("new_pairs.count", n.Count, 1, boards.MaxSide*boards.MaxSide/2)
}

// after returns the first time after now at which pairs arrive, or Forever.
func (n NewPairs) after(now time.Duration) time.Duration {
	if n.Every == 0 {
		return tilekit.Forever
	}
	last := now.Truncate(n.Every)
	return last + min(n.Every, tilekit.Forever-last)
}

// readNext returns the time of the next pairs, given the time that a save has for them.
func (n NewPairs) readNext(saved time.Duration) (time.Duration, error) {
	next := cmp.Or(saved, tilekit.Forever)
	if saved < 0 || next != n.after(next-1) || n.Every != 0 && saved == 0 {
		return 0, fmt.Errorf("next_pairs is %v, which is not a time at which the level's pairs arrive", saved)
	}
	return next, nil
}

// freeCells returns the cells of b that can take a new tile.
func (l *level) freeCells(b *Board) []int {
	return slices.DeleteFunc(slices.Clone(l.shape), func(i int) bool { return b.Cells()[i] != Empty })
}

func (l *level) addNewPairs(p *position, t engine.Turn, r *Result) {
	s := &p.State
	s.nextPairs = l.NewPairs.after(t.Elapsed)
	free := l.freeCells(&s.board)
	if len(free) < 2 {
		return
	}
	for range min(l.NewPairs.Count, len(free)/2) {
		kind := Tile(1 + p.Rand.IntN(l.Kinds))
		for range 2 {
			n := p.Rand.IntN(len(free))
			s.board.Cells()[free[n]] = kind
			r.Added = append(r.Added, Spawn{s.board.Pos(free[n]), kind})
			free = slices.Delete(free, n, n+1)
		}
	}
	r.Moved, s.solution = l.remove(s, t.Quiet), nil
}

func (l *level) NextTick(p *position) (time.Duration, bool) {
	at := p.State.nextPairs
	if first, ok := p.State.bombs.first(); ok {
		at = min(at, l.Bombs[first])
	}
	return at, at != tilekit.Forever
}

func (l *level) WaitsForTick(p *position) bool {
	return p.State.nextPairs != tilekit.Forever && len(l.freeCells(&p.State.board)) >= 2
}

func (*level) SameTile(before, after *position, cell grid.Pos) bool {
	s, t, i := &before.State, &after.State, before.State.board.Index(cell)
	return s.board.At(cell) == t.board.At(cell) && s.bombs.at(i) == t.bombs.at(i)
}
