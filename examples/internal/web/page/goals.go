package page

import (
	"slices"
	"strconv"

	"github.com/tilekit/tilekit/match3"
)

// goals returns the goals of any game, each with its picture.
func goals(t game) []Goal {
	var all []Goal
	for _, g := range t.AppendGoals(nil) {
		goal := Goal{Goal: g}
		switch g.Kind {
		case "tiles":
			goal.Art = g.Name
		case "tile":
			goal.Art = strconv.FormatInt(g.Total, 10)
		case "crates":
			goal.Art = match3.Crate(1).String()
		case "locks":
			goal.Art = "lock"
		case "jelly":
			goal.Art = "jelly"
		}
		all = append(all, goal)
	}
	return all
}

// showPieceGoals completes the goals of match3 that name a piece or a count. A count
// gets a Kind that says how the player raises the count.
func showPieceGoals(c match3.Config, goals []Goal) {
	for i, g := range goals {
		switch g.Kind {
		case "clear":
			goals[i].Art = pieceArt(c, g.Name)
		case "count":
			goals[i].Kind, goals[i].Art = countKind(c, g.Name)
		}
	}
}

func countKind(c match3.Config, name string) (kind, art string) {
	art = pieceArt(c, name)
	switch p, ok := findPiece(c, name); {
	case !ok: // the only count of a standard mechanic that a goal can name
		return "carpet", "carpet"
	case p.Exits:
		return "exit", art
	case p.Endless:
		return "hit", art
	case p.Falls:
		return "collect", art
	}
	return "break", art
}

func findPiece(c match3.Config, name string) (match3.Piece, bool) {
	if i := slices.IndexFunc(c.Pieces, func(p match3.Piece) bool { return p.Name == name }); i >= 0 {
		return c.Pieces[i], true
	}
	return match3.Piece{}, false
}
