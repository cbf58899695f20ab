package page

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/tilekit/tilekit/match3"
)

func (t match3Game) lessons() []Lesson {
	c := t.Config()
	written := strings.Fields(strings.Join(c.Layout, " "))
	has := func(tiles ...string) bool {
		return slices.ContainsFunc(written, func(tile string) bool { return slices.Contains(tiles, tile) })
	}
	var s lessonList
	s.add(true, "Swaps", "1", "Swap two neighbouring tiles to make a match: three or more of one colour in a line.")
	s.add(c.Rules.Specials, "Stripes", "2-", "Match four in a line to make a stripe. Match the stripe to blast its row or column.")
	s.add(c.Rules.Specials, "Bombs", "3*", "Match an L or a T shape to make a bomb. Match the bomb to blast the cells around it.")
	s.add(c.Rules.Specials || has("@"), "Rainbows", "@",
		"Match five in a line to make a rainbow. Swap it with a tile to clear that colour. Swap any two specials for a bigger blast.")
	s.add(c.Flyers, "Flyers", "4^", "Match a square of four to make a flyer. Match the flyer to blast its neighbours and one cell that a goal needs.")
	s.add(c.Taps, "Taps", "5*", "Pick a special twice to fire it without a match. This costs a move.")
	s.add(has("c1", "c2", "c3"), "Crates", "c2", "A match next to a crate removes one of its layers. So does a blast.")
	s.add(len(c.Jelly) > 0, "Jelly", "jelly", "Clear a tile that lies on jelly to remove one layer of the jelly.")
	s.add(strings.ContainsAny(strings.Join(c.Jelly, ""), "23456789"), "Thick jelly", "jelly", "Some jelly has several layers. Clear one tile on it for each layer.")
	s.add(has("#"), "Walls", "#", "Nothing moves or breaks a wall. Tiles slide in under it from the sides.")
	s.add(len(c.Locks) > 0, "Locks", "lock", "A locked tile cannot move. Match the tile, or hit it with a blast, to remove one layer of the lock.")
	for _, p := range c.Pieces {
		s.add(true, capital(p.Name), pieceArt(c, p.Name), pieceRules(p))
	}
	s.add(len(t.Exits()) > 0, "Exits", "exit", "Clear the tiles under a piece to bring the piece down to an exit.")
	s.add(len(c.Sources) > 0, "Sources", "source", "New tiles enter only at the cells with this mark.")
	s.add(len(c.Portals) > 0, "Portals", "portal", "A tile that falls into a portal comes out of the portal with the same letter.")
	for _, m := range c.Mechanics {
		s.addMechanic(c, m)
	}
	s.add(c.PlayOut, "Playing on", "star", "The game goes on after the goals are met, until no move is left.")
	s.add(c.Hammers > 0, "Hammer", "hammer", hammerRules(c))
	s.add(c.Boosters["swap"] > 0, "Free swap", "swap", "It swaps two neighbouring tiles, even if that makes no match. It costs no move.")
	return append(s, Lesson{Title: "Blasts", Art: "3*", Defines: "blast",
		Text: "A blast is what a special tile does when it fires: it hits many cells at once. The specials are stripes, bombs, rainbows and flyers."})
}

func hammerRules(c match3.Config) string {
	immune := []string{"walls", "empty cells"}
	for _, p := range c.Pieces {
		if !slices.Contains(p.HitBy, "blast") {
			immune = append(immune, "the "+p.Name)
		}
	}
	return "It hits one cell, and costs no move. It cannot hit " + listOr(immune) + "."
}

func pieceRules(p match3.Piece) string {
	rules := "It does not move."
	if p.Falls {
		rules = "It falls like a tile. You can swap it with a tile that then makes a match."
	}
	if p.Exits {
		rules += " It leaves by an exit."
	}
	var hits []string
	if slices.Contains(p.HitBy, "match") {
		hits = append(hits, "a match next to it")
	}
	if slices.Contains(p.HitBy, "blast") {
		hits = append(hits, "a blast")
	}
	switch by := capital(listOr(hits)); {
	case by == "":
		rules += " Nothing breaks it."
	case p.Layers > 1:
		rules += fmt.Sprintf(" %s removes one of its %d layers.", by, p.Layers)
	default:
		rules += fmt.Sprintf(" %s breaks it.", by)
	}
	if slices.Equal(p.HitBy, []string{"match"}) {
		rules += " Blasts and the hammer do nothing to it."
	}
	return rules
}

// listOr returns "a, b or c".
func listOr(items []string) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:last], ", ") + " or " + items[last]
}

func (s *lessonList) addMechanic(c match3.Config, m match3.MechanicConfig) {
	var params struct {
		Piece        string
		Every, Total int
	}
	_ = json.Unmarshal(m.Params, &params) // the game has checked them, and there may be none
	piece, art := params.Piece, pieceArt(c, params.Piece)
	switch m.Name {
	case "spread":
		s.add(true, "Spreading", art, fmt.Sprintf("If a move removes no %s, the %[1]s takes over one tile next to it.", piece))
	case "drop":
		text := fmt.Sprintf("Another %s falls in with every move", piece)
		if params.Every > 1 {
			text = fmt.Sprintf("Another %s falls in every %d moves", piece, params.Every)
		}
		if params.Total > 0 {
			text += fmt.Sprintf(", %d in all", params.Total)
		}
		s.add(true, "Drops", art, text+".")
	case "countdown":
		s.add(true, "Countdowns", "countdown", "These numbers go down by 1 with each move. If one reaches 0 you lose, so clear its tile first.")
	case "conveyor":
		s.add(true, "Conveyor", "conveyor", "After each move, the tiles on the conveyor move one cell along it.")
	case "gift":
		s.add(true, "Head start", "2|", "You begin with specials on the board.")
	case "finale":
		s.add(true, "Finale", "star", "When you win, each move that is left fires a stripe for extra points.")
	}
}

// pieceArt returns the board text of the piece with this name, or "" if there is no such piece.
func pieceArt(c match3.Config, name string) string {
	if tile, ok := c.Piece(name); ok {
		return tile.String()
	}
	return ""
}

// capital makes the first letter of s a capital. s must be ASCII.
func capital(s string) string { return strings.ToUpper(s[:min(len(s), 1)]) + s[min(len(s), 1):] }
