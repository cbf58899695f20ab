package board

import "github.com/tilekit/tilekit/internal/word"

// NextRuns looks at eight cells at a time, from cell i on and before end. It stops
// when one of the eight is the first of three cells in a line with the same colour.
// It returns the first of those eight cells, and the lines that start among them.
// If there is no such line, it returns end.
func (b *Board) NextRuns(i, end int) (at int, lines Found) {
	for ; i < end; i += 64 {
		row, below, below2 := b.window(i), b.window(i+b.Stride), b.window(i+2*b.Stride)
		for k, n := uint(0), uint(min(end-i, 64)); k < n; k += 8 {
			k := int(k & 56) // changes nothing, but shows the compiler that k is in the window
			t := word.Load(row[k:])
			differAcross := colored((t ^ word.Load(row[k+1:])) | (t ^ word.Load(row[k+2:])))
			differDown := colored((t ^ word.Load(below[k:])) | (t ^ word.Load(below2[k:])))
			if starts := colored(t) &^ (differAcross & differDown) & flags; starts != 0 {
				return i + k, Found{starts &^ differAcross, starts &^ differDown}
			}
		}
	}
	return end, Found{}
}

// NextSquares is NextRuns for squares of one colour. It finds their top left corners.
func (b *Board) NextSquares(i, end int) (at int, corners Found) {
	for ; i < end; i += 64 {
		row, below := b.window(i), b.window(i+b.Stride)
		for k, n := uint(0), uint(min(end-i, 64)); k < n; k += 8 {
			k := int(k & 56) // as in NextRuns
			t := word.Load(row[k:])
			differ := colored((t ^ word.Load(row[k+1:])) | (t ^ word.Load(below[k:])) | (t ^ word.Load(below[k+1:])))
			if starts := colored(t) &^ differ & flags; starts != 0 {
				return i + k, Found{across: starts}
			}
		}
	}
	return end, Found{}
}

// IsSquare reports whether cell i is the top left corner of a square of one colour.
func (b *Board) IsSquare(i int) bool {
	color := b.Color(i)
	return color != 0 && b.Color(i+1) == color && b.Color(i+b.Stride) == color && b.Color(i+b.Stride+1) == color
}

// Square returns the cells of the square whose top left corner is cell i.
func (s *Shape) Square(i int) [4]int { return [...]int{i, i + 1, i + s.Stride, i + s.Stride + 1} }

// MatchingColors returns the colours that would put cell i in a match. It turns the colour of
// each cell nearby into a set with one bit. The AND of two such sets is then their colour if
// they are alike, and empty if not, so no branch has to be predicted.
func (b *Board) MatchingColors(i int) ColorSet {
	codes, down := b.Codes, b.Stride
	at := func(offset int) ColorSet { return 1 << (codes[i+offset] & ColorBits) }
	left, right, above, below := at(-1), at(1), at(-down), at(down)
	set := left&(at(-2)|right) | right&at(2) | above&(at(-2*down)|below) | below&at(2*down)
	if b.Squares {
		set |= above&(left&at(-down-1)|right&at(-down+1)) | below&(left&at(down-1)|right&at(down+1))
	}
	return set &^ 1 // cells without a colour are alike, but do not match
}

// HasMatch reports whether any cell lies in a match.
func (b *Board) HasMatch() bool {
	_, found := b.NextRuns(b.First, b.End)
	if !found.Any() && b.Squares {
		_, found = b.NextSquares(b.First, b.End)
	}
	return found.Any()
}

// InMatch reports whether cell i lies in a match.
func (b *Board) InMatch(i int) bool { return b.MatchingColors(i).Has(b.Color(i)) }
