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
	r.Score, r.Changed = slide(b, d, &r)
	return r
}

// SlideQuietly is [Slide] without the lists, for bots. It does not allocate.
func SlideQuietly(b *Board, d grid.Dir) (score int64, changed bool) { return slide(b, d, nil) }

// slide fills the lists of r, unless that is nil.
func slide(b *Board, d grid.Dir, r *SlideResult) (score int64, changed bool) {
	cells := b.Cells()
	for n := range pack.Count(b.Rows(), b.Cols(), d) {
		line := pack.Toward(b.Rows(), b.Cols(), d, n)
		// Each tile takes the next free cell, unless it merges with the tile before it.
		free, single := line.Start, Empty // the tile before, unless it has merged
		for from, k := line.Start, line.Len; k > 0; from, k = from+line.Step, k-1 {
			t, to := cells[from], free
			switch {
			case t == Empty:
				continue
			case t == single && t.doubles():
				t, to, single = 2*t, free-line.Step, Empty
				if score += int64(t); r != nil {
					r.Merged = append(r.Merged, Spawn{b.Pos(to), t})
				}
			default:
				single, free = t, free+line.Step
			}
			cells[from], cells[to] = Empty, t
			changed = changed || from != to
			if r != nil && from != to {
				r.Moved = append(r.Moved, grid.Move{From: b.Pos(from), To: b.Pos(to)})
			}
		}
	}
	return score, changed
}

// CanSlide reports whether a [Slide] in any direction would change the board.
// When none would, a game of 2048 is over.
func CanSlide(b *Board) bool {
	var tile, gap bool
	for _, t := range b.Cells() {
		// If there are both, then somewhere a tile is next to a gap.
		if tile, gap = tile || t != Empty, gap || t == Empty; tile && gap {
			return true
		}
	}
	return Rules{Adjacent: true}.HasValidMove(b)
}

// CanSlideToward reports whether a [Slide] toward d would change the board.
// It panics if d is not a direction.
func CanSlideToward(b *Board, d grid.Dir) bool {
	cells := b.Cells()
	for n := range pack.Count(b.Rows(), b.Cols(), d) {
		line := pack.Toward(b.Rows(), b.Cols(), d, n)
		for i, k := line.Start, line.Len; k > 1; i, k = i+line.Step, k-1 {
			if ahead, t := cells[i], cells[i+line.Step]; t != Empty && (ahead == Empty || ahead == t && t.doubles()) {
				return true
			}
		}
	}
	return false
}
