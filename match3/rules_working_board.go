package match3

import (
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/match3/internal/board"
)

// A field is a [board.Field] together with what stays on a cell when its tile moves.
// This file converts between a field and the Tiles, Cells and Boards that users see.
//
// A rule function copies its Board into a field, and back when it is done. A Game
// keeps its board as a field all the time.
type field struct {
	board.Field
	hasUnknown bool // the Board has tiles that the rule functions treat as walls

	// Only a Game uses the rest.
	jelly       []uint8 // by cell; empty if the level can have none
	jellyLayers int     // in all
	floors      []uint8 // by cell; empty if the level has none
	pieces      pieceTraits
}

// pieceTraits are the kinds of pieces that a field treats in a special way.
type pieceTraits struct{ fall, exit, large, stopBlasts pieceSet }

// newField returns a copy of b, on the heap.
func newField(b *Board) *field {
	f := &field{Field: board.New(b.Rows(), b.Cols())}
	f.load(b)
	return f
}

// load copies b into f, whose Codes must be all empty and have the [board.Size] of b.
func (f *field) load(b *Board) {
	f.Resize(b.Rows(), b.Cols())
	board.CopyRows(f.Codes[f.First:], f.Stride, b.Cells(), f.Cols, f.Rows, f.Cols)
	if board.AllPlain(b.Cells()) {
		return
	}
	for r := range f.Rows {
		row := f.Row(r)
		for col, code := range row {
			if code.IsPlain() {
				continue
			}
			if !Tile(code).classic() {
				f.hasUnknown, row[col] = true, board.Wall
			}
			f.Notice(row[col])
		}
	}
}

// store copies f back to the Board that it was loaded from.
func (f *field) store(b *Board) {
	if !f.hasUnknown {
		board.CopyRows(b.Cells(), f.Cols, f.Codes[f.First:], f.Stride, f.Rows, f.Cols)
		return
	}
	for p, t := range b.All() {
		if t.classic() {
			b.Set(p, Tile(f.Codes[f.Index(p)]))
		}
	}
}

// fieldOf returns the level's field with those cells, which must be valid for the level.
func (l *level) fieldOf(cells *grid.Grid[Cell]) field {
	f := field{Field: board.New(l.Rows, l.Cols)}
	f.Squares, f.Taps, f.PowerUps = l.Flyers, l.Taps || l.PowerUps, l.PowerUps
	if len(l.Jelly) > 0 || l.hasMechanics() {
		f.jelly = make([]uint8, f.End)
	}
	if len(l.Floors) > 0 {
		f.floors = make([]uint8, f.End)
	}
	if l.graph != nil { // anything may turn up on such a board
		f.Extras, f.HasSpecials, f.HasTerrain = make([]board.Extras, f.End), true, true
		f.pieces = pieceTraits{
			fall:       l.piecesWhere(func(p Piece) bool { return p.Falls }),
			exit:       l.leaves,
			large:      l.piecesWhere(func(p Piece) bool { return p.area() > 1 }),
			stopBlasts: l.piecesWhere(func(p Piece) bool { return p.StopsBlasts }),
		}
	}
	for p, c := range cells.All() {
		i := f.Index(p)
		f.put(i, c)
		f.Notice(f.Codes[i])
		if c.Jelly > 0 {
			f.setJelly(i, c.Jelly)
		}
		if c.Floor > 0 {
			f.floors[i] = c.Floor
		}
	}
	return f
}

// copyFrom makes f equal to src, and reuses the memory of f.
func (f *field) copyFrom(src *field) {
	codes, extras, jelly, floors := f.Codes[:0], f.Extras[:0], f.jelly[:0], f.floors[:0]
	codes, extras = append(codes, src.Codes...), append(extras, src.Extras...)
	jelly, floors = append(jelly, src.jelly...), append(floors, src.floors...)
	*f = *src
	f.Codes, f.jelly, f.floors = codes, jelly, floors
	if src.Extras != nil {
		f.Extras = extras
	}
}

