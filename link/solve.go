package link

import (
	"context"
	"fmt"
	"math"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/rng"
)

// Solve returns moves that clear the board when they are played in order. The
// first is a hint that keeps the game winnable. An empty board needs none.
//
// It returns [ErrUnsolvable] once it has proved that there is no solution, and
// the context's error if that ends first. Most boards are decided in
// milliseconds, but the problem is hard and a few take longer than anyone will
// wait, so give ctx a deadline or call [SolveWithin]. Solve notices the deadline
// even where timers cannot interrupt it, as under js/wasm.
//
// The same board always gives the same solution. Solve does not change b, and
// however long it runs it stays under 256 MiB on any board of up to 512x512.
func Solve(ctx context.Context, b *Board) ([]grid.Move, error) { return Rules{}.Solve(ctx, b) }

// Solve is the function [Solve] under r.
func (r Rules) Solve(ctx context.Context, b *Board) ([]grid.Move, error) {
	return r.SolveWithin(ctx, b, math.MaxInt64)
}

// SolveWithin is [Solve], but gives up with [ErrUndecided] after so much work.
// Unlike a deadline, that gives the same answer on every machine, however busy.
// If it does decide, the answer is that of Solve.
//
// Work is counted in cells looked at. A million take at most a few milliseconds, and
// decide most boards of the usual sizes. Each move that is tried costs at least the
// number of cells, so to clear a full board of n cells takes at least n*n/2.
func SolveWithin(ctx context.Context, b *Board, work int64) ([]grid.Move, error) {
	return Rules{}.SolveWithin(ctx, b, work)
}

// SolveWithin is the function [SolveWithin] under r.
func (r Rules) SolveWithin(ctx context.Context, b *Board, work int64) ([]grid.Move, error) {
	var s suits
	if err := s.read(r); err != nil {
		return nil, err
	}
	return newSolver(newWatch(ctx, work), s.board(b), r.Shift, solverMemory).solve()
}

// solverMemory is what a solver may spend on remembering lost positions. With its
// other records, and the garbage that Go lets pile up, it takes about three times that.
const solverMemory = 48 << 20

// A solver searches depth first. An early mistake can hide under more positions
// than it could ever try, so from time to time it starts again with the moves in
// another order. It remembers the positions that it has proved lost.
type solver struct {
	watch
	play   shifter // the position being searched, by suit
	tiles  roster  // the tiles of that position
	pairs  int     // the length of a solution
	line   []step  // the moves that led to it, and then its own
	trail  trail
	lost   lostSet
	still  *still // nil if tiles shift
	random *rng.Rand

	allowance int // how many more dead ends this search may meet
}

// A step goes through the moves of one position, without keeping a list of them.
type step struct {
	move   grid.Move // the last that was tried
	tried  bool
	forced bool // move was safe, so there is no need for another
	first  int  // the index in roster.suits at which to begin
	done   int  // how many suits have no more moves
	i, j   int  // the last pair, as indexes among the tiles of its suit
}

func newSolver(w watch, b *Board, shift Shift, memory int) *solver {
	s := &solver{
		watch: w, play: newShifter(b, shift), tiles: newRoster(b),
		trail: newTrail(b, memory/4), lost: lostSet{limit: memory}, random: rng.New(0),
	}
	s.pairs = len(s.tiles.cells) / 2
	if shift == ShiftNone {
		s.still = newStill(s)
	}
	return s
}

func (s *solver) solve() ([]grid.Move, error) {
	if s.look(); s.err != nil {
		return nil, s.err
	}
	if tiles := count(s.play.board.Cells()); !tiles.paired() {
		return nil, fmt.Errorf("link: %w: a tile has no partner", ErrUnsolvable)
	}
	// Searches come in twos, with 1 2 1 4 1 2 1 8 ... times the base allowance:
	// mostly short, but with no limit.
	for run := 2; ; run++ {
		s.allowance = baseAllowance * (run / 2 & -(run / 2))
		if s.still != nil {
			s.still.byWays = run%2 == 1
		}
		switch decided := s.search(); {
		case s.err != nil:
			return nil, s.err
		case decided && len(s.line) < s.pairs:
			return nil, fmt.Errorf("link: %w", ErrUnsolvable)
		case decided:
			moves := make([]grid.Move, s.pairs)
			for i := range moves {
				moves[i] = s.line[i].move
			}
			return moves, nil
		}
	}
}

// baseAllowance is how many dead ends the shortest searches may meet.
const baseAllowance = 8

// halted reports whether the search has to stop undecided.
func (s *solver) halted() bool { return s.err != nil || s.allowance < 0 }

// search starts from the opening board and reports whether it has decided it,
// within its allowance. It leaves the solution in s.line, or nothing.
func (s *solver) search() bool {
	s.goBack(0)
	for s.line = s.line[:0]; len(s.line) < s.pairs; {
		s.trail.save(len(s.line), s.play.board)
		s.line = append(s.line, step{first: s.random.IntN(len(s.tiles.suits))})
		known := s.lost.has(s.play.board)
		for known || !s.advance(&s.line[len(s.line)-1]) {
			if s.halted() {
				return false
			}
			if !known {
				s.lost.add(s.play.board)
				s.allowance--
			}
			if s.line, known = s.line[:len(s.line)-1], false; len(s.line) == 0 {
				return true
			}
			s.goBack(len(s.line) - 1)
		}
		s.play.remove(s.line[len(s.line)-1].move, nil)
	}
	return true
}

// goBack returns to the position after the first n moves of the line.
func (s *solver) goBack(n int) {
	saved, cells := s.trail.latest(n)
	s.play.load(cells)
	for ; saved < n && !s.spent(len(cells)); saved++ {
		s.play.remove(s.line[saved].move, nil)
	}
}

// advance sets st.move to the next move that is worth trying in the present
// position, and reports whether there is one.
func (s *solver) advance(st *step) bool {
	b := s.play.board
	if st.forced || s.spent(len(b.Cells())) {
		return false
	}
	s.tiles.read(b)
	if s.still != nil {
		if !s.still.review(st) {
			return false
		}
		if st.forced {
			return true
		}
	}
	st.tried = true
	for suits := s.tiles.suits; st.done < len(suits); st.done, st.i, st.j = st.done+1, 0, 0 {
		tiles := s.tiles.of(suits[(st.first+st.done)%len(suits)])
		for ; st.i < len(tiles); st.i, st.j = st.i+1, st.i+1 {
			if enclosed(b, tiles[st.i]) {
				continue
			}
			for st.j++; st.j < len(tiles); st.j++ {
				st.move = grid.Move{From: tiles[st.i], To: tiles[st.j]}
				if s.joined(b, st.move) && (s.still == nil || s.still.allows(b.At(st.move.From), st.move)) {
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

// enclosed reports whether the tile at p is walled in by things that do not match it.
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

// A roster lists the tiles of a position by suit, each suit in reading order.
type roster struct {
	suits      []Tile // those of the opening board
	cells      []grid.Pos
	start, end [256]int32 // by suit
}

func newRoster(b *Board) roster {
	var r roster
	total := 0
	for suit, n := range count(b.Cells()) {
		if n > 0 {
			r.suits, r.start[suit] = append(r.suits, Tile(suit)), int32(total)
			total += n
		}
	}
	r.cells = make([]grid.Pos, total)
	return r
}

func (r *roster) read(b *Board) {
	r.end = r.start
	for p, t := range b.All() {
		if t.Movable() {
			r.cells[r.end[t]] = p
			r.end[t]++
		}
	}
}

func (r *roster) of(suit Tile) []grid.Pos { return r.cells[r.start[suit]:r.end[suit]] }
