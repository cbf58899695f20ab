package terminal

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/tilekit/tilekit/grid"
	"github.com/tilekit/tilekit/match3"
)

// describeResult shows res step by step. cells is the board before the move, and is
// updated as the steps are shown. A client with sprites reads a Result in the same way.
func (g match3Game) describeResult(cells *grid.Grid[match3.Cell], res match3.Result, out *output) {
	// Replay fails only if the report belongs to another board.
	_ = match3.Result{Move: res.Move}.Replay(cells)
	for _, step := range res.Steps {
		g.describeChanges(cells, step, out)
		if step.Round > 0 {
			_ = match3.Step{Transformed: step.Transformed}.Replay(cells) // show the specials that a rainbow made
			g.describeRound(cells, step, out)
		}
		describeEvents(cells, step, out)
		_ = step.Replay(cells)
	}
}

// describeEvents prints the floors that a step changed, and its events.
func describeEvents(b boardSize, step match3.Step, out *output) {
	if n := len(step.Floors); n > 0 {
		out.say("The floor changes on %s.", count(n, "cell"))
	}
	for _, e := range step.Events {
		out.say("Cell %d gives %d %s.", b.Index(e.Pos), e.N, e.Name)
	}
}

// name returns the level's name for a piece, or "crate".
func (g match3Game) name(tile match3.Tile) string {
	return cmp.Or(g.Config().PieceName(tile), "crate")
}

// area returns how many cells a tile covers. That is 1, except for a large piece.
func (g match3Game) area(tile match3.Tile) int {
	if kind, _ := tile.Piece(); kind > 0 {
		piece := g.Config().Pieces[kind-1]
		return max(piece.Rows, 1) * max(piece.Cols, 1)
	}
	return 1
}

// countByName counts tiles by their names. A report lists each cell of a large piece, but
// the piece counts once.
func (g match3Game) countByName(tiles []match3.Tile) map[string]int {
	counts, areas := map[string]int{}, map[string]int{}
	for _, tile := range tiles {
		counts[g.name(tile)]++
		areas[g.name(tile)] = g.area(tile)
	}
	for name, area := range areas {
		counts[name] /= area
	}
	return counts
}

// describeChanges says what the mechanics did in a step, and which pieces left the
// board.
func (g match3Game) describeChanges(b boardSize, step match3.Step, out *output) {
	for rest := step.Changed; len(rest) > 0; {
		c := rest[0]
		n := slices.IndexFunc(rest, func(next match3.Change) bool { return next.Mechanic != c.Mechanic })
		if n < 0 {
			n = len(rest)
		}
		switch {
		case len(c.Moves) > 0:
			out.say("The %s mechanic moves %s.", c.Mechanic, count(len(c.Moves), "tile"))
		case n == 1:
			out.say("The %s mechanic changes cell %d.", c.Mechanic, b.Index(c.Pos))
		default:
			out.say("The %s mechanic changes %d cells.", c.Mechanic, n)
		}
		rest = rest[n:]
	}
	for _, h := range step.Collected {
		out.say("The %s leaves by cell %d.", g.name(h.Tile), b.Index(h.Pos))
	}
}

func (g match3Game) describeRound(cells *grid.Grid[match3.Cell], step match3.Step, out *output) {
	var effects []string
	hit := map[grid.Pos]bool{}
	for _, h := range step.Cleared {
		hit[h.Pos] = true
	}
	if n := len(step.Cleared); n > 0 {
		effects = append(effects, fmt.Sprintf("clears %s for %d points", count(n, "tile"), step.Score))
	}
	for _, f := range step.Flights {
		effects = append(effects, fmt.Sprintf("flies from %d to %d", cells.Index(f.From), cells.Index(f.To)))
	}
	for _, pos := range step.Peeled {
		hit[pos] = true
	}
	if n := len(step.Peeled); n > 0 {
		effects = append(effects, "damages "+count(n, "lock"))
	}
	var damaged, hatched []match3.Tile
	for _, s := range step.Cracked {
		hit[s.Pos] = true
		damaged = append(damaged, cells.At(s.Pos).Tile)
	}
	cracked := g.countByName(damaged)
	for _, name := range slices.Sorted(maps.Keys(cracked)) {
		if n := cracked[name]; name == "crate" {
			effects = append(effects, "damages "+count(n, name))
		} else {
			effects = append(effects, fmt.Sprint("damages ", n, " ", name)) // the plural of a piece's name is not known
		}
	}
	for _, s := range step.Created {
		if s.Tile.Kind() == match3.KindPiece {
			hatched = append(hatched, s.Tile)
		} else {
			effects = append(effects, "makes "+s.Tile.String())
		}
	}
	pieces := g.countByName(hatched)
	for _, name := range slices.Sorted(maps.Keys(pieces)) {
		effects = append(effects, fmt.Sprint("makes ", pieces[name], " ", name))
	}
	out.say("%s", wrap(fmt.Sprintf("Round %d %s.", step.Round, cmp.Or(strings.Join(effects, ", "), "breaks nothing"))))
	out.picture(fmt.Sprint("\nRound ", step.Round) + drawCells(out.painter, cells, func(pos grid.Pos, c match3.Cell) cellStyle {
		if hit[pos] {
			return match3Style(c, markedBrackets)
		}
		f := match3Style(c, noBrackets)
		f.color = 0 // only the cells that are hit have a colour
		return f
	}))
}
