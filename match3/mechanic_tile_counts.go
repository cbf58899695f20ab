package match3

// tileCounts counts what is on the board, for the "max" of the mechanic spawn. During a
// refill, the only change of the board is that tiles enter. So the board is counted at most
// once in a refill, and each tile that enters after that is added to the counts.
type tileCounts struct {
	valid  bool // the board has been counted in this refill
	tagged int
	pieces [MaxPieces + 1]int // by kind of piece
	kinds  [KindPiece + 1]int // the specials, by Kind
	colors [MaxColors + 1]int // the tiles of each colour, specials included
}

func (n *tileCounts) add(c Cell) {
	n.tagged += int(min(c.Tag, 1))
	if c.Tile <= MaxColors {
		n.colors[c.Tile]++
		return
	}
	kind, _ := c.Tile.Piece()
	n.pieces[kind]++
	n.kinds[c.Tile.Kind()]++
	n.colors[c.Tile.Color()]++
}

// countLike returns how many cells count toward the max of a table entry that sends c.
func (n *tileCounts) countLike(c Cell) int {
	switch {
	case c.Tag > 0:
		return n.tagged
	case c.Tile <= MaxColors:
		return n.colors[c.Tile]
	case c.Tile.isPiece():
		return n.pieces[c.Tile&colorBits]
	}
	return n.kinds[c.Tile.Kind()]
}
