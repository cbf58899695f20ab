package link

import "slices"

// repairAny creates a move and plays it. It first tries with keepOpening, which forbids
// exchanges that change the moves of the opening board. Without this, a deal that needs
// many repairs would have far more opening moves than a uniform shuffle.
func (d *dealer) repairAny() bool { return d.repair(d.queue, true) || d.repair(d.queue, false) }

// maxLeftOver limits the time that removeLeftOver takes at each move.
const maxLeftOver = 64

// removeLeftOver removes a tile that walls cut off in an earlier attempt. Such a tile
// has to go early, while a path still joins it to another tile.
func (d *dealer) removeLeftOver() bool {
	return d.repair(d.leftOver, false)
}

// repair creates a move for the first tile in homes that can have one, and plays it.
func (d *dealer) repair(homes []int, keepOpening bool) bool {
	return slices.ContainsFunc(homes, func(h int) bool {
		return d.tiles[h].cell != removed &&
			d.removeWithPartner(h, func(cell int) bool { return d.makeMatch(h, d.home[cell], keepOpening) })
	})
}

// makeMatch gives tiles g and h the same suit, and reports whether it could.
func (d *dealer) makeMatch(g, h int, keepOpening bool) bool {
	if !d.tiles[h].free {
		g, h = h, g
	}
	suit := *d.suit(g)
	switch {
	case suit == *d.suit(h):
		return true
	case !d.tiles[h].free:
		return false
	case !d.tiles[g].free:
		return d.freeCounts[suit] > 0 && d.exchange(h, suit, g, keepOpening)
	case d.freeCounts[suit] > 1:
		return d.exchange(h, suit, g, keepOpening)
	}
	// No other free tile matches g, so both have to change.
	other := slices.IndexFunc(d.freeCounts[:], func(n int) bool { return n > 1 })
	return other >= 0 && !keepOpening && d.exchange(g, Tile(other), h, false) && d.makeMatch(g, h, false)
}

// exchange swaps tile h with a free tile of the given suit, and reports whether it
// could. It never picks the tile except.
func (d *dealer) exchange(h int, suit Tile, except int, keepOpening bool) bool {
	old := *d.suit(h)
	if keepOpening && d.reachesAtStart(h, old, suit) {
		return false
	}
	for _, g := range d.queue {
		t := &d.tiles[g]
		if t.cell == removed || *d.suit(g) != suit || !t.free || g == except || keepOpening && d.reachesAtStart(g, old, suit) {
			continue
		}
		t.source, d.tiles[h].source = d.tiles[h].source, t.source
		*d.suit(g), *d.suit(h) = old, suit
		return true
	}
	return false
}

// reachesAtStart reports whether, on the opening board, a path joins home h to a tile
// of suit s or t.
func (d *dealer) reachesAtStart(h int, s, t Tile) (found bool) {
	d.reachAtStart.eachReachable(d.board.Pos(h), func(other int) bool {
		suit := d.suitBoard.Cells()[d.tiles[other].source]
		found = suit == s || suit == t
		return !found
	})
	return found
}
