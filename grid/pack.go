package grid

import "github.com/tilekit/tilekit/internal/pack"

// Pack moves every tile of g toward d as far as it can go, as if it fell that
// way. A zero cell is empty, and tiles keep their order.
//
// If moves is not nil, Pack appends a Move to it for each tile that moved, for an
// animation or for [Grid.Relocate]. Pack allocates nothing else. It panics if d is not
// one of the four directions.
func Pack[T comparable](g *Grid[T], d Dir, moves *[]Move) { PackAround(g, d, *new(T), moves) }

// PackAround is [Pack] on a grid with walls: the cells that hold wall stay
// where they are, and stop tiles.
func PackAround[T comparable](g *Grid[T], d Dir, wall T, moves *[]Move) {
	PackFunc(g, d, func(tile T) bool { return tile == wall }, moves)
}

// PackFunc is [Pack] on a grid with several kinds of obstacles. The tiles for which fixed
// returns true stay where they are, and stop other tiles. fixed is not called for an
// empty cell.
func PackFunc[T comparable](g *Grid[T], d Dir, fixed func(T) bool, moves *[]Move) {
	var empty T
	var moved func(from, to int)
	if moves != nil {
		moved = func(from, to int) { *moves = append(*moves, Move{g.Pos(from), g.Pos(to)}) }
	}
	for i := range pack.Count(g.rows, g.cols, d) {
		// Pack each part of the line between two fixed tiles.
		line := pack.Toward(g.rows, g.cols, d, i)
		part := pack.Line{Start: line.Start, Step: line.Step}
		for n := range line.Len {
			if at := line.Start + n*line.Step; g.cells[at] != empty && fixed(g.cells[at]) {
				pack.Tiles(g.cells, part, empty, moved)
				part.Start, part.Len = at+line.Step, 0
			} else {
				part.Len++
			}
		}
		pack.Tiles(g.cells, part, empty, moved)
	}
}

// PackLines moves whole columns toward d if d is Left or Right, and otherwise whole
// rows. They move only into columns or rows that are completely empty. An empty cell
// inside a column or row stays empty. It reports moves as [Pack] does.
func PackLines[T comparable](g *Grid[T], d Dir, moves *[]Move) {
	var empty T
	// "along" runs in the direction of travel, and "across" runs through one line that moves.
	along := pack.Toward(g.rows, g.cols, d, 0)
	across := pack.Toward(g.rows, g.cols, d, 1).Start - along.Start
	gap := 0 // how far an index changes, for the empty lines so far
	for n := range along.Len {
		tiles := false
		for i := range pack.Count(g.rows, g.cols, d) {
			from := along.Start + n*along.Step + i*across
			if g.cells[from] == empty {
				continue
			}
			if tiles = true; gap == 0 {
				break
			}
			g.cells[from-gap], g.cells[from] = g.cells[from], empty
			if moves != nil {
				*moves = append(*moves, Move{g.Pos(from), g.Pos(from - gap)})
			}
		}
		if !tiles {
			gap += along.Step
		}
	}
}
