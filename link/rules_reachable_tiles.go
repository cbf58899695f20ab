package link

import (
	"math/bits"

	"github.com/tilekit/tilekit/grid"
)

// A reachFinder finds all tiles that a path from one tile can reach. It keeps a bit for
// each occupied cell, once by rows and once by columns, so it can skip 64 empty cells
// at a time. Call flip whenever a cell of the board is emptied or filled.
type reachFinder struct {
	board      *Board
	rows, cols occupiedBits
}

// occupiedBits has a set bit for each occupied cell, one line (row or column) after
// another. A place is the index of a cell within its line. One set bit separates two
// lines. That bit is both the place after the end of one line and place -1 of the next.
type occupiedBits struct {
	words  []uint64
	stride int
}

// newReachFinder returns a reachFinder for b. It uses space if space is large enough.
func newReachFinder(b *Board, space []uint64) reachFinder {
	n := (b.Rows()+1)*(b.Cols()+1)/64 + 1
	if len(space) < 2*n {
		space = make([]uint64, 2*n)
	}
	f := reachFinder{b, occupiedBits{space[:n], b.Cols() + 1}, occupiedBits{space[n : 2*n], b.Rows() + 1}}
	f.rows.load(normalView(b))
	f.cols.load(transposedView(b))
	return f
}

func (f *reachFinder) copyFrom(src *reachFinder) {
	copy(f.rows.words, src.rows.words)
	copy(f.cols.words, src.cols.words)
}

func (o *occupiedBits) load(v view) {
	words, w, n := o.words, uint64(1), uint(1)
	add := func(t Tile) {
		w |= occupiedBit(t) << (n % 64)
		if n++; n%64 == 0 {
			words[n/64-1], w = w, 0
		}
	}
	for row := range v.rows {
		for i, end := v.index(row, 0), v.index(row, v.cols); i < end; i += v.right {
			add(v.cells[i])
		}
		add(Wall)
	}
	words[n/64] = w
}

// occupiedBit returns 0 for an empty cell and otherwise 1, with no branch to mispredict.
func occupiedBit(t Tile) uint64 { return (uint64(t) + 255) >> 8 }

// flip records that the cell at p has been emptied or filled.
func (f *reachFinder) flip(p grid.Pos) {
	f.rows.flip(p.Row, p.Col)
	f.cols.flip(p.Col, p.Row)
}

func (o *occupiedBits) bit(line, place int) uint { return uint(line*o.stride + place + 1) }

func (o *occupiedBits) flip(line, place int) {
	i := o.bit(line, place)
	o.words[i/64] ^= 1 << (i % 64)
}

// after returns the first occupied place of a line after the given place.
func (o *occupiedBits) after(line, place int) int {
	for place++; ; {
		i := o.bit(line, place)
		if w := o.words[i/64] >> (i % 64); w != 0 {
			return place + bits.TrailingZeros64(w)
		}
		place += int(64 - i%64)
	}
}

// before returns the last occupied place of a line before the given place.
func (o *occupiedBits) before(line, place int) int {
	for place--; ; {
		i := o.bit(line, place)
		if w := o.words[i/64] << (63 - i%64); w != 0 {
			return place - bits.LeadingZeros64(w)
		}
		place -= int(i%64 + 1)
	}
}

// eachReachable calls visit with the index of each tile, of any kind, that a path joins
// to the tile at p. It stops when visit returns false. It may visit a tile more than once.
//
// Do not change the order or the number of the calls: seeded deals depend on both.
func (f *reachFinder) eachReachable(p grid.Pos, visit func(index int) bool) {
	v, w := normalView(f.board), transposedView(f.board)
	_ = v.eachReachable(&f.rows, &f.cols, p, visit) && w.eachReachable(&f.cols, &f.rows, w.convert(p), visit)
}

// eachReachable follows the paths from p whose middle segment lies in a row. It returns
// false if visit did.
func (v *view) eachReachable(rows, cols *occupiedBits, p grid.Pos, visit func(index int) bool) bool {
	visitCell := func(row, col int) bool {
		if uint(row) >= uint(v.rows) || uint(col) >= uint(v.cols) {
			return true
		}
		i := v.index(row, col)
		return v.cells[i] == Wall || visit(i)
	}
	first, last := cols.before(p.Col, p.Row), cols.after(p.Col, p.Row)
	if first >= 0 {
		first++
	}
	if last < v.rows {
		last--
	}
	for step := -1; step <= 1; step += 2 {
		// The previous row was open up to this column. Until there, the next row sees the same tiles.
		crossed := p.Col + step
		for row := first; row <= last; row++ {
			var end int
			switch onRing := row < 0 || row == v.rows; {
			case onRing:
				end = max(-1, step*v.cols)
			case step < 0:
				end = rows.before(row, p.Col)
			default:
				end = rows.after(row, p.Col)
			}
			for col := crossed; col*step < end*step; col += step {
				if row > 0 && !visitCell(cols.before(col, row), col) || row < v.rows-1 && !visitCell(cols.after(col, row), col) {
					return false
				}
			}
			if crossed = end; !visitCell(row, end) {
				return false
			}
		}
	}
	return true
}
