package match3ref

import (
	"cmp"
	"slices"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/match3"
	"github.com/tilekit/tilekit/rng"
)

func (g *Game) blocks(p grid.Pos) bool {
	return g.at(p) != match3.Empty && g.at(p) != match3.Hole && !g.canMove(p)
}

// parked reports whether p holds a piece that rests on its exit.
func (g *Game) parked(p grid.Pos) bool { return g.piece(g.at(p)).Exits && g.exits[p] }

// beyondHoles returns the first cell in a direction that is no hole, if any.
func (g *Game) beyondHoles(p grid.Pos, d grid.Dir) (grid.Pos, bool) {
	p = p.Step(d)
	for g.Cells.Contains(p) && g.at(p) == match3.Hole {
		p = p.Step(d)
	}
	return p, g.Cells.Contains(p)
}

func (g *Game) portalFrom(p grid.Pos) int {
	return slices.IndexFunc(g.Config.Portals, func(m grid.Move) bool { return m.From == p })
}

func (g *Game) portalTo(p grid.Pos) int {
	return slices.IndexFunc(g.Config.Portals, func(m grid.Move) bool { return m.To == p })
}

func (g *Game) isSource(p grid.Pos) bool { return g.sources[p] && g.portalTo(p) < 0 }

// feeder returns the cell from which a tile falls to p, if there is one.
func (g *Game) feeder(p grid.Pos) (grid.Pos, bool) {
	if n := g.portalTo(p); n >= 0 {
		return g.Config.Portals[n].From, true
	}
	above, ok := g.beyondHoles(p, grid.Up)
	return above, ok && !g.sources[p] && g.portalFrom(above) < 0
}

// cutOff reports whether p is empty, and its chain of feeders is blocked or ends
// nowhere.
func (g *Game) cutOff(p grid.Pos) bool {
	if g.at(p) != match3.Empty {
		return false
	}
	for !g.blocks(p) {
		feeder, ok := g.feeder(p)
		if !ok {
			return !g.isSource(p)
		}
		p = feeder
	}
	return true
}

// A path is a tile on its way.
type path struct {
	match3.Drop
	passed []int // portals
}

// next returns the cell to which the tile at p falls, if it does.
func (g *Game) next(p grid.Pos, t path) (grid.Pos, bool) {
	if !g.canMove(p) || g.parked(p) {
		return p, false
	}
	to, _ := g.beyondHoles(p, grid.Down)
	if n := g.portalFrom(p); n >= 0 {
		to = g.Config.Portals[n].To
	}
	if g.at(to) != match3.Empty || slices.Contains(t.passed, g.portalFrom(p)) {
		return p, false
	}
	feeder, ok := g.feeder(to)
	return to, ok && feeder == p
}

// travel moves a tile by a fall or a slide, and makes one leg of two falls.
func (g *Game) travel(t path, from, to grid.Pos, falls bool) path {
	if t.Path == nil {
		t.From, t.Path = from, []grid.Pos{from}
	}
	switch n, portal := len(t.Path), g.portalFrom(from); {
	case falls && portal >= 0:
		t.Jumps, t.passed = append(t.Jumps, n), append(t.passed, portal)
	case falls && n > 1 && t.Path[n-2].Col == to.Col && !slices.Contains(t.Jumps, n-1):
		t.Path = t.Path[:n-1]
	}
	t.To, t.Path = to, append(t.Path, to)
	g.exchange(from, to)
	return t
}

// nextSlide returns the slide that comes first on a board where nothing can fall.
func (g *Game) nextSlide() (grid.Move, bool) {
	for row := g.Cells.Rows() - 1; row > 0; row-- {
		for col := range g.Cells.Cols() {
			for _, from := range []grid.Pos{pos(row-1, col-1), pos(row-1, col+1)} {
				if to := pos(row, col); g.at(to) == match3.Empty && g.canMove(from) && !g.parked(from) && g.cutOff(to) {
					return grid.Move{From: from, To: to}, true
				}
			}
		}
	}
	return grid.Move{}, false
}

