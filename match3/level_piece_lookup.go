package match3

import (
	"strings"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/match3/internal/board"
)

// Piece returns the tile of the named piece, with all its layers.
func (c Config) Piece(name string) (Tile, bool) {
	kind := c.kindOf(name)
	if kind == 0 || kind > MaxPieces || uint(c.Pieces[kind-1].Layers) > maxPieceLayers {
		return Empty, false
	}
	return PieceTile(kind, max(c.Pieces[kind-1].Layers, 1)), true
}

// PieceName returns the name of the piece t, however many layers t has left. It returns ""
// if t is not one of the level's pieces.
func (c Config) PieceName(t Tile) string {
	if kind, _ := t.Piece(); kind != 0 && kind <= len(c.Pieces) {
		return c.Pieces[kind-1].Name
	}
	return ""
}

// kindOf returns the kind of the named piece, or 0 if the level has no such piece.
func (c *Config) kindOf(name string) int {
	for i := range c.Pieces {
		if c.Pieces[i].Name == name {
			return i + 1
		}
	}
	return 0
}

// pieceOf returns the definition of the piece t, or the zero Piece if t is no piece.
func (c *Config) pieceOf(t Tile) Piece {
	if kind, _ := t.Piece(); kind != 0 {
		return c.Pieces[kind-1]
	}
	return Piece{}
}

// listPieces returns a clause for an error that names the level's pieces.
func (c *Config) listPieces() string {
	if len(c.Pieces) == 0 {
		return "the level has no pieces"
	}
	var names []string
	for _, p := range c.Pieces {
		names = append(names, p.Name)
	}
	return "the level's pieces are " + strings.Join(names, ", ")
}

// piecesWhere returns the kinds that pass a test.
func (c *Config) piecesWhere(test func(Piece) bool) (s pieceSet) {
	for i, p := range c.Pieces {
		if test(p) {
			s |= 1 << (i + 1)
		}
	}
	return s
}

// isLarge reports whether t is a piece of more than one cell.
func (c *Config) isLarge(t Tile) bool {
	kind, _ := t.Piece()
	return kind != 0 && c.Pieces[kind-1].area() > 1
}

// definition returns the level's entry for a tile that is a piece.
func (c *Config) definition(piece Tile) *Piece { return &c.Pieces[piece&colorBits-1] }

// extent is Game.Extent for cell i of a working board.
//
// The board does not store where its large pieces begin. The pieces of one kind have the
// same size, so an unbroken line of their cells crosses whole pieces. A cell's distance
// from the start of that line, modulo the size, is its place in its own piece.
func (c *Config) extent(b *workingBoard, i int) (first, last grid.Pos) {
	first = b.Pos(i)
	if !b.isLarge(i) {
		return first, first
	}
	kind := b.tile(i) & colorBits
	cellsBefore := func(step int) (n int) {
		for j := i - step; b.Codes[j] == board.FixedPiece && b.tile(j)&colorBits == kind; j -= step {
			n++
		}
		return n
	}
	rows, cols := c.definition(b.tile(i)).size()
	first.Row -= cellsBefore(b.Stride) % rows
	first.Col -= cellsBefore(1) % cols
	return first, grid.Pos{Row: first.Row + rows - 1, Col: first.Col + cols - 1}
}
