package bot

import (
	"math/bits"
	"slices"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/merge"
)

// plainBoards implements [slideBoards] for any size and any tiles.
type plainBoards struct {
	target  merge.Tile // or 0
	results [maxSlideDepth + 1][4]slideResult[*merge.Board]
	slid    [maxSlideDepth + 1][4]merge.Board
	spawned [maxSlideDepth + 1]merge.Board
}

func (p *plainBoards) Slides(b *merge.Board, depth int) *[4]slideResult[*merge.Board] {
	results := &p.results[depth]
	for d := range results {
		r := &results[d]
		r.board = &p.slid[depth][d]
		r.board.CopyFrom(b)
		switch _, changed := merge.SlideQuietly(r.board, grid.Dir(d)); {
		case !changed:
			r.cost = blockedCost
		case p.target != 0 && slices.Max(r.board.Cells()) >= p.target:
			r.cost = winCost(depth)
		default:
			r.cost = p.Disorder(r.board)
		}
	}
	return results
}

func (p *plainBoards) WithTile(b *merge.Board, n int, t merge.Tile, depth int) *merge.Board {
	next, i := &p.spawned[depth], -1
	next.CopyFrom(b)
	for n >= 0 {
		if i++; b.Cells()[i] == merge.Empty {
			n--
		}
	}
	next.Cells()[i] = t
	return next
}

func (*plainBoards) EmptyCells(b *merge.Board) (n int) {
	for _, t := range b.Cells() {
		if t == merge.Empty {
			n++
		}
	}
	return n
}

func (*plainBoards) Disorder(b *merge.Board) (sum int64) {
	cells, rows, cols := b.Cells(), b.Rows(), b.Cols()
	for r := range rows {
		sum += lineDisorder(cells[r*cols:][:cols], 1, r == 0 || r == rows-1)
	}
	for c := range cols {
		sum += lineDisorder(cells[c:], cols, c == 0 || c == cols-1)
	}
	return sum
}

// rank returns 0 for an empty cell, 1 for a 2, 2 for a 4, and so on.
func rank(t merge.Tile) int64 { return int64(bits.Len32(uint32(t / 2))) }

// lineCosts holds the factors of lineDisorder.
type lineCosts struct {
	tile, size int64 // for each tile: a fixed cost, and the factor of its rank cubed
	unpaired   int64 // for each tile, unless the tile before it is equal
	// For two different tiles that follow each other, with or without empty cells between them: the
	// factors of the difference of their ranks, and of the lower rank.
	step, lower int64
	// The factor of the line's rises or of its falls, whichever total is smaller. They are
	// measured in squared ranks.
	zigzag int64
}

// These costs were tuned by playing the classic game. A large tile costs more on an inner
// line than on an edge, which keeps the large tiles in a corner.
var (
	edgeCosts  = lineCosts{tile: 1000, size: 3, unpaired: 1500, step: 1000, lower: 100, zigzag: 800}
	innerCosts = lineCosts{tile: 2000, size: 24, unpaired: 6000, step: 200, lower: 1100, zigzag: 1100}
)

// stuckCost is added to the disorder of a board that has no move.
const stuckCost = 2_500_000

// lineDisorder returns the cost of the row or column whose cells are step apart in cells.
// The cost is the same from either end of the line.
func lineDisorder(cells []merge.Tile, step int, edge bool) (sum int64) {
	costs := &innerCosts
	if edge {
		costs = &edgeCosts
	}
	var rises, falls int64
	previous, lastTile := rank(cells[0]), merge.Empty
	for i := 0; i < len(cells); i += step {
		t, r := cells[i], rank(cells[i])
		rise := r*r - previous*previous
		rises, falls, previous = rises+max(rise, 0), falls+max(-rise, 0), r
		if t == merge.Empty {
			continue
		}
		sum += costs.tile + costs.size*r*r*r
		if t != lastTile {
			sum += costs.unpaired
		}
		if last := rank(lastTile); lastTile != merge.Empty && t != lastTile {
			sum += costs.step*max(r-last, last-r) + costs.lower*min(r, last)
		}
		lastTile = t
	}
	return sum + costs.zigzag*min(rises, falls)
}
