package match3ref

import (
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/match3"
	"github.com/tilekit/tilekit/rng"
)

// The textbook functions are the benchmarks' baseline: the classic game as a
// careful programmer first writes it, on a flat slice and without allocating.
// They know only full boards of plain tiles.

// TextbookMoves lists the valid moves by making each swap, counting outward from
// both cells, and swapping back.
func TextbookMoves(dst []grid.Move, b *match3.Board) []grid.Move {
	cells, rows, cols := b.Cells(), b.Rows(), b.Cols()
	for r := range rows {
		for c := range cols {
			for _, to := range [...]grid.Pos{{Row: r, Col: c + 1}, {Row: r + 1, Col: c}} {
				if to.Row == rows || to.Col == cols {
					continue
				}
				i, j := r*cols+c, to.Row*cols+to.Col
				cells[i], cells[j] = cells[j], cells[i]
				if countOutward(cells, rows, cols, r, c) || countOutward(cells, rows, cols, to.Row, to.Col) {
					dst = append(dst, grid.Move{From: grid.Pos{Row: r, Col: c}, To: to})
				}
				cells[i], cells[j] = cells[j], cells[i]
			}
		}
	}
	return dst
}

func countOutward(cells []match3.Tile, rows, cols, row, col int) bool {
	tile, across, down := cells[row*cols+col], 1, 1
	for c := col - 1; c >= 0 && cells[row*cols+c] == tile; c-- {
		across++
	}
	for c := col + 1; c < cols && cells[row*cols+c] == tile; c++ {
		across++
	}
	for r := row - 1; r >= 0 && cells[r*cols+col] == tile; r-- {
		down++
	}
	for r := row + 1; r < rows && cells[r*cols+col] == tile; r++ {
		down++
	}
	return across >= 3 || down >= 3
}

// TextbookSwap plays a valid move: it scans for runs, marks them, drops the
// other tiles and refills, until a scan finds none. It returns the number of
// tiles cleared. marks is scratch space with an entry for each cell.
func TextbookSwap(b *match3.Board, m grid.Move, colors int, src rng.Source, marks []bool) (cleared int) {
	cells, rows, cols := b.Cells(), b.Rows(), b.Cols()
	b.Swap(m.From, m.To)
	for {
		clear(marks)
		found := false
		for r := range rows {
			for c := range cols {
				i := r*cols + c
				if c+2 < cols && cells[i] == cells[i+1] && cells[i] == cells[i+2] {
					marks[i], marks[i+1], marks[i+2], found = true, true, true, true
				}
				if r+2 < rows && cells[i] == cells[i+cols] && cells[i] == cells[i+2*cols] {
					marks[i], marks[i+cols], marks[i+2*cols], found = true, true, true, true
				}
			}
		}
		if !found {
			return cleared
		}
		for c := range cols {
			to := (rows-1)*cols + c
			for from := to; from >= 0; from -= cols {
				if !marks[from] {
					cells[to] = cells[from]
					to -= cols
				}
			}
			for ; to >= 0; to -= cols {
				cells[to] = match3.Tile(1 + src.IntN(colors))
				cleared++
			}
		}
	}
}
