package terminal

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/tilekit/tilekit/match3"
)

// rules explains each rule and each mark that the level uses.
func (g match3Game) rules() string {
	lines := []string{"Each cell is [index:colour]. Swap two neighbours to line up three of a colour."}
	tell := func(applies bool, format string, args ...any) {
		if applies {
			lines = append(lines, wrap(fmt.Sprintf(format, args...)))
		}
	}
	cfg, cells := g.Config(), g.Cells().Cells()
	has := func(is func(match3.Cell) bool) bool { return slices.ContainsFunc(cells, is) }
	special := func(c match3.Cell) bool { return c.Tile.Movable() && c.Tile.Kind() != match3.KindPlain }

	prefix := "3" // stands for any colour
	if cfg.PowerUps {
		prefix = "!"
	}
	tell(cfg.Rules.Specials || has(special), "%s- clears its row, %[1]s| its column, %[1]s* the cells around it, and @ a colour.", prefix)
	tell(cfg.Flyers, "A square of four makes a flyer: %s^ clears its neighbours, and flies to a target.", prefix)
	tell(cfg.PowerUps, "A special with a ! has no colour. It fires when you swap it, even without a match.")
	tell(cfg.Taps || cfg.PowerUps, "To fire a special where it stands, type tap and its index. That is a move.")
	tell(has(func(c match3.Cell) bool { return c.Tile.Kind() == match3.KindCrate }), "c2 is a crate of two layers: match beside it.")
	tell(len(cfg.Jelly) > 0, "A cell in {braces} has jelly: clear a tile there.")
	tell(has(func(c match3.Cell) bool { return c.Jelly > 1 }), "J2 under a cell is two layers of jelly.")
	tell(len(cfg.Locks) > 0, "L2 under a tile is a lock of two layers: the tile matches, but does not move.")
	tell(len(cfg.Tags) > 0, "T5 under a tile is a tag of 5.")
	tell(len(cfg.Floors) > 0, "F1 under a cell is a floor of 1, which stays on its cell.")
	for i, piece := range cfg.Pieces {
		tell(true, "%v is %s: %s.", match3.PieceTile(i+1, 1), piece.Name, describePiece(piece))
	}
	tell(len(cfg.Sources) > 0, "New tiles enter at the cells with an S.")
	tell(len(cfg.Portals) > 0, "v12 under a cell is a portal: tiles fall from there to cell 12.")
	for _, m := range cfg.Mechanics {
		p := paramsOf(m)
		tell(m.Name == "spread", "After a move that removes no %s, it spreads.", p.Piece)
		tell(m.Name == "spread" && p.From != "", "New %s also grows next to %s.", p.Piece, p.From)
		tell(m.Name == "spawn", "This level decides some of the new tiles. They can be pieces or specials.")
		tell(m.Name == "carpet", "F1 is carpet. A match on it, or a special that fires on it, covers the cells that it clears.")
		tell(m.Name == "drop", "More %s enters, once in %s.", p.Piece, count(max(p.Every, 1), "move"))
		tell(m.Name == "countdown", "Each move takes 1 from every tag. Clear its tile before it reaches 0, or lose.")
		tell(m.Name == "conveyor", ">12 under a cell is a conveyor: after each move, its tile goes on to cell 12.")
		tell(m.Name == "finale", "When you win, each unused move becomes a striped tile, which then fires.")
	}
	tell(g.BoosterLeft("swap") > 0, "To swap two neighbours that need not match, type use swap and their indexes.")
	tell(cfg.PlayOut, "When the goals are met, the game continues until no moves are left.")
	return strings.Join(slices.Compact(lines), "\n")
}

// describePiece says how a piece behaves, and how to remove it.
func describePiece(piece match3.Piece) string {
	var facts []string
	add := func(applies bool, format string, args ...any) {
		if applies {
			facts = append(facts, fmt.Sprintf(format, args...))
		}
	}
	hits := "a " + strings.Join(piece.HitBy, " or a ")
	if piece.Color > 0 {
		hits = strings.Replace(hits, "match", fmt.Sprint("match of colour ", piece.Color, " beside it"), 1)
	} else {
		hits = strings.Replace(hits, "match", "match beside it", 1)
	}
	rows, cols := max(piece.Rows, 1), max(piece.Cols, 1)

	add(rows*cols > 1, "it is one piece of %dx%d cells", rows, cols)
	add(piece.Falls, "it falls")
	add(!piece.Falls, "it does not move")
	add(piece.Exits, "it leaves by a cell with an E")
	add(piece.Endless, "it never breaks, but %s collects one", hits)
	add(!piece.Endless && len(piece.HitBy) > 0, "%s breaks it", hits)
	add(piece.Layers > 1, "x2 under it is two layers")
	add(piece.StopsBlasts, "it stops row and column blasts")
	add(len(piece.Becomes) > 0, "it then becomes %s", describeTokens(piece.Becomes))
	return strings.Join(facts, "; ")
}

// describeTokens lists the different tokens of a piece's Becomes, joined by "or".
func describeTokens(tokens []string) string {
	words := map[string]string{"?": "a tile", "-": "a row stripe", "|": "a column stripe", "*": "a bomb", "^": "a flyer"}
	var list []string
	for _, token := range tokens {
		if word := cmp.Or(words[token], token); !slices.Contains(list, word) {
			list = append(list, word)
		}
	}
	return strings.Join(list, " or ")
}
