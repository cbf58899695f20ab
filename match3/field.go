package match3

import "github.com/tilekit/tilekit/grid"

// A field is the working copy of a board, on which all the rules run. Its rows
// lie end to end in one slice, with an empty cell after each and a margin of
// empty rows above and below:
//
//	. . . .
//	1 2 1 .        . . . . 1 2 1 . 3 1 2 . . . . .
//	3 1 2 .                ^first        ^end
//	. . . .
//
// So the neighbours of cell i are i±1 and i±stride, no run crosses an edge, and
// a rule seldom has to ask where the edges are. Cell 0 is never on the board,
// and stands for "none".
type field struct {
	tiles      []Tile // the cells' faces
	rows, cols int
	stride     int // from a cell to the one below it
	first, end int // the board's cells lie in tiles[first:end]

	// What the board may hold besides plain tiles.
	gaps, specials, terrain bool
	strays                  bool // bytes that the rule functions take for walls

	// The rest is only for a Game, whose field is its board.
	squares     bool    // a square of 2x2 is a match
	taps        bool    // a tap on a special is a move
	jelly       []uint8 // by cell, if the level can have any
	jellyLayers int     // in all
	course      *course // nil if tiles are their own faces and fall in columns
	riders      []rider // by cell, if there is a course
}

// margin is the number of empty rows on either side of a field.
const margin = 2

func fieldSize(rows, cols int) int { return (rows+2*margin)*(cols+1) + len(window{}) }

// room returns n zero values. Once inlined it takes them from the caller's
// stack, if the board is at most 32x32. The first cases spare the usual
// boards from zeroing that much.
func room[T any](n int) []T {
	const large = (32+2*margin)*33 + len(window{})
	switch {
	case n <= 84:
		return make([]T, n, 84)
	case n <= 128:
		return make([]T, n, 128)
	case n <= 256:
		return make([]T, n, 256)
	case n <= large:
		return make([]T, n, large)
	}
	return make([]T, n)
}

// newField returns a field for b, on the heap.
func newField(b *Board) *field {
	f := blankField(b.Rows(), b.Cols())
	f.load(b)
	return &f
}

func blankField(rows, cols int) field {
	f := field{tiles: make([]Tile, fieldSize(rows, cols))}
	f.resize(rows, cols)
	return f
}

func (f *field) resize(rows, cols int) {
	f.rows, f.cols, f.stride = rows, cols, cols+1
	f.first, f.end = margin*f.stride, (margin+rows)*f.stride-1
}

// notice takes note of a face that is on the board.
func (f *field) notice(face Tile) {
	f.gaps = f.gaps || face == Empty
	f.specials = f.specials || face.special()
	f.terrain = f.terrain || face.isTerrain()
}

// load copies b into f.tiles, which is empty and has the fieldSize of b.
func (f *field) load(b *Board) {
	f.resize(b.Rows(), b.Cols())
	f.copyRows(f.tiles[f.first:], f.stride, b.Cells(), f.cols)
	if allPlain(b.Cells()) {
		return
	}
	for r := range f.rows {
		row := f.row(r)
		for c, t := range row {
			if t.isPlain() {
				continue
			}
			if !t.classic() {
				f.strays, row[c] = true, Wall
			}
			f.notice(row[c])
		}
	}
}

// store copies the field back to b.
func (f *field) store(b *Board) {
	if !f.strays {
		f.copyRows(b.Cells(), f.cols, f.tiles[f.first:], f.stride)
		return
	}
	for p, t := range b.All() {
		if t.classic() {
			b.Set(p, f.tiles[f.index(p)])
		}
	}
}

func (f *field) copyRows(dst []Tile, dstStride int, src []Tile, srcStride int) {
	rows, cols := f.rows, f.cols
	if cols < 8 || cols > 16 {
		for r := range rows {
			copy(dst[r*dstStride:][:cols], src[r*srcStride:])
		}
		return
	}
	// A row's first eight cells and its last eight cover it, and copying those
	// is quicker than a call.
	for col := 0; ; col = cols - 8 {
		for n, d, s := rows, col, col; n > 0; n, d, s = n-1, d+dstStride, s+srcStride {
			*(*[8]Tile)(dst[d : d+8 : d+8]) = [8]Tile(src[s : s+8 : s+8])
		}
		if col == cols-8 {
			return
		}
	}
}

func (f *field) row(r int) []Tile { return f.tiles[f.first+r*f.stride:][:f.cols] }

func (f *field) index(p grid.Pos) int { return f.first + p.Row*f.stride + p.Col }

func (f *field) pos(i int) grid.Pos {
	row := int(uint32(i) / uint32(f.stride))
	return grid.Pos{Row: row - margin, Col: i - row*f.stride}
}

// appendCells appends the positions of cells to dst.
func (f *field) appendCells(dst []grid.Pos, cells []int32) []grid.Pos {
	for _, i := range cells {
		dst = append(dst, f.pos(int(i)))
	}
	return dst
}

func (f *field) contains(p grid.Pos) bool {
	return uint(p.Row) < uint(f.rows) && uint(p.Col) < uint(f.cols)
}

func (f *field) color(i int) Tile { return f.tiles[i] & colorBits }
