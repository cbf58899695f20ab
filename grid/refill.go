package grid

import "github.com/tilekit/tilekit/internal/pack"

// A Spawn is a new tile that has entered a grid; see [Refill].
type Spawn[T any] struct {
	Pos  Pos `json:"pos"`  // where the tile comes to rest
	From Pos `json:"from"` // where the tile starts, outside the grid
	Tile T   `json:"tile"`
}

// Refill puts a tile from draw in every empty cell of g, as if the new tiles fell in
// toward d. A zero cell is empty. Refill moves no old tile, so call [Pack] first:
//
//	grid.Pack(board, grid.Down, &report.Fell)
//	grid.Refill(board, grid.Down, func() int { return 1 + src.IntN(5) }, &report.Added)
//
// Refill fills the columns from left to right, or the rows from top to bottom if d is Left
// or Right. In each column or row, the first tile drawn goes furthest toward d. Cells behind
// a wall are filled too. If draw returns zero, the cell stays empty.
//
// If added is not nil, Refill appends a Spawn to it for each new tile. The new tiles of a
// column or row start in a queue outside the grid. Refill allocates nothing else. It panics
// if d is not one of the four directions.
func Refill[T comparable](g *Grid[T], d Dir, draw func() T, added *[]Spawn[T]) {
	var empty T
	back := d.Opposite()
	for i := range pack.Count(g.rows, g.cols, d) {
		line := pack.Toward(g.rows, g.cols, d, i)
		from := g.Pos(line.Start + (line.Len-1)*line.Step)
		for n := range line.Len {
			at := line.Start + n*line.Step
			if g.cells[at] != empty {
				continue
			}
			g.cells[at], from = draw(), from.Step(back)
			if added != nil && g.cells[at] != empty {
				*added = append(*added, Spawn[T]{g.Pos(at), from, g.cells[at]})
			}
		}
	}
}
