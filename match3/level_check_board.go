package match3

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/engine"
)

// resolveBoard checks the keys that describe the board, and fills in their defaults. It returns
// the cells before the deal.
func (l *boardRules) resolveBoard() (cells *grid.Grid[Cell], err error) {
	if err := l.resolvePieces(); err != nil {
		return nil, err
	}
	boards := engine.Boards[Tile]{Rows: 8, Cols: 8, MaxSide: maxSide, ParseTile: l.parseTile}
	l.frame, err = boards.Resolve(&l.Rows, &l.Cols, &l.Layout, &l.Legend)
	if err := cmp.Or(err, l.Rules.Validate()); err != nil {
		return nil, err
	}
	l.Rules.Colors = l.Rules.colors()
	l.namePieces()
	if err := l.checkLargePieces(l.frame.Board); err != nil {
		return nil, engine.Invalid("layout: %w", err)
	}
	cells, err = l.resolveLayers()
	if err == nil && l.needsGraph() {
		l.graph, err = l.newGraph()
	}
	return cells, err
}

const maxPieceSide = 4

func (l *boardRules) resolvePieces() error {
	if len(l.Pieces) > MaxPieces {
		return engine.Invalid("pieces has %d kinds, but at most %d are allowed", len(l.Pieces), MaxPieces)
	}
	for i := range l.Pieces {
		p, key := &l.Pieces[i], fmt.Sprintf("pieces[%d].", i)
		if err := engine.InRange(key+"layers", cmp.Or(p.Layers, 1), 1, maxPieceLayers); err != nil {
			return fmt.Errorf(`%w: for more hits, let "becomes" name a second piece`, err)
		}
		if err := cmp.Or(
			engine.InRange(key+"rows", cmp.Or(p.Rows, 1), 1, maxPieceSide),
			engine.InRange(key+"cols", cmp.Or(p.Cols, 1), 1, maxPieceSide),
			engine.InRange(key+"color", cmp.Or(p.Color, 1), 1, MaxColors),
		); err != nil {
			return err
		}
		if err := cmp.Or(p.checkName(l.kindOf(p.Name) <= i), p.checkKeys()); err != nil {
			return engine.Invalid("%s%w", key, err)
		}
		if !p.Endless {
			p.Layers = cmp.Or(p.Layers, 1)
		}
	}
	for i := range l.Pieces { // a piece may become one that is listed after it
		if err := l.resolveBecomes(i + 1); err != nil {
			return engine.Invalid("pieces[%d].%w", i, err)
		}
	}
	l.exiting = l.piecesWhere(func(p Piece) bool { return p.Exits })
	l.byMatch = l.piecesWhere(func(p Piece) bool { return slices.Contains(p.HitBy, "match") })
	l.byBlast = l.piecesWhere(func(p Piece) bool { return slices.Contains(p.HitBy, "blast") })
	return nil
}

// resolveBecomes reads the tokens that a kind of piece becomes.
func (l *boardRules) resolveBecomes(kind int) error {
	p := &l.Pieces[kind-1]
	if len(p.Becomes) > maxTokens {
		return fmt.Errorf("becomes has %d items, but at most %d are allowed", len(p.Becomes), maxTokens)
	}
	for i, text := range p.Becomes {
		k, err := l.parseToken(text)
		if err != nil {
			return fmt.Errorf("becomes[%d]: %w", i, err)
		}
		if next := l.pieceOf(k.tile); next.area() > 1 {
			rows, cols := next.size()
			if ownRows, ownCols := p.size(); rows != ownRows || cols != ownCols || len(p.Becomes) > 1 || next.Name == p.Name {
				return fmt.Errorf("becomes[%d]: %q is a large piece, so it must be the only token of another piece of %dx%d cells", i, next.Name, rows, cols)
			}
		}
		l.becomes[kind] = append(l.becomes[kind], k)
	}
	return nil
}

// checkLargePieces refuses a board on which a large piece is not a whole rectangle.
// In reading order, each cell of a large piece that no piece has claimed is a top left corner.
func (c *Config) checkLargePieces(b *Board) error {
	claimed := grid.New[bool](b.Rows(), b.Cols())
	for corner, t := range b.All() {
		if !c.isLarge(t) || claimed.At(corner) {
			continue
		}
		piece := c.pieceOf(t)
		rows, cols := piece.size()
		for i := range rows * cols {
			p := grid.Pos{Row: corner.Row + i/cols, Col: corner.Col + i%cols}
			if !b.Contains(p) {
				return fmt.Errorf("the %s at %v has %dx%d cells, which do not fit on the board from there", piece.Name, corner, rows, cols)
			}
			if b.At(p) != t || claimed.At(p) {
				return fmt.Errorf("the %s at %v has %dx%d cells, but lacks the one at %v: write %q in each of them", piece.Name, corner, rows, cols, p, c.tileText(t))
			}
			claimed.Set(p, true)
		}
	}
	return nil
}

// namePieces replaces text such as p1 in the resolved layout with the pieces' names.
func (l *boardRules) namePieces() {
	if len(l.Pieces) == 0 {
		return
	}
	for row, text := range l.Layout {
		cells := strings.Fields(text)
		for col, cell := range cells {
			if cell != "?" {
				cells[col] = l.tileText(l.frame.Board.Cells()[row*l.Cols+col])
			}
		}
		l.Layout[row] = strings.Join(cells, " ")
	}
}
