package chainmerge

import (
	"github.com/tilekit/tilekit/anim"
	"github.com/tilekit/tilekit/grid"
)

// NewView returns the view of a game. The player drags through the tiles of a chain.
func NewView(g *Game) *anim.View[int] {
	return anim.New(g, anim.Adapter[int, Report]{Board: g.Peek, Animate: animate, Gesture: anim.Trace})
}

func animate(s *anim.Script[int], r Report) {
	last := r.Chain[len(r.Chain)-1]
	var gathered []grid.Move
	for _, p := range r.Chain {
		gathered = append(gathered, grid.Move{From: p, To: last})
	}
	s.Move(gathered...)
	s.Then()
	s.Set(last, r.Tile)
	s.AddScore(int64(r.Tile), last)
	s.Then()
	s.Refill(r.Fell, r.Added)
}
