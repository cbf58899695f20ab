package link

// A sheet is a copy of a board that can be read eight cells at a time. The board
// starts at row 1, column 1, and walls pad it to a multiple of eight each way.
type sheet struct {
	cells      []Tile
	rows, cols int // of the board
	stride     int
}

func padded(side int) int { return (side + 2 + 7) &^ 7 }

// sheetSize leaves room to read 64 cells from any cell of the board.
func sheetSize(rows, cols int) int { return padded(rows)*padded(cols) + 64 }

func newSheet(space []Tile, b *Board) sheet {
	s := sheet{space, b.Rows(), b.Cols(), padded(b.Cols())}
	for i := 0; i < len(space); i += 8 {
		store(space, i, allWalls)
	}
	for row := range s.rows {
		copy(space[(row+1)*s.stride+1:], b.Cells()[row*s.cols:][:s.cols])
	}
	return s
}

// transpose returns s with its rows and columns exchanged. It turns blocks of 8x8
// by exchanging the off-diagonal quarters of every 8x8, 4x4 and 2x2 square.
func (s sheet) transpose(space []Tile) sheet {
	t := sheet{space, s.cols, s.rows, padded(s.rows)}
	for row := 0; row < t.stride; row += 8 {
		for col := 0; col < s.stride; col += 8 {
			in, n := s.cells[row*s.stride+col:], s.stride
			a, e := exchange(load(in, 0), load(in, 4*n), 32, 0x00000000ffffffff)
			b, f := exchange(load(in, n), load(in, 5*n), 32, 0x00000000ffffffff)
			c, g := exchange(load(in, 2*n), load(in, 6*n), 32, 0x00000000ffffffff)
			d, h := exchange(load(in, 3*n), load(in, 7*n), 32, 0x00000000ffffffff)
			out, n := space[col*t.stride+row:], t.stride
			storeFour(out, n, a, b, c, d)
			storeFour(out[4*n:], n, e, f, g, h)
		}
	}
	return t
}

// storeFour finishes the transposition of four rows of a block.
func storeFour(out []Tile, stride int, a, b, c, d uint64) {
	a, c = exchange(a, c, 16, 0x0000ffff0000ffff)
	b, d = exchange(b, d, 16, 0x0000ffff0000ffff)
	a, b = exchange(a, b, 8, 0x00ff00ff00ff00ff)
	c, d = exchange(c, d, 8, 0x00ff00ff00ff00ff)
	store(out, 0, a)
	store(out, stride, b)
	store(out, 2*stride, c)
	store(out, 3*stride, d)
}

// exchange swaps the bits of y under mask with the bits of x that are shift higher.
func exchange(x, y uint64, shift uint, mask uint64) (uint64, uint64) {
	diff := (x>>shift ^ y) & mask
	return x ^ diff<<shift, y ^ diff
}

// A word holds eight cells, one in each byte, the first in the lowest.
const allWalls = ^uint64(0)

// load and store compile to one instruction where the processor has one.
func load(cells []Tile, i int) uint64 {
	c := cells[i : i+8 : i+8]
	return uint64(c[0]) | uint64(c[1])<<8 | uint64(c[2])<<16 | uint64(c[3])<<24 |
		uint64(c[4])<<32 | uint64(c[5])<<40 | uint64(c[6])<<48 | uint64(c[7])<<56
}

func store(cells []Tile, i int, w uint64) {
	c := cells[i : i+8 : i+8]
	c[0], c[1], c[2], c[3] = Tile(w), Tile(w>>8), Tile(w>>16), Tile(w>>24)
	c[4], c[5], c[6], c[7] = Tile(w>>32), Tile(w>>40), Tile(w>>48), Tile(w>>56)
}

// zeros returns a word with the top bit set in each byte that is zero in w.
func zeros(w uint64) uint64 {
	const low = 0x7f7f7f7f7f7f7f7f
	return ^(w&low + low | w | low)
}

// spread fills each byte whose top bit is set.
func spread(tops uint64) uint64 { return tops >> 7 * 0xff }

// gather collects the top bits of the bytes.
func gather(tops uint64) Tile { return Tile(tops * 0x0002040810204081 >> 56) }
