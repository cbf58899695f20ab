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

// narrate shows res step by step, starting from the cells before it. A client with
// sprites goes through a Result in the same way.
func (t match3Table) narrate(cells *grid.Grid[match3.Cell], res match3.Result, v *view) {
	// Replay refuses only a report for another board.
	_ = match3.Result{Move: res.Move}.Replay(cells)
	for _, step := range res.Steps {
		t.tellChanges(cells, step, v)
		if step.Round > 0 {
			_ = match3.Step{Transformed: step.Transformed}.Replay(cells) // as the hits find them
			t.showRound(cells, step, v)
		}
		_ = step.Replay(cells)
	}
}

// name returns what the level calls a crate or a piece.
func (t match3Table) name(tile match3.Tile) string {
	if kind, _ := tile.Piece(); kind > 0 {
		return t.Config().Pieces[kind-1].Name
	}
	return "crate"
}

// tellChanges tells what mechanics did in a step, and which pieces left.
func (t match3Table) tellChanges(b shape, step match3.Step, v *view) {
	for rest := step.Changed; len(rest) > 0; {
		c := rest[0]
		n := slices.IndexFunc(rest, func(next match3.Change) bool { return next.Mechanic != c.Mechanic })
		if n < 0 {
			n = len(rest)
		}
		switch {
		case len(c.Moves) > 0:
			v.say("The %s moves %s.", c.Mechanic, count(len(c.Moves), "tile"))
		case n == 1:
			v.say("The %s changes cell %d.", c.Mechanic, b.Index(c.Pos))
		default:
			v.say("The %s changes %d cells.", c.Mechanic, n)
		}
		rest = rest[n:]
	}
	for _, h := range step.Collected {
		v.say("The %s leaves by cell %d.", t.name(h.Tile), b.Index(h.Pos))
	}
}

func (t match3Table) showRound(cells *grid.Grid[match3.Cell], step match3.Step, v *view) {
	var deeds []string
	hit := map[grid.Pos]bool{}
	for _, h := range step.Cleared {
		hit[h.Pos] = true
	}
	if n := len(step.Cleared); n > 0 {
		deeds = append(deeds, fmt.Sprintf("clears %s for %d points", count(n, "tile"), step.Score))
	}
	for _, f := range step.Flights {
		deeds = append(deeds, fmt.Sprintf("flies from %d to %d", cells.Index(f.From), cells.Index(f.To)))
	}
	for _, pos := range step.Peeled {
		hit[pos] = true
	}
	if n := len(step.Peeled); n > 0 {
		deeds = append(deeds, "chips "+count(n, "lock"))
	}
	cracked := map[string]int{}
	for _, s := range step.Cracked {
		hit[s.Pos] = true
		cracked[t.name(cells.At(s.Pos).Tile)]++
	}
	for _, name := range slices.Sorted(maps.Keys(cracked)) {
		if n := cracked[name]; name == "crate" {
			deeds = append(deeds, "cracks "+count(n, name))
		} else {
			deeds = append(deeds, fmt.Sprint("cracks ", n, " ", name)) // whose plural is not known
		}
	}
	for _, s := range step.Created {
		deeds = append(deeds, "makes "+s.Tile.String())
	}
	v.say("%s", wrap(fmt.Sprintf("Round %d %s.", step.Round, cmp.Or(strings.Join(deeds, ", "), "breaks nothing"))))
	v.picture(fmt.Sprint("\nRound ", step.Round) + drawCells(v.painter, cells, func(pos grid.Pos, c match3.Cell) face {
		if hit[pos] {
			return match3Face(c, marked)
		}
		f := match3Face(c, bare)
		f.color = 0 // so that what clears stands out
		return f
	}))
}
