package anim

import (
	"time"

	"github.com/tilekit/tilekit/merge"
	"github.com/tilekit/tilekit/merge/slide"
)

// Merge returns a view of a game of merge. The player clicks two tiles, or drags from one
// to the other. The first tile slides onto the second.
func Merge(g *merge.Game) *View[merge.Tile] {
	return New(g, Adapter[merge.Tile, merge.Result]{
		Board:   g.Board,
		Gesture: Pair,
		Animate: func(s *Script[merge.Tile], r merge.Result) {
			s.Move(r.Move)
			s.Then()
			showMerged(s, merge.Spawn{Pos: r.Move.To, Tile: r.Tile}, r.Score)
			s.Add(r.Spawn.Pos, r.Spawn.Tile)
		},
	})
}

// Slide returns a view of a game of 2048. The player drags in any direction, and
// the drag may start outside the board. For an arrow key, call
//
//	view.Do(tilekit.Action{Verb: tilekit.Play, Move: slide.Move(grid.Left)})
func Slide(g *slide.Game) *View[merge.Tile] {
	v := New(g, Adapter[merge.Tile, slide.Result]{
		Board:   func() *merge.Board { return g.Peek().Board },
		Gesture: Swipe,
		Animate: func(s *Script[merge.Tile], r slide.Result) {
			s.Remove(r.Removed...)
			s.Move(r.Moved...)
			s.Then()
			for _, m := range r.Merged {
				showMerged(s, m, int64(m.Tile))
			}
			if r.Reached {
				s.Effect(Effect{Name: "reached"})
			}
			if r.Spawn.Tile != merge.Empty { // a booster adds no tile
				s.Add(r.Spawn.Pos, r.Spawn.Tile)
			}
		},
	})
	v.Timing.Move, v.Timing.Grow = 80*time.Millisecond, 110*time.Millisecond
	return v
}

// showMerged gives the sprite that has just arrived on a cell its new number.
func showMerged(s *Script[merge.Tile], made merge.Spawn, points int64) {
	s.Set(made.Pos, made.Tile)
	s.effectAt("merge", made.Pos, int64(made.Tile))
	s.AddScore(points, made.Pos)
}
