// Package match3ref holds match3's rules a second time, written to be checked by
// eye and with no thought for speed. Tests hold the two equal.
package match3ref

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/match3"
	"github.com/tilekit/tilekit/rng"
)

// A Game is a level in play. It neither deals nor shuffles. A bare board is a
// Game whose Config has only Rules.
type Game struct {
	Config    match3.Config
	Cells     *grid.Grid[match3.Cell]
	Score     int64
	Counts    map[string]int
	Status    tilekit.Status // Playing, or a verdict: Won or Lost
	Mechanics []Mechanic
	Rand      rng.Source

	played    int
	movesLeft tilekit.Limit
	cleared   [match3.MaxColors + 1]int // since the deal, by colour
	crates    int                       // broken since the deal
	locks     int                       // layers removed since the deal

	exits, sources map[grid.Pos]bool
	action
}

// Follow returns a reference for a game that has just been dealt. Its mechanics
// are the standard ones, and those of own.
func Follow(dealt *match3.Game, own map[string]Mechanic) *Game {
	cfg := dealt.Config()
	g := &Game{Config: cfg, Cells: dealt.Cells(), Score: dealt.Score(), Counts: map[string]int{}, movesLeft: cfg.MoveLimit}
	g.Mechanics = mechanicsOf(cfg, own)
	maps.Insert(g.Counts, dealt.Counts())
	g.findExitsAndSources()
	return g
}

func (g *Game) findExitsAndSources() {
	g.exits, g.sources = marked(g.Config.Exits), marked(g.Config.Sources)
	walls, lowest := marked(g.Config.Layout, "#"), map[int]grid.Pos{}
	for p, c := range g.Cells.All() {
		if _, below := g.beyondHoles(p, grid.Up); len(g.Config.Sources) == 0 && c.Tile != match3.Hole && !below {
			g.sources[p] = true
		}
		if c.Tile != match3.Hole && !walls[p] {
			lowest[p.Col] = p
		}
	}
	for _, p := range lowest {
		g.exits[p] = g.exits[p] || len(g.Config.Exits) == 0
	}
}

// marked returns the cells of a resolved layer that have an "x", or another token.
func marked(layer []string, token ...string) map[grid.Pos]bool {
	cells := map[grid.Pos]bool{}
	for row, text := range layer {
		for col, t := range strings.Fields(text) {
			cells[pos(row, col)] = t == "x" && token == nil || slices.Contains(token, t)
		}
	}
	return cells
}

func pos(row, col int) grid.Pos { return grid.Pos{Row: row, Col: col} }

func readingOrder(p, q grid.Pos) int { return cmp.Or(p.Row-q.Row, p.Col-q.Col) }

// cell returns the cell at p, or a hole if p is outside.
func (g *Game) cell(p grid.Pos) match3.Cell {
	if !g.Cells.Contains(p) {
		return match3.Cell{Tile: match3.Hole}
	}
	return g.Cells.At(p)
}

func (g *Game) at(p grid.Pos) match3.Tile { return g.cell(p).Tile }

// put sets the parts of a cell that move: the tile, the lock and the tag.
func (g *Game) put(p grid.Pos, c match3.Cell) {
	c.Jelly, c.Floor = g.cell(p).Jelly, g.cell(p).Floor
	g.Cells.Set(p, c)
}

func (g *Game) exchange(p, q grid.Pos) {
	a, b := g.cell(p), g.cell(q)
	g.put(p, b)
	g.put(q, a)
}

// piece returns the zero Piece for any other tile.
func (g *Game) piece(t match3.Tile) match3.Piece {
	if kind, _ := t.Piece(); kind > 0 {
		return g.Config.Pieces[kind-1]
	}
	return match3.Piece{}
}

func isLarge(p match3.Piece) bool { return p.Rows > 1 || p.Cols > 1 }

// Whole returns the cells of the large piece at p in reading order, or else only p.
func (g *Game) Whole(p grid.Pos) []grid.Pos {
	if !isLarge(g.piece(g.at(p))) {
		return []grid.Pos{p}
	}
	claimed := map[grid.Pos]bool{}
	for corner, c := range g.Cells.All() {
		piece := g.piece(c.Tile)
		if claimed[corner] || !isLarge(piece) {
			continue
		}
		var cells []grid.Pos
		for row := range max(piece.Rows, 1) {
			for col := range max(piece.Cols, 1) {
				q := pos(corner.Row+row, corner.Col+col)
				cells, claimed[q] = append(cells, q), true
			}
		}
		if claimed[p] {
			return cells
		}
	}
	panic("no large piece holds the cell")
}

