package board

import (
	"encoding/binary"

	"github.com/tilekit/tilekit/grid"
)

// HasMove reports whether there is a valid move.
//
// A game asks after every move, and the answer is nearly always yes. So HasMove first
// looks for one shape, which is seldom more than two rows away: a pair, and a third
// tile that can swap into the cell after the pair.
//
//	. . 1 .
//	1 1 x 1     any of the three will do
//	. . 1 .
func (b *Board) HasMove() bool {
	fixed := func(w uint64) uint64 { return w >> 3 } // flags terrain and locked tiles
	for i := b.First; i < b.End; i += 8 {
		above, row, below := b.window(i-b.Stride), b.window(i), b.window(i+b.Stride)
		t, x := row.word(0), row.word(2)
		joins := func(w uint64) uint64 { return ^(colored(t^w) | fixed(w)) }
		pair := colored(t) &^ colored(t^row.word(1))
		third := joins(above.word(2)) | joins(row.word(3)) | joins(below.word(2))
		if pair&third&colored(x)&^fixed(x)&flags != 0 {
			return true
		}
	}
	var first [1]grid.Move
	return len(b.appendMoves(first[:0], onlyFirst)) > 0
}

// Hint returns the first move that AppendMoves would list, if there is one. With
// PowerUps it returns the first swap that makes a match, if there is such a swap.
func (b *Board) Hint() (grid.Move, bool) {
	var first [1]grid.Move
	found := b.PowerUps && len(b.appendSwaps(first[:0], onlyFirst|onlyMatches)) > 0 ||
		len(b.appendMoves(first[:0], onlyFirst)) > 0
	return first[0], found
}

// AppendMoves appends the valid swaps, and then the taps, each in reading order.
func (b *Board) AppendMoves(dst []grid.Move) []grid.Move { return b.appendMoves(dst, 0) }

// A filter narrows a list of moves.
type filter uint8

const (
	onlyFirst   filter = 1 << iota
	onlyMatches        // leaves out the swaps that are valid only because of a special
)

func (b *Board) appendMoves(dst []grid.Move, only filter) []grid.Move {
	before := len(dst)
	dst = b.appendSwaps(dst, only)
	for i := b.First; b.Taps && i < b.End && (only&onlyFirst == 0 || len(dst) == before); i++ {
		if b.Codes[i].IsSpecial() {
			dst = append(dst, grid.Tap(b.Pos(i)))
		}
	}
	return dst
}

// The scan for swaps does not try them. It asks a few questions of every cell. Most
// of them ask whether the cell has the same colour as a cell nearby, which is named
// by its compass direction:
//
//	    ?   E   EE
//	SW  S   SE
//	    SS
//
// A swap makes a run if two answers are yes. On this board, the 1 at (0,0) can move
// right because it is like its SE, and that cell is like its own S:
//
//	1 2
//	3 1
//	4 1
//
// Each answer is one bit, so one AND tests such a shape on a whole word of cells.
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
	canMove
	questions
)

// A sheet holds the answers of 64 cells. It is filled in eight cells at a time.
type sheet [questions][8]byte

func (s *sheet) answers(question int) uint64 { return binary.LittleEndian.Uint64(s[question][:]) }

// span is the number of cells whose swaps one word holds: 64, less two on each side.
const span = 60

func (b *Board) appendSwaps(dst []grid.Move, only filter) []grid.Move {
	// Blank sheets stand for the two rows above the board and the two rows below.
	var sheets []sheet
	blank := 2*b.Stride/64 + 1
	switch n := blank + (b.Rows+2)*b.Stride/64 + 2; { // a constant capacity keeps the sheets on the stack
	case n <= 5:
		sheets = make([]sheet, n, 5)
	case n <= 21:
		sheets = make([]sheet, n, 21)
	default:
		sheets = make([]sheet, n)
	}
	filled := 0
	for base := b.First; base < b.End; base += span {
		// The cells of this span ask about the cells up to two rows below them.
		for ; b.First+64*filled < min(base+2*b.Stride+64, b.End); filled++ {
			b.fillSheet(&sheets[blank+filled], b.First+64*filled)
		}
		for found := b.validSwaps(sheets, 64*blank+base-b.First, only); found.Any(); {
			var offset, down int
			offset, down, found = found.nextBit()
			p := b.Pos(base + offset)
			dst = append(dst, grid.Move{From: p, To: grid.Pos{Row: p.Row + down, Col: p.Col + 1 - down}})
			if only&onlyFirst != 0 {
				return dst
			}
		}
	}
	return dst
}

