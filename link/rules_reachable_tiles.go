package link

import (
	"math/bits"

	"github.com/tilekit/tilekit/grid"
)

// A sight finds the tiles that a path can reach. It has a bit for each cell that is
// not empty, once by rows and once by columns, so that it crosses empty cells 64 at
// a time. Whoever empties or fills a cell of the board has to tell it.
type sight struct {
	board      *Board
	rows, cols stops
}

// stops are the bits of one line after another. The bit between two lines is set, and
// serves as place -1 of the next line and as the place after the end of the last.
type stops struct {
	words  []uint64
	stride int
}

// newSight returns the sight of b, in the memory of space if that is enough.
func newSight(b *Board, space []uint64) sight {
	n := (b.Rows()+1)*(b.Cols()+1)/64 + 1
	if len(space) < 2*n {
		space = make([]uint64, 2*n)
	}
	s := sight{b, stops{space[:n], b.Cols() + 1}, stops{space[n : 2*n], b.Rows() + 1}}
	s.rows.read(upright(b))
	s.cols.read(sideways(b))
	return s
}

func (s *sight) copyFrom(src *sight) {
	copy(s.rows.words, src.rows.words)
	copy(s.cols.words, src.cols.words)
}

func (s *stops) read(v view) {
	words, w, n := s.words, uint64(1), uint(1)
	add := func(t Tile) {
		w |= (uint64(t) + 255) >> 8 << (n % 64) // 1 unless it is empty, with no branch to mispredict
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

// flip notes that the cell at p has been emptied or filled.
func (s *sight) flip(p grid.Pos) {
	s.rows.flip(p.Row, p.Col)
	s.cols.flip(p.Col, p.Row)
}

func (s *stops) bit(line, place int) uint { return uint(line*s.stride + place + 1) }

func (s *stops) flip(line, place int) {
	i := s.bit(line, place)
	s.words[i/64] ^= 1 << (i % 64)
}

// after returns the first stop of a line after a place.
func (s *stops) after(line, place int) int {
	for place++; ; {
		i := s.bit(line, place)
		if w := s.words[i/64] >> (i % 64); w != 0 {
			return place + bits.TrailingZeros64(w)
		}
		place += int(64 - i%64)
	}
}

// before returns the last stop of a line before a place.
func (s *stops) before(line, place int) int {
	for place--; ; {
		i := s.bit(line, place)
		if w := s.words[i/64] << (63 - i%64); w != 0 {
			return place - bits.LeadingZeros64(w)
		}
		place -= int(i%64 + 1)
	}
}

// reach calls visit with the index of each tile that a path joins to the tile at
// p, of whatever kind, until visit returns false. It may name a tile more than once.
// Seeded deals depend on the order of the calls, and on their number.
func (s *sight) reach(p grid.Pos, visit func(index int) bool) {
	v, w := upright(s.board), sideways(s.board)
	_ = v.reach(&s.rows, &s.cols, p, visit) && w.reach(&s.cols, &s.rows, w.turn(p), visit)
}

// reach follows the paths from p that cross along a row, and reports whether
// visit wants more.
func (v *view) reach(rows, cols *stops, p grid.Pos, visit func(index int) bool) bool {
	stop := func(row, col int) bool {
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
		crossed := p.Col + step // where the row before ended; up to there, this one sees the same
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
				if row > 0 && !stop(cols.before(col, row), col) || row < v.rows-1 && !stop(cols.after(col, row), col) {
					return false
				}
			}
			if crossed = end; !stop(row, end) {
				return false
			}
		}
	}
	return true
}
