package board

import "github.com/tilekit/tilekit/internal/word"

// NextRuns looks at eight cells at a time, from cell i on and before end. It stops
// when one of the eight is the first of three cells in a line with the same colour.
// It returns the first of those eight cells, and the lines that start among them.
// If there is no such line, it returns end.
func (f *Field) NextRuns(i, end int) (at int, lines Found) {
	for ; i < end; i += 64 {
		row, below, below2 := f.window(i), f.window(i+f.Stride), f.window(i+2*f.Stride)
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
func (f *Field) NextSquares(i, end int) (at int, corners Found) {
	for ; i < end; i += 64 {
		row, below := f.window(i), f.window(i+f.Stride)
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
func (f *Field) IsSquare(i int) bool {
	color := f.Color(i)
	return color != 0 && f.Color(i+1) == color && f.Color(i+f.Stride) == color && f.Color(i+f.Stride+1) == color
}

// Square returns the cells of the square whose top left corner is cell i.
func (s *Shape) Square(i int) [4]int { return [...]int{i, i + 1, i + s.Stride, i + s.Stride + 1} }

// MatchingColors returns the colours that would put cell i in a match.
func (f *Field) MatchingColors(i int) (set ColorSet) {
	for _, step := range [...]int{1, f.Stride} {
		line := [...]Code{f.Color(i - 2*step), f.Color(i - step), f.Color(i + step), f.Color(i + 2*step)}
		for k := range 3 {
			if line[k] == line[k+1] {
				set |= 1 << line[k]
			}
		}
	}
	if f.Squares {
		for _, d := range [...][2]int{{-1, -f.Stride}, {1, -f.Stride}, {-1, f.Stride}, {1, f.Stride}} {
			if color := f.Color(i + d[0] + d[1]); color == f.Color(i+d[0]) && color == f.Color(i+d[1]) {
				set |= 1 << color
			}
		}
	}
	return set &^ 1 // cells without a colour are alike, but do not match
}

// InMatch reports whether cell i lies in a match.
func (f *Field) InMatch(i int) bool { return f.MatchingColors(i).Has(f.Color(i)) }
