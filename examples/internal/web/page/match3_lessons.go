package page

import (
	"cmp"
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
	s.add(c.PowerUps, "Power-ups", "!-", "The specials have no colour here, so they never match. To fire one, swap it with any tile, or pick it twice. "+
		"Stripes look like rockets, and flyers look like paper planes.")
	art := func(color, special string) string {
		if c.PowerUps {
			return "!" + special
		}
		return color + special
	}
	s.add(c.Rules.Specials, "Stripes", art("2", "-"), "Match four in a line to make a stripe. It blasts its row or its column.")
	s.add(c.Rules.Specials, "Bombs", art("3", "*"), "Match an L or a T shape to make a bomb. It blasts the cells around it.")
	s.add(c.Rules.Specials || has("@"), "Rainbows", "@",
		"Match five in a line to make a rainbow. Swap it with a tile to clear that colour. Swap any two specials for a bigger blast.")
	s.add(c.Flyers, "Flyers", art("4", "^"), "Match a square of four to make a flyer. It blasts its neighbours, and then flies to a cell that a goal needs.")
	s.add(c.Taps && !c.PowerUps, "Taps", "5*", "Pick a special twice to fire it without a match. This costs a move.")
	s.add(has("c1", "c2", "c3"), "Crates", "c2", "A match next to a crate removes one of its layers. So does a blast.")
	s.add(len(c.Jelly) > 0, "Jelly", "jelly", "Clear a tile that lies on jelly to remove one layer of the jelly.")
	s.add(strings.ContainsAny(strings.Join(c.Jelly, ""), "23456789"), "Thick jelly", "jelly", "Some jelly has several layers. Clear one tile on it for each layer.")
	s.add(has("#"), "Walls", "#", "Nothing moves or breaks a wall. Tiles slide in under it from the sides.")
	s.add(len(c.Locks) > 0, "Locks", "lock", "A locked tile cannot move. Match the tile, or hit it with a blast, to remove one layer of the lock.")
	for _, p := range c.Pieces {
		s.add(true, capital(p.Name), pieceArt(c, p.Name), pieceRules(c, p))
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
	s.addAutoShuffles(c.AutoShuffles, c.Shuffles)
	s.addCommon(c.TimePerMove, c.Stars)
	blasts := "Stripes, bombs, rainbows and flyers are specials. When a special fires, its blast hits many cells at once."
	if !c.PowerUps {
		blasts += " A special with a colour fires when you match it."
	}
	return append(s, Lesson{Title: "Blasts", Art: art("3", "*"), Text: blasts, Defines: "blast"})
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

func pieceRules(c match3.Config, p match3.Piece) string {
	var rules, hits []string
	tell := func(applies bool, text string) {
		if applies {
			rules = append(rules, text)
		}
	}
	switch {
	case p.Color > 0:
		hits = append(hits, "a match of "+colorNames[p.Color-1]+" next to it")
	case slices.Contains(p.HitBy, "match"):
		hits = append(hits, "a match next to it")
	}
	if slices.Contains(p.HitBy, "blast") {
		hits = append(hits, "a blast")
	}
	by := capital(listOr(hits))

	tell(p.Falls, "It falls, and can be swapped.")
	tell(p.Exits, "It leaves by an exit.")
	switch {
	case by == "":
		tell(true, "Nothing breaks it.")
	case p.Endless:
		tell(true, by+" counts as one hit. It never breaks.")
	case p.Layers > 1:
		tell(true, fmt.Sprintf("%s removes one of its %d layers.", by, p.Layers))
	default:
		tell(true, by+" removes it.")
	}
	tell(slices.Equal(p.HitBy, []string{"match"}), "Blasts and the hammer do nothing to it.")
	tell(p.StopsBlasts, "It stops the blast of a stripe.")
	if len(p.Becomes) > 0 {
		next, _ := findPiece(c, p.Becomes[0])
		inEachCell := area(p) > area(next)
		tell(inEachCell, fmt.Sprintf("Each of its %d cells then becomes %s.", area(p), tokenNames(c, p.Becomes)))
		tell(!inEachCell, "It leaves "+tokenNames(c, p.Becomes)+" behind.")
	}
	return strings.Join(rules, " ")
}

// area returns how many cells a piece covers.
func area(p match3.Piece) int { return max(p.Rows, 1) * max(p.Cols, 1) }

// colorNames holds the names of the tiles of each colour, as symbols.js draws them.
var colorNames = [match3.MaxColors]string{"hearts", "diamonds", "squares", "stars", "circles", "triangles", "drops", "flowers", "moons"}

// tokenNames names the tokens of "becomes" or "spawn": "a coin, a tile or a bomb".
func tokenNames(c match3.Config, tokens []string) string {
	var names []string
	for _, token := range tokens {
		name := cmp.Or(specialNames[token[len(token)-1]], "a tile")
		if _, ok := findPiece(c, token); ok {
			name = article(token) + token
		} else if token[0] == 'c' {
			name = "a crate"
		}
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return listOr(names)
}

// specialNames names a token by its last character.
var specialNames = map[byte]string{'-': "a stripe", '|': "a stripe", '*': "a bomb", '^': "a flyer", '@': "a rainbow", '.': "nothing"}

func article(noun string) string {
	if strings.ContainsAny(noun[:1], "aeiou") {
		return "an "
	}
	return "a "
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
		Piece, From  string
		First        []string
		Table        []struct{ Tile string }
		Every, Total int
	}
	_ = json.Unmarshal(m.Params, &params) // the game has checked them, and there may be none
	piece, art := params.Piece, pieceArt(c, params.Piece)
	switch m.Name {
	case "spread":
		text := fmt.Sprintf("If a move removes no %s, the %[1]s takes over one tile next to it.", piece)
		s.add(params.From == "", "Spreading", art, text)
		s.add(params.From != "", "Regrowing", art, fmt.Sprintf("%s It also grows from the %s, even if none is left.", text, params.From))
	case "spawn":
		tokens := params.First
		for _, entry := range params.Table {
			tokens = append(tokens, entry.Tile)
		}
		tokens = slices.DeleteFunc(tokens, func(token string) bool { return tokenNames(c, []string{token}) == "a tile" })
		s.add(len(tokens) > 0, "Arrivals", "source", "Sometimes "+tokenNames(c, tokens)+" falls in instead of a plain tile.")
	case "carpet":
		s.add(true, "Carpet", "carpet", "Make a match with at least one tile on the carpet, or fire a special on the carpet. The carpet spreads to the cells that you clear.")
	case "drop":
		text := fmt.Sprintf("Another %s falls in with every move", piece)
		if params.Every > 1 {
			text = fmt.Sprintf("Every %d moves, another %s falls in", params.Every, piece)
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
		s.add(true, "Head start", "@", "You begin with specials on the board.")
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
