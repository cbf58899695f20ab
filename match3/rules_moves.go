package match3

import (
	"encoding/binary"

	"github.com/tilekit/tilekit/grid"
)

// HasValidMove reports whether [Swap] would accept any move.
// It does not allocate on boards of up to 32x32.
func HasValidMove(b *Board) bool {
	f := field{tiles: room[Tile](fieldSize(b.Rows(), b.Cols()))}
	f.load(b)
	return f.hasMove()
}

// Hint returns the first move that [AppendMoves] would list, if there is one.
// It does not allocate on boards of up to 32x32.
func Hint(b *Board) (grid.Move, bool) {
	f := field{tiles: room[Tile](fieldSize(b.Rows(), b.Cols()))}
	f.load(b)
	return f.hint()
}

// AppendMoves appends every valid swap to dst, combinations of specials
// included. Each pair is listed once, with From above or to the left of To,
// sorted by From and then To in reading order. The reverse of a move is valid
// too, and may end differently.
//
// On boards of up to 32x32 it allocates only to grow dst.
func AppendMoves(dst []grid.Move, b *Board) []grid.Move {
	f := field{tiles: room[Tile](fieldSize(b.Rows(), b.Cols()))}
	f.load(b)
	return f.appendMoves(dst, false)
}

// HasValidMove is the function [HasValidMove], which no rule changes.
func (Rules) HasValidMove(b *Board) bool { return HasValidMove(b) }

// Hint is the function [Hint], which no rule changes.
func (Rules) Hint(b *Board) (grid.Move, bool) { return Hint(b) }

// AppendMoves is the function [AppendMoves], which no rule changes.
func (Rules) AppendMoves(dst []grid.Move, b *Board) []grid.Move { return AppendMoves(dst, b) }

// hasMove is asked after every move, and the answer is nearly always yes. So it
// first looks for one shape, which is seldom more than two rows away: a pair, and a
// third tile that can swap into the cell after it.
//
//	. . 1 .
//	1 1 x 1     any of the three will do
//	. . 1 .
func (f *field) hasMove() bool {
	fixed := func(w uint64) uint64 { return w >> 3 } // flags terrain and locked tiles
	for i := f.first; i < f.end; i += 8 {
		above, row, below := f.window(i-f.stride), f.window(i), f.window(i+f.stride)
		t, x := row.word(0), row.word(2)
		joins := func(w uint64) uint64 { return ^(colored(t^w) | fixed(w)) }
		pair := colored(t) &^ colored(t^row.word(1))
		third := joins(above.word(2)) | joins(row.word(3)) | joins(below.word(2))
		if pair&third&colored(x)&^fixed(x)&flags != 0 {
			return true
		}
	}
	_, ok := f.hint()
	return ok
}

func (f *field) hint() (grid.Move, bool) {
	var first [1]grid.Move
	found := len(f.appendMoves(first[:0], true)) > 0
	return first[0], found
}

// appendMoves appends the swaps and then the taps, or only the first of them all.
func (f *field) appendMoves(dst []grid.Move, onlyFirst bool) []grid.Move {
	before := len(dst)
	dst = f.appendSwaps(dst, onlyFirst)
	for i := f.first; f.taps && i < f.end && (!onlyFirst || len(dst) == before); i++ {
		if f.tiles[i].special() {
			dst = append(dst, grid.Tap(f.pos(i)))
		}
	}
	return dst
}

// Nothing is swapped to find the moves. Every cell is asked a few questions,
// most of them whether it has the colour of a cell nearby, which is named here
// by the compass:
//
//	    ?   E   EE
//	SW  S   SE
//	    SS
//
// A swap that makes a run is then two answers of yes. The 1 at (0,0) can move
// right on this board because it is like its SE, and that cell is like its S:
//
//	1 2
//	3 1
//	4 1
//
// Each answer is one bit, so one AND tries such a shape on a whole word of cells.
const (
	likeE = iota
	likeEE
	likeSW
	likeS
	likeSE
	likeSS
	isColored
	isSpecial
	isRainbow
	isLoose
	questions
)

// A sheet holds the answers of 64 cells. It is filled in eight cells at a time.
type sheet [questions][8]byte

func (s *sheet) answers(question int) uint64 { return binary.LittleEndian.Uint64(s[question][:]) }

func (f *field) appendSwaps(dst []grid.Move, onlyFirst bool) []grid.Move {
	// Blank sheets stand for the two rows above the board and the two below.
	var sheets []sheet
	blank := 2*f.stride/64 + 1
	switch n := blank + (f.rows+2)*f.stride/64 + 2; { // as in room
	case n <= 5:
		sheets = make([]sheet, n, 5)
	case n <= 21:
		sheets = make([]sheet, n, 21)
	default:
		sheets = make([]sheet, n)
	}
	filled := 0
	for base := f.first; base < f.end; base += span {
		// The cells of this span ask about those up to two rows below them.
		for ; f.first+64*filled < min(base+2*f.stride+64, f.end); filled++ {
			f.ask(&sheets[blank+filled], f.first+64*filled)
		}
		for found := f.swaps(sheets, 64*blank+base-f.first); found.any(); {
			var offset, down int
			offset, down, found = found.next()
			p := f.pos(base + offset)
			dst = append(dst, grid.Move{From: p, To: grid.Pos{Row: p.Row + down, Col: p.Col + 1 - down}})
			if onlyFirst {
				return dst
			}
		}
	}
	return dst
}

