package link

import (
	"math/bits"
	"sync"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/buffer"
)

// Remove takes the two tiles of m off the board. If the move is not valid, it
// returns the error from [FindPath] and changes nothing.
func Remove(b *Board, m grid.Move) (Result, error) { return Rules{}.Remove(b, m) }

// Remove is like the function [Remove], but uses the rules r. After it removes the
// tiles, it shifts the whole board.
func (r Rules) Remove(b *Board, m grid.Move) (Result, error) {
	route, err := r.findRoute(b, m.From, m.To)
	if err != nil {
		return Result{}, err
	}
	return Result{Move: m, Path: route.path(), Moved: r.removeTiles(b, nil, false, m.From, m.To)}, nil
}

// Settle shifts the whole board, as [Rules.Remove] does after it removes a pair. Call
// Settle after your own code has removed or added tiles. It returns the tiles that
// moved, in the same form as [Result].Moved.
//
// If r is not valid, or its Split does not fit b, Settle changes nothing and returns nil.
func (r Rules) Settle(b *Board) []grid.Move {
	var s suitTable
	if s.load(r, b) != nil {
		return nil
	}
	return r.removeTiles(b, nil, false)
}

// removeTiles empties any number of cells, shifts the whole board, and returns the tiles
// that moved, in the reading order of To. If quiet is true, it returns nil and does not
// allocate. r must be valid for b.
//
// carried is either empty, or has a value for each cell, which moves with the cell's tile.
func (r *Rules) removeTiles(b *Board, carried []uint8, quiet bool, cells ...grid.Pos) []grid.Move {
	if r.Shift == ShiftNone { // Even preparing a shifter would slow the classic game.
		for _, cell := range cells {
			b.Set(cell, Empty)
		}
		return nil
	}
	var t *moveTracker
	var moved func(from, to int)
	if !quiet {
		t = moveTrackers.Get().(*moveTracker)
		defer moveTrackers.Put(t)
		t.start(b)
		moved = t.moved
	}
	if len(carried) > 0 {
		moved = func(from, to int) {
			if carried[to], carried[from] = carried[from], 0; !quiet {
				t.moved(from, to)
			}
		}
	}
	newShifter(b, *r).remove(moved, cells...)
	if quiet {
		return nil
	}
	return t.moves(b)
}

// A moveTracker turns the steps of a shift into one move for each tile. A tile takes two
// steps if both passes move it.
type moveTracker struct {
	arrived []uint64 // a bit for each cell that holds a tile that has moved
	origin  []int32  // for each of those cells: the cell where its tile began
	count   int      // how many tiles have moved
}

var moveTrackers = sync.Pool{New: func() any { return new(moveTracker) }}

func (t *moveTracker) start(b *Board) {
	n := len(b.Cells())
	t.arrived, t.origin, t.count = buffer.Zeroed(t.arrived, n/64+1), buffer.Resized(t.origin, n), 0
}

func (t *moveTracker) moved(from, to int) {
	if set, bit := &t.arrived[uint(from)/64], uint64(1)<<(uint(from)%64); *set&bit != 0 {
		*set &^= bit
		t.origin[to] = t.origin[from]
	} else {
		t.origin[to] = int32(from)
		t.count++
	}
	t.arrived[uint(to)/64] |= 1 << (uint(to) % 64)
}

// moves returns the moves in the reading order of To.
func (t *moveTracker) moves(b *Board) []grid.Move {
	if t.count == 0 {
		return nil
	}
	moves := make([]grid.Move, 0, t.count)
	for i, set := range t.arrived {
		for ; set != 0; set &= set - 1 {
			to := 64*i + bits.TrailingZeros64(set)
			moves = append(moves, moveOf(b, int(t.origin[to]), to))
		}
	}
	return moves
}
