package link

import "math/bits"

// HasValidMove reports whether any pair can be removed. An empty board has no
// valid move.
//
// It keeps nothing between calls and takes time in proportion to the number of
// cells. It does not allocate on boards of up to 64x64.
func HasValidMove(b *Board) bool { return Rules{}.HasValidMove(b) }

// HasValidMove is [HasValidMove] under r.
func (r Rules) HasValidMove(b *Board) bool {
	var s suits
	return s.read(r) == nil && s.movable(b) != 0
}

// movable returns the suit of some valid move, or 0 if there is none.
//
// Unless two tiles are neighbours, the middle segment of their path lies in a run of
// empty cells in a row or a column, or in a side of the ring. A run sees the tile at
// each of its ends, and from each of its cells the nearest tile on either side. Any
// two of those are joined through the run:
//
//	  3
//	  . 4 5      The run between 1 and 2 sees the tiles 1 to 7.
//	1 . . . 2    If two of them match, there is a move.
//	  6 . #
//	    7
//
// So there is no need to search pair by pair: it is enough to look at the ring, at
// neighbours and at each run, once. The ring comes first because its long sides
// are the likeliest to see a pair. Seeded deals depend on that order.
func (s *suits) movable(b *Board) Tile {
	if suit := s.fromRing(b); suit != 0 {
		return suit
	}
	// These sizes stay on the stack. Go zeroes all of one, so small boards have their own.
	const small, large = 1 << 10, 66*65 + 8
	switch n := sheetSize(b); {
	case n <= small:
		return s.fromInside(b, make([]Tile, 2*small), make([]int32, small))
	case n <= large:
		return s.fromInside(b, make([]Tile, 2*large), make([]int32, large))
	default:
		return s.fromInside(b, make([]Tile, 2*n), make([]int32, n))
	}
}

// fromRing returns a suit that one side of the ring sees twice, or 0.
func (s *suits) fromRing(b *Board) Tile {
	cells, rows, cols := b.Cells(), b.Rows(), b.Cols()
	for _, side := range [...]struct{ at, along, length, inward, depth int }{
		{0, 1, cols, cols, rows},
		{len(cells) - cols, 1, cols, -cols, rows},
		{0, cols, rows, 1, cols},
		{cols - 1, cols, rows, -1, cols},
	} {
		var seen [256]bool
		for at, n := side.at, side.length; n > 0; at, n = at+side.along, n-1 {
			t := cells[at]
			for i, depth := at+side.inward, side.depth; t == 0 && depth > 1; i, depth = i+side.inward, depth-1 {
				t = cells[i]
			}
			suit := s.of(t)
			if seen[suit] {
				return suit
			}
			seen[suit] = suit.isKind()
		}
	}
	return 0
}

// A sheet is a copy of a board, by suit, that needs no tests for its edges: it has a
// row of walls above and below, and a wall after each row.
type sheet struct {
	cells []Tile
	sight []Tile  // working memory, as long as cells
	gaps  []int32 // likewise
}

// sheetSize leaves room to read eight cells at a time.
func sheetSize(b *Board) int { return (b.Rows()+2)*(b.Cols()+1) + 8 }

// fromInside returns the suit of a move that does not need the ring, or 0.
func (s *suits) fromInside(b *Board, space []Tile, gaps []int32) Tile {
	rows, cols, n := b.Rows(), b.Cols(), sheetSize(b)
	sh, width := sheet{space[:n], space[n:][:n], gaps}, cols+1
	for i := range width + 8 {
		sh.cells[i], sh.cells[n-1-i] = Wall, Wall
	}
	for row := range rows {
		line := sh.cells[(row+1)*width:][:width]
		copy(line, b.Cells()[row*cols:][:cols])
		line[cols] = Wall
	}
	if s.grouped {
		for i, t := range sh.cells {
			sh.cells[i] = s.of(t)
		}
	}
	suit, full := fromNeighbors(sh.cells, width)
	if suit != 0 || full {
		return suit
	}
	if suit = sh.fromRuns(sh.listGaps(width, rows, width, cols, 1), 1, width); suit != 0 {
		return suit
	}
	return sh.fromRuns(sh.listGaps(width, cols, 1, rows, width), width, 1)
}

// fromNeighbors returns the suit of two neighbours that match. If there are none, it
// returns 0 and whether the sheet has no empty cell.
//
// It compares eight cells at once, as the bytes of a word. Adding 0x7f to the low
// seven bits of a byte sets its top bit unless they are all zero.
func fromNeighbors(cells []Tile, width int) (suit Tile, full bool) {
	const low = 0x7f7f7f7f7f7f7f7f
	nonzero := func(w uint64) uint64 { return w&low + low | w } // in the top bit of each byte
	filled := ^uint64(0)
	for i := width; i+width+8 <= len(cells); i += 8 {
		here := word(cells, i)
		isKind := (here^here>>1)&low + low // only 0 and Wall have eight equal bits
		differs := nonzero(here^word(cells, i+1)) & nonzero(here^word(cells, i+width))
		if same := isKind &^ (differs | low); same != 0 {
			return cells[i+bits.TrailingZeros64(same)/8], false
		}
		filled &= isKind | here
	}
	return 0, filled|low == ^uint64(0)
}

// word compiles to a single load where the processor has one.
func word(cells []Tile, i int) uint64 {
	c := cells[i : i+8 : i+8]
	return uint64(c[0]) | uint64(c[1])<<8 | uint64(c[2])<<16 | uint64(c[3])<<24 |
		uint64(c[4])<<32 | uint64(c[5])<<40 | uint64(c[6])<<48 | uint64(c[7])<<56
}

// listGaps returns the indexes of the empty cells, line by line. The lines begin at
// start, start+across, ... and their cells are along apart.
func (sh *sheet) listGaps(start, lines, across, length, along int) []int32 {
	cells, gaps, n := sh.cells, sh.gaps, 0
	for ; lines > 0; start, lines = start+across, lines-1 {
		for i, end := start, start+length*along; i < end; i += along {
			gaps[n] = int32(i)
			n += int((uint32(cells[i]) - 1) >> 31) // 1 if it is empty, with no branch to mispredict
		}
	}
	return gaps[:n]
}

// fromRuns returns a suit that a run of gaps sees twice, or 0. The names are those
// for rows. It treats every gap alike, wherever in its run it lies, because branches
// on the ends of short runs would cost more than all the rest.
func (sh *sheet) fromRuns(gaps []int32, along, across int) Tile {
	cells := sh.cells
	sight := sh.sight[:len(cells)] // by gap: first what it sees below, later what it sees above
	copy(sight, cells)
	for n := len(gaps) - 1; n >= 0; n-- {
		i := int(gaps[n])
		sight[i] = sight[i+across]
	}
	var seenBy [256]uint32 // by suit: the last run that saw it
	var run uint32
	for _, gap := range gaps {
		i := int(gap)
		left, right, above, below := cells[i-along], cells[i+along], sight[i-across], sight[i]
		sight[i] = above
		run += uint32(left) // a new number, unless the run goes on
		seenBy[left], seenBy[Wall] = run, 0
		if seenBy[above] == run {
			return above
		}
		if seenBy[below] == run {
			return below
		}
		seenBy[above], seenBy[below], seenBy[0], seenBy[Wall] = run, run, 0, 0
		if seenBy[right] == run {
			return right
		}
	}
	return 0
}
