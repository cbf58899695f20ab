package terminal

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/match3"
)

func (g match3Game) draw(p painter) string {
	marks := g.cellMarks()
	return drawCells(p, g.Cells(), func(pos grid.Pos, c match3.Cell) cellStyle {
		f := match3Style(c, plainBrackets)
		switch f.note += marks[pos]; {
		case isHinted(g, pos):
			f.brackets = markedBrackets
		case c.Jelly > 0:
			f.brackets = "{}"
		}
		return f
	})
}

// match3Style returns how to draw c. Counts of layers go in the note under the cell, so
// that a wide board still fits the screen.
func match3Style(c match3.Cell, brackets string) cellStyle {
	if c.Tile == match3.Hole {
		return cellStyle{}
	}
	f := cellStyle{text: c.Tile.String(), color: c.Tile.Color(), brackets: brackets}
	if kind, layers := c.Tile.Piece(); layers > 1 {
		f.text, f.note = match3.PieceTile(kind, 1).String(), fmt.Sprint("x", layers)
	}
	if c.Jelly > 1 {
		f.note += fmt.Sprint(" J", c.Jelly)
	}
	if c.Lock > 0 {
		f.note += fmt.Sprint(" L", c.Lock)
	}
	if c.Tag > 0 {
		f.note += fmt.Sprint(" T", c.Tag)
	}
	return f
}

// cellMarks returns the notes that never change during a game: sources, exits, portals
// and conveyors.
func (g match3Game) cellMarks() map[grid.Pos]string {
	cfg, b, marks := g.Config(), g.boardSize(), map[grid.Pos]string{}
	if len(cfg.Sources) > 0 {
		for _, p := range g.Sources() {
			marks[p] += " S"
		}
	}
	for _, p := range g.Exits() {
		marks[p] += " E"
	}
	for _, portal := range cfg.Portals {
		marks[portal.From] += fmt.Sprint(" v", b.Index(portal.To))
	}
	for _, m := range cfg.Mechanics {
		loop := paramsOf(m).Cells
		for i, p := range loop {
			marks[p] += fmt.Sprint(" >", b.Index(loop[(i+1)%len(loop)]))
		}
	}
	return marks
}

// mechanicParams holds the params of the standard mechanics that the player needs to
// know.
type mechanicParams struct {
	Piece string
	Every int
	Cells []grid.Pos
}

func paramsOf(m match3.MechanicConfig) (p mechanicParams) {
	_ = json.Unmarshal(m.Params, &p) // NewGame has validated the params; an error means that there are none
	return p
}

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

	tell(cfg.Rules.Specials || has(special), "3- clears its row, 3| its column, 3* the cells around it, and @ a colour.")
	tell(cfg.Flyers, "A square of four makes a flyer: 3^ clears its neighbours, and flies to a target.")
	tell(cfg.Taps, "To fire a special where it stands, type tap and its index. That is a move.")
	tell(has(func(c match3.Cell) bool { return c.Tile.Kind() == match3.KindCrate }), "c2 is a crate of two layers: match beside it.")
	tell(len(cfg.Jelly) > 0, "A cell in {braces} has jelly: clear a tile there.")
	tell(has(func(c match3.Cell) bool { return c.Jelly > 1 }), "J2 under a cell is two layers of jelly.")
	tell(len(cfg.Locks) > 0, "L2 under a tile is a lock of two layers: the tile matches, but does not move.")
	tell(len(cfg.Tags) > 0, "T5 under a tile is a tag of 5.")
	for i, piece := range cfg.Pieces {
		tell(true, "%v is %s: %s.", match3.PieceTile(i+1, 1), piece.Name, describePiece(piece))
	}
	tell(len(cfg.Sources) > 0, "New tiles enter at the cells with an S.")
	tell(len(cfg.Portals) > 0, "v12 under a cell is a portal: tiles fall from there to cell 12.")
	for _, m := range cfg.Mechanics {
		p := paramsOf(m)
		tell(m.Name == "spread", "After a move that removes no %s, it spreads.", p.Piece)
		tell(m.Name == "drop", "More %s enters, once in %s.", p.Piece, count(p.Every, "move"))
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
	list := []string{"it does not move"}
	if piece.Falls {
		list[0] = "it falls"
	}
	if piece.Exits {
		list = append(list, "it leaves by a cell with an E")
	}
	if len(piece.HitBy) > 0 {
		list = append(list, strings.Replace("a "+strings.Join(piece.HitBy, " or a "), "match", "match beside it", 1)+" breaks it")
	}
	if piece.Layers > 1 {
		list = append(list, "x2 under it is two layers")
	}
	return strings.Join(list, "; ")
}
