package terminal

import (
	"encoding/json"
	"fmt"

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
	if c.Floor > 0 {
		f.note += fmt.Sprint(" F", c.Floor)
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
		if m.Name != "conveyor" {
			continue
		}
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
	From  string
	Every int
	Cells []grid.Pos
}

func paramsOf(m match3.MechanicConfig) (p mechanicParams) {
	_ = json.Unmarshal(m.Params, &p) // NewGame has validated the params; an error means that there are none
	return p
}
