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
		// Each tile takes the next free cell, unless it merges with the tile
		// before it. Pairs merge where they stand, and then the line packs.
		free := line.Start
		single := -1 // the tile before, unless it has merged
		for k := range line.Len {
			from, to := line.Start+k*line.Step, free
			switch t := cells[from]; {
			case t == 0:
				continue
			case single >= 0 && cells[single] == t && t.doubles():
				to -= line.Step
				cells[single], cells[from], single = 2*t, 0, -1
				r.Merged = append(r.Merged, Spawn{b.Pos(to), 2 * t})
				r.Score += int64(2 * t)
			default:
				single, free = from, free+line.Step
			}
			if from != to {
				r.Moved = append(r.Moved, grid.Move{From: b.Pos(from), To: b.Pos(to)})
			}
		}
		pack.Tiles(cells, line, 0, nil)
	}
	r.Changed = len(r.Moved) > 0
	return r
}

// CanSlide reports whether a [Slide] in any direction would change the board.
// When none would, a game of 2048 is over.
func CanSlide(b *Board) bool {
	var tile, gap bool
	for _, t := range b.Cells() {
		tile, gap = tile || t != 0, gap || t == 0
	}
	// If there are both, then somewhere a tile is next to a gap.
	return tile && gap || Rules{Adjacent: true}.HasValidMove(b)
}
