package match3

import (
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/match3/internal/board"
)

// A workingBoard is the board on which the rules run: a [board.Board], together with what
// stays on a cell when its tile moves. This file converts between a workingBoard and the
// Tiles, Cells and Boards that users see.
//
// A rule function copies its Board into a workingBoard, and copies the result back. A Game
// keeps a workingBoard all the time.
type workingBoard struct {
	board.Board
	hasUnknown bool // the Board has tiles that the rule functions treat as walls

	// Only a Game uses the rest.
	jelly       []uint8 // by cell; empty if the level can have none
	jellyLayers int     // in all
	floors      []uint8 // by cell; empty if the level has none
	pieces      pieceTraits

	// hitOrderMatters is true if a flyer, a piece or a mechanic can notice the order of a
	// round's hits. Otherwise a move without a report need not sort its hits.
	hitOrderMatters bool
}

// pieceTraits are the kinds of pieces that a workingBoard treats in a special way.
type pieceTraits struct{ fall, exit, large, stopBlasts pieceSet }

// newWorkingBoard returns a copy of b, on the heap.
func newWorkingBoard(b *Board) *workingBoard {
	wb := &workingBoard{Board: board.New(b.Rows(), b.Cols())}
	wb.load(b)
	return wb
}

// load copies tiles into b, whose Codes must be all empty and have the [board.Size] of tiles.
func (b *workingBoard) load(tiles *Board) {
	b.Resize(tiles.Rows(), tiles.Cols())
	board.CopyRows(b.Codes[b.First:], b.Stride, tiles.Cells(), b.Cols, b.Rows, b.Cols)
	if board.AllPlain(tiles.Cells()) {
		return
	}
	for r := range b.Rows {
		row := b.Row(r)
		for col, code := range row {
			if code.IsPlain() {
				continue
			}
			if !Tile(code).isClassic() {
				b.hasUnknown, row[col] = true, board.Wall
			}
			b.Notice(row[col])
		}
	}
}

// store copies b back to the Board that it was loaded from.
func (b *workingBoard) store(tiles *Board) {
	if !b.hasUnknown {
		board.CopyRows(tiles.Cells(), b.Cols, b.Codes[b.First:], b.Stride, b.Rows, b.Cols)
		return
	}
	for p, t := range tiles.All() {
		if t.isClassic() {
			tiles.Set(p, Tile(b.Codes[b.Index(p)]))
		}
	}
}

// copyFrom makes b equal to src, and reuses the memory of b.
func (b *workingBoard) copyFrom(src *workingBoard) {
	codes, extras, jelly, floors := b.Codes[:0], b.Extras[:0], b.jelly[:0], b.floors[:0]
	codes, extras = append(codes, src.Codes...), append(extras, src.Extras...)
	jelly, floors = append(jelly, src.jelly...), append(floors, src.floors...)
	*b = *src
	b.Codes, b.jelly, b.floors = codes, jelly, floors
	if src.Extras != nil {
		b.Extras = extras
	}
}

// tile returns the tile in cell i.
func (b *workingBoard) tile(i int) Tile {
	if b.Extras == nil {
		return Tile(b.Codes[i])
	}
	return Tile(b.Codes[i]) ^ Tile(b.Extras[i].Diff)
}

// cell returns all of cell i.
func (b *workingBoard) cell(i int) (c Cell) {
	b.readCell(i, &c)
	return c
}

// readCell writes cell i to c, which must be zero. A Cell has too many fields for the
// compiler to keep it in registers, so this is quicker than copying a result.
func (b *workingBoard) readCell(i int, c *Cell) {
	var e board.Extras
	if b.Extras != nil {
		e = b.Extras[i]
	}
	c.Tile, c.Lock, c.Tag = Tile(b.Codes[i])^Tile(e.Diff), e.Lock, e.Tag
	if len(b.jelly) > 0 {
		c.Jelly = b.jelly[i]
	}
	if len(b.floors) > 0 {
		c.Floor = b.floors[i]
	}
}

// cellOf returns the parts of a Cell that move.
func cellOf(code board.Code, e board.Extras) Cell {
	return Cell{Tile: Tile(code) ^ Tile(e.Diff), Lock: e.Lock, Tag: e.Tag}
}

// codeOf returns the code of a normalized cell.
func (b *workingBoard) codeOf(c Cell) board.Code {
	switch {
	case c.Lock > 0:
		return board.Locked | board.Code(c.Tile).Color()
	case !c.Tile.isPiece():
		return board.Code(c.Tile)
	case b.pieces.fall.has(c.Tile):
		return board.FallingPiece
	}
	return board.FixedPiece
}

// put sets the parts of cell i that move: the tile, the lock and the tag.
func (b *workingBoard) put(i int, c Cell) {
	code := b.codeOf(c)
	b.Codes[i] = code
	if b.Extras != nil {
		b.Extras[i] = board.Extras{Diff: uint8(code) ^ uint8(c.Tile), Lock: c.Lock, Tag: c.Tag, Exits: code.IsPiece() && b.pieces.exit.has(c.Tile)}
	}
}

func (b *workingBoard) setJelly(i int, layers uint8) {
	b.jellyLayers += int(layers) - int(b.jelly[i])
	b.jelly[i] = layers
}

// isLarge reports whether cell i is part of a piece of more than one cell.
func (b *workingBoard) isLarge(i int) bool {
	return b.Codes[i] == board.FixedPiece && b.pieces.large.has(b.tile(i))
}

// appendPositions appends the positions of cells to dst.
func (b *workingBoard) appendPositions(dst []grid.Pos, cells []int32) []grid.Pos {
	for _, i := range cells {
		dst = append(dst, b.Pos(int(i)))
	}
	return dst
}

// check returns an error that wraps [grid.ErrOutside] if p is not on the board.
func (b *workingBoard) check(p grid.Pos) error {
	if b.Contains(p) {
		return nil
	}
	return grid.New[struct{}](b.Rows, b.Cols).Check(p)
}

// cellAt returns the cell at p. If p is outside the board, it panics as a grid does.
func (b *workingBoard) cellAt(p grid.Pos) Cell {
	if err := b.check(p); err != nil {
		panic(err)
	}
	return b.cell(b.Index(p))
}

// At returns the tile at p, for [Game.At].
func (b *workingBoard) At(p grid.Pos) Tile {
	if !b.Contains(p) {
		panic(b.check(p))
	}
	return b.tile(b.Index(p))
}

// Clone returns the tiles as a Board, for [Game.Board].
func (b *workingBoard) Clone() *Board { return gridOf(b, func(c Cell) Tile { return c.Tile }) }

// gridOf returns a grid that holds one part of each cell.
func gridOf[T any](b *workingBoard, part func(Cell) T) *grid.Grid[T] {
	g := grid.New[T](b.Rows, b.Cols)
	for p := range g.All() {
		g.Set(p, part(b.cell(b.Index(p))))
	}
	return g
}
