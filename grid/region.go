package grid

// AppendRegion appends to dst the region around p: p, and every cell that can be
// reached from it through cells that share a side and equal it. Empty cells form
// regions like any others, and a position outside g has none.
//
// The region starts with p and spreads from it: each cell in turn adds those of
// its [Grid.Neighbors] that are not yet listed. AppendRegion only reads g, and on
// up to 4,096 cells it allocates nothing but the growth of dst.
func AppendRegion[T comparable](dst []Pos, g *Grid[T], p Pos) []Pos {
	if !g.Contains(p) {
		return dst
	}
	tile := g.At(p)
	return AppendRegionFunc(dst, g, p, func(t T) bool { return t == tile })
}

// AppendRegionFunc is [AppendRegion] through the cells for which joins is true.
// The region holds p whatever is there, so it can also tell what a tile would
// join if it were put at p.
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
