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
	// The middle segment of a path lies in a run of empty cells. A run sees the
	// tile at each of its ends, and from each of its cells the nearest tile on
	// either side. Any two of those are joined through the run:
	//
	//	  4
	//	  . 5 6         The run in the middle row sees 1 to 7.
	//	1 · · · 2       There is a move if two of them match.
	//	  3 . #
	//	    7
	//
	// So there is no need to search pair by pair. One sweep takes the runs of every
	// row, the ring's included, and the tiles that face each other in a column.
	// The same sweep of the transposed board takes the rest.
	var s suits
	if s.read(r) != nil || len(b.Cells()) == 0 {
		return false
	}
	// Go zeroes a whole array, so a small board gets a small one.
	const small, large = 4 << 10, 22 << 10
	var space []Tile
	switch size := sheetSize(b.Rows(), b.Cols()); {
	case 4*size+size/8 <= small:
		space = make([]Tile, small)
	case 4*size+size/8 <= large:
		space = make([]Tile, large)
	default:
		space = make([]Tile, 4*size+size/8)
	}
	size := sheetSize(b.Rows(), b.Cols())
	board := newSheet(space[:size], b)
	if len(r.Groups) > 0 {
		for i, t := range board.cells {
			board.cells[i] = s.of(t)
		}
	}
	w := sweep{above: space[2*size:][:size], below: space[3*size:][:size], empty: space[4*size:]}
	return w.findsPair(board) || w.findsPair(board.transpose(space[size:][:size]))
}

// A sweep is the working memory for looking along the rows of a sheet.
type sweep struct {
	above, below []Tile // by cell: the nearest tile or wall in its column, itself included
	empty        []Tile // a bit for each cell
}

func (w *sweep) findsPair(s sheet) bool {
	return w.lookAlongColumns(s) ||
		hasPair(w.below[s.stride+1:][:s.cols]) || // from the ring above
		hasPair(w.above[s.rows*s.stride+1:][:s.cols]) || // from the ring below
		w.lookFromRuns(s)
}

// lookAlongColumns fills w, eight columns at a time, unless it finds two matching
// tiles with nothing between them in a column.
func (w *sweep) lookAlongColumns(s sheet) bool {
	cells, above, below, empty, stride := s.cells, w.above, w.below, w.empty, s.stride
	end := (s.rows + 1) * stride
	for col := 0; col < stride; col += 8 {
		i, sight := stride+col, allWalls
		for ; i < end; i += stride {
			here := load(cells, i)
			// No lane of sight is empty, so this leaves only walls to rule out.
			if zeros(here^sight)&^zeros(^here) != 0 {
				return true
			}
			gaps := zeros(here)
			sight = here | sight&spread(gaps)
			store(above, i, sight)
			empty[i>>3] = gather(gaps)
		}
		sight = allWalls
		for i -= stride; i >= stride; i -= stride {
			here := load(cells, i)
			sight = here | sight&spread(zeros(here))
			store(below, i, sight)
		}
	}
	return false
}

// hasPair reports whether a kind occurs twice in tiles.
func hasPair(tiles []Tile) bool {
	var seen [256]bool
	for _, t := range tiles {
		if seen[t] {
			return true
		}
		seen[t] = t != Wall
	}
	return false
}

// lookFromRuns reports whether a run of empty cells in a row sees a kind twice.
// It treats every empty cell alike, wherever in its run it lies, because branches
// on the ends of short runs would cost more than all the rest.
func (w *sweep) lookFromRuns(s sheet) bool {
	var seenBy [256]uint32 // by kind: the last run that saw it
	var run uint32
	for at := s.stride; at < (s.rows+1)*s.stride; at += 64 {
		cells, above, below := (*[66]Tile)(s.cells[at-1:]), (*[64]Tile)(w.above[at:]), (*[64]Tile)(w.below[at:])
		gaps := load(w.empty, at>>3)
		if n := (s.rows+1)*s.stride - at; n < 64 {
			gaps &= 1<<n - 1
		}
		for ; gaps != 0; gaps &= gaps - 1 {
			i := bits.TrailingZeros64(gaps) & 63
			left, right, up, down := cells[i], cells[i+2], above[i], below[i]
			run += uint32(left) // a new number, unless the run goes on
			seenBy[left] = run
			seenBy[Wall] = 0
			if seenBy[up] == run || seenBy[down] == run {
				return true
			}
			seenBy[up], seenBy[down] = run, run
			seenBy[0], seenBy[Wall] = 0, 0
			if seenBy[right] == run {
				return true
			}
		}
	}
	return false
}
