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
	var found [maxSide]uint32 // by row, with a bit for each column
	n := 0
	for p, c := range t.All() {
		if c.Tile.isPlain() {
			continue
		}
		if k, _ := c.Tile.Piece(); k != kind {
			continue
		}
		for d := range grid.Right + 1 {
			if q := p.Step(d); t.Cell(q).plainAndFree() && found[q.Row]>>q.Col&1 == 0 {
				found[q.Row] |= 1 << q.Col
				n++
			}
		}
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
