package link

import (
	"slices"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/rng"
)

// A dealer arranges tiles so that they can be cleared. It shuffles them and plays
// the board out. When it is stuck, it picks two tiles that a path joins and makes
// them match, by exchanging one with another tile that is still on the board.
// The moves so far remain valid, because paths and shifts depend on where tiles
// are and not on their kinds.
//
// The dealer knows each tile by its home: the index of its cell on the opening
// board.
type dealer struct {
	board *Board // the caller's, which changes only at the end
	suits *Board // the same, by suit
	free  []int  // the homes whose tiles may be exchanged

	play     shifter     // the board being played out, by suit
	tiles    []dealtTile // by home
	home     []int       // by cell in play: the home of the tile there
	queue    []int       // the tiles in play, in the order in which to try them
	spare    census      // how many free tiles of each suit are in play
	stranded []int       // the tiles that earlier attempts could not remove
	solution []grid.Move
}

type dealtTile struct {
	source int // the cell of the caller's board that it comes from
	cell   int // where it is in play, or gone
	free   bool
}

const gone = -1

func newDealer(b, suits *Board, shift Shift, free []int) *dealer {
	n := len(b.Cells())
	d := &dealer{
		board: b, suits: suits, free: free,
		play:  newShifter(suits.Clone(), shift),
		tiles: make([]dealtTile, n), home: make([]int, n),
	}
	for _, h := range free {
		d.tiles[h].free = true
	}
	return d
}

// canMove reports whether any arrangement has a move.
func (d *dealer) canMove() bool {
	d.start(d.free)
	return d.playNext() || d.repairAny()
}

// arrange rearranges the free tiles of the caller's board.
func (d *dealer) arrange(src rng.Source) Arrangement {
	// Small boards can afford more attempts; none can help a tile without a partner.
	attempts := min(max((1<<17)/max(len(d.tiles), 1), 4), 64)
	if tiles := count(d.suits.Cells()); !tiles.paired() {
		attempts = 1
	}
	var a Arrangement
	for ; attempts > 0 && !a.Solvable; attempts-- {
		sources := slices.Clone(d.free)
		rng.Shuffle(sources, src)
		d.start(sources)
		rng.Shuffle(d.queue, src)
		if d.playOut() {
			a = Arrangement{Solution: d.solution, Solvable: true}
		}
	}
	old := slices.Clone(d.board.Cells())
	for _, h := range d.free {
		d.board.Cells()[h] = old[d.tiles[h].source]
	}
	return a
}

// start sets up an opening board, on which the free homes hold the tiles from sources.
func (d *dealer) start(sources []int) {
	d.play.load(d.suits.Cells())
	d.queue, d.spare = tileCells(d.suits), census{}
	d.solution = make([]grid.Move, 0, len(d.queue)/2)
	for _, h := range d.queue {
		d.tiles[h].cell, d.home[h] = h, h
	}
	for i, h := range d.free {
		d.tiles[h].source = sources[i]
		*d.suit(h) = d.suits.Cells()[sources[i]]
		d.spare[*d.suit(h)]++
	}
}

// suit returns the cell in play that holds tile h.
func (d *dealer) suit(h int) *Tile { return &d.play.board.Cells()[d.tiles[h].cell] }

// playOut removes tiles for as long as it can, and reports whether that was all.
func (d *dealer) playOut() bool {
	for d.rescue() || d.playNext() || d.repairAny() {
	}
	for _, h := range d.queue {
		if !slices.Contains(d.stranded, h) && len(d.stranded) < maxStranded {
			d.stranded = append(d.stranded, h)
		}
	}
	return len(d.queue) == 0
}

const maxStranded = 64

// rescue removes a tile that was stranded before, while it has a partner in reach.
func (d *dealer) rescue() bool {
	return d.repair(d.stranded, false)
}

// playNext goes round the queue until it finds a valid move, and plays it.
func (d *dealer) playNext() bool {
	cells := d.play.board.Cells()
	for range len(d.queue) {
		h := d.queue[0]
		d.queue = d.queue[1:]
		if d.tiles[h].cell == gone {
			continue
		}
		suit := *d.suit(h)
		if d.pairOff(h, func(cell int) bool { return cells[cell] == suit }) {
			return true
		}
		d.queue = append(d.queue, h)
	}
	return false
}

// repairAny makes a move and plays it. It prefers two tiles that no path joined
// on the opening board, or every repair would hand the player an opening move.
func (d *dealer) repairAny() bool { return d.repair(d.queue, true) || d.repair(d.queue, false) }

// repair makes a move for the first of homes that can have one, and plays it.
func (d *dealer) repair(homes []int, hidden bool) bool {
	return slices.ContainsFunc(homes, func(h int) bool {
		return d.tiles[h].cell != gone && d.pairOff(h, func(cell int) bool {
			other := d.home[cell]
			if hidden && joined(d.board, d.board.Pos(h), d.board.Pos(other)) {
				return false
			}
			return d.match(h, other)
		})
	})
}

// pairOff removes tile h with the first tile in its reach whose cell accept
// takes, and reports whether there was one.
func (d *dealer) pairOff(h int, accept func(cell int) bool) bool {
	b, from, to := d.play.board, d.tiles[h].cell, gone
	reach(b, b.Pos(from), func(cell int) bool {
		if accept(cell) {
			to = cell
		}
		return to == gone
	})
	if to == gone {
		return false
	}
	for _, h := range [...]int{h, d.home[to]} {
		if d.tiles[h].free {
			d.spare[*d.suit(h)]--
		}
		d.tiles[h].cell = gone
	}
	m := moveOf(b, min(from, to), max(from, to))
	d.solution = append(d.solution, m)
	d.play.remove(m, func(from, to int) {
		d.home[to] = d.home[from]
		d.tiles[d.home[to]].cell = to
	})
	return true
}

// match gives tiles g and h the same suit, and reports whether it could.
func (d *dealer) match(g, h int) bool {
	if !d.tiles[h].free {
		g, h = h, g
	}
	suit := *d.suit(g)
	switch {
	case suit == *d.suit(h):
		return true
	case !d.tiles[h].free, !d.tiles[g].free && d.spare[suit] == 0:
		return false
	case d.tiles[g].free && d.spare[suit] < 2:
		other := slices.IndexFunc(d.spare[:], func(n int) bool { return n >= 2 })
		if other < 0 {
			return false
		}
		suit = Tile(other)
		d.exchange(g, suit, h)
	}
	d.exchange(h, suit, g)
	return true
}

// exchange swaps tile h with a free tile of the given suit, other than keep.
func (d *dealer) exchange(h int, suit Tile, keep int) {
	for _, g := range d.queue {
		if t := &d.tiles[g]; t.free && t.cell != gone && g != keep && *d.suit(g) == suit {
			t.source, d.tiles[h].source = d.tiles[h].source, t.source
			*d.suit(g), *d.suit(h) = *d.suit(h), suit
			return
		}
	}
}
