package match3

import (
	"errors"
	"fmt"
	"slices"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/codec"
)

// newSpread makes the mechanic by which a piece takes over its neighbours.
func newSpread(l mechanicSetup, params []byte) (Mechanic, mechanicEffects, error) {
	var p struct {
		Piece string  `json:"piece"`
		From  *string `json:"from,omitzero"`
	}
	if err := codec.Unmarshal(params, &p); err != nil {
		return badParams(err)
	}
	piece, err := l.pieceParam("piece", p.Piece)
	if err != nil {
		return badParams(err)
	}
	if l.isLarge(piece) {
		return badParams(fmt.Errorf("piece: %q is a large piece, which cannot spread", p.Piece))
	}
	kind := l.kindOf(p.Piece)
	growsFrom := pieceSet(1) << kind
	if p.From != nil {
		if _, err := l.pieceParam("from", *p.From); err != nil {
			return badParams(err)
		}
		growsFrom |= 1 << l.kindOf(*p.From)
	}
	effects := mechanicEffects{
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
	}}, effects, nil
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

const (
	carpetFloor = 1        // the Floor of a covered cell
	carpetCount = "carpet" // the count of covered cells
)

// newCarpet makes the mechanic by which matches and specials spread a floor.
func newCarpet(l mechanicSetup, params []byte) (Mechanic, mechanicEffects, error) {
	switch {
	case len(l.Floors) == 0:
		return badParams(errors.New(`it needs the layer "floors", with 1 where the carpet begins`))
	case l.kindOf(carpetCount) != 0 || slices.Contains(l.counts.standard, carpetCount):
		return badParams(fmt.Errorf("a piece or an earlier mechanic has the count %q already", carpetCount))
	}
	covered, bare := 0, 0
	for p := range l.frame.Board.All() {
		if c := l.opening.board.cellAt(p); c.Floor == carpetFloor {
			covered++
		} else if c.Tile != Wall && c.Tile != Hole {
			bare++
		}
	}
	effects := mechanicEffects{counts: []string{carpetCount}, coverCount: carpetCount, needsVersion3: true}
	if covered > 0 {
		effects.mostCovered = covered + bare
	}
	start := func(t *Turn) { t.Add(carpetCount, covered) }
	return withoutParams(Mechanic{Start: start, Make: carpetMatch, Hit: carpetBlast}, effects)(l, params)
}

// carpetMatch covers all the cells of a match, if one of them is covered.
func carpetMatch(t *Turn, m Match, made Cell) Cell {
	if slices.ContainsFunc(m.Cells, func(p grid.Pos) bool { return t.Cell(p).Floor == carpetFloor }) {
		for _, p := range m.Cells {
			cover(t, p)
		}
	}
	return made
}

// carpetBlast covers the cell of a tile that a special on a covered cell clears.
func carpetBlast(t *Turn, h Hit) {
	if h.By != h.Pos && h.Cause != CauseStrike && !h.Stays && h.Tile.Movable() && t.Cell(h.By).Floor == carpetFloor {
		cover(t, h.Pos)
	}
}

func cover(t *Turn, p grid.Pos) {
	if t.Cell(p).Floor != carpetFloor {
		t.SetFloor(p, carpetFloor)
		t.Add(carpetCount, 1)
	}
}
