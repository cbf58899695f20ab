package link

import (
	"fmt"
	"math/bits"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/word"
	"github.com/tilekit/tilekit/rng"
)

// solverMemory is how many bytes a solver may use to remember lost positions. Its other
// data and uncollected garbage bring the total to about three times this.
const solverMemory = 48 << 20

// A solver searches depth first. After an early mistake, there can be more positions
// than it could ever try. So from time to time it restarts, with the moves in another
// order. It remembers the positions that it has proved lost.
type solver struct {
	workBudget
	play        *shifter     // the current position, which holds suits
	tiles       tileIndex    // the tiles of the current position
	pairs       int          // the number of moves in a solution
	steps       []searchStep // one for each move so far, and one for the current position
	checkpoints checkpoints
	lost        lostPositions
	pruner      *pruner // nil if tiles shift
	random      *rng.Rand

	deadEndsLeft int // the search restarts when this falls below 0
}

// A searchStep iterates over the moves of one position, without keeping a list of them.
type searchStep struct {
	move      grid.Move // the last move that was tried
	tried     bool      // whether any move has been tried
	forced    bool      // move was safe, so there is no need to try another
	firstSuit int       // the index in tileIndex.suits at which to begin
	suitsDone int       // how many suits have no more moves
	i, j      int       // the last pair, as indexes among the tiles of its suit
}

func newSolver(budget workBudget, b *Board, r Rules, memory int) *solver {
	s := &solver{
		workBudget: budget, play: newShifter(b, r), tiles: newTileIndex(b),
		checkpoints: newCheckpoints(b, memory/4), lost: lostPositions{limit: memory}, random: rng.New(0),
	}
	s.pairs = len(s.tiles.cells) / 2
	if r.Shift == ShiftNone {
		s.pruner = newPruner(s)
	}
	return s
}

func (s *solver) solve() ([]grid.Move, error) {
	if s.check(); s.err != nil {
		return nil, s.err
	}
	if tiles := countTiles(s.play.board.Cells()); !tiles.allEven() {
		return nil, fmt.Errorf("link: %w: a tile has no partner", ErrUnsolvable)
	}
	// The searches may meet 1, 2, 1, 4, 1, 2, 1, 8, ... times baseDeadEnds dead ends. So
	// most are short, but their length has no limit. Each length is used twice: without
	// and then with pruner.usePairings.
	for run := 2; ; run++ {
		s.deadEndsLeft = baseDeadEnds * (run / 2 & -(run / 2))
		if s.pruner != nil {
			s.pruner.usePairings = run%2 == 1
		}
		switch decided := s.search(); {
		case s.err != nil:
			return nil, s.err
		case decided && len(s.steps) < s.pairs:
			return nil, fmt.Errorf("link: %w", ErrUnsolvable)
		case decided:
			moves := make([]grid.Move, s.pairs)
			for i := range moves {
				moves[i] = s.steps[i].move
			}
			return moves, nil
		}
	}
}

// baseDeadEnds is how many dead ends the shortest searches may meet.
const baseDeadEnds = 8

// mustStop reports whether the current search has to stop without an answer.
func (s *solver) mustStop() bool { return s.err != nil || s.deadEndsLeft < 0 }

// search searches from the opening board, and reports whether it found an answer before
// it had to stop. s.steps then holds the solution, or is empty if there is none.
func (s *solver) search() bool {
	s.goBack(0)
	for s.steps = s.steps[:0]; len(s.steps) < s.pairs; {
		s.checkpoints.save(len(s.steps), s.play.board)
		s.steps = append(s.steps, searchStep{firstSuit: s.random.IntN(len(s.tiles.suits))})
		known := s.lost.has(s.play.board)
		for known || !s.nextMove(&s.steps[len(s.steps)-1]) {
			if s.mustStop() {
				return false
			}
			if !known {
				s.lost.add(s.play.board)
				s.deadEndsLeft--
			}
			if s.steps, known = s.steps[:len(s.steps)-1], false; len(s.steps) == 0 {
				return true
			}
			s.goBack(len(s.steps) - 1)
		}
		m := s.steps[len(s.steps)-1].move
		s.play.remove(nil, m.From, m.To)
	}
	return true
}

