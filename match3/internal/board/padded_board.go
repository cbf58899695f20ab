package board

import (
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/word"
)

// A Shape says where the cells of a board lie in one slice. The rows lie end to
// end, with an empty cell after each row, and two empty rows above and below:
//
//	. . . .
//	1 2 1 .        . . . . 1 2 1 . 3 1 2 . . . . .
//	3 1 2 .                ^First        ^End
//	. . . .
//
// So the neighbours of cell i are i±1 and i±Stride, no run crosses an edge, and a
// rule seldom has to ask where the edges are. Cell 0 is never on the board, and
// stands for "no cell".
type Shape struct {
	Rows, Cols int
	Stride     int // the distance from a cell to the cell below it
	First, End int // the board's cells lie in [First, End)
}

// margin is the number of empty rows above the board, and below it.
const margin = 2

// Resize makes s the shape of a board of that size.
func (s *Shape) Resize(rows, cols int) {
	s.Rows, s.Cols, s.Stride = rows, cols, cols+1
	s.First, s.End = margin*s.Stride, (margin+rows)*s.Stride-1
}

// Size returns the length of the Codes of a board, margins included.
func Size(rows, cols int) int { return (rows+2*margin)*(cols+1) + len(window{}) }

// Size32x32 is Size(32, 32), as a constant.
const Size32x32 = (32+2*margin)*(32+1) + len(window{})

// Padded returns the length of a slice that has an item for every cell of the
// board, and for every cell next to one.
func (s *Shape) Padded() int { return s.End + s.Stride + 1 }

// Index returns the number of the cell at p.
func (s *Shape) Index(p grid.Pos) int { return s.First + p.Row*s.Stride + p.Col }

// Pos returns the position of cell i.
func (s *Shape) Pos(i int) grid.Pos {
	row := int(uint32(i) / uint32(s.Stride))
	return grid.Pos{Row: row - margin, Col: i - row*s.Stride}
}

// Contains reports whether p is on the board.
func (s *Shape) Contains(p grid.Pos) bool {
	return uint(p.Row) < uint(s.Rows) && uint(p.Col) < uint(s.Cols)
}

// A Board is the working copy of a board, on which all the rules run.
type Board struct {
	Shape
	Codes  []Code   // by cell
	Extras []Extras // by cell; nil if every tile is its own code and has no tag

	// What the board may hold besides plain tiles. False lets a rule skip work.
	// HasSpecials must also be true if there are locks or pieces.
	HasGaps, HasSpecials, HasTerrain bool

	// The rules that decide what is a match and what is a move.
	Squares  bool // a square of 2x2 is a match
	Taps     bool // a tap on a special is a move
	PowerUps bool // every swap of a special is a move
}

// New returns an empty board.
func New(rows, cols int) Board {
	b := Board{Codes: make([]Code, Size(rows, cols))}
	b.Resize(rows, cols)
	return b
}

// Notice updates HasGaps, HasSpecials and HasTerrain for a code on the board.
func (b *Board) Notice(c Code) {
	b.HasGaps = b.HasGaps || c == Empty
	b.HasSpecials = b.HasSpecials || c.IsSpecial()
	b.HasTerrain = b.HasTerrain || c.IsTerrain()
}

// Row returns the codes of row r.
func (b *Board) Row(r int) []Code { return b.Codes[b.First+r*b.Stride:][:b.Cols] }

// Color returns the colour of cell i, or 0.
func (b *Board) Color(i int) Code { return b.Codes[i] & ColorBits }

// Exchange swaps the codes and the extras of two cells.
func (b *Board) Exchange(i, j int) {
	b.Codes[i], b.Codes[j] = b.Codes[j], b.Codes[i]
	if b.Extras != nil {
		b.Extras[i], b.Extras[j] = b.Extras[j], b.Extras[i]
	}
}

// Where returns the cells whose codes pass a test, in reading order. The test must
// be false for Empty.
func (b *Board) Where(test func(Code) bool) (cells []int) {
	for i := b.First; i < b.End; i++ {
		if test(b.Codes[i]) {
			cells = append(cells, i)
		}
	}
	return cells
}

// CommonestColor returns the colour that most tiles have. Of several such colours
// it returns the lowest.
func (b *Board) CommonestColor() Code {
	var count [ColorBits + 1]int
	for _, c := range b.Codes {
		count[c.Color()]++
	}
	best := Code(1)
	for color := best; color <= MaxColors; color++ {
		if count[color] > count[best] {
			best = color
		}
	}
	return best
}

// CopyRows copies rows of cols bytes from src to dst. In each slice, a row starts
// one stride after the row before it.
func CopyRows[D, S ~uint8](dst []D, dstStride int, src []S, srcStride, rows, cols int) {
	if cols < 8 {
		for r := range rows {
			to := dst[r*dstStride:][:cols]
			for col, b := range src[r*srcStride:][:cols] {
				to[col] = D(b)
			}
		}
		return
	}
	// Copy eight columns at a time. The last eight may overlap those before them.
	for col := 0; ; col = min(col+8, cols-8) {
		for n, d, s := rows, col, col; n > 0; n, d, s = n-1, d+dstStride, s+srcStride {
			store(dst[d:d+8:d+8], word.Load(src[s:s+8:s+8]))
		}
		if col == cols-8 {
			return
		}
	}
}
