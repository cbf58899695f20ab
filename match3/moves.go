package match3

import "github.com/tilekit/tilekit/grid"

// HasValidMove reports whether [Swap] would accept any move.
// It does not allocate on boards of up to 32x32.
func HasValidMove(b *Board) bool {
	_, ok := Hint(b)
	return ok
}

// Hint returns the first move that [AppendMoves] would list, if there is one.
// It does not allocate on boards of up to 32x32.
func Hint(b *Board) (grid.Move, bool) {
	f := field{tiles: room[Tile](fieldSize(b))}
	f.load(b)
	return f.hint()
}

// AppendMoves appends every valid swap to dst, combinations of specials
// included. Each pair is listed once, with From above or to the left of To,
// sorted by From and then To in reading order. The reverse of a move is valid
// too, and may end differently.
//
// On boards of up to 32x32 it allocates only to grow dst.
func AppendMoves(dst []grid.Move, b *Board) []grid.Move {
	f := field{tiles: room[Tile](fieldSize(b))}
	f.load(b)
	for base := f.first; base < f.end; base += 64 {
		for found := f.swaps(base); found.any(); {
			var offset, down int
			offset, down, found = found.next()
			dst = append(dst, swapAt(f.pos(base+offset), down))
		}
	}
	return dst
}

func (f *field) hint() (grid.Move, bool) {
	for base := f.first; base < f.end; base += 64 {
		if found := f.swaps(base); found.any() {
			offset, down, _ := found.next()
			return swapAt(f.pos(base+offset), down), true
		}
	}
	return grid.Move{}, false
}

func swapAt(p grid.Pos, down int) grid.Move {
	return grid.Move{From: p, To: grid.Pos{Row: p.Row + down, Col: p.Col + 1 - down}}
}

// swaps finds the valid swaps of the 64 cells from base on.
//
// Nothing is swapped to find them. Tile a, moved to b's cell, lies in a run if
// it has the colour of two cells that are next to each other in l2 l1 r1 r2, or
// in b f1 f2; and likewise for b, moved to a's cell.
//
//	   l2
//	   l1
//	a  b  f1 f2
//	   r1
//	   r2
//
// Each name here is a word of eight cells, so one pass of the formula settles
// eight swaps.
func (f *field) swaps(base int) (found finds) {
	tiles, s := f.tiles, f.stride
	for i := base; i < min(base+64, f.end-1); i += 8 {
		// Six rows, each from two cells to the left of i.
		up2, up1, row := (*[13]Tile)(tiles[i-2-2*s:]), (*[13]Tile)(tiles[i-2-s:]), (*[13]Tile)(tiles[i-2:])
		down1, down2, down3 := (*[13]Tile)(tiles[i-2+s:]), (*[13]Tile)(tiles[i-2+2*s:]), (*[13]Tile)(tiles[i-2+3*s:])

		a, b := eight(row[2:]), eight(row[3:])
		across := paired(a, b, missAcross(a, eight(up2[3:]), eight(up1[3:]), eight(down1[3:]), eight(down2[3:]))&
			missAhead(a, b, eight(row[4:]), eight(row[5:])),
			missAcross(b, eight(up2[2:]), eight(up1[2:]), eight(down1[2:]), eight(down2[2:]))&
				missAhead(b, a, eight(row[1:]), eight(row[0:])))
		c := eight(down1[2:])
		down := paired(a, c, missAcross(a, eight(down1[0:]), eight(down1[1:]), eight(down1[3:]), eight(down1[4:]))&
			missAhead(a, c, eight(down2[2:]), eight(down3[2:])),
			missAcross(c, eight(row[0:]), eight(row[1:]), eight(row[3:]), eight(row[4:]))&
				missAhead(c, a, eight(up1[2:]), eight(up2[2:])))
		if f.specials {
			across |= combinations(a, b)
			down |= combinations(a, c)
		}
		found.across |= gather(across) << ((i - base) & 63)
		found.down |= gather(down) << ((i - base) & 63)
	}
	return found
}

func missAcross(a, l2, l1, r1, r2 uint64) uint64 {
	return unlike(a, l2, l1) & unlike(a, l1, r1) & unlike(a, r1, r2)
}

func missAhead(a, b, f1, f2 uint64) uint64 { return unlike(a, b, f1) & unlike(a, f1, f2) }

// paired flags the lanes in which a and b both have a colour, and one of them
// does not miss.
func paired(a, b, missA, missB uint64) uint64 { return nonzero(a) & nonzero(b) &^ (missA & missB) }

// combinations flags the lanes in which a and b swap without a run. It is
// [combines] for eight pairs.
func combinations(a, b uint64) uint64 {
	// A shift brings one bit of each tile to its lane's flag.
	rainbow := func(w uint64) uint64 { return w >> 2 &^ (w >> 3) }
	special := func(w uint64) uint64 { return (w | w>>1 | w>>2) &^ (w >> 3) }
	return special(a)&special(b) | rainbow(a)&nonzero(b) | nonzero(a)&rainbow(b)
}
