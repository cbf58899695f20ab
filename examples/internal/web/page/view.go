package page

import (
	"fmt"
	"time"

	"github.com/tilekit/tilekit"
	"github.com/tilekit/tilekit/grid"
)

// describe returns the View of a game, without what its round adds.
func describe(t table) *View {
	left := t.Left()
	v := &View{
		Status: t.Status(), Score: t.Score(), Elapsed: t.Elapsed().Milliseconds(),
		Moves: t.MovesPlayed(), MovesLeft: count(left.Moves),
	}
	if left.Time != tilekit.Forever {
		v.Timed, v.TimeLeft = true, ptr(left.Time.Milliseconds())
	}
	if p, ok := t.Selection(); ok {
		v.Selection = &p
	}
	if m, ok := t.Hinted(); ok {
		v.Hint = &m
	}
	t.show(v)

	// The boosters are on offer once they would revive the game.
	if v.Status == tilekit.OutOfTime && left.ExtraTime > 0 {
		v.Tools = append(v.Tools, Tool{"add-time", ptr(int(left.ExtraTime / time.Second)), true})
	}
	if v.Status == tilekit.OutOfMoves && left.ExtraMoves > 0 {
		v.Tools = append(v.Tools, Tool{"add-moves", count(left.ExtraMoves), true})
	}
	return v
}

// tools lists the buttons of a game that was given these limits at its start.
func tools(t table, hints, undos, shuffles, hammers tilekit.Limit) []Tool {
	left, playing := t.Left(), t.Status() == tilekit.Playing
	_, hinted := t.Hinted()
	all := []Tool{}
	add := func(given tilekit.Limit, tool Tool) {
		if given > 0 {
			all = append(all, tool)
		}
	}
	add(hints, Tool{"hint", count(left.Hints), playing && (left.Hints > 0 || hinted)})
	add(undos, Tool{"undo", count(left.Undos), t.CanUndo()})
	add(undos, Tool{"redo", nil, t.CanRedo()})
	add(shuffles, Tool{"shuffle", count(left.Shuffles), playing && left.Shuffles > 0})
	add(hammers, Tool{"hammer", count(left.Hammers), playing && left.Hammers > 0})
	return all
}

// count returns a limit as a number, or nil if there is no limit.
func count(l tilekit.Limit) *int {
	if l == tilekit.Unlimited {
		return nil
	}
	return ptr(l.Count())
}

func tokens[T fmt.Stringer](b *grid.Grid[T]) [][]string {
	rows := make([][]string, b.Rows())
	for p, tile := range b.All() {
		rows[p.Row] = append(rows[p.Row], tile.String())
	}
	return rows
}

func ptr[T any](v T) *T { return &v }
