package page

import (
	"slices"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/match3"
)

// match3Goals returns the goals of the level c. left is what is left of them, as
// Game.Goals returns it, and cells is the board.
func match3Goals(c match3.Config, left match3.Goals, cells *grid.Grid[match3.Cell]) []Goal {
	var goals []Goal
	add := func(g Goal, left, total int) {
		if g.Left, g.Total = int64(left), int64(total); total > 0 {
			goals = append(goals, g)
		}
	}
	if c.Goals.Score > 0 {
		goals = append(goals, Goal{Kind: "score", Left: left.Score, Total: c.Goals.Score})
	}
	for i, q := range left.Tiles {
		add(Goal{Kind: "tiles", Art: match3.Tile(q.Color).String()}, q.Count, c.Goals.Tiles[i].Count)
	}
	for _, name := range c.Goals.Clear {
		now, atStart := countPieces(c, name, cells)
		add(Goal{Kind: "clear", Art: pieceArt(c, name), Name: name}, now, max(now, atStart))
	}
	for i, q := range left.Counts {
		add(countGoal(c, q.Name), q.Count, c.Goals.Counts[i].Count)
	}
	add(Goal{Kind: "crates", Art: match3.Crate(1).String()}, left.Crates, c.Goals.Crates)
	add(Goal{Kind: "locks", Art: "lock"}, left.Locks, c.Goals.Locks)
	add(Goal{Kind: "jelly", Art: "jelly"}, left.Jelly, c.Goals.Jelly)
	return goals
}

// countGoal returns a goal for the count with this name. The goal's Kind says how the
// player raises the count.
func countGoal(c match3.Config, name string) Goal {
	g := Goal{Kind: "break", Art: pieceArt(c, name), Name: name}
	switch p, kind := findPiece(c, name); {
	case kind == 0: // the only count of a standard mechanic that a goal can name
		g.Kind, g.Art = "carpet", "carpet"
	case p.Exits:
		g.Kind = "exit"
	case p.Endless:
		g.Kind = "hit"
	case p.Falls:
		g.Kind = "collect"
	}
	return g
}

// findPiece returns the piece with this name and its kind, or a kind of 0.
func findPiece(c match3.Config, name string) (match3.Piece, int) {
	i := slices.IndexFunc(c.Pieces, func(p match3.Piece) bool { return p.Name == name })
	if i < 0 {
		return match3.Piece{}, 0
	}
	return c.Pieces[i], i + 1
}

// countPieces returns how many pieces with this name are in cells, and in the layout.
func countPieces(c match3.Config, name string, cells *grid.Grid[match3.Cell]) (now, atStart int) {
	p, kind := findPiece(c, name)
	for _, cell := range cells.Cells() {
		if k, _ := cell.Tile.Piece(); k == kind {
			now++
		}
	}
	for _, token := range layoutTokens(c) {
		if token == name || token == pieceArt(c, name) {
			atStart++
		}
	}
	size := max(p.Rows, 1) * max(p.Cols, 1)
	return now / size, atStart / size
}

// countDown takes what a Step has achieved off the goals that are left.
func countDown(left *match3.Goals, s match3.Step) {
	left.Score = max(left.Score-s.Score, 0)
	left.Crates = max(left.Crates-s.Crates, 0)
	left.Locks = max(left.Locks-len(s.Peeled), 0)
	left.Jelly = max(left.Jelly-len(s.Jelly), 0)
	for i, q := range left.Tiles {
		for _, h := range s.Cleared {
			if h.Tile.Color() == q.Color {
				left.Tiles[i].Count = max(left.Tiles[i].Count-1, 0)
			}
		}
	}
	for i, q := range left.Counts {
		for _, change := range s.Counts {
			if change.Name == q.Name {
				left.Counts[i].Count = max(q.Count-int(change.N), 0)
			}
		}
	}
}
