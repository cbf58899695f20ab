package puzzle

import (
	"errors"
	"fmt"
	"slices"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
)

// ErrChain reports a chain that is empty, has more than [grid.MaxChain] cells, or has a
// cell that may not follow the cells before it.
var ErrChain = errors.New("invalid chain")

// PlayChain plays the chain of the given cells, in rules that are a [Chainer]. A chain is
// one move. PlayChain keeps no reference to cells.
//
// It returns [ErrChain] unless [Game.CanExtend] accepts each cell in turn, and the rules'
// own error if they refuse the whole chain. It returns [tilekit.ErrOver] if the game is
// over, and [tilekit.ErrAction] if the rules have no chains. After an error the game is
// unchanged.
func (g *Game[L, S, R]) PlayChain(cells []grid.Pos) (R, error) {
	cells = cells[:min(len(cells), grid.MaxChain+1)] // enough to refuse a longer chain
	return g.core.Do(tilekit.Action{Verb: tilekit.PlayChain, Chain: grid.NewChain(cells...)})
}

// CanExtend reports whether a player who has traced chain may go on to next. For the first
// cell, chain is empty. CanExtend is false if chain itself is not valid, if the game is over,
// or if the rules are not a [Chainer].
func (g *Game[L, S, R]) CanExtend(chain []grid.Pos, next grid.Pos) bool {
	l := g.core.Level()
	return l.chainer != nil && g.Status() == tilekit.Playing && len(chain) < grid.MaxChain &&
		l.countAccepted(g.Peek(), chain) == len(chain) && l.canExtend(g.Peek(), chain, next)
}

// AppendChain appends to dst the chain that m stands for, so that you can draw a hint or a
// bot's move. It appends nothing if m is not a valid move, or the rules are not a [Chainer].
func (g *Game[L, S, R]) AppendChain(dst []grid.Pos, m grid.Move) []grid.Pos {
	if l := g.core.Level(); l.chainer != nil && g.CheckMove(m) == nil {
		return l.chainer.AppendChain(dst, g.Peek(), m)
	}
	return dst
}

func (l *level[L, S, R]) canExtend(s *S, chain []grid.Pos, next grid.Pos) bool {
	return uint(next.Row) < grid.MaxSide && uint(next.Col) < grid.MaxSide && l.chainer.CanExtend(s, slices.Clip(chain), next)
}

// countAccepted returns the number of cells before the first that the rules refuse.
func (l *level[L, S, R]) countAccepted(s *S, cells []grid.Pos) (n int) {
	for n < len(cells) && l.canExtend(s, cells[:n], cells[n]) {
		n++
	}
	return n
}

func (l *level[L, S, R]) playChain(s *S, chain grid.Chain, t *Turn, report *R) error {
	if chain.Len() == 0 || chain.Len() > grid.MaxChain {
		return fmt.Errorf("%w: it must have from 1 to %d cells", ErrChain, grid.MaxChain)
	}
	cells := chain.Cells()
	switch n := l.countAccepted(s, cells); n {
	case len(cells):
		return l.chainer.PlayChain(s, cells, t, report)
	case 0:
		return fmt.Errorf("%w: it cannot start at %v", ErrChain, cells[0])
	default:
		return fmt.Errorf("%w: it cannot go from %v to %v", ErrChain, cells[n-1], cells[n])
	}
}