// fillSheet answers the questions for the 64 cells from base on.
func (b *Board) fillSheet(s *sheet, base int) {
	like := func(x, y uint64) byte { return ^byte(gather(colored(x ^ y))) }
	row, below, below2 := b.window(base), b.window(base+b.Stride-1), b.window(base+2*b.Stride)
	for k := range min(b.End-base+7, 64) >> 3 {
		k &= 7 // changes nothing, but spares the bounds checks
		t := row.word(8 * k)
		s[likeE][k] = like(t, row.word(8*k+1))
		s[likeEE][k] = like(t, row.word(8*k+2))
		s[likeSW][k] = like(t, below.word(8*k))
		s[likeS][k] = like(t, below.word(8*k+1))
		s[likeSE][k] = like(t, below.word(8*k+2))
		s[likeSS][k] = like(t, below2.word(8*k))
		s[isColored][k] = byte(gather(colored(t)))
		if b.HasSpecials {
			// Each shift brings one of the four high bits of a code to its lane's flag.
			// As a number, those bits are 1 to 5 for a special, 4 for the rainbow, and 6
			// for a falling piece.
			bit4, bit5, bit6, terrain := t, t>>1, t>>2, t>>3
			s[isSpecial][k] = byte(gather((bit4 | (bit5 ^ bit6)) &^ terrain))
			s[isRainbow][k] = byte(gather(bit6 &^ (bit4 | bit5 | terrain)))
			s[canMove][k] = byte(gather((colored(t) | bit4 | bit5 | bit6) &^ terrain))
		}
	}
}

// validSwaps finds the valid swaps of span cells, from cell number n of the sheets on.
func (b *Board) validSwaps(sheets []sheet, n int, only filter) Found {
	// For each of the cells, at gives the answer of the cell that lies so many rows
	// below it and so many columns to its right. It cuts 64 bits out of two sheets. The
	// cut starts two columns to the left, so that one cut serves all five columns.
	stride := b.Stride
	at := func(question, row, col int) uint64 {
		i := uint(n + row*stride - 2)
		low, high := sheets[i/64].answers(question), sheets[i/64+1].answers(question)
		return (low>>(i%64) | high<<1<<(63-i%64)) >> (2 + col)
	}

	// A tile that moves can join the pair that lies ahead, the pair on one side, one
	// tile on each side, or the pair on the other side.
	east := at(likeEE, 0, 0)&at(likeE, 0, 2) | at(likeSW, -1, 1)&(at(likeS, -2, 1)|at(likeSE, 0, 0)) | at(likeSE, 0, 0)&at(likeS, 1, 1)
	west := at(likeEE, 0, -1)&at(likeE, 0, -2) | at(likeSE, -1, 0)&(at(likeS, -2, 0)|at(likeSW, 0, 1)) | at(likeSW, 0, 1)&at(likeS, 1, 0)
	south := at(likeSS, 0, 0)&at(likeS, 2, 0) | at(likeSW, 0, 0)&(at(likeE, 1, -2)|at(likeSE, 0, 0)) | at(likeSE, 0, 0)&at(likeE, 1, 1)
	north := at(likeSS, -1, 0)&at(likeS, -2, 0) | at(likeSE, 0, -1)&(at(likeE, 0, -2)|at(likeSW, 0, 1)) | at(likeSW, 0, 1)&at(likeE, 0, 1)
	// Two tiles of one colour may lie in a run already.
	east |= at(likeE, 0, 0) & (at(likeE, 0, -1) | at(likeE, 0, 1))
	south |= at(likeS, 0, 0) & (at(likeS, -1, 0) | at(likeS, 1, 0))

	if b.Squares { // the tile can also join the tile ahead and a pair beside the two
		east |= at(likeEE, 0, 0) & (at(likeSE, 0, 0)&at(likeE, 1, 1) | at(likeSW, -1, 1)&at(likeE, -1, 1))
		west |= at(likeEE, 0, -1) & (at(likeSW, 0, 1)&at(likeE, 1, -1) | at(likeSE, -1, 0)&at(likeE, -1, -1))
		south |= at(likeSS, 0, 0) & (at(likeSE, 0, 0)&at(likeS, 1, 1) | at(likeSW, 0, 0)&at(likeS, 1, -1))
		north |= at(likeSS, -1, 0) & (at(likeSW, 0, 1)&at(likeS, -1, 1) | at(likeSE, 0, -1)&at(likeS, -1, -1))
		east |= at(likeE, 0, 0) & (at(likeS, 0, 0)&at(likeS, 0, 1) | at(likeS, -1, 0)&at(likeS, -1, 1))
		south |= at(likeS, 0, 0) & (at(likeE, 0, 0)&at(likeE, 1, 0) | at(likeE, 0, -1)&at(likeE, 1, -1))
	}

	const mask = 1<<span - 1
	here, right, below := at(isColored, 0, 0)&mask, at(isColored, 0, 1), at(isColored, 1, 0)
	if !b.HasSpecials { // so a cell can move exactly if it has a colour
		return Found{(east | west) & here & right, (south | north) & here & below}
	}
	// The tile that makes a match must have a colour.
	across, down := east&here|west&right, south&here|north&below
	switch special, rainbow := at(isSpecial, 0, 0), at(isRainbow, 0, 0); {
	case only&onlyMatches != 0:
	case b.PowerUps:
		across |= special | at(isSpecial, 0, 1)
		down |= special | at(isSpecial, 1, 0)
	default: // two specials combine, and so does a rainbow with any colour
		across |= special&at(isSpecial, 0, 1) | rainbow&right | here&at(isRainbow, 0, 1)
		down |= special&at(isSpecial, 1, 0) | rainbow&below | here&at(isRainbow, 1, 0)
	}
	moves := at(canMove, 0, 0) & mask
	return Found{across & moves & at(canMove, 0, 1), down & moves & at(canMove, 1, 0)}
}
