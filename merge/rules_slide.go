package merge

import (
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/internal/pack"
)

// A SlideResult reports a [Slide]. To animate it, move the tiles of Moved, all
// at once. Each cell of Merged then holds two sprites: replace them with one.
type SlideResult struct {
	Changed bool        `json:"changed"` // if false, the slide was no move: spawn nothing
	Score   int64       `json:"score"`   // the sum of the merged tiles
	Moved   []grid.Move `json:"moved,omitempty"`
	Merged  []Spawn     `json:"merged,omitempty"` // each new number, where it stands
}

// Slide is the move of 2048. Tiles pack toward d, and equal neighbours merge,
// starting from the leading edge. A tile merges at most once in a slide, and a
// pair whose sum would overflow stays apart. Slide adds no tile: call [Refill]
// if the board has changed. It panics if d is not a direction.
func Slide(b *Board, d grid.Dir) SlideResult {
	var r SlideResult
	cells := b.Cells()
	for n := range pack.Count(b.Rows(), b.Cols(), d) {
		line := pack.Toward(b.Rows(), b.Cols(), d, n)
		// Each tile takes the next free cell, unless it merges with the tile before it.
		free, single := line.Start, Empty // the tile before, unless it has merged
		for k := range line.Len {
			from, to := line.Start+k*line.Step, free
			t := cells[from]
			switch {
			case t == Empty:
				continue
			case t == single && t.doubles():
				t, to, single = 2*t, free-line.Step, Empty
				r.Merged = append(r.Merged, Spawn{b.Pos(to), t})
				r.Score += int64(t)
			default:
				single, free = t, free+line.Step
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

// SlideQuietly is [Slide] without the lists, for bots. It does not allocate.
func SlideQuietly(b *Board, d grid.Dir) (score int64, changed bool) {
	moved, line := 0, pack.Toward(b.Rows(), b.Cols(), d, 0)
	across := pack.Toward(b.Rows(), b.Cols(), d, 1).Start - line.Start
	for range pack.Count(b.Rows(), b.Cols(), d) {
		points, distance := slideLine(b.Cells(), line)
		score, moved, line.Start = score+points, moved|distance, line.Start+across
	}
	return score, moved != 0
}

// slideLine is the inner loop of [Slide]. moved is 0 if no tile has.
//
// Gaps and pairs come at random, so a branch on them would often be mispredicted.
// They are masks instead, and a gap is moved like a tile, to a cell that is free.
func slideLine(cells []Tile, l pack.Line) (score int64, moved int) {
	to, single := l.Start, Empty
	for from, end := l.Start, l.Start+l.Len*l.Step; from != end; from += l.Step {
		t := cells[from]
		gap, merges := ifZero(t), ifZero(unpaired(t, single))
		half := t & Tile(merges)
		to -= l.Step & merges
		cells[from], cells[to] = Empty, t+half
		score += 2 * int64(half)
		moved |= (from - to) &^ gap
		to += l.Step &^ gap
		single = single&Tile(gap) | (t - half)
	}
	return score, moved
}

// ifZero returns a mask: all bits set if t is 0, and otherwise none.
func ifZero(t Tile) int { return int((int64(t) - 1) >> 63) }

// unpaired is 0 if a and b are equal, and neither empty nor too large to double.
func unpaired(a, b Tile) Tile { return (a ^ b) | ((a-1)|a)>>31 }

// CanSlide reports whether a [Slide] in any direction would change the board.
// When none would, a game of 2048 is over.
func CanSlide(b *Board) bool {
	var tile, gap int
	for _, t := range b.Cells() {
		tile, gap = tile|int(t), gap|ifZero(t)
	}
	if tile&gap != 0 { // there are both, so somewhere a tile is next to a gap
		return true
	}
	return Slides(b) != [4]bool{}
}

// Slides reports, for each direction, whether a [Slide] would change the board.
// Index it with a [grid.Dir].
func Slides(b *Board) (can [4]bool) {
	cells, cols := b.Cells(), b.Cols()
	var up, down, left, right Tile // not zero once some tile can go that way
rows:
	for row := 0; row < len(cells); row += cols {
		for i := row + 1; i < row+cols; i++ {
			first, second := cells[i-1], cells[i]
			if unpaired(first, second) == 0 {
				left, right = first, first
				break rows
			}
			left, right = left|second&Tile(ifZero(first)), right|first&Tile(ifZero(second))
		}
	}
	for i, second := range cells[cols:] {
		first := cells[i]
		if unpaired(first, second) == 0 {
			up, down = first, first
			break
		}
		up, down = up|second&Tile(ifZero(first)), down|first&Tile(ifZero(second))
	}
	return [...]bool{grid.Up: up != 0, grid.Down: down != 0, grid.Left: left != 0, grid.Right: right != 0}
}
