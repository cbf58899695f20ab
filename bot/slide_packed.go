package bot

import (
	"math/bits"
	"slices"
	"sync"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/merge"
)

// A packedBoard is a 4x4 board with four bits for each cell, which hold the rank of its
// tile. The first cell is in the lowest bits.
//
//	 2  4  .  .
//	 .  8  .  .     0x000b_0000_0030_0021
//	 .  .  .  .
//	2048  .  .  .
//
// A row has only 65,536 values, so tables can hold its slides and its disorder. To work
// on the columns, transpose the board.
type packedBoard uint64

const (
	eachCell     = 0x1111_1111_1111_1111 // a 1 in every cell
	maxPackedSum = 1<<16 - 1             // Tiles with this sum cannot make one that is too large.
)

// rowTables holds the results for every packed row.
type rowTables struct {
	left, right [1 << 16]uint16
	edge, inner [1 << 16]int32 // the disorder
}

var sharedRowTables = sync.OnceValue(func() *rowTables {
	t, b := new(rowTables), grid.New[merge.Tile](1, 4)
	for row := range 1 << 16 {
		var tiles [4]merge.Tile
		for i := range tiles {
			tiles[i] = 1 << (row >> (4 * i) & 15) &^ 1
		}
		slid := func(d grid.Dir) uint16 {
			copy(b.Cells(), tiles[:])
			merge.SlideQuietly(b, d)
			return uint16(packTiles(b.Cells()))
		}
		t.left[row], t.right[row] = slid(grid.Left), slid(grid.Right)
		t.edge[row], t.inner[row] = int32(lineDisorder(tiles[:], 1, true)), int32(lineDisorder(tiles[:], 1, false))
	}
	return t
})

func packTiles(tiles []merge.Tile) (b packedBoard) {
	for i, t := range tiles {
		b |= packedBoard(rank(t)) << (4 * i)
	}
	return b
}

// transposed returns b with its rows and columns exchanged. It first transposes each 2x2
// block. Then it exchanges the top right block with the bottom left block.
func (b packedBoard) transposed() packedBoard {
	swap := (b ^ b>>12) & 0x0000_f0f0_0000_f0f0
	b ^= swap ^ swap<<12
	swap = (b ^ b>>24) & 0x0000_0000_ff00_ff00
	return b ^ swap ^ swap<<24
}

// empty returns a 1 in each empty cell of b.
func (b packedBoard) empty() uint64 {
	b |= b >> 2
	return uint64(^(b | b>>1) & eachCell)
}

// mapRows replaces each row of b with its entry in table.
func (b packedBoard) mapRows(table *[1 << 16]uint16) packedBoard {
	return packedBoard(table[uint16(b)]) | packedBoard(table[uint16(b>>16)])<<16 |
		packedBoard(table[uint16(b>>32)])<<32 | packedBoard(table[b>>48])<<48
}

func (t *rowTables) rowDisorder(b packedBoard) int64 {
	return int64(t.edge[uint16(b)] + t.inner[uint16(b>>16)] + t.inner[uint16(b>>32)] + t.edge[b>>48])
}

// packedBoards implements [slideBoards] for packed boards. It gives the same results as
// [plainBoards].
type packedBoards struct {
	tables  *rowTables
	targets packedBoard // the lowest rank that wins, in every cell; 0 if no tile can win
	results [maxSlideDepth + 1][4]slideResult[packedBoard]
}

// load prepares a search from b, and returns b packed. It returns false if b, or a board
// that the search may reach, cannot be packed. Every tile of b must be below the target,
// unless the target is 0.
func (p *packedBoards) load(b *merge.Board, spawns []merge.Tile, target merge.Tile) (packedBoard, bool) {
	hasNoRank := func(t merge.Tile) bool { return t == 1 || t&(t-1) != 0 }
	if b.Rows() != 4 || b.Cols() != 4 || slices.ContainsFunc(b.Cells(), hasNoRank) || slices.ContainsFunc(spawns, hasNoRank) {
		return 0, false
	}
	sum := maxSlideDepth * int64(slices.Max(spawns))
	for _, t := range b.Cells() {
		sum += int64(t)
	}
	if sum > maxPackedSum {
		return 0, false
	}
	p.tables, p.targets = sharedRowTables(), 0
	if winning := rank(target-1) + 1; target != 0 && 1<<winning <= sum {
		p.targets = packedBoard(winning) * eachCell
	}
	return packTiles(b.Cells()), true
}

func (p *packedBoards) Slides(b packedBoard, depth int) *[4]slideResult[packedBoard] {
	t, results, columns := p.tables, &p.results[depth], b.transposed()
	up, down := columns.mapRows(&t.left).transposed(), columns.mapRows(&t.right).transposed()
	results[grid.Up].board, results[grid.Down].board = up, down
	results[grid.Left].board, results[grid.Right].board = b.mapRows(&t.left), b.mapRows(&t.right)
	for d := range results {
		slid := results[d].board
		cost := t.rowDisorder(slid) + t.rowDisorder(slid.transposed())
		if slid == b {
			cost = blockedCost
		}
		// The search stops at the lowest rank that wins, so it never makes a higher one.
		if p.targets != 0 && (slid^p.targets).empty() != 0 {
			cost = winCost(depth)
		}
		results[d].cost = cost
	}
	return results
}

func (*packedBoards) WithTile(b packedBoard, n int, t merge.Tile, _ int) packedBoard {
	empty := b.empty()
	for range n {
		empty &= empty - 1
	}
	return b | packedBoard(empty&-empty)*packedBoard(rank(t))
}

func (*packedBoards) EmptyCells(b packedBoard) int { return bits.OnesCount64(b.empty()) }

func (p *packedBoards) Disorder(b packedBoard) int64 {
	return p.tables.rowDisorder(b) + p.tables.rowDisorder(b.transposed())
}
