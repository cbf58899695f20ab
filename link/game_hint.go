package link

import (
	"context"
	"slices"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/rng"
)

// The limits on the work for a hint, in cells that are looked at.
const (
	hintSearchWork  = 20_000_000 // besides n*n for n cells
	hintPlayoutWork = 2_000_000
	hintPlayouts    = 256
)

// Hint follows the order that docs/link.md describes.
func (l *level) Hint(p *position, canShuffle bool) (grid.Move, bool) {
	s := &p.State
	b, moves := &s.board, s.solution
	pace := max(s.changedAt/time.Duration(max(p.Moves(), 1)), bombPace)
	movesBefore := func(bomb int) int64 { return int64((l.Bombs[bomb] - s.changedAt - 1) / pace) }
	movesLeft := l.MoveLimit.Add(-p.Moves()).Count()

	if first, ok := s.bombs.first(); ok && movesBefore(first) < int64(movesLeft)+int64(l.ExtraMoves.Count()) {
		inTime := len(moves) > 0
		for n, cell := range l.removalOrder(b, moves) {
			inTime = inTime && (s.bombs.at(cell) < 0 || int64(n/2) < movesBefore(s.bombs.at(cell)))
		}
		if inTime {
			return moves[0], true
		}
		return l.moveToward(s, func(s *state, cell grid.Pos) bool { return s.bombs.at(b.Index(cell)) == first })
	}
	if len(moves) == 0 && (l.Solvable || !canShuffle) {
		n := int64(len(b.Cells()))
		moves, _ = l.Rules.SolveWithin(context.Background(), b, hintSearchWork+n*n)
	}
	switch {
	case len(moves) > 0 && (len(s.quotas) == 0 || l.wins(s, moves[:min(l.movesInTime(p, pace, len(moves)), movesLeft)])):
		return moves[0], true
	case len(s.quotas) > 0:
		return l.moveToward(s, func(s *state, cell grid.Pos) bool { return l.unmetGoal(s, s.board.At(cell)) >= 0 })
	}
	return l.Rules.Hint(b)
}

// usesPace reports whether the level's hints depend on how fast the player moves.
func (l *level) usesPace() bool { return len(l.Bombs)+len(l.Goals.Tiles) > 0 }

// movesInTime returns how many of the next n moves a player at pace makes before the time limit.
func (l *level) movesInTime(p *position, pace time.Duration, n int) int {
	if l.TimeLimit == tilekit.Forever || l.TimePerMove >= pace {
		return n
	}
	// A move earns its time only after it is made.
	left := l.TimeLimit - p.State.changedAt + time.Duration(p.Moves()-1)*l.TimePerMove
	return int(min(max((left-1)/(pace-l.TimePerMove), 0), time.Duration(n)))
}

// wins reports whether valid moves win the game.
func (l *level) wins(s *state, moves []grid.Move) bool {
	var trial state
	l.Copy(&trial, s)
	for _, m := range moves {
		l.remove(&trial, true, m.From, m.To)
	}
	return trial.won()
}

// moveToward returns a move that removes a wanted tile. If there is none, it plays random
// games until they remove such a tile, and returns the first move of the shortest game.
func (l *level) moveToward(s *state, wanted func(s *state, cell grid.Pos) bool) (best grid.Move, ok bool) {
	opening := l.Rules.AppendMoves(nil, &s.board)
	findWanted := func(s *state, moves []grid.Move) int {
		return slices.IndexFunc(moves, func(m grid.Move) bool { return wanted(s, m.From) || wanted(s, m.To) })
	}
	if len(opening) == 0 {
		return best, false
	}
	if i := findWanted(s, opening); i >= 0 {
		return opening[i], true
	}
	var trial state
	var moves []grid.Move
	src, cells := rng.New(0), len(s.board.Cells())
	best, fewest, work := opening[0], cells, hintPlayoutWork
	for range hintPlayouts {
		l.Copy(&trial, s)
		first := opening[src.IntN(len(opening))]
		for m, played := first, 1; played < fewest && work > 0; played++ {
			l.remove(&trial, true, m.From, m.To)
			moves, work = l.Rules.AppendMoves(moves[:0], &trial.board), work-cells
			if findWanted(&trial, moves) >= 0 {
				best, fewest = first, played
			}
			if len(moves) == 0 {
				break
			}
			m = moves[src.IntN(len(moves))]
		}
	}
	return best, true
}
