package anim

import (
	"time"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/link"
)

// Link returns a view of a game of link. The player clicks two tiles, or drags from one
// to the other. A sprite with a time bomb has the time in its Bomb. To let the player aim a
// booster, call
//
//	view.Arm(tilekit.Action{Verb: tilekit.Use, Name: "pair"}, anim.Pair)
//	view.Arm(tilekit.Action{Verb: tilekit.Use, Name: "kind"}, anim.Tap)
func Link(g *link.Game) *View[link.Tile] {
	v := New(g, Adapter[link.Tile, link.Result]{
		Board:      g.Board,
		Animate:    linkScript,
		End:        func(s *Script[link.Tile]) { markBombs(s, g.Bombs()) },
		Gesture:    Pair,
		Selectable: link.Tile.Movable,
		Margin:     0.75, // a path may go through the middle of the cells around the board
	})
	v.Timing.Move, v.Timing.Grow = 120*time.Millisecond, v.Timing.Await
	return v
}

func linkScript(s *Script[link.Tile], r link.Result) {
	removed := r.Removed
	if len(r.Path) > 0 {
		s.Await(Effect{Name: "path", Cells: r.Path, N: int64(r.Combo)})
		removed = []grid.Pos{r.Move.From, r.Move.To}
	}
	for _, p := range removed {
		s.effectAt("clear", p, int64(s.At(p)))
		s.Remove(p)
	}
	if len(removed) > 0 {
		s.AddScore(r.Score, removed[len(removed)-1])
	}
	for _, n := range r.Added {
		s.effectAt("add", n.Pos, int64(n.Tile))
		s.Add(n.Pos, n.Tile)
	}
	for _, p := range r.Exploded {
		s.Await(Effect{Name: "explode", Cells: []grid.Pos{p}})
	}
	s.state.goals = s.view.game.goals() // the goals do not wait for the shift
	s.Then()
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

// markBombs gives each bomb to the sprite that ends on the bomb's cell. A sprite that has left
// the board keeps its bomb while it shrinks.
func markBombs(s *Script[link.Tile], bombs []link.Bomb) {
	for _, a := range s.actors.Cells() {
		if a != nil {
			a.Bomb = 0
		}
	}
	for _, b := range bombs {
		s.actors.At(b.Pos).Bomb = b.At
	}
}

// shuffle adds a stage for a shuffle, if there was one.
func shuffle[T comparable](s *Script[T], moves []grid.Move) {
	if len(moves) > 0 {
		s.Then()
		s.Effect(Effect{Name: "shuffle"})
		s.Move(moves...)
	}
}