// goBack restores the position after the first n moves of s.steps.
func (s *solver) goBack(n int) {
	saved, cells := s.checkpoints.latest(n)
	s.play.load(cells)
	for ; saved < n && !s.spend(len(cells)); saved++ {
		m := s.steps[saved].move
		s.play.remove(nil, m.From, m.To)
	}
}

// nextMove sets st.move to the next move that is worth trying in the current
// position, and reports whether there is one.
func (s *solver) nextMove(st *searchStep) bool {
	b := s.play.board
	if st.forced || s.spend(len(b.Cells())) {
		return false
	}
	s.tiles.load(b)
	if s.pruner != nil {
		if !s.pruner.prune(st) {
			return false
		}
		if st.forced {
			return true
		}
	}
	st.tried = true
	for suits := s.tiles.suits; st.suitsDone < len(suits); st.suitsDone, st.i, st.j = st.suitsDone+1, 0, 0 {
		tiles := s.tiles.of(suits[(st.firstSuit+st.suitsDone)%len(suits)])
		for ; st.i < len(tiles); st.i, st.j = st.i+1, st.i+1 {
			if enclosed(b, tiles[st.i]) {
				continue
			}
			for st.j++; st.j < len(tiles); st.j++ {
				st.move = grid.Move{From: tiles[st.i], To: tiles[st.j]}
				if s.joined(b, st.move) && (s.pruner == nil || s.pruner.allows(b.At(st.move.From), st.move)) {
					return true
				}
				if s.err != nil {
					return false
				}
			}
		}
	}
	return false
}

// enclosed reports whether all four neighbours of the tile at p are walls or tiles that
// do not match it.
func enclosed(b *Board, p grid.Pos) bool {
	if p.Row == 0 || p.Col == 0 || p.Row == b.Rows()-1 || p.Col == b.Cols()-1 {
		return false
	}
	cells, i := b.Cells(), b.Index(p)
	for _, t := range [...]Tile{cells[i-1], cells[i+1], cells[i-b.Cols()], cells[i+b.Cols()]} {
		if t == 0 || t == cells[i] {
			return false
		}
	}
	return true
}

// A tileIndex lists the cells of each suit's tiles, in reading order.
type tileIndex struct {
	suits      []Tile // the suits on the opening board
	cells      []grid.Pos
	start, end [256]int32 // for each suit: its range in cells
}

func newTileIndex(b *Board) tileIndex {
	var x tileIndex
	total := 0
	for suit, n := range countTiles(b.Cells()) {
		if n > 0 {
			x.suits, x.start[suit] = append(x.suits, Tile(suit)), int32(total)
			total += n
		}
	}
	x.cells = make([]grid.Pos, total)
	return x
}

func (x *tileIndex) load(b *Board) {
	x.end = x.start
	cells, cols := b.Cells(), b.Cols()
	row, rowStart := 0, 0
	for first := 0; first < len(cells); first += 8 { // most of a search is on boards that are nearly empty
		tiles := tileBytes(word.LoadAt(cells, first)) & firstBytes(len(cells)-first)
		for ; tiles != 0; tiles &= tiles - 1 {
			i := first + bits.TrailingZeros64(tiles)/8
			for i >= rowStart+cols {
				row, rowStart = row+1, rowStart+cols
			}
			x.cells[x.end[cells[i]]] = grid.Pos{Row: row, Col: i - rowStart}
			x.end[cells[i]]++
		}
	}
}

func (x *tileIndex) of(suit Tile) []grid.Pos { return x.cells[x.start[suit]:x.end[suit]] }
