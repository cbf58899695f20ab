package match3

import (
	"math/bits"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/codec"
)

// newSpread makes the mechanic by which a piece takes over its neighbours.
func newSpread(cfg Config, params []byte) (Mechanic, error) {
	var p struct {
		Piece string `json:"piece"`
	}
	if err := codec.Unmarshal(params, &p); err != nil {
		return Mechanic{}, err
	}
	piece, err := pieceParam(cfg, p.Piece)
	kind, _ := piece.Piece()
	return Mechanic{Rest: func(t *Turn) {
		if t.Result().Pieces[kind] > 0 {
			return
		}
		if p, ok := drawNeighbor(t, kind); ok {
			t.Set(p, Cell{Tile: piece, Jelly: t.Cell(p).Jelly})
		}
	}}, err
}

// drawNeighbor picks a plain tile without a lock next to a piece of a kind.
func drawNeighbor(t *Turn, kind int) (grid.Pos, bool) {
	// Each row is a set of columns. Those of the pieces have a spare row at either end.
	var found [maxSide]uint32
	var pieces [1 + maxSide + 1]uint32
	for p, c := range t.All() {
		if c.plainAndFree() {
			found[p.Row] |= 1 << p.Col
		} else if k, _ := c.Tile.Piece(); k == kind {
			pieces[1+p.Row] |= 1 << p.Col
		}
	}
	n := 0
	for row := range t.Rows() {
		found[row] &= pieces[row] | pieces[row+1]<<1 | pieces[row+1]>>1 | pieces[row+2]
		n += bits.OnesCount32(found[row])
	}
	if n == 0 {
		return grid.Pos{}, false
	}
	n = t.Rand().IntN(n)
	row := 0
	for ; n >= bits.OnesCount32(found[row]); row++ {
		n -= bits.OnesCount32(found[row])
	}
	for range n {
		found[row] &= found[row] - 1 // drops its lowest bit
	}
	return grid.Pos{Row: row, Col: bits.TrailingZeros32(found[row])}, true
}