// tile returns the tile in cell i.
func (f *field) tile(i int) Tile {
	if f.Extras == nil {
		return Tile(f.Codes[i])
	}
	return Tile(f.Codes[i]) ^ Tile(f.Extras[i].Diff)
}

// cell returns all of cell i.
func (f *field) cell(i int) (c Cell) {
	f.readCell(i, &c)
	return c
}

// readCell writes cell i to c, which must be zero. A Cell has too many fields for the
// compiler to keep it in registers, so this is quicker than copying a result.
func (f *field) readCell(i int, c *Cell) {
	var e board.Extras
	if f.Extras != nil {
		e = f.Extras[i]
	}
	c.Tile, c.Lock, c.Tag = Tile(f.Codes[i])^Tile(e.Diff), e.Lock, e.Tag
	if len(f.jelly) > 0 {
		c.Jelly = f.jelly[i]
	}
	if len(f.floors) > 0 {
		c.Floor = f.floors[i]
	}
}

// cellOf returns the parts of a Cell that move.
func cellOf(code board.Code, e board.Extras) Cell {
	return Cell{Tile: Tile(code) ^ Tile(e.Diff), Lock: e.Lock, Tag: e.Tag}
}

// codeOf returns the code of a tidy cell.
func (f *field) codeOf(c Cell) board.Code {
	switch {
	case c.Lock > 0:
		return board.Locked | board.Code(c.Tile).Color()
	case !c.Tile.isPiece():
		return board.Code(c.Tile)
	case f.pieces.fall.has(c.Tile):
		return board.FallingPiece
	}
	return board.FixedPiece
}

// put sets the parts of cell i that move: the tile, the lock and the tag.
func (f *field) put(i int, c Cell) {
	code := f.codeOf(c)
	f.Codes[i] = code
	if f.Extras != nil {
		f.Extras[i] = board.Extras{Diff: uint8(code) ^ uint8(c.Tile), Lock: c.Lock, Tag: c.Tag, Exits: code.IsPiece() && f.pieces.exit.has(c.Tile)}
	}
}

func (f *field) setJelly(i int, layers uint8) {
	f.jellyLayers += int(layers) - int(f.jelly[i])
	f.jelly[i] = layers
}

// isLarge reports whether cell i is part of a piece of more than one cell.
func (f *field) isLarge(i int) bool {
	return f.Codes[i] == board.FixedPiece && f.pieces.large.has(f.tile(i))
}

// appendPositions appends the positions of cells to dst.
func (f *field) appendPositions(dst []grid.Pos, cells []int32) []grid.Pos {
	for _, i := range cells {
		dst = append(dst, f.Pos(int(i)))
	}
	return dst
}

// check returns an error that wraps [grid.ErrOutside] if p is not on the board.
func (f *field) check(p grid.Pos) error {
	if f.Contains(p) {
		return nil
	}
	return grid.New[struct{}](f.Rows, f.Cols).Check(p)
}

// cellAt returns the cell at p. If p is outside the board, it panics as a grid does.
func (f *field) cellAt(p grid.Pos) Cell {
	if err := f.check(p); err != nil {
		panic(err)
	}
	return f.cell(f.Index(p))
}

// At returns the tile at p, for [Game.At].
func (f *field) At(p grid.Pos) Tile {
	if !f.Contains(p) {
		panic(f.check(p))
	}
	return f.tile(f.Index(p))
}

// Clone returns the tiles as a Board, for [Game.Board].
func (f *field) Clone() *Board { return gridOf(f, func(c Cell) Tile { return c.Tile }) }

// gridOf returns a grid that holds one part of each cell.
func gridOf[T any](f *field, part func(Cell) T) *grid.Grid[T] {
	g := grid.New[T](f.Rows, f.Cols)
	for p := range g.All() {
		g.Set(p, part(f.cell(f.Index(p))))
	}
	return g
}
