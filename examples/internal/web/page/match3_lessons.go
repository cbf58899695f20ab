package page

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/tilekit/tilekit/match3"
)

func (t match3Table) lessons() []Lesson {
	c := t.Config()
	written := strings.Fields(strings.Join(c.Layout, " "))
	has := func(tiles ...string) bool {
		return slices.ContainsFunc(written, func(tile string) bool { return slices.Contains(tiles, tile) })
	}
	var s syllabus
	s.add(true, "Swaps", "1", "Swap two neighbours to line up three or more of a kind.")
	s.add(c.Rules.Specials, "Stripes", "2-", "Four in a line leave one. Matched, it clears a row or a column.")
	s.add(c.Rules.Specials, "Bombs", "3*", "An L or a T leaves one. Matched, it clears the tiles around it.")
	s.add(c.Rules.Specials || has("@"), "Rainbows", "@", "Five in a line leave one. Swap it with a tile to clear that colour. Any two specials swap too.")
	s.add(c.Flyers, "Flyers", "4^", "A square of four leaves one. Matched, it hits its neighbours and flies to something that you need.")
	s.add(c.Taps, "Taps", "5*", "Pick a special twice to fire it where it stands. That takes a move.")
	s.add(has("c1", "c2", "c3"), "Crates", "c2", "A match beside a crate, or a blast, takes one of its layers.")
	s.add(len(c.Jelly) > 0, "Jelly", "jelly", "Clear a tile that lies on jelly to take a layer of it.")
	s.add(strings.ContainsAny(strings.Join(c.Jelly, ""), "23456789"), "Thick jelly", "jelly", "It has several layers, and each needs a tile cleared on it.")
	s.add(has("#"), "Walls", "#", "Nothing moves or breaks a wall. Tiles slide in under it from the sides.")
	s.add(len(c.Locks) > 0, "Locks", "lock", "A locked tile cannot move. Each match that it is in, or blast, takes a layer of the lock.")
	for _, p := range c.Pieces {
		s.add(true, capital(p.Name), pieceArt(c, p.Name), pieceRules(p))
	}
	s.add(len(t.Exits()) > 0, "Exits", "exit", "Clear the tiles under a piece to bring it down to one.")
	s.add(len(c.Sources) > 0, "Sources", "source", "New tiles enter only at these cells.")
	s.add(len(c.Portals) > 0, "Portals", "portal", "What falls into one comes out of its twin.")
	for _, m := range c.Mechanics {
		s.addMechanic(c, m)
	}
	s.add(c.PlayOut, "Playing out", "star", "The game goes on after the goals are met, until no move is left.")
	s.add(c.Hammers > 0, "Hammer", "hammer", "It hits any one cell, and costs no move.")
	s.add(c.Boosters["swap"] > 0, "Free swap", "swap", "It swaps two neighbours that need not match, and costs no move.")
	return s
}

func pieceRules(p match3.Piece) string {
	rules := "It stands in the way."
	if p.Falls {
		rules = "It falls, and swaps with a tile that then matches."
	}
	if p.Exits {
		rules += " It leaves by an exit."
	}
	var hits []string
	for _, cause := range p.HitBy {
		hits = append(hits, map[string]string{"match": "a match beside it", "blast": "a blast"}[cause])
	}
	switch by := capital(strings.Join(hits, " or ")); {
	case by == "":
		return rules + " Nothing breaks it."
	case p.Layers > 1:
		return fmt.Sprintf("%s %s takes one of its %d layers.", rules, by, p.Layers)
	default:
		return fmt.Sprintf("%s %s breaks it.", rules, by)
	}
}

func (s *syllabus) addMechanic(c match3.Config, m match3.MechanicConfig) {
	var params struct {
		Piece        string
		Every, Total int
	}
	_ = json.Unmarshal(m.Params, &params) // the game has checked them, and there may be none
	piece, art := params.Piece, pieceArt(c, params.Piece)
	switch m.Name {
	case "spread":
		s.add(true, "Spreading", art, fmt.Sprintf("After a move that removes no %s, it takes over a tile beside it.", piece))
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
		s.add(true, "Countdowns", "countdown", "Each move takes 1 from these numbers. Clear their tiles before one reaches 0, or you lose.")
	case "conveyor":
		s.add(true, "Conveyor", "conveyor", "After each move, the tiles on it go one cell along.")
	case "gift":
		s.add(true, "Head start", "2|", "You begin with specials on the board.")
	case "finale":
		s.add(true, "Finale", "star", "At the win, each move that is left fires a stripe for more points.")
	}
}

// pieceArt returns the tile of a piece, or "" if the name is of none.
func pieceArt(c match3.Config, name string) string {
	if tile, ok := c.Piece(name); ok {
		return tile.String()
	}
	return ""
}

// capital is for text in ASCII.
func capital(s string) string { return strings.ToUpper(s[:min(len(s), 1)]) + s[min(len(s), 1):] }