// ask fills in the sheet of the cells from base on.
func (f *field) ask(s *sheet, base int) {
	like := func(a, b uint64) byte { return ^byte(gather(colored(a ^ b))) }
	row, below, below2 := f.window(base), f.window(base+f.stride-1), f.window(base+2*f.stride)
	for k := range min(f.end-base+7, 64) >> 3 {
		k &= 7 // changes nothing, but spares the bounds checks
		t := row.word(8 * k)
		s[likeE][k] = like(t, row.word(8*k+1))
		s[likeEE][k] = like(t, row.word(8*k+2))
		s[likeSW][k] = like(t, below.word(8*k))
		s[likeS][k] = like(t, below.word(8*k+1))
		s[likeSE][k] = like(t, below.word(8*k+2))
		s[likeSS][k] = like(t, below2.word(8*k))
		s[isColored][k] = byte(gather(colored(t)))
		if f.specials {
			// A shift brings one of each face's high bits to its lane's flag.
			// The sorts 1 to 5 are special, 4 is the rainbow and 6 a piece.
			bit4, bit5, bit6, terrain := t, t>>1, t>>2, t>>3
			s[isSpecial][k] = byte(gather((bit4 | (bit5 ^ bit6)) &^ terrain))
			s[isRainbow][k] = byte(gather(bit6 &^ (bit4 | bit5 | terrain)))
			s[isLoose][k] = byte(gather((colored(t) | bit6) &^ terrain))
		}
	}
}

// span is how many cells one word settles: 64, less two on either side.
const span = 60

// swaps finds the valid swaps of span cells, from cell number n of the sheets.
func (f *field) swaps(sheets []sheet, n int) finds {
	// at gives, for each of the cells, the answer of the cell that lies so many
	// rows down and columns to the right of it. It cuts 64 bits out of two sheets,
	// from two columns to the left on, so that one cut serves all five columns.
	stride := f.stride
	at := func(question, row, col int) uint64 {
		i := uint(n + row*stride - 2)
		low, high := sheets[i/64].answers(question), sheets[i/64+1].answers(question)
		return (low>>(i%64) | high<<1<<(63-i%64)) >> (2 + col)
	}

	// A tile that moves joins the pair that lies ahead, or the pair on one side or
	// a tile on each, or the pair on the other side.
	east := at(likeEE, 0, 0)&at(likeE, 0, 2) | at(likeSW, -1, 1)&(at(likeS, -2, 1)|at(likeSE, 0, 0)) | at(likeSE, 0, 0)&at(likeS, 1, 1)
	west := at(likeEE, 0, -1)&at(likeE, 0, -2) | at(likeSE, -1, 0)&(at(likeS, -2, 0)|at(likeSW, 0, 1)) | at(likeSW, 0, 1)&at(likeS, 1, 0)
	south := at(likeSS, 0, 0)&at(likeS, 2, 0) | at(likeSW, 0, 0)&(at(likeE, 1, -2)|at(likeSE, 0, 0)) | at(likeSE, 0, 0)&at(likeE, 1, 1)
	north := at(likeSS, -1, 0)&at(likeS, -2, 0) | at(likeSE, 0, -1)&(at(likeE, 0, -2)|at(likeSW, 0, 1)) | at(likeSW, 0, 1)&at(likeE, 0, 1)
	// Two tiles of one colour may lie in a run already.
	east |= at(likeE, 0, 0) & (at(likeE, 0, -1) | at(likeE, 0, 1))
	south |= at(likeS, 0, 0) & (at(likeS, -1, 0) | at(likeS, 1, 0))

	if f.squares { // likewise: the tile ahead, and a pair beside the two
		east |= at(likeEE, 0, 0) & (at(likeSE, 0, 0)&at(likeE, 1, 1) | at(likeSW, -1, 1)&at(likeE, -1, 1))
		west |= at(likeEE, 0, -1) & (at(likeSW, 0, 1)&at(likeE, 1, -1) | at(likeSE, -1, 0)&at(likeE, -1, -1))
		south |= at(likeSS, 0, 0) & (at(likeSE, 0, 0)&at(likeS, 1, 1) | at(likeSW, 0, 0)&at(likeS, 1, -1))
		north |= at(likeSS, -1, 0) & (at(likeSW, 0, 1)&at(likeS, -1, 1) | at(likeSE, 0, -1)&at(likeS, -1, -1))
		east |= at(likeE, 0, 0) & (at(likeS, 0, 0)&at(likeS, 0, 1) | at(likeS, -1, 0)&at(likeS, -1, 1))
		south |= at(likeS, 0, 0) & (at(likeE, 0, 0)&at(likeE, 1, 0) | at(likeE, 0, -1)&at(likeE, 1, -1))
	}

	const mask = 1<<span - 1
	here, right, below := at(isColored, 0, 0)&mask, at(isColored, 0, 1), at(isColored, 1, 0)
	if !f.specials { // so whatever is loose has a colour, and the reverse
		return finds{(east | west) & here & right, (south | north) & here & below}
	}
	// The tile that makes a match must have a colour, or the two must combine.
	special, rainbow, loose := at(isSpecial, 0, 0), at(isRainbow, 0, 0), at(isLoose, 0, 0)&mask
	across := east&here | west&right | special&at(isSpecial, 0, 1) | rainbow&right | here&at(isRainbow, 0, 1)
	down := south&here | north&below | special&at(isSpecial, 1, 0) | rainbow&below | here&at(isRainbow, 1, 0)
	return finds{across & loose & at(isLoose, 0, 1), down & loose & at(isLoose, 1, 0)}
}
