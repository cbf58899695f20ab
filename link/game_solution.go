package link

import (
	"context"
	"errors"
	"fmt"
	"math"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/engine"
)

// Solution returns moves that clear the board, and whether the game knows such moves.
// It does not search. False does not mean that the board is lost. To find out, call
// [Game.Solve].
//
// Only a level with [Config.Solvable] knows a solution, from the deal or the last shuffle.
// The game keeps the solution as long as the player follows it. The two tiles of a pair
// may be picked in either order. A booster or new pairs drop the solution. Undo restores it.
//
// Forks and saves contain the solution. So send a player only a [Game.Redacted] game,
// which does not contain it.
func (g *Game) Solution() ([]grid.Move, bool) {
	s := &g.core.Position().State
	if len(s.solution) == 0 {
		return nil, g.core.Level().Solvable && cleared(&s.board)
	}
	return append([]grid.Move(nil), s.solution...), true
}

// Solve returns moves that clear the current board, or [ErrUnsolvable] if there are none.
// It returns the [Game.Solution] if that is known. Otherwise it calls [Rules.Solve] with
// the game's rules and board.
//
// Solve ignores the game's limits, and does not use shuffles. So a game that has shuffles
// left may still be won after ErrUnsolvable. To solve while the player continues, call
// Solve on a [Game.Clone].
func (g *Game) Solve(ctx context.Context) ([]grid.Move, error) {
	return g.SolveWithin(ctx, math.MaxInt64)
}

// SolveWithin is [Game.Solve] with a limit on its work, as in the function
// [SolveWithin]. A known Solution takes no work.
func (g *Game) SolveWithin(ctx context.Context, work int64) ([]grid.Move, error) {
	if moves, ok := g.Solution(); ok {
		return moves, nil
	}
	return g.core.Level().Rules.SolveWithin(ctx, &g.core.Position().State.board, work)
}

// A solution holds the moves that clear a position. It is empty if they are not known.
// A solution is never modified, so positions can share one.
type solution []grid.Move

// after returns the rest of s if m is its first move, and otherwise nil.
func (s solution) after(m grid.Move) solution {
	if len(s) > 0 && (m == s[0] || m == grid.Move{From: s[0].To, To: s[0].From}) {
		return s[1:]
	}
	return nil
}

// keepSolution takes the result of a deal or a shuffle, and returns its error. If the level
// is Solvable, it stores the solution in s, and makes any error wrap [ErrUnsolvable].
func (l *level) keepSolution(s *state, a Arrangement, err error) error {
	switch {
	case !l.Solvable, errors.Is(err, ErrUnsolvable):
	case err != nil:
		return fmt.Errorf("%w, so %w", err, ErrUnsolvable)
	default:
		s.solution = a.Solution
	}
	return err
}

// solveWrittenLayout solves a layout that has no "?", if the level is Solvable.
func (l *level) solveWrittenLayout(s *state) (err error) {
	if !l.Solvable {
		return nil
	}
	n := int64(len(s.board.Cells()))
	s.solution, err = l.Rules.SolveWithin(context.Background(), &s.board, 100_000_000+32*n*n)
	switch {
	case errors.Is(err, ErrUndecided):
		return badConfig(fmt.Errorf("layout: %w, so it is taken that %w", ErrUndecided, ErrUnsolvable))
	case err != nil:
		var unpaired engine.Warnings
		if l.warnOfUnpaired(&unpaired, &s.board) {
			return badConfig(fmt.Errorf("layout: %w as it is written: %s", ErrUnsolvable, unpaired[0]))
		}
		return badConfig(fmt.Errorf("layout: %w as it is written", ErrUnsolvable))
	}
	return nil
}

// cells returns s in the form that saves use: two cell indexes for each move.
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
	play := newShifter(b.Clone(), l.Rules)
	for ; len(cells) >= 2; cells = cells[2:] {
		m := moveOf(b, cells[0], cells[1])
		if !l.Rules.CanConnect(play.board, m.From, m.To) {
			return nil, fmt.Errorf("move %d of the solution is not valid", len(s)+1)
		}
		play.remove(nil, m.From, m.To)
		s = append(s, m)
	}
	if len(cells) > 0 || !cleared(play.board) {
		return nil, errors.New("the solution does not end with the last pair")
	}
	return s, nil
}
