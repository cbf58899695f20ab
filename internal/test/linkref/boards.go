package linkref

import (
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/link"
	"github.com/tilekit/tilekit/rng"
)

// Uniform returns a board with the given number of empty cells. The other cells hold pairs
// that cycle through the kinds. All cells are in a uniformly random order.
func Uniform(rows, cols, kinds, empty int, src rng.Source) *link.Board {
	b := grid.New[link.Tile](rows, cols)
	for i := range rows*cols - empty {
		b.Cells()[i] = link.Tile(i/2%kinds + 1)
	}
	rng.Shuffle(b.Cells(), src)
	return b
}

// HalfPlayed returns a uniform board on which random moves have been played until
// half of the cells are empty, or no move is left.
func HalfPlayed(rows, cols, kinds int, src rng.Source) *link.Board {
	b := Uniform(rows, cols, kinds, rows*cols%2, src)
	for left := rows * cols / 4; left > 0; {
		moves := link.AppendMoves(nil, b)
		if len(moves) == 0 {
			break
		}
		// Listing moves is the slow part, so play several moves from each list.
		rng.Shuffle(moves, src)
		for _, m := range moves[:len(moves)/8+1] {
			if left > 0 && b.At(m.From) != 0 && b.At(m.To) != 0 {
				b.Set(m.From, 0)
				b.Set(m.To, 0)
				left--
			}
		}
	}
	return b
}

// Kill makes b a dead board, and returns b. It visits the tiles in a random order, and
// changes the kind of each tile that can reach a partner. The new kind is from 1 to kinds
// if possible. Otherwise it is a higher kind, or as a last resort a wall.
func Kill(b *link.Board, kinds int, src rng.Source) *link.Board {
	order := make([]int, len(b.Cells()))
	for i := range order {
		order[i] = i
	}
	rng.Shuffle(order, src)
	for _, i := range order {
		if !IsTile(b.Cells()[i]) {
			continue
		}
		var taken [256]bool
		for q := range Reach(b, b.Pos(i)) {
			taken[b.At(q)] = true
		}
		if !taken[b.Cells()[i]] {
			continue
		}
		var choices []link.Tile
		for t := 1; t <= kinds || len(choices) == 0; t++ {
			if !taken[t] {
				choices = append(choices, link.Tile(t))
			}
		}
		b.Cells()[i] = choices[src.IntN(len(choices))]
	}
	return b
}
