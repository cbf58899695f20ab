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
		_ = step.Replay(cells)
	}
}

// name returns the level's name for a piece, or "crate".
func (g match3Game) name(tile match3.Tile) string {
	if kind, _ := tile.Piece(); kind > 0 {
		return g.Config().Pieces[kind-1].Name
	}
	return "crate"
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
	cracked := map[string]int{}
	for _, s := range step.Cracked {
		hit[s.Pos] = true
		cracked[g.name(cells.At(s.Pos).Tile)]++
	}
	for _, name := range slices.Sorted(maps.Keys(cracked)) {
		if n := cracked[name]; name == "crate" {
			effects = append(effects, "damages "+count(n, name))
		} else {
			effects = append(effects, fmt.Sprint("damages ", n, " ", name)) // the plural of a piece's name is not known
		}
	}
	for _, s := range step.Created {
		effects = append(effects, "makes "+s.Tile.String())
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
