package anim

import (
	"time"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/link"
)

// Link returns a view of a game of link. The player clicks two tiles.
func Link(g *link.Game) *View[link.Tile] {
	v := New(g, Adapter[link.Tile, link.Result]{
		Board:   g.Board,
		Animate: linkScript,
		Gesture: Pair,
		Margin:  0.75, // a path may go through the middle of the cells around the board
	})
	v.Timing.Move, v.Timing.Grow = 120*time.Millisecond, v.Timing.Await
	return v
}

func linkScript(s *Script[link.Tile], r link.Result) {
	if len(r.Path) > 0 {
		s.Await(Effect{Name: "path", Cells: r.Path, N: int64(r.Combo)})
		for _, p := range []grid.Pos{r.Move.From, r.Move.To} {
			s.Effect(effectAt("clear", p, int(s.At(p))))
			s.Remove(p)
		}
		s.AddScore(r.Score, r.Move.To)
		s.Then()
	}
	// A shift moves all tiles vertically first. So no two meet when they turn a corner.
	var vertical, horizontal []grid.Move
	for i, m := range r.Moved {
		vertical = append(vertical, grid.Move{From: m.From, To: r.Corner(i)})
		horizontal = append(horizontal, grid.Move{From: r.Corner(i), To: m.To})
	}
	s.Move(vertical...)
	s.Then()
	s.Move(horizontal...)
	shuffle(s, r.Shuffled)
}

// shuffle adds a stage for a shuffle, if there was one.
func shuffle[T comparable](s *Script[T], moves []grid.Move) {
	if len(moves) > 0 {
		s.Then()
		s.Effect(Effect{Name: "shuffle"})
		s.Move(moves...)
	}
}

func effectAt(name string, p grid.Pos, n int) Effect {
	return Effect{Name: name, Cells: []grid.Pos{p}, N: int64(n)}
}
