package dropmerge

import (
	"github.com/tilekit/tilekit/anim"
	"github.com/tilekit/tilekit/grid"
)

// NewView returns the view of a game. The player taps a column.
func NewView(g *Game) *anim.View[int] {
	return anim.New(g, anim.Adapter[int, Report]{
		Board:   func() *grid.Grid[int] { return &g.Peek().Board },
		Animate: animate,
		Gesture: anim.Tap,
	})
}

func animate(s *anim.Script[int], r Report) {
	if r.Next == 0 {
		return // the tick that loses the game moves no tile
	}
	above := grid.Pos{Col: r.Drop.To.Col}
	s.Move(grid.Move{From: r.Drop.From, To: above})
	s.Then()
	s.Fall(grid.Move{From: above, To: r.Drop.To})
	for _, m := range r.Merges {
		s.Then()
		s.Move(m.Absorbed...)
		s.Then()
		s.Set(m.Absorbed[0].To, m.Tile)
		s.AddScore(int64(m.Tile), m.Absorbed[0].To)
		s.Then()
		s.Fall(m.Fell...)
	}
	s.Add(r.Drop.From, r.Next)
}
