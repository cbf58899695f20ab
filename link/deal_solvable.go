package link

import (
	"fmt"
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
	inPlay   sight       // of that board
	opening  sight       // of the caller's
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

func newDealer(b, bySuit *Board, shift Shift, free []int) *dealer {
	n := len(b.Cells())
	d := &dealer{
		board: b, suits: bySuit, free: free,
		play:  newShifter(bySuit.Clone(), shift),
		tiles: make([]dealtTile, n), home: make([]int, n),
	}
	d.inPlay, d.opening = newSight(d.play.board, nil), newSight(b, nil)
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

// arrange rearranges the free tiles of the caller's board. If it has to prove that
// they can be cleared it tries for longer, and if that fails it changes nothing.
func (d *dealer) arrange(src rng.Source, prove bool) (Arrangement, error) {
	// Small boards can afford more attempts; none can help a tile without a partner.
	afford := (1 << 17) / max(len(d.tiles), 1)
	attempts := min(max(afford, 4), 64)
	if tiles := count(d.suits.Cells()); !tiles.paired() {
		attempts = 1
	}
	solved := d.try(attempts, src)
	for left := min(afford, maxRetries); prove && !solved; left -= shortSeries {
		if left <= 0 {
			return Arrangement{}, fmt.Errorf("%w in any arrangement that was tried", ErrUnsolvable)
		}
		solved = d.try(shortSeries, src)
	}
	old := slices.Clone(d.board.Cells())
	for _, h := range d.free {
		d.board.Cells()[h] = old[d.tiles[h].source]
	}
	if !solved {
		return Arrangement{}, nil
	}
	return Arrangement{Solution: d.solution, Solvable: true}, nil
}

// A series of attempts that has not succeeded early seldom does, because by then
// nearly every tile is on its list to rescue. So retries come in short series.
const shortSeries, maxRetries = 8, 256

// try makes a series of up to n attempts, and reports whether one cleared the board.
func (d *dealer) try(n int, src rng.Source) bool {
	d.stranded = d.stranded[:0]
	for range n {
		sources := slices.Clone(d.free)
		rng.Shuffle(sources, src)
		d.start(sources)
		rng.Shuffle(d.queue, src)
		if d.playOut() {
			return true
		}
	}
	return false
}

// start sets up an opening board, on which the free homes hold the tiles from sources.
func (d *dealer) start(sources []int) {
	d.play.load(d.suits.Cells())
	d.inPlay.copyFrom(&d.opening)
	d.queue, d.spare = tileCells(d.suits), census{}
	d.solution = make([]grid.Move, 0, len(d.queue)/2)
	for _, h := range d.queue {
		d.tiles[h].source, d.tiles[h].cell, d.home[h] = h, h, h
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
	for played := true; played; {
		played = d.rescue() || d.playNext() || d.repairAny()
	}
	d.queue = slices.DeleteFunc(d.queue, func(h int) bool { return d.tiles[h].cell == gone })
	for _, h := range d.queue {
		if len(d.stranded) < maxStranded && !slices.Contains(d.stranded, h) {
			d.stranded = append(d.stranded, h)
		}
	}
	return len(d.queue) == 0
}

// maxStranded bounds the time that rescue takes at each move.
const maxStranded = 64

// rescue removes a tile that walls stranded before, while it has another in reach.
func (d *dealer) rescue() bool {
	return d.repair(d.stranded, false)
}

// patience is how many tiles playNext looks at before it counts as stuck. To prove
// that a large board is stuck would take far longer than a needless repair.
const patience = 512

// playNext goes round the queue for a valid move, and reports whether it played one.
func (d *dealer) playNext() bool {
	cells := d.play.board.Cells()
	for n, looks := len(d.queue), 0; n > 0 && looks < patience; n-- {
		h := d.queue[0]
		d.queue = d.queue[1:]
		if d.tiles[h].cell == gone {
			continue
		}
		suit := *d.suit(h)
		if d.pairOff(h, func(cell int) bool { looks++; return cells[cell] == suit }) {
			return true
		}
		d.queue = append(d.queue, h)
	}
	return false
}

// repairAny makes a move and plays it. If it can, it does so discreetly: without
// changing which moves the opening board has. Otherwise a deal that needs many
// repairs would be far easier to open than a uniform shuffle.
func (d *dealer) repairAny() bool { return d.repair(d.queue, true) || d.repair(d.queue, false) }

// repair makes a move for the first of homes that can have one, and plays it.
func (d *dealer) repair(homes []int, discreet bool) bool {
	return slices.ContainsFunc(homes, func(h int) bool {
		return d.tiles[h].cell != gone &&
			d.pairOff(h, func(cell int) bool { return d.match(h, d.home[cell], discreet) })
	})
}

// pairOff removes tile h with the first tile in its reach whose cell accept
// takes, and reports whether there was one.
func (d *dealer) pairOff(h int, accept func(cell int) bool) bool {
	b, from, to := d.play.board, d.tiles[h].cell, gone
	d.inPlay.reach(b.Pos(from), func(cell int) bool {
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
	d.inPlay.flip(m.From)
	d.inPlay.flip(m.To)
	d.play.remove(m, func(from, to int) {
		d.inPlay.flip(b.Pos(from))
		d.inPlay.flip(b.Pos(to))
		d.home[to] = d.home[from]
		d.tiles[d.home[to]].cell = to
	})
	return true
}

// match gives tiles g and h the same suit, and reports whether it could.
func (d *dealer) match(g, h int, discreet bool) bool {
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
		return d.spare[suit] > 0 && d.exchange(h, suit, g, discreet)
	case d.spare[suit] > 1:
		return d.exchange(h, suit, g, discreet)
	}
	// No other free tile matches g, so both have to change.
	other := slices.IndexFunc(d.spare[:], func(n int) bool { return n > 1 })
	return other >= 0 && !discreet && d.exchange(g, Tile(other), h, false) && d.match(g, h, false)
}

// exchange swaps tile h with a free tile of the given suit, other than keep, and
// reports whether it could.
func (d *dealer) exchange(h int, suit Tile, keep int, discreet bool) bool {
	old := *d.suit(h)
	if discreet && d.opensWith(h, old, suit) {
		return false
	}
	for _, g := range d.queue {
		t := &d.tiles[g]
		if t.cell == gone || *d.suit(g) != suit || !t.free || g == keep || discreet && d.opensWith(g, old, suit) {
			continue
		}
		t.source, d.tiles[h].source = d.tiles[h].source, t.source
		*d.suit(g), *d.suit(h) = old, suit
		return true
	}
	return false
}

// opensWith reports whether, on the opening board, a path joins home h to a tile
// of either suit.
func (d *dealer) opensWith(h int, s, t Tile) (found bool) {
	d.opening.reach(d.board.Pos(h), func(other int) bool {
		suit := d.suits.Cells()[d.tiles[other].source]
		found = suit == s || suit == t
		return !found
	})
	return found
}
