package match3

import "github.com/tilekit/tilekit/grid"

// A rider is what travels with a face, and makes a Cell of it.
type rider struct {
	mask      Tile // the bits in which the face differs from the tile
	lock, tag uint8
}

// tile returns the tile whose face is in cell i.
func (f *field) tile(i int) Tile {
	if f.course == nil {
		return f.tiles[i]
	}
	return f.tiles[i] ^ f.riders[i].mask
}

func (f *field) cell(i int) Cell {
	var (
		r     rider
		jelly uint8
	)
	if f.course != nil {
		r = f.riders[i]
	}
	if len(f.jelly) > 0 {
		jelly = f.jelly[i]
	}
	return r.cell(f.tiles[i], jelly)
}

func (r rider) cell(face Tile, jelly uint8) Cell { return Cell{face ^ r.mask, jelly, r.lock, r.tag} }

// faceOf returns the face of a tidy cell.
func (f *field) faceOf(c Cell) Tile {
	switch {
	case c.Lock > 0:
		return locked | c.Tile&colorBits
	case c.Tile.Kind() != KindPiece:
		return c.Tile
	case f.course.falls.has(c.Tile):
		return fallingPiece
	}
	return fixedPiece
}

// put sets all of cell i but its jelly.
func (f *field) put(i int, c Cell) {
	f.tiles[i] = f.faceOf(c)
	if f.course != nil {
		f.riders[i] = rider{f.tiles[i] ^ c.Tile, c.Lock, c.Tag}
	}
}

func (f *field) setJelly(i int, layers uint8) {
	f.jellyLayers += int(layers) - int(f.jelly[i])
	f.jelly[i] = layers
}

// exchange swaps the faces of two cells, with their riders.
func (f *field) exchange(i, j int) {
	f.tiles[i], f.tiles[j] = f.tiles[j], f.tiles[i]
	if f.course != nil {
		f.riders[i], f.riders[j] = f.riders[j], f.riders[i]
	}
}

// check returns an error that wraps [grid.ErrOutside] if p is not on the board.
func (f *field) check(p grid.Pos) error {
	if f.contains(p) {
		return nil
	}
	return grid.New[struct{}](f.rows, f.cols).Check(p)
}

// cellAt returns the cell at p, and panics as a grid does if p is outside.
func (f *field) cellAt(p grid.Pos) Cell {
	if err := f.check(p); err != nil {
		panic(err)
	}
	return f.cell(f.index(p))
}

// At and Clone are what a Game asks of its board.
func (f *field) At(p grid.Pos) Tile { return f.cellAt(p).Tile }

func (f *field) Clone() *Board { return gridOf(f, func(c Cell) Tile { return c.Tile }) }

// gridOf returns a grid of one part of each cell.
func gridOf[T any](f *field, part func(Cell) T) *grid.Grid[T] {
	g := grid.New[T](f.rows, f.cols)
	for p := range g.All() {
		g.Set(p, part(f.cell(f.index(p))))
	}
	return g
}

// copyFrom makes f equal to src, in the memory that it has.
func (f *field) copyFrom(src *field) {
	tiles, jelly, riders := f.tiles[:0], f.jelly[:0], f.riders[:0]
	tiles, jelly, riders = append(tiles, src.tiles...), append(jelly, src.jelly...), append(riders, src.riders...)
	*f = *src
	f.tiles, f.jelly, f.riders = tiles, jelly, riders
}
