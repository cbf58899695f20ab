package merge

import (
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/pack"
)

// A SlideResult describes a [Slide]. To animate it, move all tiles of Moved at once.
// Each cell of Merged then holds two sprites. Replace these with one sprite.
type SlideResult struct {
	Changed bool        `json:"changed"` // if false, nothing moved, so do not add a tile
	Score   int64       `json:"score"`   // the sum of the merged tiles
	Moved   []grid.Move `json:"moved,omitempty"`
	Merged  []Spawn     `json:"merged,omitempty"` // each merged tile and its cell
}

// Slide plays a move of 2048. Tiles slide as far as they can in direction d. Equal
// neighbours merge, starting from the edge that d points to. A tile merges at most once
// in a slide. Two tiles whose sum would overflow do not merge.
//
// Slide adds no tile, so call [Refill] if the board has changed. Slide panics if d is
// not a direction.
func Slide(b *Board, d grid.Dir) SlideResult {
	var r SlideResult
	cells := b.Cells()
	for n := range pack.Count(b.Rows(), b.Cols(), d) {
		line := pack.Toward(b.Rows(), b.Cols(), d, n)
		// Each tile takes the next free cell, unless it merges with the tile before it.
		free, previous := line.Start, Empty // previous is Empty if that tile has already merged
		for k := range line.Len {
			from, to := line.Start+k*line.Step, free
			t := cells[from]
			switch {
			case t == Empty:
				continue
			case t == previous && t.canDouble():
				t, to, previous = 2*t, free-line.Step, Empty
				r.Merged = append(r.Merged, Spawn{b.Pos(to), t})
				r.Score += int64(t)
			default:
				previous, free = t, free+line.Step
			}
			if from != to {
				cells[from], cells[to] = Empty, t
				r.Moved = append(r.Moved, grid.Move{From: b.Pos(from), To: b.Pos(to)})
			}
		}
	}
	r.Changed = len(r.Moved) > 0
	return r
}

// SlideQuietly is [Slide] without the lists Moved and Merged, for bots. It does not allocate.
func SlideQuietly(b *Board, d grid.Dir) (score int64, changed bool) {
	moved, line := 0, pack.Toward(b.Rows(), b.Cols(), d, 0)
	across := pack.Toward(b.Rows(), b.Cols(), d, 1).Start - line.Start
	for range pack.Count(b.Rows(), b.Cols(), d) {
		points, distance := slideLine(b.Cells(), line)
		score, moved, line.Start = score+points, moved|distance, line.Start+across
	}
	return score, moved != 0
}

// slideLine slides one line, as the inner loop of [Slide] does. moved is 0 if no tile moved.
//
// Empty cells and pairs come at random, so a branch on them would often be mispredicted.
// The loop uses bit masks instead. It moves an empty cell like a tile, to a free cell.
func slideLine(cells []Tile, l pack.Line) (score int64, moved int) {
	previous := cells[l.Start] // the first cell has nowhere to go
	to := l.Start + l.Step&^zeroMask(previous)
	for from, end := l.Start+l.Step, l.Start+l.Len*l.Step; from != end; from += l.Step {
		t := cells[from]
		gap, merges := zeroMask(t), zeroMask(mismatch(t, previous))
		half := t & Tile(merges)
		to -= l.Step & merges
		cells[from], cells[to] = Empty, t+half
		score += 2 * int64(half)
		moved |= (from - to) &^ gap
		to += l.Step &^ gap
		previous = previous&Tile(gap) | (t - half)
	}
	return score, moved
}

// zeroMask returns a mask with all bits set if t is 0, and otherwise 0.
func zeroMask(t Tile) int { return int((int64(t) - 1) >> 63) }

// mismatch returns 0 if a and b can merge: they are equal, not empty, and not too large
// to double.
func mismatch(a, b Tile) Tile { return (a ^ b) | ((a-1)|a)>>31 }

// CanSlide reports whether a [Slide] in any direction would change the board.
// If not, a game of 2048 is over.
func CanSlide(b *Board) bool {
	var tile, gap int
	for _, t := range b.Cells() {
		tile, gap = tile|int(t), gap|zeroMask(t)
	}
	if tile&gap != 0 { // with both tiles and empty cells, some tile is next to an empty cell
		return true
	}
	return Slides(b) != [4]bool{}
}

// Slides reports, for each direction, whether a [Slide] would change the board.
// Index the result with a [grid.Dir].
func Slides(b *Board) (can [4]bool) {
	cells, cols := b.Cells(), b.Cols()
	var up, down, left, right Tile // not zero once some tile can go that way
rows:
	for row := 0; row < len(cells); row += cols {
		for i := row + 1; i < row+cols; i++ {
			first, second := cells[i-1], cells[i]
			if mismatch(first, second) == 0 {
				left, right = first, first
				break rows
			}
			left, right = left|second&Tile(zeroMask(first)), right|first&Tile(zeroMask(second))
		}
	}
	for i, second := range cells[cols:] {
		first := cells[i]
		if mismatch(first, second) == 0 {
			up, down = first, first
			break
		}
		up, down = up|second&Tile(zeroMask(first)), down|first&Tile(zeroMask(second))
	}
	return [...]bool{grid.Up: up != 0, grid.Down: down != 0, grid.Left: left != 0, grid.Right: right != 0}
}
