package match3

import (
	"fmt"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/codec"
)

// newSpread makes the mechanic by which a piece takes over its neighbours.
func newSpread(l *level, params []byte) (Mechanic, description, error) {
	var p struct {
		Piece string  `json:"piece"`
		From  *string `json:"from,omitzero"`
	}
	if err := codec.Unmarshal(params, &p); err != nil {
		return refuse(err)
	}
	piece, err := l.pieceParam("piece", p.Piece)
	if err != nil {
		return refuse(err)
	}
	if l.isLarge(piece) {
		return refuse(fmt.Errorf("piece: %q is a large piece, which cannot spread", p.Piece))
	}
	kind := l.kindOf(p.Piece)
	growsFrom := pieceSet(1) << kind
	if p.From != nil {
		if _, err := l.pieceParam("from", *p.From); err != nil {
			return refuse(err)
		}
		growsFrom |= 1 << l.kindOf(*p.From)
	}
	d := description{
		additions:     []addition{{token: token{tile: piece}, total: unbounded, every: 1, nextTo: growsFrom}},
		needsVersion3: p.From != nil,
	}
	return Mechanic{Rest: func(t *Turn) {
		if t.Result().Pieces[kind] > 0 {
			return
		}
		if p, ok := drawNeighbor(t, growsFrom); ok {
			t.Set(p, Cell{Tile: piece, Jelly: t.Cell(p).Jelly})
		}
	}}, d, nil
}

// drawNeighbor picks a plain tile without a lock next to one of the pieces.
func drawNeighbor(t *Turn, pieces pieceSet) (grid.Pos, bool) {
	var isCandidate [maxSide][maxSide]bool
	n := 0
	for p, c := range t.All() {
		if c.Tile <= MaxColors || c.Tile.Kind() != KindPiece || !pieces.has(c.Tile) {
			continue
		}
		for _, d := range [...]grid.Dir{grid.Up, grid.Down, grid.Left, grid.Right} {
			if q := p.Step(d); t.Cell(q).isUnlockedPlain() && !isCandidate[q.Row][q.Col] {
				isCandidate[q.Row][q.Col] = true
				n++
			}
		}
	}
	if n == 0 {
		return grid.Pos{}, false
	}
	n = t.Rand().IntN(n)
	for row := 0; ; row++ {
		for col, candidate := range isCandidate[row][:t.Cols()] {
			if !candidate {
				continue
			}
			if n == 0 {
				return grid.Pos{Row: row, Col: col}, true
			}
			n--
		}
	}
}
