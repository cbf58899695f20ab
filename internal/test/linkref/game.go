package linkref

import (
	"slices"
	"time"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/link"
	"github.com/tilekit/tilekit/rng"
)

// A Game follows a [link.Game] through moves, boosters and ticks. It neither deals nor
// shuffles, and it knows no bonuses.
type Game struct {
	Config   link.Config
	Board    *link.Board
	Bombs    []link.Bomb // the earliest first
	Removed  map[link.Tile]int
	Score    int64
	Exploded bool

	shape []grid.Pos // the cells that had a tile in the layout
}

// Follow returns a reference for a game that has just been dealt. layout is the level's layout,
// with any tile in place of each "?".
func Follow(dealt *link.Game, layout *link.Board) *Game {
	g := &Game{Config: dealt.Config(), Board: dealt.Board(), Bombs: dealt.Bombs(), Removed: map[link.Tile]int{}}
	for p, t := range layout.All() {
		if IsTile(t) {
			g.shape = append(g.shape, p)
		}
	}
	return g
}

// Remove removes the tiles of a move or a booster, and shifts the board.
func (g *Game) Remove(cells ...grid.Pos) {
	for _, p := range cells {
		g.Removed[g.Board.At(p)]++
		g.Board.Set(p, link.Empty)
		g.Bombs = slices.DeleteFunc(g.Bombs, func(b link.Bomb) bool { return b.Pos == p })
	}
	g.Score += int64(len(cells) / 2 * 10)
	settled, origins := Settle(g.Config.Rules, g.Board)
	var moves []grid.Move
	for to, from := range origins.All() {
		if IsTile(settled.At(to)) {
			moves = append(moves, grid.Move{From: from, To: to})
		}
	}
	g.Relocate(moves)
}

// Relocate moves tiles with their bombs, as a shift or a shuffle does.
func (g *Game) Relocate(moves []grid.Move) {
	g.Board.Relocate(moves)
	for n, b := range g.Bombs {
		if i := slices.IndexFunc(moves, func(m grid.Move) bool { return m.From == b.Pos }); i >= 0 {
			g.Bombs[n].Pos = moves[i].To
		}
	}
}

// Aim returns the tiles that a booster would remove, or nil if the booster is refused.
func (g *Game) Aim(booster string, m grid.Move) (cells []grid.Pos) {
	matches := func(p grid.Pos) bool { return Match(g.Config.Rules, g.Board.At(m.From), g.Board.At(p)) }
	if booster == "pair" && m.From != m.To && matches(m.To) {
		return []grid.Pos{m.From, m.To}
	}
	for p := range g.Board.All() {
		if booster == "kind" && m.From == m.To && matches(p) {
			cells = append(cells, p)
		}
	}
	return cells
}

// NextTick returns the first time after now at which a bomb explodes or pairs arrive.
func (g *Game) NextTick(now time.Duration) (at time.Duration, ok bool) {
	var times []time.Duration
	for _, b := range g.Bombs {
		times = append(times, b.At)
	}
	if every := g.Config.NewPairs.Every; every > 0 {
		times = append(times, (now/every+1)*every)
	}
	if times == nil {
		return 0, false
	}
	return slices.Min(times), true
}

// FreeCells returns the cells that can take a new tile.
func (g *Game) FreeCells() []grid.Pos {
	return slices.DeleteFunc(slices.Clone(g.shape), func(p grid.Pos) bool { return g.Board.At(p) != link.Empty })
}

// Tick does the tick of the time now. It returns the bombs that explode, or the new tiles.
func (g *Game) Tick(now time.Duration, src rng.Source) (exploded []grid.Pos, added []link.Spawn) {
	for _, b := range g.Bombs {
		if b.At <= now {
			exploded, g.Exploded = append(exploded, b.Pos), true
		}
	}
	for n := 0; !g.Exploded && n < g.Config.NewPairs.Count && len(g.FreeCells()) >= 2; n++ {
		kind := link.Tile(1 + src.IntN(g.Config.Kinds))
		for range 2 {
			free := g.FreeCells()
			p := free[src.IntN(len(free))]
			g.Board.Set(p, kind)
			added = append(added, link.Spawn{Pos: p, Tile: kind})
		}
	}
	if added != nil {
		g.Remove()
	}
	return exploded, added
}

// Won reports whether the board is cleared, or the level has goals that are all met.
func (g *Game) Won() bool {
	goals := g.Config.Goals.Tiles
	return Cleared(g.Board) || len(goals) > 0 && !slices.ContainsFunc(goals, func(q link.Quota) bool { return g.Removed[q.Kind] < q.Count })
}

// CouldHaveMove reports whether any shuffle, even onto empty cells, could give b a move.
func CouldHaveMove(r link.Rules, b *link.Board) bool {
	walls, matching, joined := b.Clone(), false, false
	for p, s := range b.All() {
		for q, t := range b.All() {
			matching = matching || p != q && Match(r, s, t)
		}
		if IsTile(s) {
			walls.Set(p, link.Empty)
		}
	}
	for p, s := range walls.All() {
		for q, t := range walls.All() {
			if !joined && p != q && s != link.Wall && t != link.Wall {
				two := walls.Clone()
				two.Set(p, 1)
				two.Set(q, 1)
				joined = len(Moves(link.Rules{}, two)) > 0
			}
		}
	}
	return matching && joined
}
