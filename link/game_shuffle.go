package link

import (
	"errors"
	"slices"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/engine"
)

// proof returns how hard the level's deals and shuffles try to find a solution.
func (l *level) proof() proof {
	if l.Solvable {
		return proofRequired
	}
	return proofOptional
}

// shuffle shuffles the board of a game. A dead board has two fallbacks. It accepts an
// arrangement that is not proved, and it may move tiles to empty cells.
func (l *level) shuffle(p *position, t engine.Turn, r *Result) error {
	s, need := &p.State, l.proof()
	if t.Fallbacks {
		need = min(need, proofWanted)
	}
	b, origins := s.board.Clone(), cellIndexes(&s.board) // for each cell of b: its tile's cell in s
	a, err := l.Rules.shuffle(b, &p.Rand, need)
	usesEmptyCells := t.Fallbacks && errors.Is(err, ErrNoMove)
	if usesEmptyCells {
		origins.Relocate(l.fillJoinedCells(b))
		a, err = l.Rules.shuffle(b, &p.Rand, need)
	}
	if err := l.keepSolution(s, a, err); err != nil {
		return err
	}
	p.UsedFallback = usesEmptyCells || l.Solvable && !a.Solvable
	origins.Relocate(a.Moved)
	if s.bombs.onBoard != 0 {
		l.moveBombsToFirstMoves(s, b, origins.Cells(), a.Solution)
	}

	old := bombs{slices.Clone(s.bombs.byCell), s.bombs.onBoard}
	clear(s.bombs.byCell)
	s.board.CopyFrom(b)
	for _, to := range tileCells(b) {
		from := origins.Cells()[to]
		if n := old.at(from); n >= 0 {
			s.bombs.put(n, to)
		}
		if from != to && !t.Quiet {
			r.Shuffled = append(r.Shuffled, moveOf(b, from, to))
		}
	}
	return nil
}

// cellIndexes returns a grid of b's size in which each cell holds its own index.
func cellIndexes(b *Board) *grid.Grid[int] {
	indexes := grid.New[int](b.Rows(), b.Cols())
	for i := range indexes.Cells() {
		indexes.Cells()[i] = i
	}
	return indexes
}

// fillJoinedCells moves the first tiles of b to the empty cells of [level.joinedCells], and
// returns the moves.
func (l *level) fillJoinedCells(b *Board) (moves []grid.Move) {
	pair := l.joinedCells(b)
	others := slices.DeleteFunc(tileCells(b), func(i int) bool { return slices.Contains(pair, i) })
	for _, to := range pair {
		if b.Cells()[to] == Empty && len(moves) < len(others) {
			moves = append(moves, moveOf(b, others[len(moves)], to))
		}
	}
	b.Relocate(moves)
	return moves
}

// joinedCells returns two cells that a path joins whatever the other cells hold, or nil if
// the walls leave no such cells. The two are neighbours, or lie on the same edge. It prefers
// cells that hold tiles, and then cells that the layout does not leave empty.
func (l *level) joinedCells(b *Board) (best []int) {
	cells, bestValue := b.Cells(), -1
	value := func(i int) int {
		switch _, inShape := slices.BinarySearch(l.shape, i); {
		case cells[i] != Empty:
			return 3
		case inShape:
			return 1
		}
		return 0
	}
	for _, v := range [...]view{normalView(b), transposedView(b)} {
		for row := range v.rows {
			previous := -1
			for col := range v.cols {
				i := v.index(row, col)
				if cells[i] == Wall {
					if row > 0 && row < v.rows-1 { // on an edge, a path goes around the wall
						previous = -1
					}
					continue
				}
				if previous >= 0 && value(previous)+value(i) > bestValue {
					best, bestValue = []int{previous, i}, value(previous)+value(i)
				}
				previous = i
			}
		}
	}
	return best
}