// fall moves one tile at a time, by one cell.
func (g *Game) fall() (drops []match3.Drop) {
	trips := map[grid.Pos]path{} // by the cell in which each has ended
	move := func(from, to grid.Pos, falls bool) {
		trips[to] = g.travel(trips[from], from, to, falls)
		delete(trips, from)
	}
	for moved := true; moved; {
		moved = false
		for i := len(g.Cells.Cells()) - 1; i >= 0; i-- {
			from := g.Cells.Pos(i)
			if to, ok := g.next(from, trips[from]); ok {
				move(from, to, true)
				moved = true
			}
		}
		if moved {
			continue
		}
		if m, ok := g.nextSlide(); ok {
			move(m.From, m.To, false)
			moved = true
		}
	}
	for _, t := range trips {
		if t.From != t.To {
			drops = append(drops, t.Drop)
		}
	}
	slices.SortFunc(drops, func(a, b match3.Drop) int { return readingOrder(a.From, b.From) })
	return drops
}

// descend takes the nth new tile of a source from there to where it rests.
func (g *Game) descend(source grid.Pos, nth int) path {
	t := path{Drop: match3.Drop{To: source, Path: []grid.Pos{source}}}
	if _, inner := g.beyondHoles(source, grid.Up); !inner {
		t.Path = []grid.Pos{pos(-nth, source.Col), source}
	}
	for p := source; !g.parked(p); p = t.To {
		below, falls := g.next(p, t)
		switch left, right := pos(p.Row+1, p.Col-1), pos(p.Row+1, p.Col+1); {
		case falls:
			t = g.travel(t, p, below, true)
		case g.cutOff(left):
			t = g.travel(t, p, left, false)
		case g.cutOff(right):
			t = g.travel(t, p, right, false)
		default:
			return t
		}
	}
	return t
}

// refill lets new tiles in. If avoidMatches is set, they complete no match.
func (g *Game) refill(avoidMatches bool) (spawns []match3.Spawn) {
	for col := range g.Cells.Cols() {
		for row := range g.Cells.Rows() {
			source := pos(row, col)
			for nth := 1; g.at(source) == match3.Empty && g.isSource(source); nth++ {
				g.put(source, match3.Cell{Tile: 1})
				if !avoidMatches {
					g.paint(source, false)
					g.enter(source)
				}
				t := g.descend(source, nth)
				if avoidMatches && !g.paint(t.To, true) {
					break
				}
				spawns = append(spawns, match3.Spawn{Pos: t.To, Tile: g.at(t.To), Tag: g.cell(t.To).Tag, Path: t.Path, Jumps: t.Jumps})
			}
		}
	}
	return spawns
}

func (g *Game) enter(source grid.Pos) {
	for _, m := range g.activeMechanics() {
		if m.Enter != nil {
			drawn := match3.Cell{Tile: g.at(source), Tag: g.cell(source).Tag}
			if c := tidy(m.Enter(&turn{game: g, readOnly: true}, source, drawn)); g.allows(c.Tile) && g.mobile(c) {
				g.put(source, c)
			}
		}
	}
}

// paint draws a colour for p, or empties it if it can have none.
func (g *Game) paint(p grid.Pos, avoidMatches bool) bool {
	r := g.Config.Rules
	for _, weights := range [][]int{slices.Clone(r.Weights), slices.Repeat([]int{1}, cmp.Or(r.Colors, 5))} {
		for i := range weights {
			g.put(p, match3.Cell{Tile: match3.Tile(i + 1)})
			if avoidMatches && g.InMatch(p) {
				weights[i] = 0
			}
		}
		if len(weights) > 0 && slices.Max(weights) > 0 {
			g.put(p, match3.Cell{Tile: match3.Tile(1 + rng.Weighted(weights, g.Rand))})
			return true
		}
	}
	g.put(p, match3.Cell{})
	return false
}
