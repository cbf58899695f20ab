package link

// A paddedBoard is a copy of a board that needs no tests for its edges. It has a row of
// walls above and below, and a wall after each row. Its cells hold suits.
//
// The methods work on rows. To work on columns, call transpose first.
type paddedBoard struct {
	cells        []Tile
	above, below []Tile  // for each cell: the nearest tile or wall that way, which may be its own
	gaps         []int32 // the buffer for listGaps
	start        int     // the index of the board's first cell
	rows, cols   int
	down, right  int // what one step down or right adds to an index of cells
}

// paddedSize returns the number of cells in a paddedBoard. The 8 extra cells make it
// safe to read eight cells at a time.
func paddedSize(rows, cols int) int { return (rows+2)*(cols+1) + 8 }

// copyPadded fills cells with a padded copy of the given number of rows of b, starting
// at row top. It returns the width of a padded row.
func (s *suitTable) copyPadded(cells []Tile, b *Board, top, rows int) (width int) {
	cols, width := b.Cols(), b.Cols()+1
	for i := range width + 8 {
		cells[i], cells[len(cells)-1-i] = Wall, Wall
	}
	for row := range rows {
		line := cells[(row+1)*width:][:width]
		copy(line, b.Cells()[(top+row)*cols:][:cols])
		line[cols] = Wall
	}
	if s.grouped {
		for i, t := range cells {
			cells[i] = s.of(t)
		}
	}
	return width
}

// transpose exchanges rows and columns, without moving any cell.
func (pb *paddedBoard) transpose() {
	pb.rows, pb.cols, pb.down, pb.right = pb.cols, pb.rows, pb.right, pb.down
}

// listGaps returns the indexes of the empty cells, row by row.
func (pb *paddedBoard) listGaps() []int32 {
	gaps, right, n := pb.gaps, pb.right, 0
	for row := range pb.rows {
		first := pb.start + row*pb.down
		cells := pb.cells[:first+pb.cols*right]
		for i := first; uint(i) < uint(len(cells)); i += right {
			gaps[n] = int32(i)
			n += int((uint32(cells[i]) - 1) >> 31) // 1 if it is empty, with no branch to mispredict
		}
	}
	return gaps[:n]
}

// Eight cells are compared at once, as the bytes of a uint64. lowBits masks the low
// seven bits of each byte. Adding 0x7f to those bits sets the byte's top bit, unless
// they are all zero.
const lowBits, allBits = 0x7f7f7f7f7f7f7f7f, 1<<64 - 1

// nonzeroBytes sets the top bit of each byte that is not 0. Ignore the other bits.
func nonzeroBytes(w uint64) uint64 { return w&lowBits + lowBits | w }

// tileBytes sets the top bit of each byte that is neither Empty nor Wall, the only two
// values with eight equal bits. Ignore the other bits.
func tileBytes(w uint64) uint64 { return (w^w>>1)&lowBits + lowBits }

// firstBytes sets the top bit of each of the first n bytes. n may be more than 8.
func firstBytes(n int) uint64 { return ^uint64(lowBits) >> (64 - 8*min(n, 8)) }
