package link

import (
	"context"
	"errors"
	"fmt"
	"math"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/engine"
)

// Solution returns moves that clear the board, without a search, and whether it
// knows any. In a level that is Solvable it knows them from the deal or the last
// shuffle for as long as the player has followed them, with each pair in either
// order. Undo brings them back. Forks and saves keep them, so send a player only
// a [Game.Redacted] game, which does not.
//
// False says nothing of the board: ask [Game.Solve].
func (g *Game) Solution() ([]grid.Move, bool) {
	s := &g.core.Position().State
	if len(s.solution) == 0 {
		return nil, g.core.Level().Solvable && cleared(&s.board)
	}
	return append([]grid.Move(nil), s.solution...), true
}

// Solve returns moves that win from here, or [ErrUnsolvable] if there are none. They
// are the [Game.Solution] if that is known, or else those of [Rules.Solve] on the
// game's board, under its rules. It takes no notice of the limits, and counts on no
// shuffle, so a game that has shuffles left may be won all the same. To solve while
// the player goes on, call it on a [Game.Clone].
func (g *Game) Solve(ctx context.Context) ([]grid.Move, error) {
	return g.SolveWithin(ctx, math.MaxInt64)
}

// SolveWithin is [Game.Solve] with a bound on its work, as in the function
// [SolveWithin]. A known Solution takes no work.
func (g *Game) SolveWithin(ctx context.Context, work int64) ([]grid.Move, error) {
	if moves, ok := g.Solution(); ok {
		return moves, nil
	}
	return g.core.Level().Rules.SolveWithin(ctx, &g.core.Position().State.board, work)
}

// A solution is the moves that clear a position, or none if they are not known.
// Nothing writes to one, so positions share them.
type solution []grid.Move

// after returns what is left of s once m has been played.
func (s solution) after(m grid.Move) solution {
	if len(s) > 0 && (m == s[0] || m == grid.Move{From: s[0].To, To: s[0].From}) {
		return s[1:]
	}
	return nil
}

// keepProof takes the outcome of a deal or a shuffle. If the level is Solvable, s
// gets its solution, and whatever went wrong is also [ErrUnsolvable].
func (l *level) keepProof(s *state, a Arrangement, err error) error {
	switch {
	case !l.Solvable, errors.Is(err, ErrUnsolvable):
	case err != nil:
		return fmt.Errorf("%w, so %w", err, ErrUnsolvable)
	default:
		s.solution = a.Solution
	}
	return err
}

// proveWritten solves a layout with nothing to deal, if the level is Solvable.
func (l *level) proveWritten(s *state) (err error) {
	if !l.Solvable {
		return nil
	}
	n := int64(len(s.board.Cells()))
	s.solution, err = l.Rules.SolveWithin(context.Background(), &s.board, 100_000_000+32*n*n)
	switch {
	case errors.Is(err, ErrUndecided):
		return badConfig(fmt.Errorf("layout: %w, so it is taken that %w", ErrUndecided, ErrUnsolvable))
	case err != nil:
		var singles engine.Warnings
		if l.warnOfSingles(&singles, &s.board) {
			return badConfig(fmt.Errorf("layout: %w as it is written: %s", ErrUnsolvable, singles[0]))
		}
		return badConfig(fmt.Errorf("layout: %w as it is written", ErrUnsolvable))
	}
	return nil
}

// cells returns s as it is saved: the indexes of its cells, two for each move.
func (s solution) cells(b *Board) (cells []int) {
	for _, m := range s {
		cells = append(cells, b.Index(m.From), b.Index(m.To))
	}
	return cells
}

// readSolution reads what [solution.cells] wrote, and checks that it clears b.
func (l *level) readSolution(b *Board, cells []int) (solution, error) {
	if len(cells) == 0 {
		return nil, nil
	}
	if !l.Solvable {
		return nil, errors.New("it has a solution, but the level is not solvable")
	}
	var s solution
	play := newShifter(b.Clone(), l.Rules.Shift)
	for ; len(cells) >= 2; cells = cells[2:] {
		m := moveOf(b, cells[0], cells[1])
		if !l.Rules.CanConnect(play.board, m.From, m.To) {
			return nil, fmt.Errorf("move %d of the solution is not valid", len(s)+1)
		}
		play.remove(m, nil)
		s = append(s, m)
	}
	if len(cells) > 0 || !cleared(play.board) {
		return nil, errors.New("the solution does not end with the last pair")
	}
	return s, nil
}
