package link

import (
	"fmt"

	"github.com/tilekit/tilekit/rng"
)

// Shuffle rearranges the tiles among the occupied cells so that the board can be
// cleared. It changes b, and lists the tiles that it moved in [Arrangement].Moved, so
// that you can move your sprites too.
//
// Walls, or an odd number of tiles of one kind, can prevent a solution. The board then
// still gets a valid move, and Solvable is false. If no arrangement has a move, as on
// an empty board, Shuffle returns [ErrNoMove]. It then changes nothing and takes no
// numbers from src.
//
// Shuffle first puts the tiles in a random order, with every order equally likely. Then
// it plays a copy of the board to the end. Whenever it finds no move on the copy, it
// exchanges two remaining tiles to create one. It prefers an exchange that does not
// change which first moves are valid, so that the result looks like any other shuffle.
//
// Each attempt calls [rng.Shuffle] twice: for the tiles in reading order, and then for
// the order in which to play them. If walls make an attempt fail, Shuffle tries again.
// It makes up to 64 attempts on boards of up to 2,048 cells. Larger boards get fewer
// attempts, but at least 4.
//
// For most moves, the number of tiles that an attempt looks at does not grow with the
// board. So an attempt takes microseconds for each tile. It takes longer with many
// kinds, or when the board does not fit the processor's cache. With a [Shift], each
// move also takes time to slide the tiles in the affected rows or columns. If walls
// make every attempt fail, a 64x64 board can take about a second.
func Shuffle(b *Board, src rng.Source) (Arrangement, error) { return Rules{}.Shuffle(b, src) }

// Shuffle is like the function [Shuffle], but uses the rules r. The tiles do not shift
// until the next removal.
func (r Rules) Shuffle(b *Board, src rng.Source) (Arrangement, error) {
	return r.shuffle(b, src, proofOptional)
}

// shuffle implements Shuffle. After an error, b is unchanged.
func (r Rules) shuffle(b *Board, src rng.Source, need proof) (Arrangement, error) {
	var s suitTable
	if err := s.load(r, b); err != nil {
		return Arrangement{}, err
	}
	occupied := tileCells(b)
	d := newDealer(b, s.suitBoard(b), r, occupied)
	if !d.canMove() {
		return Arrangement{}, fmt.Errorf("link: %w (tiles left: %d)", ErrNoMove, len(occupied))
	}
	a, err := d.arrange(src, need)
	if err != nil {
		return Arrangement{}, fmt.Errorf("link: %w", err)
	}
	for _, to := range occupied {
		if from := d.tiles[to].source; from != to {
			a.Moved = append(a.Moved, moveOf(b, from, to))
		}
	}
	return a, nil
}

// tileCells returns the indexes of the tiles on b, in reading order.
func tileCells(b *Board) []int {
	var cells []int
	for i, t := range b.Cells() {
		if t.Movable() {
			cells = append(cells, i)
		}
	}
	return cells
}
