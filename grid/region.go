package grid

// AppendRegion is a flood fill. It appends to dst the position p and all the cells
// with the same value that are connected to p by shared sides. Empty cells form
// regions too. If p is outside g, it appends nothing.
//
// The order is breadth first from p, with each cell's neighbours in the order of
// [Grid.Neighbors]. AppendRegion does not change g. On a grid of up to 4,096 cells,
// it allocates only to grow dst.
func AppendRegion[T comparable](dst []Pos, g *Grid[T], p Pos) []Pos {
	if !g.Contains(p) {
		return dst
	}
	tile := g.At(p)
	return AppendRegionFunc(dst, g, p, func(t T) bool { return t == tile })
}

// AppendRegionFunc is like [AppendRegion], but it fills the cells for which joins
// returns true. The region always includes p, whatever p holds. So you can use it to
// find what a tile would be connected to if it were put at p.
func AppendRegionFunc[T any](dst []Pos, g *Grid[T], p Pos, joins func(T) bool) []Pos {
	if !g.Contains(p) {
		return dst
	}
	listed := make([]uint64, 64) // a bit for each cell
	if len(g.cells) > 64*len(listed) {
		listed = make([]uint64, len(g.cells)/64+1)
	}
	first := uint(g.Index(p))
	listed[first/64] |= 1 << (first % 64)
	dst = append(dst, p)
	for next := len(dst) - 1; next < len(dst); next++ {
		for d := range Right + 1 {
			q := dst[next].Step(d)
			if i := uint(g.Index(q)); g.Contains(q) && listed[i/64]&(1<<(i%64)) == 0 && joins(g.cells[i]) {
				listed[i/64] |= 1 << (i % 64)
				dst = append(dst, q)
			}
		}
	}
	return dst
}
