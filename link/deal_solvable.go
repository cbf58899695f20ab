package link

import (
	"fmt"
	"slices"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/rng"
)

// A dealer arranges tiles so that they can be cleared. It shuffles them, and plays a
// copy of the board to the end. When it is stuck, it repairs the deal: it picks two
// tiles that a path joins, and makes them match by exchanging one of them with another
// remaining tile. The earlier moves stay valid, because paths and shifts depend on where
// tiles are and not on their kinds.
//
// The dealer identifies each tile by its home, which is the index of its cell on the
// opening board. A tile is free if the dealer may exchange it. Tiles that are written in
// a layout are not free.
type dealer struct {
	board     *Board // the caller's board, which changes only at the end
	suitBoard *Board // a copy of board that holds suits
	freeHomes []int

	play         *shifter    // the copy being played, which holds suits
	reachInPlay  reachFinder // for the copy being played
	reachAtStart reachFinder // for the opening board
	tiles        []dealtTile // indexed by home
	home         []int       // for each cell in play: the home of the tile there
	queue        []int       // the homes of the tiles in play, in the order in which to try them
	freeCounts   tileCounts  // how many free tiles of each suit are in play
	leftOver     []int       // the homes of tiles that earlier attempts could not remove
	stranded     bool        // this attempt has a tile that can never be removed
	solution     []grid.Move
}

type dealtTile struct {
	source int // the cell of the caller's board that the tile comes from
	cell   int // the tile's cell in play, or removed
	free   bool
}

const removed = -1

func newDealer(b, bySuit *Board, r Rules, free []int) *dealer {
	n := len(b.Cells())
	d := &dealer{
		board: b, suitBoard: bySuit, freeHomes: free,
		play:  newShifter(bySuit.Clone(), r),
		tiles: make([]dealtTile, n), home: make([]int, n),
	}
	d.reachInPlay, d.reachAtStart = newReachFinder(d.play.board, nil), newReachFinder(b, nil)
	for _, h := range free {
		d.tiles[h].free = true
	}
	return d
}

// canMove reports whether any arrangement has a move.
func (d *dealer) canMove() bool {
	d.start(d.freeHomes)
	return d.playNext() || d.repairAny()
}

// A proof says how much a deal or a shuffle needs a solution.
type proof uint8

const (
	proofOptional proof = iota
	proofWanted         // the dealer makes more attempts
	proofRequired       // the dealer makes more attempts, and fails if they find no solution
)

// arrange rearranges the free tiles of the caller's board. After an error the board is
// unchanged.
func (d *dealer) arrange(src rng.Source, need proof) (Arrangement, error) {
	// Small boards can afford more attempts. If a tile has no partner, every attempt
	// fails, so one is enough.
	affordable := (1 << 17) / max(len(d.tiles), 1)
	attempts := min(max(affordable, 4), 64)
	if tiles := countTiles(d.suitBoard.Cells()); !tiles.allEven() {
		attempts = 1
	}
	solved := d.trySeries(attempts, src)
	for left := min(affordable, maxRetries); need != proofOptional && !solved && left > 0; left -= retrySeries {
		solved = d.trySeries(retrySeries, src)
	}
	if need == proofRequired && !solved {
		return Arrangement{}, fmt.Errorf("%w in any arrangement that was tried", ErrUnsolvable)
	}
	old := slices.Clone(d.board.Cells())
	for _, h := range d.freeHomes {
		d.board.Cells()[h] = old[d.tiles[h].source]
	}
	if !solved {
		return Arrangement{}, nil
	}
	return Arrangement{Solution: d.solution, Solvable: true}, nil
}

// A series of attempts that does not succeed early seldom succeeds later, because by
// then nearly every tile is in dealer.leftOver. So the retries come in short series.
const retrySeries, maxRetries = 8, 256