func (g *Game) mobile(c match3.Cell) bool {
	return c.Tile.Movable() && c.Lock == 0 || g.piece(c.Tile).Falls
}

func (g *Game) canMove(p grid.Pos) bool { return g.mobile(g.cell(p)) }

func special(t match3.Tile) bool { return t.Movable() && t.Kind() != match3.KindPlain }

// Goals is [match3.Game.Goals].
func (g *Game) Goals() match3.Goals {
	want := g.Config.Goals
	left := match3.Goals{Score: max(want.Score-g.Score, 0), Crates: max(want.Crates-g.crates, 0), Locks: max(want.Locks-g.locks, 0)}
	for _, name := range want.Clear {
		if slices.ContainsFunc(g.Cells.Cells(), func(c match3.Cell) bool { return g.piece(c.Tile).Name == name }) {
			left.Clear = append(left.Clear, name)
		}
	}
	for _, q := range want.Tiles {
		left.Tiles = append(left.Tiles, match3.Quota{Color: q.Color, Count: max(q.Count-g.cleared[q.Color], 0)})
	}
	for _, t := range want.Counts {
		left.Counts = append(left.Counts, match3.Tally{Name: t.Name, Count: t.Count - min(max(g.Counts[t.Name], 0), t.Count)})
	}
	if want.Jelly > 0 {
		left.Jelly = want.Jelly
		for _, token := range strings.Fields(strings.Join(g.Config.Jelly, " ")) {
			left.Jelly -= strings.Index(".123456789", strings.ReplaceAll(token, "x", "1"))
		}
		for _, c := range g.Cells.All() {
			left.Jelly += int(c.Jelly)
		}
		left.Jelly = max(left.Jelly, 0)
	}
	return left
}

// GoalList is what [match3.Game.AppendGoals] appends.
func (g *Game) GoalList() (goals []tilekit.Goal) {
	want, left := g.Config.Goals, g.Goals()
	add := func(kind, name string, left, total int) {
		goals = append(goals, tilekit.Goal{Kind: kind, Name: name, Left: int64(left), Total: int64(total)})
	}
	goals = append(goals, tilekit.Goal{Kind: "score", Left: left.Score, Total: want.Score})
	for i, q := range want.Tiles {
		add("tiles", fmt.Sprint(q.Color), left.Tiles[i].Count, q.Count)
	}
	add("crates", "", left.Crates, want.Crates)
	add("jelly", "", left.Jelly, want.Jelly)
	add("locks", "", left.Locks, want.Locks)
	for i, t := range want.Counts {
		add("count", t.Name, left.Counts[i].Count, t.Count)
	}
	for _, name := range want.Clear {
		onBoard, written := 0, 0
		for p, c := range g.Cells.All() {
			if g.piece(c.Tile).Name == name && g.Whole(p)[0] == p {
				onBoard++
			}
		}
		for _, token := range strings.Fields(strings.Join(g.Config.Layout, " ")) {
			if strings.TrimRight(token, ":0123456789") == name {
				written++
			}
		}
		tile, _ := g.Config.Piece(name)
		add("clear", name, onBoard, written/max(g.piece(tile).Rows, 1)/max(g.piece(tile).Cols, 1))
	}
	return slices.DeleteFunc(goals, func(goal tilekit.Goal) bool { return goal.Total == 0 })
}

// TimeLeft is the Time of [match3.Game.Left], for a clock that has not run.
func (g *Game) TimeLeft() time.Duration {
	return g.Config.TimeLimit + time.Duration(g.played)*g.Config.TimePerMove
}

// Stars is [match3.Game.Stars].
func (g *Game) Stars() (n int) {
	for _, score := range g.Config.Stars {
		if g.Score >= score {
			n++
		}
	}
	return n
}

func unmet(goals match3.Goals) bool {
	return goals.Score > 0 || goals.Crates > 0 || goals.Jelly > 0 || goals.Locks > 0 || len(goals.Clear) > 0 ||
		slices.ContainsFunc(goals.Tiles, func(q match3.Quota) bool { return q.Count > 0 }) ||
		slices.ContainsFunc(goals.Counts, func(t match3.Tally) bool { return t.Count > 0 })
}

// won reports whether the game is won. stuck says whether the board is dead for good.
func (g *Game) won(stuck bool) bool {
	return unmet(g.Config.Goals) && !unmet(g.Goals()) && (!g.Config.PlayOut || g.movesLeft == tilekit.None || stuck)
}