// trySeries makes up to n attempts, and reports whether one cleared the board.
func (d *dealer) trySeries(n int, src rng.Source) bool {
	d.leftOver = d.leftOver[:0]
	for left := n - 1; left >= 0; left-- {
		sources := slices.Clone(d.freeHomes)
		rng.Shuffle(sources, src)
		d.start(sources)
		rng.Shuffle(d.queue, src)
		// A failed attempt matters only if it is the last, or if it can add to leftOver.
		if d.playOut(left > 0 && len(d.leftOver) == maxLeftOver) {
			return true
		}
	}
	return false
}

// start sets up an opening board, on which the free homes hold the tiles from sources.
func (d *dealer) start(sources []int) {
	d.play.load(d.suitBoard.Cells())
	d.reachInPlay.copyFrom(&d.reachAtStart)
	d.queue, d.freeCounts, d.stranded = tileCells(d.suitBoard), tileCounts{}, false
	d.solution = make([]grid.Move, 0, len(d.queue)/2)
	for _, h := range d.queue {
		d.tiles[h].source, d.tiles[h].cell, d.home[h] = h, h, h
	}
	for i, h := range d.freeHomes {
		d.tiles[h].source = sources[i]
		*d.suit(h) = d.suitBoard.Cells()[sources[i]]
		d.freeCounts[*d.suit(h)]++
	}
}

// suit returns a pointer to the cell in play that holds the tile with home h.
func (d *dealer) suit(h int) *Tile { return &d.play.board.Cells()[d.tiles[h].cell] }

// playOut removes tiles for as long as it can, and reports whether it removed them all.
// If mayGiveUp is true, it stops as soon as it knows that it cannot.
func (d *dealer) playOut(mayGiveUp bool) bool {
	for played := true; played; {
		if mayGiveUp && d.stranded {
			return false
		}
		played = d.removeLeftOver() || d.playNext() || d.repairAny()
	}
	d.queue = slices.DeleteFunc(d.queue, func(h int) bool { return d.tiles[h].cell == removed })
	for _, h := range d.queue {
		if len(d.leftOver) < maxLeftOver && !slices.Contains(d.leftOver, h) {
			d.leftOver = append(d.leftOver, h)
		}
	}
	return len(d.queue) == 0
}

// maxLooks is how many tiles playNext looks at before it gives up. Proving that a large
// board is dead would take far longer than an unnecessary repair.
const maxLooks = 512

// playNext searches the queue for a valid move, and reports whether it played one.
func (d *dealer) playNext() bool {
	cells := d.play.board.Cells()
	for n, looks := len(d.queue), 0; n > 0 && looks < maxLooks; n-- {
		h := d.queue[0]
		d.queue = d.queue[1:]
		if d.tiles[h].cell == removed {
			continue
		}
		suit := *d.suit(h)
		if d.removeWithPartner(h, func(cell int) bool { looks++; return cells[cell] == suit }) {
			return true
		}
		d.queue = append(d.queue, h)
	}
	return false
}

// removeWithPartner removes tile h together with the first reachable tile for whose cell
// accept returns true. It reports whether there was such a tile.
func (d *dealer) removeWithPartner(h int, accept func(cell int) bool) bool {
	b, from, to := d.play.board, d.tiles[h].cell, removed
	stranded := len(d.play.passes) == 0 // unless tiles shift, a tile that reaches none never will
	d.reachInPlay.eachReachable(b.Pos(from), func(cell int) bool {
		if stranded = false; accept(cell) {
			to = cell
		}
		return to == removed
	})
	if to == removed {
		d.stranded = d.stranded || stranded
		return false
	}
	for _, h := range [...]int{h, d.home[to]} {
		if d.tiles[h].free {
			d.freeCounts[*d.suit(h)]--
		}
		d.tiles[h].cell = removed
	}
	m := moveOf(b, min(from, to), max(from, to))
	d.solution = append(d.solution, m)
	d.reachInPlay.flip(m.From)
	d.reachInPlay.flip(m.To)
	d.play.remove(func(from, to int) {
		d.reachInPlay.flip(b.Pos(from))
		d.reachInPlay.flip(b.Pos(to))
		d.home[to] = d.home[from]
		d.tiles[d.home[to]].cell = to
	}, m.From, m.To)
	return true
}
